import type { Fighter, ForecastWeapon } from "../../forecast/engine";
import type { RollDie } from "../../numbers";
import { rollAttack, type AttackProfile } from "../attack";
import type { Defender, Facing, Protection } from "../defense";
import { health } from "../dying";
import type { HouseRules } from "../house-rules";
import { applyLosses, resolveAttack, type AttackResult, type DefenderChoice } from "../resolution";
import type { Rate } from "../weapons";

export interface ChaosWeapon extends ForecastWeapon {
  /** All that one use of it makes: a short bow's two shots, or a claw, a claw and a bite. */
  attacks: readonly AttackProfile[];
  rate: Rate;
  twoHanded: boolean;
  /** Infinity is no limit. */
  notchesLeft: number;
  ammo: number;
}

export interface ChaosFighter extends Fighter<ChaosWeapon> {
  defender: Defender;
  /** It does not count while the weapon last used takes both hands. */
  shield: Protection | null;
  stamina: number | null;
  speed: number;
  player: boolean;
  choice: DefenderChoice;
}

/** A fighter, and the copy of their HP and armor that a simulated fight wears down. */
export interface Victim {
  readonly fighter: ChaosFighter;
  readonly defender: Defender;
}

export function freshDefender({ defender }: ChaosFighter): Defender {
  const { armor, shield } = defender;
  return { ...defender, armor: armor && { ...armor }, shield: shield && { ...shield } };
}

export function hasFallen({ fighter: { stamina }, defender: { hp, undead } }: Victim): boolean {
  return health({ hp, stamina, undead, slain: false, bleeding: false, stabilized: false }) !== "standing";
}

export const armorTaken = (result: AttackResult): number =>
  result.armor + result.shield + result.armorRating + result.shieldRating;

/** Rolls one attack, and takes it off its victim. */
export function rollAndApply(
  attack: AttackProfile,
  victim: Victim,
  facing: Facing,
  rules: HouseRules,
  rollDie: RollDie,
): AttackResult {
  const { defender, fighter } = victim;
  defender.facing = facing;
  const result = resolveAttack(
    attack,
    rollAttack(attack, defender, rules, rollDie),
    defender,
    fighter.choice,
    rules,
  );
  applyLosses(defender, result);
  return result;
}
