// Decides a card: works out, once, the entries that its rows and costs are due, for the actors that this user writes.
import { deltaAt, isPoolPath, sameChanges, type Change } from "../rules/changes";
import type { Decision, Request } from "../rules/decision";
import { t } from "../platform/text";
import { ActorModel } from "../models/actor";
import { holderAt, stockOf, type HolderModel } from "../models/holder";
import type { CardModel } from "./card";
import { noteTriggers } from "./causes";
import { checksumOf } from "./checksum";
import { canAfford, costEntry, dueCost, isPriced, isRefundDue, payerOf, priceNow } from "./cost";
import { addEntry, drafted, entryOf, holderFor, holderNow, isSafe } from "./draft";
import { asMet, enter, lifeAndMarks, type Deciding, type Entering } from "./enter";
import { stands, type Entry, type Receipt } from "./entry";
import { historyAt, isInLog, shownCards } from "./history";
import { whyNoReturn } from "./piles";
import { writerOf } from "./rights";
import { rulesOf, type CardRow, type RowState } from "./row";
import { rowsOf } from "./rows";
import { allStates, isByOwner, rowStates } from "./state";

const decisionIn = ({
  attempt,
  answer,
  ruling,
  withdrawn,
  calledOff,
  overrides,
  dormant,
}: Decision): Decision => ({
  attempt,
  answer,
  ruling,
  withdrawn,
  overrides,
  ...(calledOff && { calledOff }),
  ...(dormant && { dormant }),
});

const fieldsFor = (
  kind: "row" | "price",
  { row, entry, exchange }: RowState,
  decision: Decision,
): Entering["fields"] => ({
  kind,
  row: row.id,
  target: { uuid: row.uuid, name: row.name, address: row.address },
  decision: decisionIn(decision),
  cause: entry ? entry.cause : exchange.setOffBy,
});

/** The row's entry, if it is of this attempt and has applied in it. What it met is carried over to the next. */
function entryOfAttempt({ entry, attempt, dormant }: RowState): Entry | undefined {
  const isSame = entry?.decision?.attempt === attempt && !dormant && !entry.decision.dormant;
  return isSame && (entry.result || entry.met) ? entry : undefined;
}

/** Whether the other side of a trade will do its part. After the log is cleared, no other client can be counted on. */
function canCountOn({ mayWrite }: Deciding, other: HolderModel | null, isKnown: boolean): boolean {
  return !other || mayWrite(other) || (isKnown && !!writerOf(other.parent));
}

/** Records a row that does not apply now, and takes back whatever it did. */
function takeBack(deciding: Deciding, state: RowState): void {
  const { exchange, keeper, entry, price, status, attempt, recorded } = state;
  const isRedone = status === "applying" && stands(entry) && recorded?.attempt !== attempt;
  if (!state.isDue || !keeper || !deciding.mayWrite(keeper) || (status === "applying" && !isRedone)) return;
  if (stands(entry)) {
    const payer = stands(price) ? holderAt(exchange.attacker.uuid) : null;
    deciding.problem ||= exchange.whyNoUndo?.(state) ?? undefined;
    if (entry.isTrade && exchange.attackerMaker?.(state)) return;
    if (!canCountOn(deciding, payer, shownCards(historyAt(exchange.key)).length > 0)) return;
    if (payer && price) deciding.problem ||= whyNoReturn(payer, price);
    if (entry.isTrade && !payer && entry.exception !== "canceled") deciding.problem ||= t("Refusal.noRefund");
  }
  const decision = isRedone && recorded ? { ...recorded, attempt, answer: null } : state;
  const { armor, subject, met, began, note } = entryOfAttempt(state) ?? {};
  const fields = { ...fieldsFor("row", state, decision), armor, subject, met, began, note };
  enter(deciding, keeper, { fields, earlier: stands(entry) ? entry : entryOfAttempt(state) });
}

