import type { Rate } from "./weapons";

export interface Turn {
  initiative: number | null;
  /** Where a side shares one die, this keeps it together in a tie: the higher rank goes first. */
  sideRank?: number;
  speed: number;
  player: boolean;
}

/** Highest die first; ties go to higher Speed, then to player characters. */
export const compareTurns = (a: Turn, b: Turn): number =>
  (b.initiative ?? -1e9) - (a.initiative ?? -1e9) ||
  (b.sideRank ?? 0) - (a.sideRank ?? 0) ||
  b.speed - a.speed ||
  (b.player ? 1 : 0) - (a.player ? 1 : 0);

/** The first round in which a weapon can attack again. */
export const readyRound = (rate: Rate, lastUsed: number): number => lastUsed + (rate === "slow" ? 2 : 1);

export const attacksPerRound = (rate: Rate): number => (rate === "double" ? 2 : 1);
