import { addScores, type Save, type Scores } from "./characteristics";

/** Compared with a man. */
export const SIZES = ["smaller", "man", "larger"] as const;
export type Size = (typeof SIZES)[number];

export interface Race {
  size: Size;
  maxStrength: number;
  /** Added to the rolled scores, once, when the character is made. */
  adjustments: Partial<Scores>;
  saves: Partial<Record<Save, number>>;
  av: number;
  missileAv: number;
  naturalAr: number;
  /** HP lost each round below 0. */
  bleeds: number;
  /** HP healed by a night's sleep. */
  heals: number;
  magic: boolean;
  magicBase: number;
  /** Multiplies the slots that a skill takes. */
  skillCost: number;
  /** Swings large weapons every round. */
  mighty: boolean;
}

const human: Race = {
  size: "man",
  maxStrength: 11,
  adjustments: {},
  saves: {},
  av: 0,
  missileAv: 0,
  naturalAr: 0,
  bleeds: 1,
  heals: 1,
  magic: true,
  magicBase: 0,
  skillCost: 1,
  mighty: false,
};

const race = (differences: Partial<Race>): Race => ({ ...human, ...differences });

export const RACES = {
  human,
  berserker: race({
    size: "larger",
    maxStrength: 13,
    adjustments: { strength: 1, stamina: 1, dexterity: -1, awareness: -1 },
    saves: { fear: 4, disease: -4, magic: -4 },
    av: 1,
    magic: false,
    mighty: true,
  }),
  dunnar: race({ maxStrength: 9, adjustments: { speed: -1 }, saves: { mind: 4, death: -4 } }),
  dwarf: race({
    size: "smaller",
    maxStrength: 11.5,
    adjustments: { awareness: -1 },
    saves: { poison: 4, disease: 4, death: -4, magic: -4 },
  }),
  elf: race({ maxStrength: 9, saves: { mind: 4, disease: -4, fear: -4 }, magicBase: 25 }),
  ghantu: race({
    size: "larger",
    maxStrength: 15.5,
    adjustments: { strength: 2 },
    saves: { mind: -4 },
    naturalAr: 1,
    missileAv: -3,
    skillCost: 2,
    mighty: true,
  }),
  higmoni: race({
    maxStrength: 13.5,
    adjustments: { dexterity: -1 },
    saves: { disease: -4, mind: -4 },
    heals: 2,
  }),
  jherEm: race({ size: "smaller", maxStrength: 9, av: -1 }),
  kithsara: race({
    adjustments: { power: 3, stamina: -1 },
    saves: { poison: -4, death: -4 },
    naturalAr: 2,
    bleeds: 2,
  }),
  merikii: race({ maxStrength: 9, adjustments: { strength: -1 }, saves: { mind: -4 }, bleeds: 2 }),
  sprite: race({
    size: "smaller",
    maxStrength: 7,
    adjustments: { strength: -1 },
    saves: { disease: 4, fear: -4 },
  }),
} satisfies Record<string, Race>;

export type RaceKey = keyof typeof RACES;

/** Rolled scores with a race's adjustments, and Strength held to its maximum. */
export function adjustForRace(rolled: Scores, { adjustments, maxStrength }: Race): Scores {
  const adjusted = (key: keyof Scores): number => addScores(rolled[key], adjustments[key] ?? 0);
  return {
    strength: Math.min(adjusted("strength"), maxStrength),
    stamina: adjusted("stamina"),
    intellect: adjusted("intellect"),
    insight: adjusted("insight"),
    dexterity: adjusted("dexterity"),
    awareness: adjusted("awareness"),
    speed: adjusted("speed"),
    power: adjusted("power"),
    luck: adjusted("luck"),
  };
}
