/** From the Fen Orc blog, in the order that the manual numbers them. */
export const HOUSE_RULES = [
  "missilesAgainstDv1",
  "awarenessPenalty",
  "assassinationDrops",
  "fixedDamage",
  "npcArmor",
] as const;
export type HouseRule = (typeof HOUSE_RULES)[number];
export type HouseRules = Readonly<Record<HouseRule, boolean>>;

export const BY_THE_BOOK: HouseRules = {
  missilesAgainstDv1: false,
  awarenessPenalty: false,
  assassinationDrops: false,
  fixedDamage: false,
  npcArmor: false,
};
