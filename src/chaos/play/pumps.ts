// How a caster shares pumps among a spell's aspects.
import { casting, type Aspect, type Pumps } from "../../rules/chaos";
import { toWhole } from "../../rules/numbers";
import type { SpellModel } from "../models/spell";

/** Each aspect's name in a dialog and in a macro's `situation`. */
export const PUMP_KEYS = {
  range: "pumpRange",
  duration: "pumpDuration",
  damage: "pumps",
  save: "pumpSave",
  chance: "pumpChance",
} as const;

export type PumpChoices = Partial<Record<(typeof PUMP_KEYS)[Aspect], number>>;

/** A whole number for every aspect, from a `situation` that may hold anything. */
export const startingPumps = (situation: PumpChoices): PumpChoices =>
  Object.fromEntries(Object.values(PUMP_KEYS).map((key) => [key, toWhole(situation[key])]));

/** A pump of something that the spell lacks is left out, and so costs nothing. */
export const pumpsOf = ({ aspects }: SpellModel, choices: PumpChoices): Pumps =>
  Object.fromEntries(aspects.map((aspect) => [aspect, choices[PUMP_KEYS[aspect]] ?? 0]));

/** The cost, gains and risk of pumps that have no `pumpProblem`. */
export const castingOf = (spell: SpellModel, choices: PumpChoices): ReturnType<typeof casting> =>
  casting(spell.spell, pumpsOf(spell, choices));
