import type { RowOf } from "../../rules/table/columns";
import { parseTable, type TABLES } from "../../rules/chaos/table";
import { joined, t } from "../../platform/text";
import { typeAndName } from "../../creation/catalog";
import { importRows, type RowItem, type TableReader } from "../../import/rows";
import { priceDetail, protectionDetail, toolText, weaponDetail } from "../creation/items";

function weapon(row: RowOf<typeof TABLES.weapon>): RowItem {
  const { damage, piercing, rate, notchLimit, price } = row;
  const missile = row.missile ?? row.isMissile;
  const twoHanded = row.twoHanded ?? (row.hands === undefined ? undefined : row.hands === 2);
  const system = { damage, missile, piercing, twoHanded, rate, notchLimit, price };
  return { type: "chaosWeapon", system, detail: joined(weaponDetail(system), priceDetail(price)) };
}

function armor({ points = 0, shield = false, metal, price }: RowOf<typeof TABLES.armor>): RowItem {
  return {
    type: shield ? "shield" : "chaosArmor",
    system: { points: { max: points }, price, metal: shield ? metal : undefined },
    defaults: { points: { value: points } },
    detail: joined(protectionDetail(points, shield), priceDetail(price)),
  };
}

function skill({ kind, slots, base }: RowOf<typeof TABLES.skill>): RowItem {
  const [first, second] = base?.from ?? [];
  const from = base?.from.map((key) => t(`Chaos.Short.${key}`)).join(" + ");
  return {
    type: "skill",
    system: { kind, slots, first, second },
    detail: joined(
      t(`Chaos.Kind.${kind}`),
      base?.doubled ? `(${from}) ×2` : from,
      slots !== undefined && toolText("slots", { slots }),
    ),
  };
}

export const tables: TableReader = {
  keyOf: typeAndName,
  read: (source, only) => importRows(parseTable(source, only), { weapon, armor, skill }),
};
