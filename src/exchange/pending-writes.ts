import { feasible, follow, record, trueValue, type Change } from "../rules/ledger";
import { hookAllows, callHook } from "../platform/hooks";
import { modelOf } from "../platform/model";
import type { ActorModel } from "../models/actor";
import { LedgeredModel, type StoredEntry } from "../models/ledgered";
import { answer, automaticAnswer } from "./answer";
import { isTrusted, keyOf, memoOf, stampOf, type TargetState, type Memo } from "./target-state";
import type { ExchangeModel } from "./model";

/** One write. The writer takes one at a time, and looks again after each. */
export type PendingWrite = () => Promise<unknown>;

const itemOf = (model: ActorModel, id: string): LedgeredModel | null =>
  modelOf(model.parent.items.get(id), LedgeredModel);

/** Mends an edit by hand that crossed with an exchange, and brings items in line with the actor's ledger. */
export function repairWrite(model: ActorModel): PendingWrite | null {
  const { ownLedger } = model;
  const named = new Set(ownLedger.entries.flatMap(({ changes }) => changes.map(({ item }) => item)));
  const items = model
    .itemsOf(LedgeredModel)
    .filter((item) => !item.isNewer && (item.ledger.owner || named.has(item.parent.id ?? "")));
  for (const owner of [model, ...items]) {
    const { book } = owner;
    const crossed = book.tallies.some((tally) => trueValue(tally, book.ledger) !== tally.value);
    const next = crossed
      ? record(book, "")
      : owner !== model && follow(book, owner.parent.id ?? "", ownLedger);
    if (next) return () => owner.write(next);
  }
  return null;
}

/** What the ledger should hold under one key. */
interface Want {
  key: string;
  stamp: string;
  memo: Memo;
  plan: (() => { changes: Change[]; result?: object }) | null;
}

function writeToward(
  model: ActorModel,
  exchange: ExchangeModel,
  { key, stamp, memo, plan }: Want,
): PendingWrite | null {
  const entry = model.ownLedger.entries.find((other) => other.key === key);
  const aged = !entry && exchange.time <= model.ownLedger.horizon;
  if (aged || memoOf(entry).stamp === stamp) return null;
  const write = (changes: Change[], more: Memo): Promise<boolean> => {
    const next: StoredEntry = { key, time: exchange.time, changes, memo: { ...memo, ...more } };
    return model.write(record(model.book, key, next));
  };
  if (!plan) return () => write([], { stamp });
  // The old result is given back first, so that the new one meets the armor that the old one met.
  if (entry?.changes.length) return () => write([], { stamp: "" });

  const { result = null, ...harm } = plan();
  return async () => {
    const planned = printed(harm);
    const canceled =
      harm.changes.length > 0 && !hookAllows("preApplyHarm", model.parent, harm, exchange.parent);
    const tallyOf = ({ item, path }: Change) => (item ? itemOf(model, item) : model)?.tally(path);
    const changes = canceled ? [] : feasible(harm.changes, tallyOf);
    const module = canceled ? "canceled" : printed(harm) !== planned && "altered";
    const written = await write(changes, { stamp, result, ...(module && { module }) });
    if (written && changes.length) callHook("applyHarm", model.parent, changes, exchange.parent);
  };
}

function defenderWrite(model: ActorModel, state: TargetState): PendingWrite | null {
  const { exchange, status, entry, attempt } = state;
  if (status === "invalid" || status === "held") return null;
  const plan = status === "applying" ? () => exchange.effectOn(state, model) : null;
  const want = { key: keyOf(state), stamp: stampOf(state), memo: { attempt, answer: state.answer }, plan };
  const step = plan || entry || attempt > 0 ? writeToward(model, exchange, want) : null;
  const offer = !step && exchange.isDue?.(state) !== false && automaticAnswer(state);
  return offer ? () => answer(state, offer, { interactive: false }) : step;
}

export const attackerKey = (exchange: ExchangeModel): string => `${exchange.key}.attacker`;

function attackerWrite(
  model: ActorModel,
  exchange: ExchangeModel,
  states: TargetState[],
): PendingWrite | null {
  if (!isTrusted(exchange) || exchange.isHeld) return null;
  // Ammunition is spent and skills are credited while any row stands, answered or not.
  const standing = states.filter(
    ({ attempt, answer, ruling, row }) => !row.withdrawn && (!attempt || answer || ruling),
  );
  if (!exchange.attackerChanges?.(standing, model)) return null;
  const stamp =
    standing.map((state) => `${state.row.id}:${stampOf(state)}:${Number(!!state.result)}`).join() || "undone";
  const plan = standing.length
    ? () => ({
        changes: exchange.attackerChanges?.(standing, model) ?? [],
        result: exchange.attackerMemo?.(standing),
      })
    : null;
  const want = { key: attackerKey(exchange), stamp, memo: {}, plan };
  const entry = model.ownLedger.entries.find(({ key }) => key === want.key);
  // A cost that an answer leaves as it was needs no second write.
  const held = { changes: entry?.changes ?? [], result: memoOf(entry).result };
  const same = plan && printed(held) === printed(plan());
  return same ? null : writeToward(model, exchange, want);
}

const printed = ({ changes, result }: { changes: Change[]; result?: object | null }): string =>
  JSON.stringify([changes.map(({ item = "", path, delta }) => [item, path, delta]), result ?? null]);

/** The next thing that an exchange needs written to one actor, as its attacker or as a defender. */
export function exchangeWrite(
  model: ActorModel,
  exchange: ExchangeModel,
  states: TargetState[],
): PendingWrite | null {
  if (exchange.isNewer) return null;
  for (const state of states) {
    const step = state.defender?.parent === model.parent && defenderWrite(model, state);
    if (step) return step;
  }
  return exchange.attacker.uuid === model.parent.uuid && states.length
    ? attackerWrite(model, exchange, states)
    : null;
}
