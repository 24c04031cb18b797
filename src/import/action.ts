// Turns the action columns of a row into the fields of an item.
import { SUPPLY_COLUMNS } from "../rules/table/action";
import type { Column, RowOf } from "../rules/table/columns";
import { nameKey } from "../rules/text/clean";
import type { Notice } from "../rules/text/notice";
import { joined, signed, t } from "../platform/text";
import { conditionName } from "../models/condition-text";
import { gameById } from "../models/games";
import type { TableContext } from "./context";
import { nearName } from "./item";
import type { RowItem } from "./rows";
import { typeOptions } from "../ui/field";

type ActionRow = RowOf<typeof SUPPLY_COLUMNS & { name: Column<string> }>;

/** The row's item with its action. A roll or a condition that the game does not have is a problem. */
export function withAction(item: RowItem, row: ActionRow, context: TableContext): RowItem {
  const { roll, modifier, onSuccess, damage, armor, heal, duration, reach, charges } = row;
  const problems: Notice[] = [];
  const isNone = (text: string) => /^(none|no)$/i.test(text);
  const test = roll && context.test(roll);
  if (roll && !test && !isNone(roll)) problems.push({ key: "notRoll", data: { text: roll } });

  const known = gameById(context.gameId).conditions.map(({ id }) => id);
  const ids = row.conditions?.flatMap((text) => {
    const id = known.find((one) => [one, conditionName(one)].map(nameKey).includes(nameKey(text)));
    if (!id && !isNone(text))
      problems.push({ key: "notCondition", data: { text, choices: known.map(conditionName).join(", ") } });
    return id ?? [];
  });
  const conditions = ids && Object.fromEntries(ids.map((id) => [id, id]));
  const key = test ? test.key : roll && "";
  const action = { test: { key, modifier, onSuccess }, damage, armor, heal, conditions, duration, reach };
  const field = (name: string, value?: string | number) =>
    !!value && `${t(`Shared.FIELDS.${name}.label`)} ${value}`;
  return {
    ...item,
    problems,
    system: { ...item.system, action, ...(charges && { usedUp: "charges", charges: { max: charges } }) },
    defaults: { ...item.defaults, ...(charges && { charges: { value: charges } }) },
    whole: conditions && "action.conditions",
    detail: joined(
      item.detail,
      reach && t(`Action.Reach.${reach}`),
      test && (modifier ? `${test.name} ${signed(modifier)}` : test.name),
      onSuccess && t(`Action.Success.${onSuccess}`),
      field("action.damage", damage),
      field("action.heal", heal),
      ...(ids ?? []).map(conditionName),
      duration?.unit && t(`Time.${duration.unit}`, { count: duration.amount }),
      field("charges.value", charges),
    ),
  };
}

/** A row of gear. One without an action may be the price of something else, which its name tells. */
export function gearItem(
  item: RowItem,
  row: ActionRow,
  context: TableContext,
  otherTypes: string[],
): RowItem {
  const acts = Object.keys(SUPPLY_COLUMNS).some((key) => key in row);
  if (acts) return withAction(item, row, context);
  const types = [item.type, ...otherTypes];
  const exact = types.filter((type) => context.isKnown(type, row.name));
  if (exact.length === 1) return { ...item, type: exact[0] ?? item.type };
  const likely = exact[0] ?? types.find((type) => nearName(type, row.name, context.catalog)) ?? item.type;
  return { ...item, type: context.guess(row.name, "type", likely, typeOptions("Item", types)) };
}
