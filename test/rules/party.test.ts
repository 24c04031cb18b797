import { expect, test } from "vitest";
import { sleep } from "../../src/rules/chaos";
import { loadCost, restored } from "../../src/rules/iconoclast";
import { splitMoney } from "../../src/rules/party";

test.each([
  [7.9, 0, 15],
  [24, 2, 20],
  [31, 2, 35],
  [32, 4, 40],
  [72, 6, 60],
  [720, 8, 70],
])("%s hours of sleep restore %s HP and %s Spell Points", (hours, hp, spellPoints) => {
  const sleeper = { hp: { value: 1, max: 9 }, spellPoints: { value: 0, max: 70 }, heals: 2 };
  expect(sleep(sleeper, hours)).toEqual({ hp, spellPoints });
});

test("an icon's rest gives whole points, up to the maximum, and never takes any", () => {
  const pool = { value: -2, max: 60 };
  const cases = [
    [0.5, 3],
    [0.29, 100],
    [10, 72],
    [-1, 8],
  ] as const;
  expect(cases.map(([rate, hours]) => restored(pool, rate, hours))).toEqual([1, 29, 62, 0]);
});

test("a load costs 1 Vitality a minute for each pound over, up to what is left", () => {
  const costs = [90, 100, 100.1, 103, 200].map((load) => loadCost({ load, carry: 100, vitality: 60 }, 10));
  expect(costs).toEqual([0, 0, 1, 30, 60]);
});

test("a split loses no coin", () => {
  expect(splitMoney(100, 3, 1)).toEqual([34, 33, 33]);
  expect(splitMoney(10, 3, 100)).toEqual([3.34, 3.33, 3.33]);
  expect(() => splitMoney(-1, 2, 1)).toThrow(RangeError);
});
