// What a table's name cell may hold besides one name: several things, or how many the price is for.
import { toHundredths } from "../rules/numbers";
import { usualKinds } from "../rules/usual-kinds";
import { t } from "../platform/text";
import { gameById } from "../models/games";
import type { TableContext } from "./context";

export interface Goods {
  name: string;
  price?: number;
  weight?: number;
  quantity?: number;
}

const COUNT = "([1-9]\\d{0,3}|dozen|score)";
const COUNT_AFTER = new RegExp(
  `^(.*\\p{L}\\.?)(?: ?[([](?:x ?|per |a |\\w+ of )?${COUNT}(?: ?(?:x|pcs|pieces|count|pack))?[)\\]]|(?: x ?|, ?(?:per |\\w+ of )?| per )${COUNT})$`,
  "iu",
);
/** A plural must follow, and no measure, so that "10 ft poles" and "12 gauge shells" keep their names. */
const COUNT_BEFORE = new RegExp(
  `^(?:a |\\w+ of )?${COUNT}(?: ?x)? (?!(?:ft|foot|feet|inch|yard|m|mm|lb|pound|gauge|cal|caliber|day|man|person)s?\\b)(\\p{L}.*s)$`,
  "iu",
);

/** "Flail, Mace" is two things, and "Crossbow, Heavy" is one. */
export function namesIn(name: string, context: TableContext): string[] {
  const parts = name.split(/ ?[,;/] ?(?:or |and )?| (?:or|and|&) /i).filter(Boolean);
  if (parts.length < 2 || parts.some((part) => /^\d|^(per|\w+ of) \d|\([^)]*$/i.test(part))) return [name];
  if (context.isKnownAtAll(name)) return [name];
  const turned = parts.toReversed().join(" ");
  const isThing = (part: string) => context.isKnownAtAll(part) || usualKinds(part).length > 0;
  const readings: Record<string, string[]> = {
    ...(context.isKnownAtAll(turned) && { turned: [turned] }),
    one: [name],
    several: parts,
  };
  const options = Object.entries(readings).map(([value, names]) => ({
    value,
    label: t(`Content.Table.${names.length > 1 ? "several" : "one"}`, { names: names.join(" · ") }),
  }));
  const likely = readings.turned ? "turned" : parts.every(isThing) ? "several" : "one";
  return readings[context.guess(name, "names", likely, options)] ?? [name];
}

/** "Arrows (20)" at 1 are 20 Arrows at 0.05, as an item has the price and the weight of one. */
export function counted<Row extends Goods>(row: Row, context: TableContext): Row {
  const [after, before] = [COUNT_AFTER.exec(row.name), COUNT_BEFORE.exec(row.name)];
  const [name, digits] = after ? [after[1], after[2] ?? after[3]] : [before?.[2], before?.[1]];
  if (!name || !digits || context.isKnownAtAll(row.name)) return row;
  const quantity = Number(digits) || (/dozen/i.test(digits) ? 12 : 20);
  const options = [
    { value: "counted", label: t("Content.Table.counted", { quantity, name }) },
    { value: "one", label: t("Content.Table.one", { names: row.name }) },
  ];
  if (context.guess(row.name, "count", "counted", options, ["quantity", "price", "weight"]) === "one")
    return row;
  // A price is a number of the smallest coin, and nothing that has one becomes free.
  const { smallest } = gameById(context.gameId).money;
  const rounded = (price: number) => toHundredths(Math.max(1, Math.round(price * (1 / smallest))) * smallest);
  const price = row.price && rounded(row.price / quantity);
  return {
    ...row,
    name,
    quantity,
    price,
    weight: row.weight && Number((row.weight / quantity).toPrecision(4)),
  };
}
