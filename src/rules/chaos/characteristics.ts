import { requireNumber } from "../arguments";

/** The six that are kept in tenths. */
export const CHARACTERISTICS = [
  "strength",
  "stamina",
  "intellect",
  "insight",
  "dexterity",
  "awareness",
] as const;
export type Characteristic = (typeof CHARACTERISTICS)[number];

/** The characteristics among these names, in their order. A skill stores its two as free text. */
export const characteristicsIn = (names: readonly string[]): Characteristic[] =>
  names.flatMap((name) => CHARACTERISTICS.filter((key) => key === name));

/** The three whole numbers, and the dice that give them. */
export const TRAIT_DICE = { speed: "1d4+1", power: "2d10", luck: "2d6+4" } as const;
export type Trait = keyof typeof TRAIT_DICE;
export const TRAITS: readonly Trait[] = ["speed", "power", "luck"];

export const SCORES = [...CHARACTERISTICS, ...TRAITS];
export type Scores = Record<Characteristic | Trait, number>;

export const SAVES = ["death", "disease", "fear", "magic", "mind", "poison"] as const;
export type Save = (typeof SAVES)[number];

/** Scores are added as whole tenths, because binary fractions can fall just short of a whole number. */
export const tenths = (score: number): number => Math.round(score * 10);

export const addScores = (...scores: number[]): number =>
  scores.reduce((total, score) => total + tenths(score), 0) / 10;

/** The highest score, in tenths, that gives each modifier from -3 to +5. */
const MODIFIER_EDGES = [28, 35, 44, 89, 104, 120, 137, 155, 174];

export function modifier(score: number): number {
  requireNumber("score", score, 0);
  return MODIFIER_EDGES.filter((edge) => tenths(score) > edge).length - 3;
}

export function hitPoints(stamina: number): number {
  requireNumber("stamina", stamina, 0);
  return Math.floor(tenths(stamina) / 5);
}

export function skillSlots({ intellect, insight }: Pick<Scores, "intellect" | "insight">): number {
  requireNumber("intellect", intellect, 0);
  requireNumber("insight", insight, 0);
  return Math.floor(addScores(intellect, insight));
}

/** What d20 + modifiers must reach. */
export function saveTarget(luck: number): number {
  requireNumber("luck", luck, 0);
  return 20 - luck;
}

/** Spell Points at Magic level 1. Each later level adds Power + 1d6. */
export function startingSpellPoints(power: number): number {
  requireNumber("power", power, 0);
  return 2 * power;
}
