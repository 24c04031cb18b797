import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { requireInteger } from "../arguments";
import type { RollDie } from "../numbers";

export const MAX_SEED = 999_999_999;

/** How many numbers are drawn at a time. */
const STOCK = 256;

/**
 * Fills a list with the next numbers of xoroshiro128+, as fractions from 0 up to 1, and returns its new state. They are
 * those of pure-rand, whose own way of drawing them one by one took a tenth of a forecast's time.
 */
function draw(fractions: Float32Array, state: readonly number[]): number[] {
  // The halves of two numbers of 64 bits. `| 0` keeps them whole numbers for the compiler.
  let aHigh = (state[0] ?? 0) | 0;
  let aLow = (state[1] ?? 0) | 0;
  let bHigh = (state[2] ?? 0) | 0;
  let bLow = (state[3] ?? 0) | 0;
  for (let index = 0; index < fractions.length; index++) {
    fractions[index] = ((aLow + bLow) & 0xffffff) / 0x1000000;
    const high = aHigh ^ bHigh;
    const low = aLow ^ bLow;
    const turnedLow = (aLow << 24) | (aHigh >>> 8);
    aHigh = ((aHigh << 24) | (aLow >>> 8)) ^ high ^ ((high << 16) | (low >>> 16));
    aLow = turnedLow ^ low ^ (low << 16);
    bHigh = (low << 5) | (high >>> 27);
    bLow = (high << 5) | (low >>> 27);
  }
  return [aHigh, aLow, bHigh, bLow];
}

/** The dice of one batch of fights. They depend on nothing but these two numbers. */
export function seededDice(seed: number, batch = 0): RollDie {
  requireInteger("seed", seed, 0, MAX_SEED);
  const generator = xoroshiro128plusFromState([-1, ~seed, seed, batch]);
  // The first numbers of two close seeds or batches are much alike.
  generator.jump();
  const fractions = new Float32Array(STOCK);
  let [state, used] = [generator.getState(), STOCK];
  return (faces) => {
    if (used === STOCK) {
      state = draw(fractions, state);
      used = 0;
    }
    return (((fractions[used++] ?? 0) * faces) | 0) + 1;
  };
}
