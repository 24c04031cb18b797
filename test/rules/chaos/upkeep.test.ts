import { expect, test } from "vitest";
import * as chaos from "../../../src/rules/chaos";

const body = { hp: 12, stamina: 6.2, undead: false, slain: false, bleeding: false, stabilized: false };

test.each([
  [{ hp: 1 }, "standing"],
  [{ hp: 0 }, "unconscious"],
  [{ hp: 0, bleeding: true }, "bleeding"],
  [{ hp: -5 }, "bleeding"],
  [{ hp: -5, stabilized: true }, "unconscious"],
  [{ hp: -6 }, "dead"],
  [{ slain: true }, "dead"],
  [{ hp: 0, undead: true }, "dead"],
  [{ hp: 0, stamina: null }, "dead"],
])("with Stamina 6.2, %o is %s", (state, expected) => {
  expect(chaos.health({ ...body, ...state })).toBe(expected);
});

test("bleeding goes at the race's rate and stops at death", () => {
  expect([0, -1, -5, -6].map((hp) => chaos.bloodLoss({ ...body, hp }, 2))).toEqual([0, 2, 1, 0]);
});

test("Field Repair takes a kit and 2 minutes a point, and Armory 5 minutes", () => {
  const ring = { value: 30, max: 40, shield: false, metal: true };
  expect(chaos.fieldRepair(ring, 4)).toEqual({ ok: true, points: 4, kits: 4, minutes: 8 });
  expect(chaos.fieldRepair(ring, 40)).toMatchObject({ points: 10, kits: 10 });
  expect(chaos.armory({ ...ring, shield: true })).toEqual({ ok: true, points: 10, kits: 0, minutes: 50 });
  expect([
    chaos.fieldRepair(ring, 0),
    chaos.fieldRepair({ ...ring, shield: true }, 1),
    chaos.fieldRepair({ ...ring, value: 0 }, 1),
    chaos.armory({ ...ring, value: 40 }),
    chaos.armory({ ...ring, shield: true, metal: false }),
  ]).toEqual(["noKits", "shield", "destroyed", "whole", "notMetal"].map((reason) => ({ ok: false, reason })));
});

test("Binding heals 3 HP a kit, and wastes none", () => {
  expect(chaos.binding({ value: -4, max: 12 }, 2)).toEqual({ hp: 6, kits: 2 });
  expect(chaos.binding({ value: 8, max: 12 }, 5)).toEqual({ hp: 4, kits: 2 });
});

test("sleep restores 5 Spell Points per 2 hours, up to 20, and HP for a whole night", () => {
  const sleeper = { hp: { value: 1, max: 9 }, spellPoints: { value: 0, max: 34 }, heals: 2 };
  expect(chaos.sleep(sleeper, 5)).toEqual({ hp: 0, spellPoints: 10 });
  expect(chaos.sleep(sleeper, 12)).toEqual({ hp: 2, spellPoints: 20 });
});

test("pumps cost more, add the school's damage and carry a risk, but not for a priest", () => {
  const spell = { school: "elemental", cost: 4, pumpCost: 3, risks: chaos.FIRST_LEVEL_RISKS } as const;
  expect(chaos.casting(spell, {})).toMatchObject({ cost: 4, gains: { damage: 0 }, risk: null });
  expect(chaos.casting(spell, { damage: 2 })).toMatchObject({
    cost: 10,
    gains: { damage: 6 },
    risk: { chance: 30, damage: 4 },
  });
  expect(() => chaos.casting({ ...spell, school: "grom" }, { damage: 1 })).toThrow("pumps");
});

test("initiative ties go to Speed, then to player characters", () => {
  const order = [
    { initiative: 6, speed: 1, player: false },
    { initiative: 3, speed: 4, player: false },
    { initiative: 3, speed: 3, player: true },
    { initiative: 3, speed: 3, player: false },
    { initiative: null, speed: 5, player: true },
  ];
  expect(order.toReversed().sort(chaos.compareTurns)).toEqual(order);
});

test("a mighty race swings a two-handed sword every round, but winds no crossbow faster", () => {
  const { twoHandedSword, heavyCrossbow } = chaos.WEAPONS;
  expect([twoHandedSword, heavyCrossbow].map((weapon) => chaos.rateFor(weapon, true))).toEqual([
    "normal",
    "slow",
  ]);
  expect(chaos.readyRound("slow", 1)).toBe(3);
});

test("bases and slots keep tenths exact, and round down", () => {
  const scores = { strength: 14.8, stamina: 10.7, intellect: 6, insight: 4.3, dexterity: 11.6, awareness: 9 };
  const { weapon, climbing, tactics, binding } = chaos.SKILLS;
  expect([weapon, climbing, tactics, binding].map((skill) => chaos.startingBase(skill, scores))).toEqual([
    52, 23, 20, 0,
  ]);
  expect(chaos.skillSlots(scores)).toBe(10);
});

test("a save meets 20 less Luck, and a skill rolls at or under its base", () => {
  const save = { kind: "save", target: chaos.saveTarget(12) + 4 } as const;
  expect([11, 12].map((roll) => chaos.passes(save, roll))).toEqual([false, true]);
  expect(chaos.testChance(save)).toBe(0.45);
  expect([20, 21].map((roll) => chaos.succeeds({ roll, base: 20 }))).toEqual([true, false]);
});