function refund(deciding: Deciding, state: RowState): void {
  const { price, entry, exchange } = state;
  const payer = isRefundDue(state) && holderNow(exchange.attacker.uuid);
  if (!payer || !price?.decision || !deciding.mayWrite(payer) || (entry && !isSafe(entry))) return;
  enter(deciding, payer, {
    fields: { ...fieldsFor("price", state, price.decision), exception: "unpaid" },
    earlier: price,
  });
}

/** The names of the items that lack the stock for these changes. A shot can count after another has used its bullet. */
const emptyItems = (model: HolderModel, changes: Change[]): string[] =>
  changes.flatMap(({ item = "", path }) => {
    const isShort =
      item && !isPoolPath(path) && stockOf(model, path, item) + deltaAt(changes, path, item) < 0;
    return (isShort && model.parent.items.get(item)?.name) || [];
  });

/** Charges the whole card's cost. Returns whether the rows can go ahead. */
function charge(deciding: Deciding): boolean {
  const { card } = deciding;
  const states = card.cost ? rowStates(card) : [];
  const [due, paid] = [dueCost(card, states), costEntry(card)];
  const attacker = due && holderNow(card.attacker.uuid);
  if (!due || !(attacker instanceof ActorModel)) return !card.paysFirst || !paid || isSafe(paid);
  if (!deciding.mayWrite(attacker) || states.some(({ entry }) => paid && entry && !isSafe(entry)))
    return !card.paysFirst || !due.changes.length;

  const { charged, ...effect } = due;
  const earlier = paid?.moves.some(({ asked }) => asked) ? paid : undefined;
  const fields = { kind: "cost", row: "", charged } as const;
  const isEarly = effect.changes.length > 0 && card.isReadyFor?.(attacker) === false;
  if (card.paysFirst && !earlier && (isEarly || !canAfford(attacker, effect.changes))) {
    // The points may be back by the time that a row applies.
    if (states.some(({ status }) => status === "applying"))
      enter(deciding, attacker, { fields: { ...fields, exception: "unpaid" } });
    return true;
  }
  const met = asMet(attacker, earlier);
  const isLife = ({ item, path }: Change): boolean => !item && path === met.lifePath;
  const isFinal = !!earlier && sameChanges(earlier.charged?.asked ?? [], effect.changes);
  const changes =
    earlier && isFinal
      ? earlier.moves.map(({ item, path, asked }) => ({ item, path, delta: asked }))
      : effect.changes.flatMap((change) => (isLife(change) ? met.harm(-change.delta) : change));
  const empty = earlier ? earlier.empty : [...new Set(emptyItems(attacker, changes))];
  const isOver = !changes.length && !effect.note && !effect.result;
  enter(deciding, attacker, {
    fields: {
      ...fields,
      ...(changes.some(isLife) && { met: lifeAndMarks(met) }),
      ...(!isOver && empty?.length && { empty }),
    },
    effect: isOver ? undefined : { ...effect, changes },
    earlier,
    isFinal,
    met: earlier && met,
  });
  return true;
}

/** Has the attacker pay one row's price. Returns whether the row can go ahead, and whether it has been paid for. */
function pay(deciding: Deciding, state: RowState, holder: HolderModel): "paid" | "unpaid" | "waiting" {
  const { exchange, price } = state;
  if (price && isPriced(state)) return !isSafe(price) ? "waiting" : stands(price) ? "paid" : "unpaid";
  if (!exchange.priceOf) return "paid";
  if (stands(price) || exchange.attackerMaker?.(state)) return "waiting";
  const effect = priceNow(state);
  if (effect && !effect.changes.length) return "paid";
  const payer = payerOf(exchange) && holderFor(exchange.attacker.uuid, effect?.changes ?? []);
  if (!payer) return "unpaid";
  if (!deciding.mayWrite(payer) || !canCountOn(deciding, holder, isInLog(exchange.parent))) return "waiting";
  const fields = fieldsFor("price", state, { ...state, answer: null });
  const isAffordable = !!effect && canAfford(payer, effect.changes);
  enter(deciding, payer, isAffordable ? { fields, effect } : { fields: { ...fields, exception: "unpaid" } });
  return stands(entryOf(exchange.key, "price", state.row.id, payer)) ? "paid" : "unpaid";
}

