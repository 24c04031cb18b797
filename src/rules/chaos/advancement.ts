import { requireInteger } from "../arguments";
import type { SkillKind } from "./skills";

export interface Progress {
  level: number;
  base: number;
}

export interface CreditRoll {
  roll: number;
  /** The base that it was rolled against. */
  against: number;
  result: "none" | "gain" | "level";
}

/** Where the base restarts at a new level. Ruling: at least 1, or the skill could never improve again. */
const restartingBase = (startingBase: number, level: number): number =>
  Math.max(1, startingBase - 4 * (level - 1));

/** Takes one d100 for each credit, in order, each against the base that the one before it left. */
export function rollCredits(
  skill: Progress & { kind: SkillKind; startingBase: number },
  dice: readonly number[],
): Progress & { rolls: CreditRoll[] } {
  let { level, base } = skill;
  const rolls = dice.map((roll): CreditRoll => {
    requireInteger("roll", roll, 1, 100);
    const against = base;
    const gains = skill.kind === "leveled" ? roll <= base : skill.kind === "percentage" && roll >= base;
    if (!gains) return { roll, against, result: "none" };
    base += 1;
    if (skill.kind !== "leveled" || base < 100) return { roll, against, result: "gain" };
    level += 1;
    base = restartingBase(skill.startingBase, level);
    return { roll, against, result: "level" };
  });
  return { level, base, rolls };
}

/** The Spell Points that one new level of Magic brings. */
export function spellPointGain(power: number, d6: number): number {
  requireInteger("power", power, 0);
  requireInteger("d6", d6, 1, 6);
  return power + d6;
}
