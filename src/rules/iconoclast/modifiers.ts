import { requireChoice, requireNumber } from "../arguments";
import type { Term } from "../numbers";
import type { BodyPart } from "./armor";

const DIFFICULTY = {
  childsPlay: 100,
  simplistic: 80,
  obvious: 60,
  veryEasy: 40,
  easy: 20,
  normal: 0,
  tricky: -20,
  challenging: -40,
  difficult: -60,
  highlyDifficult: -80,
  impossible: -100,
};
const AIM = {
  torso: 0,
  arm: -20,
  leg: -20,
  head: -20,
  hand: -40,
  foot: -40,
  face: -40,
  eye: -60,
  finger: -60,
  toe: -60,
  pupil: -80,
  fingernail: -80,
  smaller: -100,
};
const RANGE = { short: 0, medium: -20, long: -40, extended: -60, extreme: -80, insane: -100 };
const CLOSENESS = { none: 0, pointBlank: 20, touching: 40, grappling: 60, restrained: 80, self: 100 };
export const MOVEMENT = { still: 40, walking: 20, combat: 0, running: -20, evasive: -40 };
export const DARKNESS = { none: 0, poor: -20, low: -40, dusk: -60, twilight: -80, total: -100 };
export const GLARE = { none: 0, bright: -20, halogen: -40, intense: -60, painful: -80, blinding: -100 };
export const HEADING = { approaching: 1, receding: -1 };

export const MODIFIER_TABLES = {
  difficulty: DIFFICULTY,
  aim: AIM,
  range: RANGE,
  closeness: CLOSENESS,
  movement: MOVEMENT,
  foeMovement: MOVEMENT,
  darkness: DARKNESS,
  glare: GLARE,
};

export type Aim = keyof typeof AIM;
export type Movement = keyof typeof MOVEMENT;
export type ModifierTable = keyof typeof MODIFIER_TABLES;

/** Everything that can modify a target. What is left out modifies nothing. */
export type Situation = { [T in ModifierTable]?: keyof (typeof MODIFIER_TABLES)[T] } & {
  drinks?: number;
  /** Vehicle speeds in mph. */
  speed?: number;
  heading?: keyof typeof HEADING;
  foeSpeed?: number;
  foeHeading?: keyof typeof HEADING;
  /** The percentage of the defender that is hidden. */
  cover?: number;
  throughCover?: boolean;
  other?: number;
};

export const isPointBlank = (yards: number): boolean => Math.round(yards) <= 1;

/** The range and closeness of a ranged attack at this distance. Our ruling: a long gun gains nothing from being close. */
export function distanceBand(
  yards: number,
  longGun = false,
): Required<Pick<Situation, "range" | "closeness">> {
  const rounded = Math.round(yards);
  const bands = ["short", "medium", "long", "extended", "extreme"] as const;
  return {
    range: bands[Math.max(0, Math.ceil(rounded / 25) - 1)] ?? "insane",
    closeness: isPointBlank(yards) && !longGun ? "pointBlank" : "none",
  };
}

const inebriation = (drinks: number, pe: number): number => Math.min(0, pe - 10 * drinks);

const vehicleModifier = (mph: number): number =>
  20 * [15, 25, 45, 75, 95].filter((threshold) => mph >= threshold).length;

/** The body part whose armor protects against this aim. Null for a spot small enough to miss all armor. */
export function struckPart(aim: Aim): BodyPart | null {
  if (aim === "finger" || aim === "fingernail") return "hand";
  if (aim === "toe") return "foot";
  if (aim === "pupil") return "eye";
  return aim === "smaller" ? null : aim;
}

const TABLES: [name: string, rows: Record<string, number>][] = Object.entries(MODIFIER_TABLES);

const CHOICES = Object.entries({ ...MODIFIER_TABLES, heading: HEADING, foeHeading: HEADING }).map(
  ([name, rows]) => ({ name, rows: Object.keys(rows) }),
);

/** The modifiers that are not zero. One from a table has the key `<table>.<row>`. */
export function modifierTerms(situation: Situation, pe: number): Term[] {
  const { drinks = 0, speed = 0, foeSpeed = 0, cover = 0, other = 0, aim = "torso" } = situation;
  const { heading = "approaching", foeHeading = "approaching" } = situation;
  for (const [name, value] of Object.entries({ drinks, speed, foeSpeed, cover, other }))
    requireNumber(name, value);
  const chosen: Record<string, unknown> = situation;
  for (const { name, rows } of CHOICES)
    if (chosen[name] !== undefined) requireChoice(name, chosen[name], rows);
  const fromTables = TABLES.filter(([table]) => chosen[table] !== undefined).map(([table, rows]) => {
    const row = String(chosen[table]);
    return { key: `${table}.${row}`, value: rows[row] ?? 0 };
  });
  const vehicles =
    vehicleModifier(speed) * HEADING[heading] + vehicleModifier(foeSpeed) * HEADING[foeHeading];
  return [
    ...fromTables,
    { key: "drinks", value: inebriation(drinks, pe) },
    { key: "vehicles", value: vehicles },
    { key: "cover", value: situation.throughCover || aim !== "torso" ? 0 : -cover },
    { key: "other", value: other },
  ].filter((term) => term.value !== 0);
}

/** The Vitality that a round costs. No cost is published for evasive movement, so the GM supplies it. */
export function movementCost(movement: Movement, evasiveCost: number): number {
  return { still: 0, walking: 0, combat: 1, running: 2, evasive: evasiveCost }[movement];
}
