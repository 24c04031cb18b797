import { type RollDie, sum } from "../../numbers";
import type { Notice } from "../../text/notice";
import { type Attribute, ATTRIBUTES, type Attributes, MENTAL, PHYSICAL } from "../attributes";

export const METHODS = ["tenDice", "bestOfThree", "points"] as const;
export type Method = (typeof METHODS)[number];

/** What every score starts from, before its dice or points. */
export const BASE: Record<Method, number> = { tenDice: 10, bestOfThree: 0, points: 5 };
export const SHARED_POINTS = 100;
const CAP = 25;
const FLOOR = 5;

export const eachAttribute = (score: (key: Attribute, index: number) => number): Attributes =>
  // The entries hold every attribute once.
  Object.fromEntries(ATTRIBUTES.map((key, index) => [key, score(key, index)])) as Attributes;

/** The ten results to assign. Shared points are not rolled, and start evenly spread. */
export function rollShares(method: Method, rollDie: RollDie): number[] {
  return ATTRIBUTES.map(() => {
    if (method === "points") return SHARED_POINTS / ATTRIBUTES.length;
    if (method === "tenDice") return rollDie(10);
    const dice = [rollDie(10), rollDie(10), rollDie(10)];
    return sum(dice) - Math.min(...dice);
  });
}

export interface AdjustedScores {
  scores: Attributes;
  /** One notice for each score that a cap or floor changed. */
  steps: Notice[];
  broken: Notice[];
}

/** Applies a genotype to raw scores, then the caps, then the floors. */
export function applyGenotype(raw: Attributes, genotype: Partial<Attributes>): AdjustedScores {
  const scores = eachAttribute((key) => raw[key] + (genotype[key] ?? 0));
  const steps: Notice[] = [];
  const broken: Notice[] = [];
  for (const [group, potential] of [
    [PHYSICAL, "pp"],
    [MENTAL, "mp"],
  ] as const) {
    const others = group.filter((key) => key !== potential);
    const record = (step: string, key: Attribute, points: number) => {
      const data = {
        attribute: key.toUpperCase(),
        score: scores[key],
        points,
        potential: potential.toUpperCase(),
      };
      steps.push({ key: step, data });
    };
    for (const key of [...others, potential]) {
      const excess = scores[key] - CAP - Math.max(genotype[key] ?? 0, 0);
      if (excess <= 0) continue;
      scores[key] -= excess;
      if (key !== potential) scores[potential] += excess;
      record(key === potential ? "excessLost" : "excessMoved", key, excess);
    }
    for (const key of others) {
      const shortfall = FLOOR - scores[key];
      if (shortfall <= 0) continue;
      scores[key] = FLOOR;
      scores[potential] -= shortfall;
      record("raisedToFloor", key, shortfall);
    }
    if (scores[potential] < FLOOR) {
      broken.push({
        key: "startAgain",
        data: { potential: potential.toUpperCase(), score: scores[potential] },
      });
      scores[potential] = Math.max(scores[potential], 1);
    }
  }
  return { scores, steps, broken };
}
