// Turns the entries of a ledger into those of receipts.
import type { Change } from "../rules/changes";
import type { Decision } from "../rules/decision";
import { toWhole } from "../rules/numbers";
import type { Note } from "../models/holder";
import { checksumOf, type CardRow, type StoredEntry } from "../exchange";
import { beatNote } from "../iconoclast/play/clock";
import { effectsIn, goodsIn, type OldEntry, type OldResult } from "./ledger";
import { hasPrices, oldEntryOf, progressIn, standingOf, wasRowCurrent, type OldCard, type Slot } from "./log";
import type { Past } from "./moves";
import { isBought } from "./unfinished";

const compact = (changes: Change[]): Change[] =>
  changes.map(({ item, ...change }) => (item ? { item, ...change } : change));

export const targetOf = ({ uuid, name }: CardRow): StoredEntry["target"] => ({ uuid, name, address: "" });

/** The combat and the round in the key of a round's card. */
export function roundIn(key: string): { combat: string; round: number } {
  const [combat = "", round = ""] = key.split(/[-.]/);
  return { combat, round: Math.max(0, toWhole(round)) };
}

/** What the rules read from an entry for the rest of a fight: an attack's foe and weapons, a dodge's beats, or a round. */
export function noteOf({ key, memo, isRound }: OldEntry, card?: OldCard): Note | undefined {
  const { blind: _, combat = "", ...attack } = memo.result ?? {};
  if (Array.isArray(attack.weapons)) return { ...attack, combat };
  const round = { ...roundIn(key), ended: card?.model.time ?? 1 };
  return (isRound || card?.once) && memo.result ? round : beatNote(memo.answer ?? null);
}

/** A row's result, with the fate that format 1 kept inside it. */
export function resultFields(old: OldResult | null | undefined): Pick<StoredEntry, "result" | "fate"> {
  if (!old) return {};
  const { health, ...result } = old;
  return { result, ...(health && health !== "standing" && { fate: health }) };
}

/** Format 2's checksum of a card whose fields are the same, but for the name of its price. It covered the format too. */
function oldChecksumOf({ model }: OldCard): number {
  const { rows: _, attacker, revision, selfRoll, refused, ...roll } = model._source;
  const renamed = Object.entries(roll).map(([key, value]) => [key === "price" ? "cost" : key, value]);
  const text = JSON.stringify(Object.fromEntries(renamed), (_key, value: unknown) =>
    !value || (Array.isArray(value) && !value.length) ? undefined : value,
  );
  return [...text].reduce((checksum, letter) => (checksum * 31 + letter.charCodeAt(0)) % 999_983, 0);
}

/** A card that was edited after it applied goes on saying so. One whose fields the migration rewrites gets none. */
function checksumFor(card: OldCard, { memo }: OldEntry): number | undefined {
  if (!memo.card || card.model._source.legacy) return undefined;
  const isIntact = card.model.format === 1 || memo.card.checksum === oldChecksumOf(card);
  return isIntact ? checksumOf(card.model) : -1;
}

/** Whether a hit's rider can still be read or answered. */
function hasRider(card: OldCard, hit: CardRow, { memo }: OldEntry): boolean {
  const row = card.rows.find(({ follows }) => follows === hit);
  return !!memo.riderAddress && !!row && (!!oldEntryOf({ card, row }) || wasRowCurrent(card, row));
}

/** Whether a row's undo has to give something back to another actor. A claim on loot that is gone has none. */
const isTrade = ({ type, cost = [], loot = "" }: OldCard): boolean =>
  type === "loot" || (type === "trade" && (cost.length > 0 || game.messages.has(loot)));

type Fields = Omit<StoredEntry, "uuid" | "changes" | "moves">;

function rowFields(card: OldCard, row: CardRow, entry: OldEntry, { met }: Past): Fields {
  const { result, armor, began, fate } = entry.memo;
  const hasFailed = card.type === "trade" && !!result?.failed;
  return {
    kind: "row",
    row: row.id,
    target: targetOf(row),
    decision: standingOf(card, row).decision,
    armor,
    began,
    fate,
    checksum: checksumFor(card, entry),
    ...resultFields(card.type === "trade" && result ? {} : result),
    ...(hasFailed && { exception: "unpaid" }),
    ...(card.model.takesRulings && (result || armor) && { met }),
    ...(effectsIn(entry.memo).length > 0 && { effects: effectsIn(entry.memo) }),
    ...(hasRider(card, row, entry) && { hasRider: true }),
    ...(isTrade(card) && entry.changes.length > 0 && { isTrade: true }),
  };
}

export function priceOf(row: CardRow, stood: Decision): Fields {
  const decision = { ...stood, answer: null };
  return { kind: "price", row: row.id, target: targetOf(row), decision, result: {} };
}

/** A price belongs to the row that it bought. If that has been undone, it is of the attempt before, and so goes back. */
function priceFields(card: OldCard, { changes }: OldEntry): Fields | null {
  const row = card.rows.find((row) => isBought(card, oldEntryOf({ card, row }))) ?? card.rows[0];
  if (!row || !changes.length) return null;
  const [stood, entry] = [standingOf(card, row).decision, oldEntryOf({ card, row })];
  const attempt = Math.max(0, stood.attempt - Number(!!entry && !entry.memo.result));
  return priceOf(row, { ...stood, attempt });
}

function costFields(card: OldCard, { changes, memo }: OldEntry, { moves, met }: Past): Fields {
  const { revision } = card.model;
  // Format 1 stored no progress. Its cost stands, unless format 2 had written one of its rows since.
  const isTouched = revision > 0 || card.rows.some((row) => oldEntryOf({ card, row })?.serial);
  const progress = memo.progress ?? (isTouched ? -1 : progressIn(card));
  const { blind } = memo.result ?? {};
  return {
    kind: "cost",
    row: "",
    empty: memo.empty,
    charged: { asked: compact(changes), revision, progress },
    ...((changes.length > 0 || memo.result) && { result: blind ? { blind } : {} }),
    ...(moves.some(({ item, path }) => !item && path === card.model.attackerModel?.lifePath) && { met }),
  };
}

/** The entry that a receipt stores for an old one. Null where it needs none, as for a price that was given back. */
export function entryFor(uuid: string, { card, row }: Slot, entry: OldEntry, past: Past): StoredEntry | null {
  const fields = row
    ? rowFields(card, row, entry, past)
    : hasPrices(card)
      ? priceFields(card, entry)
      : costFields(card, entry, past);
  if (!fields) return null;
  const { changes, memo } = entry;
  const goods = changes.length ? goodsIn(memo) : [];
  const extras = { exception: memo.module, note: noteOf(entry, card), ...(goods.length > 0 && { goods }) };
  return { uuid, changes: compact(changes), moves: past.moves, ...extras, ...fields };
}
