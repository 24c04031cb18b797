import type { ParsedAttack, Possession, StatBlock } from "../../rules/chaos/stat-block";
import { weaponKey } from "../../rules/chaos/stat-block/possessions";
import type { Source } from "../../platform/library";
import { type Data, icon } from "../../platform/system";
import { joined, t } from "../../platform/text";
import type { Catalog } from "../../creation/catalog";
import { withoutBlanks } from "../../import/rows";
import { protectionDetail, catalogItem, toolText, weaponSkillItem } from "../creation/items";

/** A line of the preview, and the items that it becomes. */
export interface PreviewEntry {
  label: string;
  detail: string;
  items(): Source[];
}

/** Names in a list of gear that mean a natural weapon. */
const BODY_PARTS = /\b(bite|claw|talon|fang|horn|tail|sting|beak|hoof|hoove|tentacle|tusk|touch)s?$/i;

const namesake = (name: string, catalog: Catalog): string | undefined =>
  (catalog.find("chaosWeapon", name) ?? catalog.find("chaosWeapon", weaponKey(name) ?? ""))?.name;

const arm = (name: string, natural: boolean, system: Data, catalog: Catalog): Source =>
  natural
    ? { type: "chaosWeapon", name, img: icon("claw-slashes"), system: { ...system, natural } }
    : catalog.make("chaosWeapon", name, system);

/** Merges identical attacks into one weapon with several attacks. A weapon that the catalog lacks is natural. */
export function attacksOf(all: ParsedAttack[], catalog: Catalog): PreviewEntry[] {
  const counts = new Map<string, ParsedAttack & { attacks: number }>();
  for (const attack of all) {
    const key = JSON.stringify(attack);
    counts.set(key, { ...attack, attacks: (counts.get(key)?.attacks ?? 0) + 1 });
  }
  return [...counts.values()].map(({ name, damage, actual, attacks }, index) => {
    const known = namesake(name, catalog);
    const label =
      known ??
      (name || (counts.size > 1 ? toolText("attackNumber", { number: index + 1 }) : toolText("attack")));
    return {
      label,
      detail: joined(
        attacks > 1 ? `${attacks} × ${damage}` : damage,
        actual && t("Chaos.Trait.allActual"),
        !known && toolText("natural"),
      ),
      items: () => [arm(label, !known, { damage, attacks, allActual: actual }, catalog)],
    };
  });
}

function weaponOf(
  weapon: Possession & { type: "weapon" },
  { attacks }: StatBlock,
  catalog: Catalog,
): PreviewEntry {
  const { damage, level } = weapon;
  const [, count, name = weapon.name] = /^([2-9]) (.+)/.exec(weapon.name) ?? [];
  const label = namesake(name, catalog) ?? name;
  const natural = BODY_PARTS.test(name);
  // If the block lists attacks, they make up the full attack and this weapon adds none.
  const strikes = attacks.length ? 0 : Number(count ?? 1);
  return {
    label,
    detail: joined(
      count ? `${count} × ${damage}` : damage,
      natural && toolText("natural"),
      !!level && t("Chaos.Sheet.level", { level }),
    ),
    items() {
      const item = arm(label, natural, { damage, attacks: strikes }, catalog);
      return level ? [item, weaponSkillItem(String(item.system.skill || label), level, catalog)] : [item];
    },
  };
}

export function possessionOf(thing: Possession, block: StatBlock, catalog: Catalog): PreviewEntry {
  if (thing.type === "weapon") return weaponOf(thing, block, catalog);
  const { name: label } = thing;
  if (thing.type === "skill") {
    const { key, level, base } = thing;
    return {
      label,
      detail: joined(
        level !== undefined && t("Chaos.Sheet.level", { level }),
        base !== undefined && t("Chaos.Sheet.base", { base }),
      ),
      items: () => [catalogItem("skill", key, catalog, withoutBlanks({ level, base }))],
    };
  }
  const type = thing.type === "armor" ? "chaosArmor" : "shield";
  const system = { points: { value: thing.points, max: thing.points } };
  return {
    label,
    detail: protectionDetail(thing.points, type === "shield"),
    items: () => [
      thing.key
        ? { ...catalogItem(type, thing.key, catalog, system), name: label }
        : catalog.make(type, label, system),
    ],
  };
}
