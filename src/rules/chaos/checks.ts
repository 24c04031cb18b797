import { requireInteger } from "../arguments";
import { clamp } from "../numbers";

/** A percentage skill: d100 at or under the base. */
export function succeeds({ roll, base }: { roll: number; base: number }): boolean {
  requireInteger("roll", roll, 1, 100);
  return roll <= base;
}

/** Our ruling, as we know of no published check: d20 at or under the score's whole part. */
export const characteristicTarget = (score: number): number => Math.floor(score);

/** What a percentage skill, save or characteristic must roll, with its modifiers included. */
export interface CheckTarget {
  kind: "percent" | "save" | "characteristic";
  target: number;
}

/** A save is a d20 at or over its target, and the others roll at or under. The book gives a natural 1 or 20 no power here. */
export function passes({ kind, target }: CheckTarget, roll: number): boolean {
  if (kind !== "save") return succeeds({ roll, base: target });
  requireInteger("roll", roll, 1, 20);
  return roll >= target;
}

export function testChance({ kind, target }: CheckTarget): number {
  if (kind === "save") return clamp(21 - target, 0, 20) / 20;
  return clamp(target / (kind === "percent" ? 100 : 20), 0, 1);
}

/** How much room a roll had, in percent, so that a d20 and a d100 can be compared. It is our ruling for contests. */
export function marginOf({ kind, target }: CheckTarget, roll: number): number {
  return (kind === "save" ? roll - target : target - roll) * (kind === "percent" ? 1 : 5);
}

/** The percent chance that averting one's eyes avoids a gaze. Our ruling: Gaze Evasion never makes it worse. */
export const avertChance = (gazeEvasion = 0): number => Math.max(25, gazeEvasion);

/** A modifier that was meant for a d100 is a fifth as large for someone who rolls a d20 in its place. */
export const skillModifier = (kind: CheckTarget["kind"], modifier: number): number =>
  kind === "percent" ? modifier : Math.round(modifier / 5);
