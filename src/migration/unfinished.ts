// Finishes what format 2 had left half done, in its own terms. Each write stores a ledger with the numbers that go with
// it, so that none is made twice.
import { deltaAt, nonZero, type Change } from "../rules/changes";
import { trueValue } from "../rules/edits";
import { clamp, sum, toHundredths } from "../rules/numbers";
import { added } from "../rules/revision";
import type { Write } from "../platform/batch";
import { flagOf } from "../platform/documents";
import { isValidItem } from "../platform/drafts";
import { carried, goodsOf } from "../models/goods";
import { effectsOf } from "../models/grants";
import { partOf, type HolderModel } from "../models/holder";
import { itemIdentity } from "../models/item";
import { editKey, type TrackedModel } from "../models/tracked";
import { creationIn, deletionOf, isTrusted, updateOf } from "../exchange";
import { itemsOf } from "./actors";
import {
  editAt,
  effectsIn,
  entryAt,
  goodsIn,
  ledgerOf,
  remembers,
  wasCurrent,
  type OldEntry,
} from "./ledger";
import { hasPrices, oldEntryOf, oldKeyOf, progressIn, type OldCard } from "./log";

/** What an entry still adds to one of its own document's numbers. */
const netOf = (entry: OldEntry | undefined, path: string): number =>
  deltaAt(entry?.changes ?? [], path) - deltaAt(entry?.lapsed ?? [], path);

/** A number as it should be. The stored one differs if a write crossed an edit by hand. */
function mended(part: TrackedModel, path: string, value: number): number {
  // What has been typed since the update is newer than both.
  if (part.typed[editKey(path)]?.[0]?.owner === part.identity) return value;
  const total = ledgerOf(part).totals.find((one) => one.path === path);
  return trueValue(value, total, editAt(part, path));
}

/** The numbers that a document should have with these entries in place of its own, by path. */
function numbersWith(part: TrackedModel, entries: OldEntry[]): Map<string, number> {
  const total = (some: OldEntry[], path: string): number => sum(some.map((entry) => netOf(entry, path)));
  const numbers = new Map<string, number>();
  for (const path of part.tracked) {
    const number = part.numberAt(path);
    if (!number) continue;
    const value = clamp(mended(part, path, number.value), number.min, Infinity);
    const delta = toHundredths(total(entries, path) - total(ledgerOf(part).entries, path));
    numbers.set(path, added({ ...number, value }, delta).to);
  }
  return numbers;
}

/** The write that gives a document these entries and their numbers. None if no number moves, unless it is `needed`. */
function ledgerWrite(part: TrackedModel, entries: OldEntry[], isNeeded = false): Write[] {
  const numbers = numbersWith(part, entries);
  if (!isNeeded && [...numbers].every(([path, value]) => value === part.numberAt(path)?.value)) return [];
  const totals = part.tracked.map((path) => ({ path, total: 0, edit: editAt(part, path)?.id ?? "" }));
  const changes = part.numbersUpdate(0, (path, { value }) => numbers.get(path) ?? value);
  return [updateOf(part.parent, { ...changes, "system.ledger": { ...ledgerOf(part), entries, totals } })];
}

/** Whether a row has applied and bought something. Switching on what was on already did not. */
export function isBought({ type, model }: OldCard, entry: OldEntry | undefined): boolean {
  const { result, module } = entry?.memo ?? {};
  if (!entry || !result || result.failed || result.dead || module === "unpaid") return false;
  const switches = JSON.stringify(model.allRows).includes('"path":"equipped"');
  return entry.changes.length > 0 || (type !== "trade" && !switches);
}

/** Format 2 charged a price after its row had applied, and format 3 does before. So one that is owed is charged here. */
function owedEntry(model: HolderModel, card: OldCard): OldEntry[] {
  const { cost = [], rows } = card;
  if (!hasPrices(card) || !cost.length || !rows.some((row) => isBought(card, oldEntryOf({ card, row }))))
    return [];
  const [paid, progress] = [oldEntryOf({ card }), progressIn(card)];
  const isOwed = paid
    ? !paid.changes.length && (paid.memo.progress ?? Infinity) < progress
    : wasCurrent(model, card.model.attacker.address) && isTrusted(card.model);
  if (!isOwed) return [];
  const changes = nonZero(
    cost.map(({ item, path, delta }): Change => {
      const number = partOf(model, item)?.numberAt(path);
      return { item, path, delta: number ? added(number, delta).taken : 0 };
    }),
  );
  const sold = card.type === "trade" ? changes : [];
  const goods = sold.flatMap(({ item = "" }) => carried(model.parent.items.get(item)) ?? []).map(goodsOf);
  const restock = Object.fromEntries(goods.map(({ _id }) => [_id, deltaAt(changes, "quantity", _id)]));
  const serial = ledgerOf(model).serial + 1;
  return [{ key: oldKeyOf({ card }), serial, changes, lapsed: [], memo: { progress, goods, restock } }];
}

