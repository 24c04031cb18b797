import type { Action } from "../action";
import { requireInteger } from "../arguments";

export const FEET_A_DIE = 10;
export const HIGHEST_TUMBLE = 30;

/** The most that one roll's hundred dice cover. */
export const HIGHEST_FALL = 1000;

/** 1d3 actual damage for each full 10 feet. From 30 feet or less, Tumbling takes none on a success and half on a failure. */
export function fall(feet: number): Action {
  requireInteger("feet", feet, FEET_A_DIE, HIGHEST_FALL);
  const damage = `${Math.floor(feet / FEET_A_DIE)}d3`;
  if (feet > HIGHEST_TUMBLE) return { damage };
  return { damage, test: { key: "tumbling", onFailure: "halves", trained: true } };
}
