import { actorAt, owns } from "../platform/documents";
import { modelOf } from "../platform/model";
import { gmOnlyUndo } from "../platform/settings";
import { ActorModel } from "../models/actor";
import type { StoredEntry } from "../models/ledgered";
import type { ExchangeModel, Offer, TargetRow } from "./model";
import { repliesTo } from "./registry";
import type { ReplyModel } from "./reply";

export type TargetStatus =
  | "invalid" // its author does not own the attacker, or it crosses games
  | "held" // a self roll that has not been revealed
  | "untargeted"
  | "withdrawn"
  | "gone" // the defender was deleted before answering
  | "missed"
  | "expired" // it aged out of the defender's ledger unanswered
  | "open"
  | "applying"
  | "settled";

export interface Answer<D = object> {
  id: string;
  choice: string;
  data: D;
}

export interface Ruling {
  id: string;
  by: string;
  outcome: "hit" | "miss" | null;
  damage: number | null;
}

/** What a defender's ledger remembers of a row, so that deleting a reply changes nothing. */
export interface Memo {
  stamp?: string;
  attempt?: number;
  answer?: Answer | null;
  result?: object | null;
  /** What a module did to the harm. */
  module?: "canceled" | "altered";
}

/** One row of an exchange as it stands now: the attack, its replies and the defender's ledger, read together. */
export interface TargetState<R extends TargetRow = TargetRow, D = object, Result = object> {
  exchange: ExchangeModel;
  row: R;
  defender: ActorModel | null;
  status: TargetStatus;
  /** Each undo reopens the row as a new attempt. */
  attempt: number;
  undone: { by: string | null; answer: Answer<D> | null }[];
  ruling: Ruling | null;
  answer: Answer<D> | null;
  result: Result | null;
  offers: Offer[];
  entry: StoredEntry | undefined;
  /** The ledger can no longer take it or give it back. */
  aged: boolean;
}

export const keyOf = ({ exchange, row }: Pick<TargetState, "exchange" | "row">): string =>
  `${exchange.key}.${row.id}`;

export const memoOf = (entry: StoredEntry | undefined): Memo => entry?.memo ?? {};

/** Changes whenever the row should be applied anew. */
export const stampOf = ({ attempt, answer, ruling, row }: TargetState): string =>
  [attempt, answer?.id, ruling?.id, row.withdrawn ? "withdrawn" : ""].join("/");

/** Whether the author is known to own the attacker. Only then does anything apply without being asked. */
export const isTrusted = (exchange: ExchangeModel): boolean =>
  owns(exchange.parent.author, actorAt(exchange.attacker.uuid));

/** A row with no defender has only the attacker's costs to give back. */
export function mayUndo(
  user: User | null,
  { exchange, row }: Pick<TargetState, "exchange" | "row">,
): boolean {
  return gmOnlyUndo.value ? !!user?.isGM : owns(user, actorAt(row.uuid || exchange.attacker.uuid));
}

const answerIn = (reply: ReplyModel | undefined): Answer | null =>
  reply ? { id: reply.parent.id ?? "", choice: reply.choice, data: reply.data ?? {} } : null;

function rulingIn(reply: ReplyModel | undefined): Ruling | null {
  if (!reply) return null;
  const outcome = reply.choice === "hit" || reply.choice === "miss" ? reply.choice : null;
  return { id: reply.parent.id ?? "", by: reply.parent.author?.name ?? "", outcome, damage: reply.damage };
}

function read(exchange: ExchangeModel, row: TargetRow, replies: ReplyModel[]): TargetState {
  const defender = modelOf(actorAt(row.uuid), ActorModel);
  const entry = defender?.ownLedger.entries.find(({ key }) => key === keyOf({ exchange, row }));
  const memo = memoOf(entry);
  const aged = !entry && exchange.time <= (defender?.ownLedger.horizon ?? 0);
  const state: TargetState = {
    exchange,
    row,
    defender,
    entry,
    aged,
    status: "open",
    attempt: 0,
    undone: [],
    ruling: null,
    answer: null,
    result: null,
    offers: [],
  };
  const said = (kind: ReplyModel["kind"]): ReplyModel[] =>
    replies.filter((reply) => reply.kind === kind && reply.row === row.id && reply.attempt === state.attempt);
  // Once the defender is gone there is no owner to check, and nothing left to harm.
  const answers = (): ReplyModel[] =>
    said("answer").filter(({ parent }) => !defender || owns(parent.author, defender.parent));

  for (; ; state.attempt++) {
    const undo = said("undo").find(({ parent }) => mayUndo(parent.author, state));
    if (!undo && state.attempt >= (memo.attempt ?? 0)) break;
    state.undone.push({ by: undo?.parent.author?.name ?? null, answer: answerIn(answers()[0]) });
  }
  state.ruling = rulingIn(said("ruling").findLast(({ parent }) => parent.author?.isGM));

  const recorded = memo.attempt === state.attempt ? memo.answer : null;
  state.answer = recorded ?? null;
  const crossesGames = !!defender && !!exchange.game && defender.game !== exchange.game;
  const offers = crossesGames ? null : exchange.offers(state);
  // What was undone does not apply itself again.
  const waits = !isTrusted(exchange) || (state.attempt > 0 && !state.ruling);
  state.offers =
    offers?.length === 0 && waits
      ? [{ id: "apply", label: game.i18n.localize("FRG.Card.apply") }]
      : (offers ?? []);
  const reply = answers().find(
    ({ choice }) => !defender || aged || state.offers.some(({ id }) => id === choice),
  );
  state.answer ??= answerIn(reply);

  const applied = memo.stamp === stampOf(state);
  state.result = (entry ? applied && memo.result : reply?.result) || null;
  state.status = statusOf(state, { applied, crossesGames, reaches: !!offers });
  return state;
}

function statusOf(
  state: TargetState,
  facts: { applied: boolean; crossesGames: boolean; reaches: boolean },
): TargetStatus {
  const { exchange, row, defender, answer, offers, entry } = state;
  const forged = !!exchange.attackerModel && !isTrusted(exchange);
  if (facts.crossesGames || (forged && !entry)) return "invalid";
  if (exchange.isHeld && !entry) return "held";
  if (row.withdrawn) return "withdrawn";
  if (!row.uuid) return "untargeted";
  if (facts.applied && state.result) return "settled";
  if (!facts.reaches) return "missed";
  const decided = !!answer || !offers.length;
  if (!defender) return answer ? "settled" : "gone";
  if (state.aged) return decided ? "settled" : "expired";
  return decided ? "applying" : "open";
}

/** Every row of an exchange. One that a hand-made message garbled has none. */
export function targetStates(exchange: ExchangeModel): TargetState[] {
  const replies = repliesTo(exchange.parent.id ?? "");
  try {
    return exchange.allRows.map((row) => read(exchange, row, replies));
  } catch (error) {
    console.warn(error);
    return [];
  }
}
