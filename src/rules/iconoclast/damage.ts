import { defend, type Defended, type Defense } from "../defenses";
import { requireInteger, requireNumber } from "../arguments";
import type { Dying, Marks } from "../dying";
import { clamp } from "../numbers";
import { avoidChance, succeeds, avoids } from "./checks";
import { absorb, type Absorbed, type Layer } from "./armor";

export interface WeaponDamage {
  multiplier: number;
  maxDamage?: number | null;
}

/** A weapon's multiplier with what effects add, which never takes it below 0. */
export const multiplierWith = (multiplier: number, bonus: number): number => Math.max(0, multiplier + bonus);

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

/** The rolls that share a tens digit, and so their damage. */
export interface DamageBand extends DamageSteps {
  from: number;
  to: number;
}

/** A weapon's damage for each tens digit, from the half at 1 to 9 up to 100. */
export const damageChart = (weapon: WeaponDamage): DamageBand[] =>
  Array.from({ length: 11 }, (_, tens) => {
    const [from, to] = [Math.max(1, 10 * tens), Math.min(100, 10 * tens + 9)];
    return { from, to, ...damageSteps({ ...weapon, roll: from }) };
  });

/** The chance that an attack hits with a roll in this band. */
export const bandChance = ({ from, to }: DamageBand, target: number): number =>
  clamp(Math.floor(target) - from + 1, 0, to - from + 1) / 100;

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

export const ANSWERS = ["dodge", "deflect", "absorb"] as const;
export type AnswerChoice = (typeof ANSWERS)[number];

export interface IconHit {
  damage: number;
  /** The roll of a dodge or a deflect; absent for an absorb. */
  reaction?: { roll: number; target: number } | null;
  /** What is left of the deflecting item, if it has a capacity. */
  heldCapacity?: number | null;
  layers: readonly Layer[];
  /** The kinds of the damage, and the defender's defenses against them. */
  kinds?: readonly string[];
  defenses?: readonly Defense[];
}

export interface IconHitResult extends Absorbed {
  avoided: boolean;
  heldWear: number;
  /** Set if defenses changed the trauma. */
  defended?: Defended;
}

/** What a successful attack does, given the defender's answer. A failed reaction is an absorb. */
export function resolveHit({
  damage,
  reaction,
  heldCapacity,
  layers,
  kinds,
  defenses,
}: IconHit): IconHitResult {
  const avoided = !!reaction && avoids({ roll: reaction.roll, target: reaction.target, damage });
  const { trauma, wear } = absorb({ damage: avoided ? 0 : damage, layers });
  // Our ruling: defenses work on what gets past armor, an attack is one die, and a part rounds up.
  const defended =
    kinds && defenses?.length
      ? (defend({ life: trauma, dice: 1, kinds }, defenses, Math.ceil) ?? undefined)
      : undefined;
  const heldWear = avoided ? Math.min(damage, heldCapacity ?? 0) : 0;
  return { avoided, trauma: defended?.to ?? trauma, wear, heldWear, defended };
}

export function dying({ trauma, pe, marks }: { trauma: number; pe: number; marks: Marks }): Dying {
  const dead = marks.slain > 0 || trauma <= -pe;
  const bleeding = !dead && !marks.stabilized && (trauma <= 0 || marks.bleeding > 0);
  return { dead, unconscious: !dead && (trauma <= 0 || marks.knockedOut > 0), bleeding };
}
