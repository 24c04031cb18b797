import { BODY_PARTS } from "../../rules/iconoclast";
import { parseTable, type TABLES, weaponSkill } from "../../rules/iconoclast/table";
import type { RowOf } from "../../rules/table/columns";
import { t } from "../../platform/text";
import { importRows, type RowItem, type TableReader } from "../../import/rows";
import { placeOf } from "../models/tier";
import { armorDetail, keyOf, skillFields, weaponDetail } from "../creation/items";

function weapon(row: RowOf<typeof TABLES.weapon>): RowItem {
  const { multipliers = [], maxDamage, deflectable, weight } = row;
  const [first, ...others] = multipliers;
  const skill = row.skill && weaponSkill(row.skill);
  const firearm = skill?.includes("Firearms");
  const ranged = row.ranged ?? row.isRanged;
  return {
    type: "weapon",
    system: {
      multiplier: first?.value,
      multiplierName: first?.name,
      otherMultipliers: Object.fromEntries(others.map((other, index) => [`other${index + 1}`, other])),
      skill: skill && skillFields(skill),
      maxDamage,
      ranged,
      deflectable,
      weight,
    },
    whole: "otherMultipliers",
    // Bullets cannot be deflected.
    defaults: (ranged ?? firearm) ? { ranged: true, deflectable: false } : {},
    detail: weaponDetail({ multipliers, maxDamage, ranged, skill: skill ?? [] }),
  };
}

function armor({ durability = 0, capacity = 0, covers, weight }: RowOf<typeof TABLES.armor>): RowItem {
  const parts = covers && Object.fromEntries(BODY_PARTS.map((part) => [part, covers.includes(part)]));
  const covered = covers?.map((part) => t(`Icon.Table.aim.${part}`)).join(", ");
  return {
    type: "armor",
    system: { durability, capacity: { max: capacity }, covers: parts, weight },
    defaults: { capacity: { value: capacity } },
    detail: [armorDetail(durability, capacity), covered].filter(Boolean).join(" · "),
  };
}

function skill({ name, parent = [], attribute, level, dodging }: RowOf<typeof TABLES.skill>): RowItem {
  const path = [...parent, name];
  return {
    type: "tier",
    system: { ...placeOf(path), attribute, level, dodging },
    detail: `${t(`Icon.Term.${attribute}`)} · ${path.join(" › ")}`,
  };
}

export const tables: TableReader = {
  keyOf,
  read: (text, only) => importRows(parseTable(text, only), { weapon, armor, skill }),
};
