import { uniformFloat32 } from "pure-rand/distribution/uniformFloat32";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { requireInteger } from "../arguments";
import type { RollDie } from "../numbers";

/** A long calculation in short steps. Each yields the share that is done, and the caller decides when to go on. */
export type Work<Result> = Generator<number, Result, void>;

/** Does one piece of work for each entry, with their progress as one. */
export function* workThrough<Entry, Result>(
  entries: readonly Entry[],
  workOn: (entry: Entry) => Work<Result>,
): Work<Result[]> {
  const results: Result[] = [];
  for (const entry of entries) {
    const work = workOn(entry);
    let step = work.next();
    for (; !step.done; step = work.next()) yield (results.length + step.value) / entries.length;
    results.push(step.value);
  }
  return results;
}

export const MAX_SEED = 999_999_999;

export function seededDice(seed: number): RollDie {
  requireInteger("seed", seed, 0, MAX_SEED);
  const generator = xoroshiro128plus(seed);
  // The first numbers of two small seeds are much alike.
  generator.jump();
  return (faces) => Math.floor(uniformFloat32(generator) * faces) + 1;
}
