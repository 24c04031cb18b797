import { requireInteger, requireNumber } from "../arguments";
import { clamp } from "../numbers";

export function succeeds({ roll, target }: { roll: number; target: number }): boolean {
  requireInteger("roll", roll, 1, 100);
  requireNumber("target", target);
  return roll <= target;
}

export function checkChance(target: number): number {
  requireNumber("target", target);
  return clamp(Math.floor(target), 0, 100) / 100;
}

/** The outcome of an uncontested check that needs no roll, or null when it needs one. */
export function automaticResult(target: number): boolean | null {
  const chance = checkChance(target);
  return chance === 0 || chance === 1 ? chance === 1 : null;
}

/** A reaction works when it succeeds and is higher than what it answers: damage, or a contest's roll. */
export function avoids({ roll, target, damage }: { roll: number; target: number; damage: number }): boolean {
  requireNumber("damage", damage, 0);
  return succeeds({ roll, target }) && roll > damage;
}

export function avoidChance({ target, damage }: { target: number; damage: number }): number {
  requireNumber("target", target);
  requireNumber("damage", damage, 0);
  return Math.max(0, Math.min(Math.floor(target), 100) - Math.floor(damage)) / 100;
}
