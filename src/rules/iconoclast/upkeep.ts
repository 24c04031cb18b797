import type { Dying, Marks } from "../dying";
import type { Movement } from "./modifiers";

export const ROUNDS_PER_MINUTE = 10;

export function dying({ trauma, pe, marks }: { trauma: number; pe: number; marks: Marks }): Dying {
  const dead = marks.slain > 0 || trauma <= -pe;
  const bleeding = !dead && !marks.stabilized && (trauma <= 0 || marks.bleeding > 0);
  return { dead, unconscious: !dead && (trauma <= 0 || marks.knockedOut > 0), bleeding };
}

/** The Vitality that a round costs. No cost is published for evasive movement, so the GM supplies it. */
export function movementCost(movement: Movement, evasiveCost: number): number {
  return { still: 0, walking: 0, combat: 1, running: 2, evasive: evasiveCost }[movement];
}