/** An undo or a ruling had lifted its effects, and had yet to give back its numbers. */
const isLeftover = ({ key, memo, changes }: OldEntry): boolean =>
  memo.stamp === "" && changes.length > 0 && !key.endsWith(".attacker");

/** The write to an actor itself: the prices that it owes, what an undo has yet to give back, and a crossed edit. */
export function actorWrites(model: HolderModel, itsCards: OldCard[]): Write[] {
  const owed = [
    ...new Map(itsCards.flatMap((card) => owedEntry(model, card)).map((one) => [one.key, one])).values(),
  ];
  const { entries } = ledgerOf(model);
  const kept = entries
    .filter(({ key }) => !owed.some((one) => one.key === key))
    .map((entry) => (isLeftover(entry) ? { ...entry, changes: [], lapsed: [] } : entry));
  return ledgerWrite(model, [...kept, ...owed], owed.length > 0 || entries.some(isLeftover));
}

/** The entries that an item should hold: its share of its actor's, and its own that the actor has dropped since. */
function sharesOf(model: HolderModel, id: string, item: TrackedModel | null): OldEntry[] {
  const ledger = ledgerOf(model);
  const older = (item ? ledgerOf(item).entries : []).filter(
    ({ key, serial, isRound }) => !entryAt(model, key) && !remembers(ledger, serial - 1, isRound),
  );
  const shares = ledger.entries.flatMap(({ key, serial, isRound, changes: all }) => {
    const changes = all.filter((change) => change.item === id).map(({ path, delta }) => ({ path, delta }));
    const held = entryAt(item, key);
    const isSame = ({ path }: Change): boolean =>
      deltaAt(changes, path) === deltaAt(held?.changes ?? [], path);
    if (held && [...changes, ...held.changes].every(isSame)) return held;
    return changes.length ? { key, serial, isRound, changes, lapsed: [], memo: {} } : [];
  });
  return [...older, ...shares];
}

/** The writes that bring an actor's items in line with its ledger. */
export function itemWrites(model: HolderModel): Write[] {
  const { parent: actor } = model;
  const moved = new Map(
    ledgerOf(model).entries.flatMap(({ memo }) =>
      goodsIn(memo)
        .map((goods) => ({ goods, delta: Number(memo.restock?.[goods._id]) }))
        .filter(({ delta }) => delta)
        .map((move) => [move.goods._id, move] as const),
    ),
  );
  const present = itemsOf(model).flatMap((item) => {
    const id = item.parent.id ?? "";
    const entries = sharesOf(model, id, item);
    const isGone = (moved.get(id)?.delta ?? 0) < 0 && !numbersWith(item, entries).get("quantity");
    return isGone && item.parent instanceof Item ? deletionOf(item.parent) : ledgerWrite(item, entries);
  });
  const missing = [...moved.values()].flatMap(({ goods, delta }) => {
    if (delta < 0 || actor.items.has(goods._id)) return [];
    const ledger = { owner: itemIdentity(actor, goods._id), entries: sharesOf(model, goods._id, null) };
    const data = {
      ...goods,
      system: { ...goods.system, ledger, ...("quantity" in goods.system && { quantity: delta }) },
    };
    return isValidItem(structuredClone(data)) ? creationIn(actor, "Item", data) : [];
  });
  return [...present, ...missing];
}

/** The writes that create the effects which an actor's ledger had yet to give, and delete those that it had taken back. */
export function effectWrites(model: HolderModel): Write[] {
  const { parent: actor } = model;
  const undone = actor.effects.filter((effect) => {
    const entry = entryAt(model, String(flagOf(effect, "entry")));
    return !!entry && !effectsIn(entry.memo).includes(effect.id ?? "");
  });
  const missing = ledgerOf(model)
    .entries.flatMap(({ key, memo }) => effectsOf({ ...memo, effects: effectsIn(memo) }, key))
    .filter(({ _id }) => !actor.effects.has(String(_id)));
  return [...undone.map(deletionOf), ...missing.map((data) => creationIn(actor, "ActiveEffect", data))];
}
