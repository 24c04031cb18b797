import { requireInteger } from "../arguments";
import { averageOf, diceCount, minimumOf, type Dice } from "../dice";
import type { AttackProfile, AttackRolls } from "./attack";

export interface DamageToSplit {
  total: number;
  /** How many dice were rolled. */
  dice: number;
  armorPoints: number;
  /** Given when the defender puts the armor's share on a shield. */
  shieldPoints?: number;
  piercing?: boolean;
  allActual?: boolean;
  natural20?: boolean;
  extraActual?: number;
}

export interface Split {
  hp: number;
  armor: number;
  shield: number;
  /** The part of the total that goes straight to HP. */
  actual: number;
  /** The part that is meant for the armor, and how much of it goes on to HP. */
  share: number;
  overflow: number;
}

export function splitDamage(damage: DamageToSplit): Split {
  const { total, dice, armorPoints, shieldPoints = 0, extraActual = 0 } = damage;
  requireInteger("total", total, 0);
  requireInteger("dice", dice, 0);
  requireInteger("armorPoints", armorPoints, 0);
  requireInteger("shieldPoints", shieldPoints, 0);
  requireInteger("extraActual", extraActual, 0);

  const perDie = Math.min(dice, total);
  const actual = damage.natural20 || damage.allActual ? total : damage.piercing ? total - perDie : perDie;
  const share = damage.natural20 ? total : total - actual;
  const shield = Math.min(share, shieldPoints);
  const armor = Math.min(share - shield, armorPoints);
  const overflow = share - shield - armor;
  return { hp: actual + overflow + extraActual, armor, shield, actual, share, overflow };
}

/** What stands in for the dice under the fixed damage rule. */
export const fixedDamage = (dice: Dice): number => Math.ceil(averageOf(dice));

/** Our ruling: a hit deals at least 1. */
export const withBonus = (rolled: number, bonus: number): number => Math.max(1, rolled + bonus);

export const totalDamage = (attack: AttackProfile, rolls: AttackRolls): number =>
  withBonus(rolls.damage ?? fixedDamage(attack.dice), attack.bonus);

/** The book counts dice; fixed damage takes the weapon's minimum roll. */
export const countedDice = ({ dice }: AttackProfile, rolls: AttackRolls): number =>
  rolls.damage === null ? Math.max(1, minimumOf(dice)) : diceCount(dice);
