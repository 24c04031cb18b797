import { beatOf, BEATS, openBeats, roundOf, tickOf } from "../../rules/iconoclast";
import { flagPath, update, updateIn } from "../../platform/documents";
import { modelOf } from "../../platform/model";
import type { TrackerMove } from "../../models/games";
import { IconModel } from "../models/icon";
import { trackerPosition, lostTicksOf, currentTick } from "../play/clock";

/** How many ticks `findTurn` searches before it gives up. */
const SEARCH_TICKS = 10 * BEATS.length;

export const agilityOf = ({ actor }: Combatant): number | null =>
  modelOf(actor, IconModel)?.attributes.pa ?? null;

/** Makes a test of whether a combatant has a turn in a tick. A non-icon gets the beats of an unknown PA. */
function turnTest(combatant: Combatant): (tick: number) => boolean {
  const model = modelOf(combatant.actor, IconModel);
  if (combatant.isDefeated || model?.isDown) return () => false;
  const open = model?.openBeats ?? openBeats(null);
  const lost = model && lostTicksOf(model, combatant);
  return (tick) => open.includes(beatOf(tick)) && !lost?.has(tick);
}

interface TurnPosition {
  tick: number;
  turn: number;
}

/** Finds the next or previous turn, skipping beats in which nobody can act. */
function findTurn(combat: Combat, from: TurnPosition, direction: 1 | -1): TurnPosition | null {
  const tests = combat.turns.map(turnTest);
  for (let tick = from.tick; tick >= 1 && Math.abs(tick - from.tick) <= SEARCH_TICKS; tick += direction) {
    const isNext = (test: (tick: number) => boolean, turn: number): boolean =>
      test(tick) && (tick !== from.tick || (turn - from.turn) * direction > 0);
    const turn = direction > 0 ? tests.findIndex(isNext) : tests.findLastIndex(isNext);
    if (turn >= 0) return { tick, turn };
  }
  return null;
}

/** Sets each combatant's initiative to its PA. It runs as a round starts, so the order holds within one. */
async function refreshInitiative(combat: Combat): Promise<void> {
  const stale = combat.combatants.filter(
    (one) => agilityOf(one) !== null && agilityOf(one) !== one.initiative,
  );
  await updateIn(
    combat,
    "Combatant",
    stale.map((one) => ({ _id: one.id, initiative: agilityOf(one) })),
  );
}

async function moveTo(combat: Combat, slot: TurnPosition): Promise<void> {
  const round = roundOf(slot.tick);
  const isNewRound = game.user.isGM && round > combat.round;
  if (isNewRound) await refreshInitiative(combat);
  const { turn } = (isNewRound && findTurn(combat, { tick: slot.tick, turn: -1 }, 1)) || slot;
  const mark = {
    [flagPath("beat")]: { round, beat: beatOf(slot.tick), order: trackerPosition(combat).order + 1 },
  };
  const holder = game.user.isGM ? null : combat.combatant;
  if (holder) await update(holder, mark);
  await update(combat, { round, turn, ...(!holder && mark) });
}

const startOf = (combat: Combat, tick: number): TurnPosition =>
  findTurn(combat, { tick, turn: -1 }, 1) ?? { tick, turn: 0 };

export const nextBeat = (combat: Combat): Promise<void> =>
  moveTo(combat, startOf(combat, currentTick(combat) + 1));

export async function moveTracker(
  combat: Combat,
  name: TrackerMove,
  core: () => Promise<unknown>,
): Promise<unknown> {
  const here = { tick: currentTick(combat), turn: combat.turn ?? -1 };
  const round = (offset: number): TurnPosition => startOf(combat, tickOf(combat.round + offset, 1));
  switch (name) {
    case "startCombat":
      await refreshInitiative(combat);
      await core();
      return moveTo(combat, startOf(combat, 1));
    case "nextTurn":
      return moveTo(combat, findTurn(combat, here, 1) ?? round(1));
    case "previousTurn":
      return moveTo(combat, findTurn(combat, here, -1) ?? here);
    case "nextRound":
      return moveTo(combat, round(1));
    case "previousRound":
      return combat.round > 1 ? moveTo(combat, round(-1)) : core();
  }
}
