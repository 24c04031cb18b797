import { requireInteger, requireNumber } from "../arguments";
import { avoidChance, succeeds } from "./checks";

export interface WeaponDamage {
  multiplier: number;
  maxDamage?: number | null;
}

export interface DamageSteps {
  /** The roll's tens digit; at 0 the weapon deals half its multiplier. */
  tens: number;
  uncapped: number;
  damage: number;
}

export function damageSteps({ roll, multiplier, maxDamage }: WeaponDamage & { roll: number }): DamageSteps {
  requireInteger("roll", roll, 1, 100);
  requireNumber("multiplier", multiplier, 0);
  if (maxDamage != null) requireNumber("maxDamage", maxDamage, 0);
  const tens = Math.floor(roll / 10);
  const uncapped = Math.ceil((tens || 0.5) * multiplier);
  return { tens, uncapped, damage: Math.min(uncapped, maxDamage ?? Infinity) };
}

export const damage = (attack: WeaponDamage & { roll: number }): number => damageSteps(attack).damage;

/** The exact chance that an attack lands, past a dodge or deflect at `defenseTarget` if there is one. */
export function hitChance(attack: WeaponDamage & { target: number; defenseTarget?: number | null }): number {
  const { target, defenseTarget } = attack;
  if (defenseTarget != null) requireNumber("defenseTarget", defenseTarget);
  // Whole pairs of rolls are counted, so that the sum has no rounding error.
  let landing = 0;
  for (let roll = 1; roll <= 100; roll++) {
    const avoided = avoidChance({ target: defenseTarget ?? 0, damage: damage({ ...attack, roll }) });
    if (succeeds({ roll, target })) landing += 100 - Math.round(avoided * 100);
  }
  return landing / 10_000;
}
