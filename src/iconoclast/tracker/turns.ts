import { beatOf, BEATS, isReaction, openBeats, roundOf, tickOf } from "../../rules/iconoclast";
import { flagOf, flagPath, update, updateIn } from "../../platform/documents";
import { modelOf } from "../../platform/model";
import type { Data } from "../../platform/system";
import type { TrackerMove } from "../../models/games";
import { moveCombat } from "../../models/turns";
import { isOut } from "../../models/standing";
import { IconModel } from "../models/icon";
import { beatKind, trackerPosition, lostTicksOf, currentTick } from "../play/clock";
import { incomingOn, whenLanded } from "./reactions";

/** How many ticks `findTurn` searches before it gives up. */
const SEARCH_TICKS = 10 * BEATS.length;

const agilityOf = ({ actor }: Combatant): number | null => modelOf(actor, IconModel)?.attributes.pa ?? null;

/**
 * Makes a test of whether a combatant has a turn in a tick: an action, or a reaction with an attack to answer by hand.
 * A non-icon gets the action of an unknown PA.
 */
function turnTest(combatant: Combatant): (tick: number) => boolean {
  const model = modelOf(combatant.actor, IconModel);
  if (isOut(combatant)) return () => false;
  if (!model) return (tick) => openBeats(null).includes(beatOf(tick)) && !isReaction(beatOf(tick));
  const lost = lostTicksOf(model, combatant);
  return (tick) => {
    const kind = lost.has(tick) ? "closed" : beatKind(model, beatOf(tick));
    if (kind !== "reaction") return kind === "action";
    return incomingOn(combatant).some((one) => !one.isAutomatic && one.tick <= tick);
  };
}

interface TurnPosition {
  tick: number;
  turn: number;
}

/** Finds the next or previous turn, skipping beats in which nobody has one. */
function findTurn(combat: Combat, from: TurnPosition, direction: 1 | -1): TurnPosition | null {
  const tests = combat.turns.map(turnTest);
  for (let tick = from.tick; tick >= 1 && Math.abs(tick - from.tick) <= SEARCH_TICKS; tick += direction) {
    const isNext = (test: (tick: number) => boolean, turn: number): boolean =>
      (tick !== from.tick || (turn - from.turn) * direction > 0) && test(tick);
    const turn = direction > 0 ? tests.findIndex(isNext) : tests.findLastIndex(isNext);
    if (turn >= 0) return { tick, turn };
  }
  return null;
}

/** The name that breaks a combatant's ties. It is stored, so that renaming a token does not change a round's order. */
const tieName = (combatant: Combatant): string => {
  const name = flagOf(combatant, "tieName");
  return typeof name === "string" ? name : "";
};

export const compare = (a: Combatant, b: Combatant): number =>
  (b.initiative ?? 0) - (a.initiative ?? 0) || tieName(a).localeCompare(tieName(b), "en");

/** What a combatant stores of its place in the order: its PA and its name. */
export const initiativeOf = (combatant: Combatant): Data => ({
  initiative: agilityOf(combatant) ?? combatant.initiative ?? 0,
  [flagPath("tieName")]: combatant.name ?? "",
});

/** Brings the order up to date. It runs as a round starts, so the order holds within one, and for the tracker's dice. */
export async function refreshInitiative(
  combat: Combat,
  combatants = combat.combatants.contents,
): Promise<void> {
  const stale = combatants.filter(
    (one) => initiativeOf(one).initiative !== one.initiative || tieName(one) !== one.name,
  );
  await updateIn(
    combat,
    "Combatant",
    stale.map((one) => ({ _id: one.id, ...initiativeOf(one) })),
  );
}

/** The changes that store a tick as the tracker's newest position. */
const markOf = (combat: Combat, tick: number): Data => ({
  [flagPath("beat")]: { round: roundOf(tick), beat: beatOf(tick), order: trackerPosition(combat).order + 1 },
});

/** Stores a tick where this user may. Returns what is left for the combat's own update. */
async function mark(combat: Combat, tick: number): Promise<Data> {
  const changes = markOf(combat, tick);
  const holder = game.user.isGM ? null : combat.combatants.find(({ isOwner }) => isOwner);
  if (holder) await update(holder, changes);
  return holder ? {} : changes;
}

async function moveTo(combat: Combat, slot: TurnPosition, direction: 1 | -1): Promise<void> {
  const round = roundOf(slot.tick);
  const isNewRound = game.user.isGM && round > combat.round;
  if (isNewRound) await refreshInitiative(combat);
  const { turn } = (isNewRound && findTurn(combat, { tick: slot.tick, turn: -1 }, 1)) || slot;
  await moveCombat(combat, { round, turn }, direction, await mark(combat, slot.tick));
}

/** Lets a beat come without giving anyone the turn, so that a player who is ending theirs may still move the tracker. */
async function passTo(combat: Combat, tick: number): Promise<void> {
  const turn = combat.turn ?? 0;
  if (roundOf(tick) > combat.round) return moveTo(combat, { tick, turn }, 1);
  const changes = await mark(combat, tick);
  // Writers look at what waits when the combat is updated, which a player can do only through its turn.
  await update(combat, game.user.isGM ? changes : { turn }, { diff: false, turnEvents: false });
}

/**
 * Moves on to the turn that `next` finds. The automatic answers on the way land first, each in its own beat, as they
 * decide who is still standing and who has lost a beat.
 */
async function advance(combat: Combat, next: (from: TurnPosition) => TurnPosition): Promise<void> {
  let from = { tick: currentTick(combat), turn: combat.turn ?? -1 };
  let landed = -1;
  for (;;) {
    const slot = next(from);
    const isSameAction = slot.tick === from.tick && !isReaction(beatOf(slot.tick));
    const ticks = (isSameAction ? [] : combat.turns.flatMap(incomingOn))
      .map(({ isAutomatic, tick }) => (isAutomatic ? Math.max(tick, from.tick) : Infinity))
      .filter((tick) => tick > landed && tick <= slot.tick);
    if (!ticks.length) return moveTo(combat, slot, 1);
    landed = Math.min(...ticks);
    if (landed > from.tick) {
      await passTo(combat, landed);
      from = { tick: landed, turn: -1 };
    }
    const { order } = trackerPosition(combat);
    await whenLanded(combat, landed);
    // Someone else has moved the tracker meanwhile.
    if (trackerPosition(combat).order !== order) return;
  }
}

const startOf = (combat: Combat, tick: number): TurnPosition =>
  findTurn(combat, { tick, turn: -1 }, 1) ?? { tick, turn: 0 };

export const firstTurn = (combat: Combat): number => startOf(combat, 1).turn;

const skipTo = (combat: Combat, tick: number): Promise<void> =>
  advance(combat, (from) => startOf(combat, Math.max(tick, from.tick)));

export const nextBeat = (combat: Combat): Promise<void> => skipTo(combat, currentTick(combat) + 1);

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
      await update(combat, markOf(combat, startOf(combat, 1).tick));
      return core();
    case "nextTurn":
      return advance(combat, (from) => findTurn(combat, from, 1) ?? round(1));
    case "previousTurn": {
      const slot = combat.started && findTurn(combat, here, -1);
      return slot && moveTo(combat, slot, -1);
    }
    case "nextRound":
      return skipTo(combat, tickOf(combat.round + 1, 1));
    case "previousRound":
      return combat.round > 1 ? moveTo(combat, round(-1), -1) : core();
  }
}
