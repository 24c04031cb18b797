// Keeps the world's clock in step with the rounds. Foundry would add a round's time for each click, even for two that
// end the same round. Here the active GM sets the clock from the round's number instead.
import { sum } from "../rules/numbers";
import { flagOf, flagPath, update } from "../platform/documents";
import { onHook } from "../platform/hooks";
import { isData } from "../platform/schema";
import { worldFormat } from "../platform/settings";
import { FORMAT, type Data } from "../platform/system";

/** The option that marks a change of the clock as a round's. */
const BY_ROUND = "forgeRound";

/** The option that says how the time is spent. */
const SPENT = "forgeSpent";

export interface Spent {
  /** The UUIDs of the actors who rest through it. */
  resting?: string[];
  chargesLoad?: boolean;
}

/** On the active GM's client, what the clock says once its own writes have landed. */
let wanted: number | null = null;

/** The writes for the last round that ended here. */
let roundWrites = Promise.resolve();

/** The most rounds that the clock makes up for when a GM comes back. Any more were typed and not played. */
const MOST_OWED = 100;

/** What a combat stores when a GM sets the clock for it. `skipped` counts the rounds that were jumped over. */
type Mark = Record<"round" | "time" | "skipped", number>;

function markOf(combat: Combat): Mark | null {
  const mark = flagOf(combat, "clock");
  if (!isData(mark)) return null;
  return { round: Number(mark.round) || 0, time: Number(mark.time), skipped: Number(mark.skipped) || 0 };
}

/** The seconds that some rounds took, and how many rounds their combat has jumped over in all. */
interface Passed {
  seconds: number;
  skipped: number;
}

/** The time that a combat has gone since a round. Going forward, no more than `most` rounds take any. */
function passedSince(combat: Combat, from: number, most: number): Passed {
  const [rounds, before] = [Math.max(1, combat.round) - Math.max(1, from), markOf(combat)?.skipped ?? 0];
  const skipped = rounds > 0 ? Math.max(0, rounds - most) : -Math.min(before, Math.max(0, -rounds - 1));
  return { seconds: (rounds - skipped) * CONFIG.time.roundTime, skipped: before + skipped };
}

/** The time of the rounds that players have ended in a combat since a GM last set the clock for it. */
function owed(combat: Combat): Passed {
  const mark = markOf(combat);
  const passed = passedSince(combat, mark?.round ?? combat.round, MOST_OWED);
  // The GM may have left between setting the clock and marking the combat.
  return mark && mark.time + passed.seconds === game.time.worldTime ? { ...passed, seconds: 0 } : passed;
}

/** The time in the game, with the rounds that the clock has yet to show. */
export function timeNow(): number {
  if (game.users.activeGM) return wanted ?? game.time.worldTime;
  return game.time.worldTime + sum(game.combats.map((combat) => owed(combat).seconds));
}

// The published types do not know the options, which Foundry hands to the hook.
const moveTo = (time: number, options: Data): Promise<unknown> =>
  game.time.advance(time - game.time.worldTime, options as never);

async function setClock(combat: Combat, { seconds, skipped }: Passed): Promise<void> {
  const mark: Mark = { round: combat.round, skipped, time: (wanted = timeNow() + seconds) };
  if (seconds) await moveTo(mark.time, { [BY_ROUND]: true });
  if (mark.round === combat.round) await update(combat, { [flagPath("clock")]: mark });
}

/** Moves the clock by the rounds that a combat has just gone, forward or back. A jump ahead is one round. */
export function followRound(combat: Combat, from: number): void {
  if (game.user.isActiveGM) roundWrites = setClock(combat, passedSince(combat, from, 1)).catch(console.warn);
  else wanted = null;
}

/** Resolves once the clock shows the last round that ended here, so that a macro can go on to pass time. */
export const clockIsSet = (): Promise<void> => roundWrites;

/** Moves the clock on, on top of any round whose time is still on its way. Only a GM can. */
export async function advanceClock(
  seconds: number,
  resting: Actor[] = [],
  chargesLoad = false,
): Promise<void> {
  wanted = timeNow() + seconds;
  const spent: Spent = { resting: resting.map(({ uuid }) => uuid), chargesLoad };
  await moveTo(wanted, { [SPENT]: spent }).finally(() => (wanted = null));
}

/** Calls back when anything but a round moves the clock. */
export function onTimePassed(follow: (from: number, to: number, spent: Spent) => void): void {
  onHook("updateWorldTime", (time: number, delta: number, options?: Data) => {
    const spent = options?.[SPENT];
    if (!options?.[BY_ROUND]) follow(time - delta, time, isData(spent) ? spent : {});
  });
}

/** Takes the clock over from Foundry, and makes up for the rounds that ended while no GM was here. */
export function startClock(): void {
  onHook("preUpdateCombat", (_combat: Combat, changes: Data, options: Data) => {
    if ("round" in changes && isData(options.worldTime))
      options.worldTime = { ...options.worldTime, delta: 0 };
  });
  onTimePassed(() => (wanted = null));
  // Opening a world from a later release must not write to it.
  if (!game.user.isActiveGM || worldFormat.value > FORMAT) return;
  for (const combat of game.combats) {
    if (combat.round && markOf(combat)?.round !== combat.round)
      setClock(combat, owed(combat)).catch(console.warn);
  }
}
