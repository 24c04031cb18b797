// Foundry's Skip Defeated passes only the dead, and not at every step. Here it passes everyone who is out, always.
import type { Data } from "../../platform/system";
import type { TrackerMove } from "../../models/games";
import { moveCombat } from "../../models/turns";
import { isOut } from "../../models/standing";

/** The turns that the tracker stops at. */
const stopsOf = (combat: Combat, order = combat.turns): number[] =>
  order.flatMap((combatant, turn) => (combat.settings.skipDefeated && isOut(combatant) ? [] : turn));

export const firstTurn = (combat: Combat, order?: Combatant[]): number => stopsOf(combat, order)[0] ?? 0;

/** Begins the next round with whoever will be first in this order. Foundry keeps the turn with them once it is stored. */
export function beginRound(combat: Combat, order: Combatant[], changes: Data): Promise<void> {
  const first = order[firstTurn(combat, order)];
  const turn = first ? Math.max(0, combat.turns.indexOf(first)) : 0;
  return moveCombat(combat, { round: combat.round + 1, turn }, 1, changes);
}

export function takeStep(combat: Combat, step: TrackerMove, core: () => Promise<unknown>): Promise<unknown> {
  const { round, settings, started } = combat;
  if (!settings.skipDefeated || (!started && step !== "nextRound")) return core();
  const [stops, now] = [stopsOf(combat), combat.turn ?? -1];
  switch (step) {
    case "startCombat":
      return core();
    case "nextTurn": {
      const turn = stops.find((stop) => stop > now);
      return turn === undefined ? combat.nextRound() : moveCombat(combat, { round, turn }, 1);
    }
    case "previousTurn": {
      const turn = stops.findLast((stop) => stop < now);
      return turn === undefined ? combat.previousRound() : moveCombat(combat, { round, turn }, -1);
    }
    case "nextRound":
      return moveCombat(combat, { round: round + 1, turn: stops[0] ?? 0 }, 1);
    case "previousRound":
      return round > 1 ? moveCombat(combat, { round: round - 1, turn: stops.at(-1) ?? 0 }, -1) : core();
  }
}
