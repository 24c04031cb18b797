import type { Request } from "../rules/decision";
import { postAll, type Post } from "../platform/chat";
import { owns } from "../platform/documents";
import type { AnyRoll } from "../platform/roll";
import { refuse, t, warn } from "../platform/text";
import { isAt } from "./chain";
import { problemOf } from "./decide";
import { replyTo } from "./reply";
import { fightOf, rulesOf, type AnswerOptions, type Offer, type RowState } from "./row";
import { isWaiting, keyOf, latestState, mayActAlone } from "./state";

/** Outside a combat, a row older than this is left over from another scene, and waits for a click. */
const LEFT_OVER_MS = 60 * 60_000;

/** Rows that this client is answering, so that a second click rolls no second die. */
const answering = new Set<string>();

const isStillOpen = (state: RowState): boolean => {
  const now = latestState(state);
  return now?.status === "open" && now.attempt === state.attempt;
};

/** Rolls an answer. Null if its dialog was dismissed, or the row was settled meanwhile. */
async function roll(
  state: RowState,
  offer: Offer,
  options: AnswerOptions,
): Promise<{ data: object; rolls: AnyRoll[] } | null> {
  const interactive = options.interactive !== false && !state.exchange.parent.blind;
  const rolled =
    offer.id !== "apply" && (await rulesOf(state).prepareAnswer?.(state, offer, { ...options, interactive }));
  return rolled === null ? null : rolled || { data: {}, rolls: [] };
}

/** Rolls an answer that a user chose, and returns its message. */
async function rollAnswer(state: RowState, offer: Offer, options: AnswerOptions): Promise<Post | null> {
  const rolled = await roll(state, offer, options);
  const now = latestState(state);
  if (!rolled || !now?.holder) return null;
  const by = game.user.isGM && now.holder.parent.hasPlayerOwner ? game.user.name : "";
  const summary = t("Reply.answered", { name: now.row.name, title: now.exchange.title, answer: offer.label });
  const data = Object.keys(rolled.data).length ? rolled.data : null;
  const system = { choice: offer.id, attempt: state.attempt, data, by };
  return replyTo(now, { kind: "answer", ...system }, summary, rolled.rolls);
}

export async function answer(state: RowState, offer: Offer, options: AnswerOptions = {}): Promise<void> {
  const key = keyOf(state);
  if (answering.has(key)) return;
  // The row is not held while its options are open: another button, or an automatic defense, may still settle it.
  let holds = !options.configure;
  if (holds) answering.add(key);
  const hold = (): boolean => {
    if (!holds && answering.has(key)) return false;
    holds = true;
    answering.add(key);
    return isStillOpen(state) || !!refuse("Notice.staleCard");
  };
  try {
    const reply = await rollAnswer(state, offer, { ...options, isStillOpen: hold });
    if (reply) await postAll([reply]);
  } finally {
    if (holds) answering.delete(key);
  }
}

/** An open row, and the answer that it gets without a click. */
export interface Automatic {
  state: RowState;
  offer: Offer;
}

/** Rolls the answers that nobody clicks, by row id. They need no reply, as the writer puts them in its receipt. */
export async function rollAutomatically(
  all: Automatic[],
): Promise<{ answers: Map<string, Request>; rolls: AnyRoll[] }> {
  const [answers, rolls]: [Map<string, Request>, AnyRoll[]] = [new Map(), []];
  for (const { state, offer } of all) {
    const rolled = await roll(state, offer, { interactive: false, isStillOpen: () => isStillOpen(state) });
    if (!rolled) continue;
    const answer = { id: foundry.utils.randomID(8), choice: offer.id, data: rolled.data };
    answers.set(state.row.id, { kind: "answer", attempt: state.attempt, answer });
    rolls.push(...rolled.rolls);
  }
  return { answers, rolls };
}

/** The defender's automatic defense where it is legal, and otherwise the answer with the best odds. */
function preferred({ offers, defender }: RowState): Offer | undefined {
  const [best] = offers
    .filter(({ chance }) => chance !== 0)
    .toSorted((a, b) => (b.chance ?? 0) - (a.chance ?? 0));
  return offers.find(({ id }) => id === defender?.automaticDefense) ?? best ?? offers[0];
}

/** Whether a row was posted in the combat with this id or, if that is blank, lately and in none. */
export const isFromFight = ({ exchange, row }: RowState, fight: string): boolean =>
  row.fight === fight && (!!fight || Math.abs(Date.now() - exchange.time) < LEFT_OVER_MS);

/** Whether a row is from a combat that still exists, or was posted lately and in none. */
export const isCurrent = (state: RowState): boolean =>
  game.combats.has(state.row.fight) || isFromFight(state, "");

/** Whether a row was posted to its defender as they are, in the fight that they are in now. */
function isFromThisFight(state: RowState): boolean {
  const { row, defender } = state;
  return !!defender && isFromFight(state, fightOf(defender.parent)) && isAt(defender, row.address);
}

/** The offer of a row that leaves nothing to decide. */
export const forcedOffer = ({ offers }: RowState): Offer | undefined =>
  offers.find(({ automatic }) => automatic);

/** The answer that an open row gets without a click, now or when it is due. */
export function automaticAnswer(state: RowState): Offer | undefined {
  const { exchange, defender, offers } = state;
  // Hundreds of rows can wait. Old ones are spared their odds, and the others work them out only once.
  if (!offers.length || !isCurrent(state)) return undefined;
  const offer = exchange.isAttack && defender?.automaticDefense ? preferred(state) : forcedOffer(state);
  return offer && offer.id !== "apply" && isFromThisFight(state) && mayActAlone(state) ? offer : undefined;
}

/** Whether Answer all covers a row. A GM leaves the rows of connected players to them. */
export function isMineToAnswer({ status, defender }: RowState): boolean {
  const actor = defender?.parent;
  if (status !== "open" || !actor?.isOwner) return false;
  return !game.user.isGM || !game.users.some((user) => user.active && !user.isGM && owns(user, actor));
}

/** Answers the rows that are this user's to answer, each as its defender would prefer, in one write. */
export async function answerAll(states: readonly RowState[]): Promise<void> {
  const mine = states.filter((state) => isMineToAnswer(state) && !answering.has(keyOf(state)));
  for (const state of mine) answering.add(keyOf(state));
  try {
    const replies: Post[] = [];
    for (const state of mine) {
      const offer = preferred(state);
      const reply = offer && (await rollAnswer(state, offer, { isStillOpen: () => isStillOpen(state) }));
      if (reply) replies.push(reply);
    }
    await postAll(replies);
  } finally {
    for (const state of mine) answering.delete(keyOf(state));
  }
}

/** Undoes a row, or calls off one that has not happened. A forced miss has only its ruling to undo. */
export async function undo(state: RowState): Promise<void> {
  const { exchange, row, attempt, status, ruling } = state;
  const problem = !isWaiting(state) && problemOf(exchange, new Map([[row.id, { kind: "undo", attempt }]]));
  if (problem) return void warn(problem);
  const summary = t("Card.undoneBy", { name: game.user.name });
  const replies = [
    replyTo(state, isWaiting(state) ? { kind: "withdraw", choice: "off" } : { kind: "undo" }, summary),
  ];
  if (status === "missed" && ruling?.outcome) replies.push(replyTo(state, { kind: "ruling" }, summary));
  await postAll(replies);
}
