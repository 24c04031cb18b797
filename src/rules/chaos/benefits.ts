import { sum } from "../numbers";
import type { Notice } from "../text/notice";
import { SAVES } from "./characteristics";

export const MAX_BENEFITS = 3;

export interface Benefit {
  /** Below 0 for a detriment. */
  cost: number;
  /** What it adds to a number of the character, by that number's path. */
  adds?: [path: string, amount: number];
  /** It counts only at times. */
  occasional?: boolean;
}

const onSaves = (prefix: string, saves: readonly string[], cost: number): [string, Benefit][] =>
  saves.map((save) => [`${prefix}-${save}`, { cost, adds: [`bonus.${save}`, 2 * cost] }]);

/** Benefits and detriments. */
export const BENEFITS: Record<string, Benefit> = {
  ...Object.fromEntries(onSaves("resists", SAVES, 2)),
  stocky: { cost: 1 },
  charisma: { cost: 1 },
  keenHearing: { cost: 1 },
  longSight: { cost: 1, adds: ["bonus.sight", 15] },
  slender: { cost: -1 },
  fearOfHeights: { cost: -1 },
  fearOfSpiders: { cost: -1, adds: ["bonus.av", -4], occasional: true },
  weak: { cost: -1, adds: ["scores.strength", -1] },
  clumsy: { cost: -1, adds: ["scores.dexterity", -1] },
  unaware: { cost: -1, adds: ["scores.awareness", -1] },
  shortSight: { cost: -1, adds: ["bonus.sight", -15] },
  oneEye: { cost: -1, adds: ["bonus.missileAv", -3] },
  ...Object.fromEntries(onSaves("yields", ["fear", "poison", "disease"], -2)),
  respiratory: { cost: -2 },
};

/** The limits that benefits and detriments of these costs break. */
export function brokenByBenefits(costs: readonly number[]): Notice[] {
  const benefits = costs.filter((cost) => cost > 0);
  const [gained, paid] = [sum(benefits), sum(benefits) - sum(costs)];
  const broken: Notice[] = [];
  if (benefits.length > MAX_BENEFITS)
    broken.push({ key: "tooManyBenefits", data: { spent: benefits.length, limit: MAX_BENEFITS } });
  if (gained !== paid) broken.push({ key: "unbalanced", data: { gained, paid } });
  return broken;
}
