import { ATTRIBUTES, COMBAT, skillTerms, type Attribute } from "../../rules/iconoclast";
import { totalOf, type Term } from "../../rules/numbers";
import { t } from "../../platform/text";
import { withSource } from "../../models/effects";
import type { IconModel } from "../models/icon";
import type { TierModel } from "../models/tier";
import type { WeaponProfile } from "../models/weapon";

/** The skill key for dodging: Broad Combat plus every tier that is marked for dodging. */
export const DODGING = "dodging";

export const isAttribute = (key: string): key is Attribute =>
  ATTRIBUTES.some((attribute) => attribute === key);

/** Finds the tier for a skill key, which is a tier's id or name. An attribute's key has no tier. */
export function tierFor({ tree }: IconModel, skill: string): TierModel | undefined {
  return isAttribute(skill)
    ? undefined
    : (tree.tiers.find(({ parent }) => parent.id === skill) ?? tree.best([skill]));
}

export function termsOf(model: IconModel, skill: string): Term[] {
  const used = skill === DODGING ? model.tree.dodging() : model.tree.chain(tierFor(model, skill));
  return skillTerms(used, model.attributes, isAttribute(skill) ? skill : "pa");
}

/** Terms as a card stores them: an attribute that effects changed names them. */
export const sourced = (model: IconModel, terms: readonly Term[]): Term[] =>
  terms.map((term) => withSource(model, term, "Icon.Term", `attributes.${term.key}`));

/** The wielder's best tier for a weapon, or else its bare attribute. */
export const skillFor = (
  { tree }: IconModel,
  { skill, attribute }: Pick<WeaponProfile, "skill" | "attribute">,
): string => tree.best(skill)?.parent.id ?? attribute;

/** A tier's place in its tree, and the attribute for someone who has nothing of that tree. */
export type Skill = { path: string[]; originalPath: string[]; attribute: Attribute };

/** An icon's closest match for someone else's tier, by its present names or by its first ones. */
export function matchingSkill(model: IconModel, { path, originalPath, attribute }: Skill): string {
  const depth = (names: string[]): number => model.tree.best(names)?.path.length ?? 0;
  return skillFor(model, { skill: depth(originalPath) > depth(path) ? originalPath : path, attribute });
}

/** The tier or attribute that an icon rolls for a test. */
export const skillOf = (model: IconModel, { key, skill }: { key: string; skill?: Skill }): string =>
  skill ? matchingSkill(model, skill) : key;

function skillLabel(model: IconModel, skill: string): string {
  if (skill === DODGING) return t("Icon.Options.dodging");
  const tier = tierFor(model, skill);
  return tier ? model.tree.current(tier.path).join(" › ") : t(`Icon.Attribute.${skill}`);
}

/** The skills that a dialog offers, each with its total. With `combat`, only `first`, Combat tiers and PA. */
export function skillOptions(model: IconModel, first: string, combat: boolean): Record<string, string> {
  const tiers = model.tree.tiers.filter(
    ({ path }) => !combat || model.tree.rootKey(path) === model.tree.rootKey([COMBAT]),
  );
  const skills = [first, ...tiers.map(({ parent }) => parent.id ?? ""), ...(combat ? ["pa"] : ATTRIBUTES)];
  return Object.fromEntries(
    skills.map((skill) => [skill, `${skillLabel(model, skill)} (${totalOf(termsOf(model, skill))})`]),
  );
}
