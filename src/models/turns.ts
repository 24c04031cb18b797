// Moves a combat where a game's own order says, and tells Foundry and modules all that Foundry's own steps would.
import { update } from "../platform/documents";
import { callCombatHook, onHook } from "../platform/hooks";
import type { Data } from "../platform/system";
import { currentGame } from "./games";

export interface Position {
  round: number;
  turn: number;
}

/** Whose turn it is, as the `combatTurnChange` hook gives it. */
export interface TurnState {
  round: number;
  turn: number | null;
  combatantId: string | null;
  tokenId: string | null;
}

/** The options of a combat's update, which reach every client. */
export interface MoveOptions {
  direction?: number;
  /** The turn that was left, on a move whose turn events are ours to fire. */
  forgeLeft?: TurnState;
}

export const turnState = ({ round, turn, combatant }: Combat): TurnState => ({
  round,
  turn,
  combatantId: combatant?.id ?? null,
  tokenId: combatant?.tokenId ?? null,
});

/** What orders two combatants whom the game's rules cannot. */
export const compareIds = (a: Combatant, b: Combatant): number => String(a.id).localeCompare(String(b.id));

/** Moves to a turn. `changes` are stored in the same update. */
export async function moveCombat(
  combat: Combat,
  to: Position,
  direction: 1 | -1,
  changes: Data = {},
): Promise<void> {
  const isSameRound = to.round === combat.round;
  const delta = (Math.max(1, to.round) - Math.max(1, combat.round)) * CONFIG.time.roundTime;
  const options: Data = { direction, worldTime: { delta } };
  const data = { ...to };
  callCombatHook(isSameRound ? "combatTurn" : "combatRound", combat, data, options);
  // Foundry tells forward from back by the place in the list, so it misreads a step into another beat of the round.
  if (isSameRound && Math.sign(data.turn - (combat.turn ?? -1)) !== direction)
    Object.assign(options, { diff: false, turnEvents: false, forgeLeft: turnState(combat) });
  const position = data.round === combat.round ? { turn: data.turn } : data;
  await update(combat, { ...position, ...changes }, options);
}

/** Sets the length of a round to that of the world's game. */
export function useRoundTime(): void {
  CONFIG.time.roundTime = currentGame()?.roundSeconds ?? 0;
}

export function followTurns(): void {
  onHook("combatStart", (combat: Combat, data: Position) => {
    data.turn = currentGame()?.tracker.firstTurn(combat) ?? data.turn;
  });
}
