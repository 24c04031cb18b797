import fc from "fast-check";
import * as chaos from "../../../src/rules/chaos";
import { dice } from "../../../src/rules/dice";

export const book = chaos.BY_THE_BOOK;
export const house = (...on: chaos.HouseRule[]) => ({
  ...book,
  ...Object.fromEntries(on.map((rule) => [rule, true])),
});
export const everyCombination = Array.from({ length: 32 }, (_, bits) =>
  chaos.HOUSE_RULES.filter((_, index) => bits & (1 << index)),
);

export const worn = (points: number, max = points, ratingLost = 0) => ({ points, max, ratingLost });

export const attack = (formula: string, rest: Partial<chaos.AttackProfile> = {}): chaos.AttackProfile => ({
  ...chaos.PLAIN_ATTACK,
  av: 0,
  dice: dice(formula),
  ...rest,
});

export const rolled = (
  d20: number | null,
  damage: number | null,
  rest: Partial<chaos.AttackRolls> = {},
): chaos.AttackRolls => ({
  d20,
  damage,
  wear: null,
  kill: null,
  quills: null,
  ...rest,
});

export const defender = (rest: Partial<chaos.Defender> = {}): chaos.Defender => ({
  hp: 15,
  maxHp: 15,
  npc: true,
  size: "man",
  undead: false,
  awareness: 0,
  naturalAr: 0,
  armor: null,
  shield: null,
  dv1Bonus: 0,
  dv2Bonus: 0,
  tactics: false,
  quills: false,
  facing: "free",
  ...rest,
});

const between = (min: number, max: number) => fc.integer({ min, max });
const protection = fc.option(
  fc
    .tuple(between(0, 70), between(0, 20), between(0, 3))
    .map(([left, gone, lost]) => worn(left, left + gone, lost)),
);

export const anyDefender = fc
  .record({
    hp: between(-5, 60),
    maxHp: between(1, 60),
    npc: fc.boolean(),
    size: fc.constantFrom(...chaos.SIZES),
    undead: fc.boolean(),
    awareness: between(-3, 3),
    naturalAr: between(0, 3),
    armor: protection,
    shield: protection,
    tactics: fc.boolean(),
    quills: fc.boolean(),
    facing: fc.constantFrom("prime", "free", "elsewhere", "unconscious", "blind", "surprised"),
  })
  .map(defender);

export const anyAttack = fc
  .tuple(
    fc.constantFrom("1d4-2", "5d4", "3", ...Object.values(chaos.WEAPONS).map(({ damage }) => damage)),
    fc.record({
      kind: fc.constantFrom("melee", "melee", ...chaos.ATTACK_KINDS),
      av: between(-5, 15),
      bonus: between(-3, 6),
      mastery: between(0, 2),
      piercing: fc.boolean(),
      allActual: fc.constantFrom(false, false, true),
      contact: fc.boolean(),
      against: fc.constantFrom(null, null, "dv1", "dv2"),
      technique: fc.constantFrom(null, "backstabbing", "assassination"),
      techniqueLevel: between(1, 6),
      killChance: between(0, 100),
    }),
  )
  .map(([formula, rest]) => attack(formula, rest));
