import { clamp, sum } from "./numbers";

/** How many exchanges a document remembers, and so how far back undo reaches. */
export const LEDGER_LENGTH = 40;

export type PoolName = "trauma" | "vitality" | "meta" | "hp" | "spellPoints";

/** Every number that an exchange can change, as a path under `system`. Each model lists its own in `tracked`. */
export type TrackedPath =
  | `${PoolName | "capacity" | "points"}.value`
  | `marks.${"slain" | "bleeding" | "stabilized" | "knockedOut"}`
  | `boons.${"tactics" | "parryDv1" | "parryDv2" | "leadership" | "quills"}`
  | ("bleedRounds" | "roundsOut" | "ammo" | "notches" | "dropped" | "ratingLost" | "credits" | "quantity");

/** A change to one number of an actor, or of its item with the id `item`. */
export interface Change {
  item?: string;
  path: TrackedPath;
  delta: number;
}

export const nonZero = (changes: Change[]): Change[] => changes.filter(({ delta }) => delta);

export interface Entry {
  key: string;
  time: number;
  changes: Change[];
  /** The part of them that no longer counts, such as healing of a wound that has since been undone. */
  lapsed?: Change[];
}

/** The exchanges that a document's numbers include. It is always written together with those numbers. */
export interface Ledger<E extends Entry = Entry> {
  /** Exchanges up to this time have aged out, and never apply again. */
  horizon: number;
  entries: E[];
  totals: Total[];
}

export interface Total {
  path: TrackedPath;
  /** All that exchanges ever added to the number. */
  total: number;
  /** The last edit by hand that it includes. */
  edit: string;
  /** How high it has stood above its maximum since then, which is how high an undo may put it back. */
  peak: number;
}

/** An edit by hand, with the total that its author saw. It is stored apart, where no exchange overwrites it. */
export interface Edit {
  id: string;
  value: number;
  total: number;
}

export interface Tally {
  path: TrackedPath;
  value: number;
  min: number;
  max: number;
  edit?: Edit;
}

/** A document's numbers with its ledger. */
export interface Book<E extends Entry = Entry> {
  tallies: Tally[];
  ledger: Ledger<E>;
}

export const totalAt = (ledger: Ledger, path: TrackedPath): number =>
  ledger.totals.find((total) => total.path === path)?.total ?? 0;

/** What changes add to one number: the actor's own, or that of `item`. */
const deltaAt = (changes: readonly Change[], path: TrackedPath, item = ""): number =>
  sum(changes.filter((change) => change.path === path && (change.item ?? "") === item).map((c) => c.delta));

/** Moves a number within its bounds. One that the GM has put outside them is not pulled back. */
const move = ({ value, min, max }: Tally, delta: number): number =>
  clamp(value + delta, Math.min(min, value), Math.max(max, value));

/** A number as it should be. It differs from the stored one when an edit by hand and an exchange crossed. */
export function trueValue(tally: Tally, ledger: Ledger): number {
  const { edit, path } = tally;
  const included = ledger.totals.find((total) => total.path === path)?.edit;
  if (!edit || edit.id === included) return tally.value;
  return move({ ...tally, value: edit.value }, totalAt(ledger, path) - edit.total);
}

const lapsedIn = (entry: Entry | undefined, path: TrackedPath): number => deltaAt(entry?.lapsed ?? [], path);

function setLapsed(entry: Entry, path: TrackedPath, delta: number): void {
  const others = entry.lapsed?.filter((change) => change.path !== path) ?? [];
  entry.lapsed = delta ? [...others, { path, delta }] : others;
}

/**
 * Moves one number as `old` leaves `entries` and `added` joins them. What its bounds cut off lapses from the entries
 * that took it there, the latest first, so that undoing those too gives back no more than is left of them.
 */
function settle(tally: Tally, ledger: Ledger, entries: Entry[], old?: Entry, added?: Entry): [Tally, Total] {
  const { path, min, max, edit: { id: edit = "" } = {} } = tally;
  const before = trueValue(tally, ledger);
  let wanted = before + deltaAt(added?.changes ?? [], path);
  wanted -= deltaAt(old?.changes ?? [], path) - lapsedIn(old, path);
  // An earlier exchange may have made room again for what lapsed.
  for (const later of entries.filter(({ time }) => time > ((added ?? old)?.time ?? Infinity))) {
    wanted += lapsedIn(later, path);
    setLapsed(later, path, 0);
  }

  const known = ledger.totals.find((total) => total.path === path && total.edit === edit)?.peak ?? 0;
  const peak = Math.max(known, before > max ? before : 0);
  const value = clamp(wanted, Math.min(min, before), Math.max(max, peak));
  let cut = wanted - value;
  for (const entry of cut ? entries.toReversed() : []) {
    const left = deltaAt(entry.changes, path) - lapsedIn(entry, path);
    const share = clamp(left, Math.min(0, cut), Math.max(0, cut));
    setLapsed(entry, path, lapsedIn(entry, path) + share);
    cut -= share;
  }
  return [
    { ...tally, value },
    { path, total: totalAt(ledger, path) + value - before, edit, peak },
  ];
}

/** Swaps the entry under `key` for another, or removes it, and moves the numbers by the difference. */
export function record<E extends Entry>({ tallies, ledger }: Book<E>, key: string, entry?: E): Book<E> {
  const old = ledger.entries.find((other) => other.key === key);
  const entries = [...ledger.entries.filter((other) => other !== old), ...(entry ? [entry] : [])]
    .map((kept) => ({ ...kept }))
    .sort((a, b) => a.time - b.time);
  const settled = tallies.map((tally) => settle(tally, ledger, entries, old, entry));
  const aged = entries.splice(0, Math.max(0, entries.length - LEDGER_LENGTH));
  return {
    tallies: settled.map(([tally]) => tally),
    ledger: {
      horizon: Math.max(ledger.horizon, ...aged.map((other) => other.time)),
      entries,
      totals: settled.map(([, total]) => total).filter(({ total, edit, peak }) => total || edit || peak),
    },
  };
}

/** Cuts changes down to what their numbers can really take, so that undo gives back no more than that. */
export function feasible(
  changes: readonly Change[],
  tallyOf: (change: Change) => Tally | undefined,
): Change[] {
  const taken: Change[] = [];
  for (const change of changes) {
    const tally = tallyOf(change);
    if (!tally || !Number.isFinite(change.delta)) continue;
    const value = tally.value + deltaAt(taken, change.path, change.item);
    const delta = move({ ...tally, value }, Math.round(change.delta)) - value;
    if (delta) taken.push({ item: change.item ?? "", path: change.path, delta });
  }
  return taken;
}

/** One step toward an item holding exactly its share of its actor's ledger, or null when it does. */
export function follow(book: Book, item: string, actor: Ledger): Book | null {
  const own = book.ledger.entries;
  for (const { key, time, changes } of actor.entries) {
    const share = changes
      .filter((change) => change.item === item)
      .map(({ path, delta }) => ({ path, delta }));
    const held = own.find((entry) => entry.key === key)?.changes ?? [];
    if (book.tallies.some(({ path }) => deltaAt(share, path) !== deltaAt(held, path))) {
      return record(book, key, share.length ? { key, time, changes: share } : undefined);
    }
  }
  // The actor's write was overwritten, and took this entry with it.
  const stray = own.find(
    ({ key, time }) => time > actor.horizon && !actor.entries.some((e) => e.key === key),
  );
  return stray ? record(book, stray.key) : null;
}