function apply(deciding: Deciding, asked: RowState): void {
  const { exchange, row } = asked;
  if (!asked.isDue || asked.status !== "applying" || !asked.holder) return;
  if (stands(asked.entry) && asked.recorded?.attempt !== asked.attempt) return;
  const payment = row.follows ? "paid" : pay(deciding, asked, asked.holder);
  if (payment === "waiting" || !deciding.mayWrite(asked.holder)) return;
  // Paying may have changed the defender, and gives the row its price.
  const [state = asked] = exchange.priceOf ? rowStates(exchange, [row]) : [];
  const { defender, holder } = state;
  if (!holder) return;
  const earlier = entryOfAttempt(state);
  const fields = { ...fieldsFor("row", state, state), began: earlier?.began };
  if (payment === "unpaid" || (exchange.paysFirst && costEntry(exchange)?.exception === "unpaid"))
    return enter(deciding, holder, {
      fields: { ...fields, exception: "unpaid" },
      effect: { changes: [] },
      earlier,
    });
  if (!defender)
    return enter(deciding, holder, { fields, effect: exchange.stashRules?.effectOn(state, holder), earlier });

  const met = asMet(defender, earlier);
  const effect = rulesOf(state).effectOn({ ...state, defender: met }, met);
  if (exchange.takesRulings) Object.assign(fields, { met: lifeAndMarks(met) });
  if (!row.follows && exchange.riderOf?.(row)) Object.assign(fields, { hasRider: true });
  if (!isByOwner(state)) Object.assign(fields, { checksum: checksumOf(exchange) });
  enter(deciding, defender, { fields, effect, earlier, met: earlier && met });
}

/** Undos go first, and then costs, so that nothing is bought with what is yet to be given back or paid. */
function play(deciding: Deciding, requests: Map<string, Request>): Receipt {
  const { card } = deciding;
  const forEach = (rows: CardRow[], step: (deciding: Deciding, state: RowState) => void): void => {
    for (const row of rows) for (const state of rowStates(card, [row])) step(deciding, state);
  };
  return drafted(card.key, requests, () => {
    const busy = allStates(card).filter((state) => state.isDue || isRefundDue(state));
    const ids = new Set(busy.map(({ row }) => row.id));
    const rows = [...rowsOf(card).byId.values()].filter(
      ({ id, follows }) => ids.has(id) || ids.has(follows?.id ?? ""),
    );
    forEach(rows, takeBack);
    if (card.priceOf || card.isStandIn) forEach(rows, refund);
    if (!charge(deciding)) return;
    // A ruling on a hit can put its rider to sleep.
    forEach(rows, (_, state) => (state.status === "applying" ? apply : takeBack)(deciding, state));
  });
}

/** Why the undos and rulings that a card has been asked for would make or destroy something, if they would. */
export function problemOf(card: CardModel, requests = new Map<string, Request>()): string | undefined {
  const trial: Deciding = { card, mayWrite: () => true, isTrial: true };
  play(trial, requests);
  return trial.problem;
}

/** The receipt that a card is due from this user. It has no entries if there is nothing for them to do now. */
export function decide(
  card: CardModel,
  mayWrite: Deciding["mayWrite"],
  answers: Map<string, Request>,
): Receipt {
  const revised = allStates(card).filter(
    ({ revisedBy, keeper }) => revisedBy.length && keeper && mayWrite(keeper),
  );
  const problem = revised.length > 0 && problemOf(card);
  if (!problem) return noteTriggers(play({ card, mayWrite, isTrial: false }, answers), card);
  return drafted(card.key, new Map(), () => {
    for (const { revisedBy, keeper } of revised) {
      const uuid = keeper?.parent.uuid ?? "";
      for (const row of revisedBy) addEntry({ kind: "refusal", row, uuid, changes: [], moves: [], problem });
    }
  });
}
