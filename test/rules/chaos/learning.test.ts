import { expect, test } from "vitest";
import {
  attemptsEarned,
  bandAt,
  closestTable,
  improveChance,
  isUsableResult,
  keptTotal,
  learnableLevel,
  learningTerms,
  schematicTotal,
  type TableRow,
} from "../../../src/rules/chaos";

test("a 1st-level pagan learns a 2nd-level spell with 20 and 3, and rerolls the latter with a 9", () => {
  expect([learnableLevel("beast", 1), learnableLevel("grom", 1)]).toEqual([2, 1]);
  const { penalty, pool } = learningTerms({ level: 1, slots: 10 }, 2);
  const [first, second] = [20, 3].map((die) => schematicTotal(die, penalty));
  expect([first, second, pool]).toEqual([18, 1, 0]);
  expect(keptTotal(second, schematicTotal(9, penalty))).toBe(7);
});

test("the pool, the attempts and the lowest total", () => {
  expect(learningTerms({ level: 4, slots: 13 }, 1)).toEqual({ penalty: 0, pool: 9 });
  expect(learningTerms({ level: 2, slots: 0 }, 2)).toEqual({ penalty: 0, pool: 0 });
  expect([attemptsEarned(6.9, 1), attemptsEarned(6.9, 3), schematicTotal(1, -2)]).toEqual([6, 18, 1]);
});

test("the closest table wins, and a result must be one that casting can use", () => {
  const row = (school, level): TableRow => ({
    school,
    level,
    schematic: "range",
    from: 1,
    result: school + level,
  });
  const rows = [row("", 0), row("", 2), row("beast", 0), row("beast", 3)];
  const found = (school, level) => closestTable(rows, { school, level, schematic: "range" })[0].result;
  expect([found("beast", 3), found("beast", 2), found("grom", 2), found("grom", 1)]).toEqual([
    "beast3",
    "beast0",
    "2",
    "0",
  ]);
  expect(closestTable(rows, { school: "beast", level: 3, schematic: "save" })).toEqual([]);
  expect(["-1", "1.5", "", "2"].map((text) => isUsableResult("pumpCost", text))).toEqual([
    false,
    false,
    false,
    true,
  ]);
  expect(["1d6", "long"].map((text) => isUsableResult("duration", text))).toEqual([true, false]);
});

test("on random tables a result never gets worse, and the chance shown is that of the twenty faces", () => {
  let seed = 15;
  const die = (faces: number) => ((seed = (seed * 48271) % 2147483647) % faces) + 1;
  for (let run = 0; run < 300; run++) {
    let [from, worth] = [0, 0];
    // Neighbors may give the same result, and the GM may enter bands in any order.
    const bands = Array.from({ length: die(7) }, () => ({
      from: (from += die(6)),
      result: String((worth += die(3) - 1)),
    })).reverse();
    const worthOf = (total: number) => Number(bandAt(bands, total).result);
    let total = schematicTotal(die(20), -2);
    for (let attempt = 0; attempt < 5; attempt++) {
      const bonus = die(13) - 3;
      const outcomes = Array.from({ length: 20 }, (_, face) =>
        keptTotal(total, schematicTotal(face + 1, bonus)),
      );
      expect(Math.min(...outcomes.map(worthOf))).toBeGreaterThanOrEqual(worthOf(total));
      expect(improveChance(bands, total, bonus)).toBe(
        outcomes.filter((one) => worthOf(one) > worthOf(total)).length / 20,
      );
      total = outcomes[die(20) - 1];
    }
  }
});
