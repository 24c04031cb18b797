import { modelOf } from "../platform/model";
import { refuse, t } from "../platform/text";
import { targetStates, isTrusted, keyOf, type TargetState } from "./target-state";
import { ExchangeModel, type AnswerOptions, type Offer } from "./model";
import { postReply } from "./reply";

/** Rows that this client is answering, so that a second click rolls no second die. */
const answering = new Set<string>();

function isStillOpen({ exchange, row, attempt }: TargetState): boolean {
  const current = modelOf(game.messages.get(exchange.parent.id ?? ""), ExchangeModel);
  const now = current && targetStates(current).find((state) => state.row.id === row.id);
  const isOpen = now?.status === "open" && now.attempt === attempt;
  if (!isOpen) refuse("Notice.staleCard");
  return isOpen;
}

export async function answer(state: TargetState, offer: Offer, options: AnswerOptions = {}): Promise<void> {
  const { exchange, defender, row } = state;
  const key = keyOf(state);
  if (!defender || answering.has(key)) return;
  // The row is not held while its options are open: another button, or a standing answer, may still settle it.
  let holds = !options.configure;
  if (holds) answering.add(key);
  const hold = (): boolean => {
    if (!holds && answering.has(key)) return false;
    holds = true;
    answering.add(key);
    return isStillOpen(state);
  };
  try {
    const interactive = options.interactive !== false && !exchange.parent.blind;
    const rolled =
      offer.id !== "apply" &&
      (await exchange.prepareAnswer?.(state, offer, {
        ...options,
        interactive,
        isStillOpen: hold,
      }));
    if (rolled === null) return;
    const { data = {}, rolls = [] } = rolled || {};
    const { result } = exchange.effectOn({ ...state, answer: { id: "", choice: offer.id, data } }, defender);
    const summary = t("Reply.answered", { name: row.name, title: exchange.title, answer: offer.label });
    await postReply(state, { kind: "answer", choice: offer.id, data, result }, summary, rolls);
  } finally {
    if (holds) answering.delete(key);
  }
}

/** The defender's standing answer where it is legal, and otherwise the one with the best odds. */
function preferred({ offers, defender }: TargetState): Offer | undefined {
  const [best] = offers
    .filter(({ chance }) => chance !== 0)
    .toSorted((a, b) => (b.chance ?? 0) - (a.chance ?? 0));
  return offers.find(({ id }) => id === defender?.standing) ?? best ?? offers[0];
}

/** The answer that an open row gets without a click, now or when it is due. What was undone waits for a person. */
export function automaticAnswer(state: TargetState): Offer | undefined {
  const { exchange, defender, offers } = state;
  if (state.status !== "open" || (state.attempt > 0 && !state.ruling) || !isTrusted(exchange))
    return undefined;
  return (
    offers.find(({ automatic }) => automatic) ??
    (exchange.isAttack && defender?.standing ? preferred(state) : undefined)
  );
}

/** Answers every open row that this user may, each as its defender would prefer. */
export async function answerAll(states: readonly TargetState[]): Promise<void> {
  for (const state of states) {
    const offer = state.status === "open" && state.defender?.parent.isOwner && preferred(state);
    if (offer) await answer(state, offer);
  }
}

export async function undo(state: TargetState): Promise<void> {
  await postReply(state, { kind: "undo" }, t("Card.undoneBy", { name: game.user.name }));
}
