import { uniformFloat32 } from "pure-rand/distribution/uniformFloat32";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { requireInteger } from "../arguments";
import type { RollDie } from "../numbers";

export const MAX_SEED = 999_999_999;

/** The dice of one batch of fights. They depend on nothing but these two numbers. */
export function seededDice(seed: number, batch = 0): RollDie {
  requireInteger("seed", seed, 0, MAX_SEED);
  const generator = xoroshiro128plusFromState([-1, ~seed, seed, batch]);
  // The first numbers of two close seeds or batches are much alike.
  generator.jump();
  return (faces) => Math.floor(uniformFloat32(generator) * faces) + 1;
}
