import { feasible, follow, record, trueValue, type Change } from "../rules/ledger";
import { allowed, announce } from "../platform/hooks";
import { modelOf } from "../platform/model";
import type { ActorModel } from "../models/actor";
import { LedgeredModel, type StoredEntry } from "../models/ledgered";
import { answer, unasked } from "./answer";
import { isTrusted, keyOf, memoOf, stampOf, type Bout, type Memo } from "./bout";
import type { ExchangeModel } from "./model";

/** One write. The writer takes one at a time, and looks again after each. */
export type Step = () => Promise<unknown>;

const itemOf = (model: ActorModel, id: string): LedgeredModel | null =>
  modelOf(model.parent.items.get(id), LedgeredModel);

/** Mends an edit by hand that crossed with an exchange, and brings items in line with the actor's ledger. */
export function repairStep(model: ActorModel): Step | null {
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

function stepToward(
  model: ActorModel,
  exchange: ExchangeModel,
  { key, stamp, memo, plan }: Want,
): Step | null {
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
    const canceled = harm.changes.length > 0 && !allowed("preApplyHarm", model.parent, harm, exchange.parent);
    const tallyOf = ({ item, path }: Change) => (item ? itemOf(model, item) : model)?.tally(path);
    const changes = canceled ? [] : feasible(harm.changes, tallyOf);
    const module = canceled ? "canceled" : printed(harm) !== planned && "altered";
    const written = await write(changes, { stamp, result, ...(module && { module }) });
    if (written && changes.length) announce("applyHarm", model.parent, changes, exchange.parent);
  };
}

function defenderStep(model: ActorModel, bout: Bout): Step | null {
  const { exchange, status, entry, attempt } = bout;
  if (status === "invalid" || status === "held") return null;
  const plan = status === "applying" ? () => exchange.resolve(bout, model) : null;
  const want = { key: keyOf(bout), stamp: stampOf(bout), memo: { attempt, answer: bout.answer }, plan };
  const step = plan || entry || attempt > 0 ? stepToward(model, exchange, want) : null;
  const offer = !step && exchange.isDue?.(bout) !== false && unasked(bout);
  return offer ? () => answer(bout, offer, { interactive: false }) : step;
}

export const attackerKey = (exchange: ExchangeModel): string => `${exchange.key}.attacker`;

function attackerStep(model: ActorModel, exchange: ExchangeModel, bouts: Bout[]): Step | null {
  if (!isTrusted(exchange) || exchange.isHeld) return null;
  // Ammunition is spent and skills are credited while any row stands, answered or not.
  const standing = bouts.filter(
    ({ attempt, answer, ruling, row }) => !row.withdrawn && (!attempt || answer || ruling),
  );
  if (!exchange.attackerChanges?.(standing, model)) return null;
  const stamp =
    standing.map((bout) => `${bout.row.id}:${stampOf(bout)}:${Number(!!bout.result)}`).join() || "undone";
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
  return same ? null : stepToward(model, exchange, want);
}

const printed = ({ changes, result }: { changes: Change[]; result?: object | null }): string =>
  JSON.stringify([changes.map(({ item = "", path, delta }) => [item, path, delta]), result ?? null]);

/** The next thing that an exchange needs written to one actor, as its attacker or as a defender. */
export function exchangeStep(model: ActorModel, exchange: ExchangeModel, bouts: Bout[]): Step | null {
  if (exchange.isNewer) return null;
  for (const bout of bouts) {
    const step = bout.defender?.parent === model.parent && defenderStep(model, bout);
    if (step) return step;
  }
  return exchange.attacker.uuid === model.parent.uuid && bouts.length
    ? attackerStep(model, exchange, bouts)
    : null;
}
