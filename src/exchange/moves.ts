// Works out how changes move an actor's numbers, and what an undo or a ruling moves them back by.
import {
  deltaAt,
  isPoolPath,
  isSameNumber,
  MOST_CHANGE,
  onePerNumber,
  type Change,
  type NumberName,
} from "../rules/changes";
import { clamp, toHundredths } from "../rules/numbers";
import { added, revised, type Landing, type Move } from "../rules/revision";
import { valueAt } from "../platform/schema";
import { t, tIfPresent } from "../platform/text";
import { goodsText, type Goods } from "../models/goods";
import { partOf, type HolderModel } from "../models/holder";
import type { TrackedNumber } from "../models/tracked";
import { entriesAfter } from "./chain";
import { draftedEntries } from "./draft";
import { entryKey, type Entry } from "./entry";
import { spillMagazines } from "./magazines";
import { hiddenAt, maximumsOf } from "./overflow";
import { lastToLeave, pileMoves } from "./piles";
import { lookOf } from "../models/unidentified";

export interface Moved {
  changes: Change[];
  moves: Move[];
  /** Why the earlier entry cannot be taken back without making or destroying something. */
  problem?: string;
}

const goodsWithId = (goods: Goods[] = [], item = ""): Goods | undefined =>
  goods.find(({ _id }) => _id === item);

/** An item that is not there, or has no quantity, still has a count if its data is at hand. */
export function numberOf(
  model: HolderModel,
  { item, path }: NumberName,
  goods?: Goods[],
): TrackedNumber | undefined {
  const part = partOf(model, item);
  const number = part?.numberAt(path);
  if (number || path !== "quantity" || !goodsWithId(goods, item)) return number;
  return { value: part ? 1 : 0, min: 0, max: Infinity, isWhole: true, isStock: true };
}

const slotOf = (entry: Entry): string => `${entryKey(entry)}.${entry.revises ?? entry.serial}`;

/** Stock is given back as it was taken. Any other number is played again, as its bounds may have cut later changes short. */
function landingAfter(
  earlier: Entry,
  past: Entry[],
  name: NumberName,
  number: TrackedNumber,
  asked: number,
): Landing {
  if (number.isStock) {
    const without = toHundredths(number.value - deltaAt(earlier.changes, name.path, name.item));
    const to = Math.max(number.min, toHundredths(without + asked));
    return { to, taken: asked < 0 ? Math.min(0, toHundredths(to - without)) : asked };
  }
  const moves = past.flatMap((entry) =>
    entry.moves
      .filter((move) => isSameNumber(move, name))
      .map((move) => ({ ...move, key: slotOf(entry), revises: !!entry.revises })),
  );
  const { to, taken } = revised(moves, number, slotOf(earlier), asked);
  // An actor's maximum may be lowered only for a while, and tidying tells that apart. An item's is lowered for good.
  return { to: name.item ? Math.min(to, number.max) : to, taken };
}

/** Whether an item has any number but its quantity and its switches other than it arrived with. */
function isUsed(model: HolderModel, { _id, system }: Goods): boolean {
  const part = partOf(model, _id);
  const differs = (path: string): boolean => {
    const [now, then] = [valueAt(part?._source ?? {}, path), valueAt(system, path)];
    return path !== "quantity" && typeof now !== "boolean" && then !== undefined && now !== then;
  };
  return !!part?.tracked.some(differs);
}

/** Why one of an earlier entry's changes cannot become `asked`, if it cannot. */
function problemWith(
  model: HolderModel,
  earlier: Entry,
  past: Entry[],
  { item, path }: NumberName,
  asked: number,
): string {
  const { name } = model.parent.token ?? model.parent;
  const had = deltaAt(earlier.changes, path, item);
  const [goods, number] = [goodsWithId(earlier.goods, item), numberOf(model, { item, path }, earlier.goods)];
  if (!number) {
    // An item that was deleted by hand cannot come back, and is no reason to refuse.
    const left = lastToLeave(past, item);
    return left && had !== asked ? t("Refusal.changedHands", { name, item: lookOf(left).name }) : "";
  }
  if (!number.isStock || had <= asked || had <= 0 || (goods && !("quantity" in goods.system))) return "";
  const title = goodsText((goods ? lookOf(goods) : partOf(model, item)?.parent)?.name ?? "", had);
  if (toHundredths(number.value - had + asked) >= number.min)
    return goods && isUsed(model, goods) ? t("Refusal.used", { item: lookOf(goods).name }) : "";
  const key = item || path !== model.pursePath ? path : "purse";
  return t(tIfPresent(`Refusal.spent.${key}`) ? `Refusal.spent.${key}` : "Refusal.spent.quantity", {
    name,
    title,
  });
}

/**
 * The moves that make these changes, in place of those of an `earlier` entry if there is one. `boosted` is the actor
 * with the effects that come with them, whose higher maximums they may fill.
 */
export function movesFor(
  model: HolderModel,
  wanted: readonly Change[],
  goods?: Goods[],
  earlier?: Entry,
  boosted?: HolderModel,
): Moved {
  const changes = wanted.filter(({ delta }) => delta && Number.isFinite(delta));
  const names = onePerNumber<NumberName>([
    ...changes,
    ...(earlier?.moves.filter(({ asked }) => asked) ?? []),
  ]);
  const past = earlier ? [...entriesAfter(model, 0), ...draftedEntries(model.parent.uuid)] : [];
  const moved: Moved = { changes: [], moves: [] };
  for (const { item, path } of names) {
    const name = item ? { item, path } : { path };
    const stored = numberOf(model, name, goods);
    const delta = clamp(deltaAt(changes, path, item), -MOST_CHANGE, MOST_CHANGE);
    const asked = (stored?.isWhole ? Math.round : toHundredths)(delta);
    const isSame = earlier?.moves.find((move) => isSameNumber(move, name))?.asked === asked;
    if (earlier && !isSame) moved.problem ||= problemWith(model, earlier, past, name, asked);
    if (!stored) continue;
    const difference = asked - deltaAt(earlier?.changes ?? [], path, item);
    const pile = pileMoves(model, name, { asked, delta: difference }, past);
    if (pile) {
      moved.moves.push(...pile);
      if (asked) moved.changes.push({ ...name, delta: asked });
      continue;
    }
    const raise = stored.raisedBy ? deltaAt(moved.changes, stored.raisedBy, item) : 0;
    const hidden = item ? 0 : hiddenAt(model, path);
    const usual = earlier && !item && isPoolPath(path) && maximumsOf(model, path);
    const max = Math.max(stored.max + raise, (item ? undefined : boosted?.numberAt(path)?.max) ?? -Infinity);
    const number = { ...stored, max, hidden, ...usual };
    const { to, taken } = !earlier
      ? added(number, asked)
      : isSame
        ? { to: number.value, taken: deltaAt(earlier.changes, path, item) }
        : landingAfter(earlier, past, name, number, asked);
    moved.moves.push({
      ...name,
      from: number.value,
      to,
      asked,
      ...(number.max < Infinity && { max: number.max }),
      ...(hidden > 0 && { hidden }),
    });
    if (taken) moved.changes.push({ ...name, delta: taken });
  }
  spillMagazines(model, moved, past, earlier);
  return moved;
}
