import { expect, test } from "vitest";
import { joinBatches } from "../../../src/rules/forecast/batches";
import { compareWeapons } from "../../../src/rules/forecast/compare";
import { orderPlayer, partsIn, type Job } from "../../../src/rules/forecast/jobs";
import { seededDice } from "../../../src/rules/forecast/seed";
import { arms, battle, beats, blade, chaos, icon, run, warrior } from "./fixtures";

const GAMES: [string, any, any[]][] = [
  ["Iconoclast", beats, [icon([arms(40, 10), arms(60, 3)]), icon([arms(50, 8)])]],
  ["Out of Chaos", chaos("fixedDamage"), [warrior([blade("1d8"), blade("1d4")]), warrior([blade("2d4")])]],
];

/** Plays a copy of a job on several threads, from its last part to its first. */
function playBackwards(job: Job, count: number) {
  const threads = Array.from({ length: count }, orderPlayer);
  const parts = [...Array(partsIn(job)).keys()].reverse();
  return parts
    .map((part, turn) => threads[turn % count]!(structuredClone(turn < count ? { job, part } : { part })))
    .reverse();
}

test.each(GAMES)("in %s, it does not matter who plays which part, or when", (_, engine, [fighter, foe]) => {
  const { recipe } = engine;
  const [setup, question] = [battle([fighter], [foe]), { fighter, foe, seed: 7 }];
  for (const threads of [1, 2, 3]) {
    const parts = playBackwards({ recipe, battle: setup, seed: 7, fights: 451 }, threads);
    const batches = parts.map(({ forecast }) => forecast!);
    expect(batches.map(({ fights }) => fights)).toEqual([100, 100, 100, 100, 51]);
    expect(batches[0]).not.toEqual(batches[1]);
    expect(joinBatches(batches)).toEqual(run(engine, setup, 451, 7));
  }
  const compared = playBackwards({ recipe, question }, 2).flatMap(({ comparisons }) => comparisons);
  expect(compared).toEqual(compareWeapons(engine, question));
});

test("no two batches of close seeds share their dice", () => {
  const starts = Array.from({ length: 1000 }, (_, index) => {
    const rollDie = seededDice(index % 10, Math.floor(index / 10));
    return String(Array.from({ length: 6 }, () => rollDie(100)));
  });
  expect(new Set(starts).size).toBe(1000);
});
