import fc from "fast-check";
import { expect, test } from "vitest";
import { amountFor, inWholeUnits, shareOf, winnersOf } from "../../src/rules/action.ts";
import { fall, marginOf, passes } from "../../src/rules/chaos/index.ts";
import { readLink } from "../../src/rules/links.ts";

test.each([
  ["check", "climbing -10", { test: { key: "climbing", modifier: -10 } }],
  ["check", "  Move   Silently − 5", { test: { key: "Move Silently", modifier: -5 } }],
  ["save", "poison +2", { test: { key: "poison", modifier: 2 } }],
  ["save", "-2", { test: { key: "save", modifier: -2 } }],
  ["damage", "3d3", { damage: "3d3" }],
  ["damage", "2d6 + 1 armor", { damage: "2d6 + 1", armor: true }],
  ["heal", "1d4 pool = meta", { heal: "1d4", pool: "meta" }],
  [
    "save",
    "poison -2 damage=2d6 half condition=poisoned minutes=10",
    {
      test: { key: "poison", modifier: -2, onSuccess: "halves" },
      damage: "2d6",
      conditions: ["poisoned"],
      duration: { amount: "10", unit: "minutes" },
    },
  ],
] as const)("[[/%s %s]] is read", (command, text, action) => {
  expect(readLink(command, text)).toEqual({ action });
});

test.each([
  ["check", "", "needsKey"],
  ["check", "climbing +1.5", "modifier"],
  ["damage", "armor", "needsDice"],
  ["damage", "1d6 half", "needsTest"],
  ["save", "poison dc=12", "option"],
] as const)("[[/%s %s]] says what is wrong", (command, text, problem) => {
  expect(readLink(command, text)).toMatchObject({ problem });
});

test("a fall deals 1d3 for each full 10 feet, and Tumbling helps from 30 feet or less", () => {
  expect([19, 30, 39, 40].map((feet) => fall(feet).damage)).toEqual(["1d3", "3d3", "3d3", "4d3"]);
  const taken = (feet: number, passed: boolean | null) =>
    amountFor(7, shareOf(fall(feet).test ?? null, passed));
  expect([taken(30, true), taken(30, false), taken(30, null), taken(31, true)]).toEqual([0, 4, 7, 7]);
});

test("a time reads in the largest unit that divides it", () => {
  const read = (seconds: number) => Object.values(inWholeUnits(seconds, 6)).join(" ");
  expect([12, 600, 7200, 7].map(read)).toEqual(["2 rounds", "10 minutes", "2 hours", "7 seconds"]);
});

test("in a contest a success beats a failure, and then the wider margin wins", () => {
  const side = fc
    .record({
      kind: fc.constantFrom("percent", "save", "characteristic"),
      target: fc.integer({ min: 1, max: 20 }),
      roll: fc.integer({ min: 1, max: 20 }),
    })
    .map(({ roll, ...test }) => ({ passed: passes(test, roll), margin: marginOf(test, roll) }));
  fc.assert(
    fc.property(fc.array(side, { minLength: 2, maxLength: 4 }), (sides) => {
      const winners = winnersOf(sides);
      expect(sides.map(({ margin }) => margin >= 0)).toEqual(sides.map(({ passed }) => passed));
      expect(winners.length > 0).toBe(sides.some(({ passed }) => passed));
      for (const loser of sides.filter((one) => !winners.includes(one)))
        expect(winners.every(({ margin }) => margin > loser.margin)).toBe(true);
    }),
    { seed: 1 },
  );
});
