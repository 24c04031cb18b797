import { rating, SKILLS, type SkillDefinition, type WeaponStats } from "../../rules/chaos";
import { copyOf, draftActor, type Source } from "../../platform/library";
import { modelOf } from "../../platform/model";
import type { Data } from "../../platform/system";
import { t } from "../../platform/text";
import type { Catalog } from "../../creation/catalog";
import type { Build } from "../../tools/game";
import { CharacterModel } from "../models/character";
import { joined } from "../text";

export const text = (key: string, data?: Record<string, string | number>): string =>
  t(`Content.chaos.${key}`, data);

export const skillFields = ({ kind, slots, from: [first, second] }: SkillDefinition): Data => ({
  kind,
  slots,
  first,
  second,
});

/** A weapon that no book has still gets a skill of its own. */
export const weaponSkill = (name: string, level: number, catalog: Catalog): Source =>
  catalog.make("skill", name, { ...skillFields(SKILLS.weapon), key: "weapon", level });

/** A copy of the item that a key of the rules' tables spells, such as "longSword". */
export function published(type: string, key: string, catalog: Catalog, changes: Data = {}): Source {
  const item = catalog.find(
    type,
    type === "chaosArmor" ? `${key} armor` : type === "shield" ? `${key} shield` : key,
  );
  return item ? copyOf(item, changes) : { type, name: key, system: changes };
}

/** One suit and one shield are worn, and any others are spares. */
export function withSpares(items: Source[]): Source[] {
  const worn = new Set<string>();
  return items.map((item) => {
    if (!["chaosArmor", "shield"].includes(item.type)) return item;
    const equipped = !worn.has(item.type);
    worn.add(item.type);
    return { ...item, system: { ...item.system, equipped } };
  });
}

/** What the sheet would make of a character that is not stored yet. */
export const draftOf = (build: Build): CharacterModel =>
  // An adventurer always has this model.
  modelOf(draftActor({ ...build, name: "Draft", type: "adventurer" }), CharacterModel) as CharacterModel;

/** A blank actor gets its items last, too late for the Magic skill to fill its Spell Points. */
export function withFullPools(build: Build): Build {
  const { hp, spellPoints } = draftOf(build);
  return {
    ...build,
    system: { ...build.system, hp: { value: hp.max }, spellPoints: { value: spellPoints.max } },
  };
}

export const weaponDetail = (weapon: Partial<WeaponStats>): string =>
  joined(
    weapon.damage,
    weapon.missile && text("missile"),
    weapon.piercing && t("Chaos.Trait.piercing"),
    weapon.twoHanded && t("Chaos.Trait.twoHanded"),
    weapon.rate && weapon.rate !== "normal" && t(`Chaos.Rate.${weapon.rate}`),
  );

export const protectionDetail = (points: number, isShield: boolean): string =>
  text(isShield ? "sp" : "ap", { points, rating: rating(points) });

export const priceDetail = (price?: number): string => (price ? t("Chaos.Sheet.price", { price }) : "");
