import { expect, test } from "vitest";
import { casting, castingFaults, FIRST_LEVEL_RISKS, type School } from "../../../src/rules/chaos";

const spell = (school: School) => ({
  school,
  cost: 8,
  pumpCost: 3,
  risks: [...FIRST_LEVEL_RISKS, ...FIRST_LEVEL_RISKS, { chance: 50, damage: 9 }],
});

test.each([
  ["beast", [5, 10, 1, -1, 15]],
  ["necromancy", [10, 5, 2, -1, 10]],
  ["elemental", [15, 2, 3, -1, 5]],
] as const)(
  "one pump of each aspect follows the table of %s",
  (school, [range, duration, damage, save, chance]) => {
    expect(casting(spell(school), { range: 1, duration: 1, damage: 1, save: 1, chance: 1 })).toEqual({
      cost: 23,
      gains: { range, duration, damage, save, chance },
      risk: { chance: 50, damage: 9 },
    });
  },
);

test("pumps are counted together, cannot be borrowed, and are not for Enchantment", () => {
  expect(() => casting(spell("beast"), { range: 3, save: 3 })).toThrow("pumps");
  expect(() => casting(spell("beast"), { range: -1, damage: 2 })).toThrow("pumps");
  expect(() => casting(spell("enchantment"), { range: 1 })).toThrow("pumps");
});

test("a caster is faulted for another school, heavier armor than the spell's allows, or their race", () => {
  expect(castingFaults({ school: "beast", armor: 20, magic: true }, "beast")).toEqual([]);
  expect(castingFaults({ school: null, armor: 70, magic: true }, "grom")).toEqual([]);
  expect(castingFaults({ school: "beast", armor: 20, magic: false }, "necromancy")).toEqual([
    "school",
    "armor",
    "race",
  ]);
});
