// How far apart a forecast's sides start.
import { sum } from "../numbers";

/** In yards. Tokens that are farther apart stand on a map of a whole region, and not on that of the fight. */
export const FARTHEST = 1000;

/** The mean of the yards from each of one side to each of the other. Null if it cannot be measured, or is too far. */
export function meanYards<Place>(
  ours: readonly Place[],
  theirs: readonly Place[],
  between: (from: Place, to: Place) => number | null,
): number | null {
  const yards = ours.flatMap((from) => theirs.flatMap((to) => between(from, to) ?? []));
  const mean = Math.round(sum(yards) / yards.length);
  return yards.length && mean <= FARTHEST ? mean : null;
}
