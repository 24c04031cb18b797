// A pile is a row of gear with charges and a quantity, such as three jars. Its charges are those of the one in use.
import { isSameNumber, type NumberName } from "../rules/changes";
import { clamp, sum } from "../rules/numbers";
import type { Move } from "../rules/revision";
import { t } from "../platform/text";
import { isWornAlike, type Goods } from "../models/goods";
import { partOf, type HolderModel } from "../models/holder";
import { entriesAfter } from "./chain";
import { draftedEntries } from "./draft";
import type { Entry } from "./entry";
import { lookOf } from "../models/unidentified";

/** How many of a pile these entries emptied, and so how many an undo may bring back. */
function emptiedBy(entries: Entry[], charges: NumberName): number {
  const uses = entries.filter(({ moves }) => moves.some((move) => isSameNumber(move, charges)));
  const isCount = (move: Move): boolean => isSameNumber(move, { ...charges, path: "quantity" });
  return sum(uses.flatMap(({ moves }) => moves.filter(isCount)).map(({ from, to }) => from - to));
}

/**
 * The moves that add `delta` to a pile's charges: one that runs out makes way for the next, and the last one stays.
 * Null for any other number, and for a single piece.
 */
export function pileMoves(
  model: HolderModel,
  name: NumberName,
  { asked, delta }: { asked: number; delta: number },
  past: Entry[],
): Move[] | null {
  const part = partOf(model, name.item);
  const [charges, count] = [part?.numberAt(name.path), part?.numberAt("quantity")?.value];
  if (charges?.spares === undefined || !charges.max || !count) return null;
  const most = count + Math.max(0, emptiedBy(past, name));
  if (most < 2) return null;
  const size = charges.max;
  const total = clamp(charges.spares * size + Math.min(charges.value, size) + delta, 0, most * size);
  const left = Math.max(1, Math.ceil(total / size));
  return [
    { ...name, from: charges.value, to: total - (left - 1) * size, asked, max: size },
    { ...name, path: "quantity", from: count, to: left, asked: 0 },
  ];
}

/** An item as it left its actor, if the latest of these entries to count it took the last of it. */
export function lastToLeave(past: Entry[], item?: string): Goods | undefined {
  const isCount = (move: Move): boolean => isSameNumber(move, { item, path: "quantity" });
  const last = past.findLast(({ moves }) => moves.some(isCount));
  return last?.moves.find(isCount)?.to === 0 ? last.goods?.find(({ _id }) => _id === item) : undefined;
}

/** Why the goods of a price cannot come back yet: they would take the place of a worn one that left after them. */
export function whyNoReturn(payer: HolderModel, { goods = [] }: Entry): string | undefined {
  const past = [...entriesAfter(payer, 0), ...draftedEntries(payer.parent.uuid)];
  const blocked = goods.find((returning) => {
    const left = lastToLeave(past, returning._id);
    return left && !isWornAlike(returning, left);
  });
  const { name } = payer.parent.token ?? payer.parent;
  return blocked && t("Refusal.changedHands", { name, item: lookOf(blocked).name });
}
