// What every monster in the packs is made of.
import { averageOf, dice } from "../../src/rules/dice";
import type { PackDocument } from "../documents";
import { entry } from "./entry";

export interface Stats {
  hpFormula: string;
  av: number;
  save: number;
  speed: number;
  naturalAr?: number;
  size?: string;
  undead?: boolean;
  /** With one, they fall and bleed at 0 Hit Points. Without, they die there. */
  stamina?: number;
  gold?: number;
}

/** A monster's `system`, with the average of its dice as its Hit Points. */
export function monsterSystem(stats: Stats, notes: string): object {
  const hp = Math.floor(averageOf(dice(stats.hpFormula)));
  return { ...stats, hp: { value: hp, max: hp }, notes };
}

/** Claws, a bite, or any other attack that is part of its body. */
export const naturalAttack = (key: string, name: string, img: string, system: object): PackDocument =>
  entry("chaosWeapon", "attacks", key, [name, img], { natural: true, ...system });
