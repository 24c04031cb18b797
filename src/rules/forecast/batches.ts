import { requireInteger } from "../arguments";
import { sum } from "../numbers";
import type { Forecast } from "./battle";
import { ROUND_LIMIT, type FightOutcome } from "./battlefield";

/** Each batch has dice of its own, so a seed's forecast depends on this size, and not on who plays which batch. */
const BATCH_FIGHTS = 100;

/** The number of fights in each batch of a forecast. */
export function batchesOf(fights: number): number[] {
  requireInteger("fights", fights, 1);
  const length = Math.ceil(fights / BATCH_FIGHTS);
  return Array.from({ length }, (_, batch) => Math.min(BATCH_FIGHTS, fights - batch * BATCH_FIGHTS));
}

/** Adds up the batches of one battle. They must be in order, as a sum of fractions depends on it. */
export function joinBatches(batches: readonly Forecast[]): Forecast | null {
  const [first] = batches;
  if (!first) return null;
  const fights = sum(batches.map((batch) => batch.fights));
  const lengthsOf = (outcome: FightOutcome): number[] => {
    const totals = new Array<number>(ROUND_LIMIT).fill(0);
    for (const { lengths } of batches)
      lengths[outcome].forEach((count, round) => (totals[round] = count + (totals[round] ?? 0)));
    return totals;
  };
  const mean = (squad: number, key: "down" | "armorLost"): number =>
    sum(batches.map((batch) => batch.fights * (batch.fates[squad]?.[key] ?? 0))) / fights;
  return {
    ...first,
    fights,
    lengths: {
      first: lengthsOf("first"),
      draw: lengthsOf("draw"),
      undecided: lengthsOf("undecided"),
      second: lengthsOf("second"),
    },
    fates: first.fates.map((fate, squad) => ({
      ...fate,
      down: mean(squad, "down"),
      armorLost: mean(squad, "armorLost"),
    })),
  };
}
