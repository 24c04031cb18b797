// Turns a receipt's entries into writes to one actor. That needs no rules, and a repeat changes nothing.
import { deltaAt, isSameNumber, type Change } from "../rules/changes";
import { clamp, toHundredths } from "../rules/numbers";
import type { Write } from "../platform/batch";
import { flagOf, flagPath } from "../platform/documents";
import { isValidItem } from "../platform/drafts";
import type { Data } from "../platform/system";
import type { Goods } from "../models/goods";
import { effectsOf } from "../models/grants";
import { partOf, type HolderModel } from "../models/holder";
import { itemIdentity } from "../models/item";
import { ENDED_FLAG } from "../models/time";
import type { TrackedModel } from "../models/tracked";
import { entryKey, type Entry } from "./entry";

/** An actor's writes, by the step of their sending. What is given up goes first, so that nothing is ever there twice. */
export interface Writes {
  losses: Write[];
  gains: Write[];
  /** Its own numbers, unless they are a loss. They go with the note that the receipt is written. */
  last: Write[];
}

/** How far entries move each number. */
export const movedBy = (entries: Entry[]): Change[] =>
  entries.flatMap(({ moves }) => moves.map(({ item, path, from, to }) => ({ item, path, delta: to - from })));

export const updateOf = (
  { documentName, parent, id }: Actor | Item | ActiveEffect,
  changes: Data,
): Write => ({
  action: "update",
  documentName,
  parent,
  data: { ...changes, _id: id },
});

export const deletionOf = ({ documentName, parent, id }: Actor | Item | ActiveEffect): Write => ({
  action: "delete",
  documentName,
  parent,
  data: { _id: id },
});

export const creationIn = (parent: Actor, documentName: "Item" | "ActiveEffect", data: Data): Write => ({
  action: "create",
  documentName,
  parent,
  data,
});

/** The new item has the serial already, so that a repeat does not add to it. */
function arrival(actor: Actor, goods: Goods, quantity: number, serial: number): Write[] {
  const written = { owner: itemIdentity(actor, goods._id), serial, totals: [] };
  const system = { ...goods.system, written, ...("quantity" in { ...goods.system } && { quantity }) };
  const data = structuredClone({ ...goods, system });
  return isValidItem(data) ? [creationIn(actor, "Item", data)] : [];
}

function numbersWrite(part: TrackedModel, item: string, entries: Entry[], serial: number): Write {
  const [moves, moved] = [entries.flatMap(({ moves }) => moves), movedBy(entries)];
  const changes = part.numbersUpdate(serial, (path, { value, min, max }) => {
    const delta = deltaAt(moved, path, item);
    const { to = value } = moves.findLast((move) => isSameNumber(move, { item, path })) ?? {};
    return delta ? clamp(toHundredths(value + delta), min, Math.max(max, to)) : value;
  });
  return updateOf(part.parent, changes);
}

function effectWrites(actor: Actor, entries: Entry[]): Write[] {
  const lifted = entries.flatMap(({ lifted = [] }) => lifted);
  const isMissing = ({ _id }: Data): boolean =>
    !actor.effects.has(String(_id)) && !lifted.includes(String(_id));
  const given = entries.flatMap((entry) => effectsOf(entry, entryKey(entry))).filter(isMissing);
  const isEnded = new Map<unknown, boolean>();
  for (const { ends = [], resumes = [] } of entries) {
    for (const id of [...resumes, ...ends]) if (!lifted.includes(id)) isEnded.set(id, ends.includes(id));
  }
  const turned = actor.effects.filter((one) => isEnded.get(one.id) === !flagOf(one, ENDED_FLAG));
  return [
    ...turned.map((one) => updateOf(one, { [flagPath(ENDED_FLAG)]: isEnded.get(one.id) })),
    ...actor.effects.filter(({ id }) => lifted.includes(id ?? "")).map(deletionOf),
    ...given.map((data) => creationIn(actor, "ActiveEffect", data)),
  ];
}

/** What an actor still lacks of its entries in the receipt with this serial. */
export function writesOf(model: HolderModel, entries: Entry[], serial: number): Writes {
  const actor = model.parent;
  const writes: Writes = { losses: [], gains: effectWrites(actor, entries), last: [] };
  const [moves, moved] = [entries.flatMap(({ moves }) => moves), movedBy(entries)];
  const allGoods = new Map(entries.flatMap(({ goods = [] }) => goods).map((one) => [one._id, one]));
  for (const item of new Set(moved.filter(({ delta }) => delta).map(({ item = "" }) => item))) {
    const [part, goods] = [partOf(model, item), allGoods.get(item)];
    const gained = deltaAt(moved, "quantity", item);
    const left = moves.findLast((move) => isSameNumber(move, { item, path: "quantity" }))?.to;
    if (!part) {
      if (goods && gained > 0 && gained === left) writes.gains.push(...arrival(actor, goods, gained, serial));
    } else if (part.parent instanceof Item && goods && gained < 0 && left === 0) {
      writes.losses.push(deletionOf(part.parent));
    } else if (part.ownWritten.serial < serial && !part.isNewer) {
      const loses = part.stock.some((path) => deltaAt(moved, path, item) < 0);
      writes[loses ? "losses" : item ? "gains" : "last"].push(numbersWrite(part, item, entries, serial));
    }
  }
  return writes;
}
