import { requireNumber } from "../arguments";

export const BEATS = [1, 2, 3, 4, 5, 6] as const;
export const ROUNDS_PER_MINUTE = 10;
export const DODGE_BEATS = 2;
const YARDS_PER_BEAT = 10;

/** The PA that opens each beat. Only an effect opens the sixth. */
const OPENS_AT = [40, 30, 20, 11, 1];

export const isReaction = (beat: number): boolean => beat === 3 || beat === 5;

/** The beats in which an icon may act or react. An unknown PA is `null`. */
export function openBeats(pa: number | null): number[] {
  if (pa == null) return [4, 5];
  requireNumber("pa", pa, 1);
  return BEATS.filter((beat) => pa >= (OPENS_AT[beat - 1] ?? Infinity));
}

/** Whether an icon may attack in a beat. With `slowMayAct`, one who only ever reacts may act in beat 5. */
export function mayAct(beat: number, open: readonly number[], slowMayAct: boolean): boolean {
  return open.includes(beat) && (!isReaction(beat) || (slowMayAct && beat === 5 && open.every(isReaction)));
}

/** A tick counts beats from the start of the fight: round 1, beat 1 is tick 1. */
export const tickOf = (round: number, beat: number): number => (round - 1) * BEATS.length + beat;
export const roundOf = (tick: number): number => Math.ceil(tick / BEATS.length);
export const beatOf = (tick: number): number => ((tick - 1) % BEATS.length) + 1;

export type BeatCause = "dodge" | "deflect" | "move";

export interface BeatCost {
  tick: number;
  beats: number;
  cause: BeatCause;
}

/** The ticks that an icon has lost. A Map fits this; the forecast has a faster version. */
export interface LostTicks {
  has(tick: number): boolean;
  set(tick: number, cause: BeatCause): unknown;
}

/** The first reaction beat from `tick` on that is open and not lost. */
export function nextReaction(tick: number, open: readonly number[], lost: Pick<LostTicks, "has">): number {
  if (!open.some(isReaction)) return tick;
  let next = tick;
  while (!isReaction(beatOf(next)) || !open.includes(beatOf(next)) || lost.has(next)) next++;
  return next;
}

/** Adds one cost to the ticks lost so far. Costs that overlap run one after another. */
export function spendBeats(lost: LostTicks, open: readonly number[], spend: BeatCost): void {
  const { tick, beats, cause } = spend;
  let next = cause === "move" ? tick : nextReaction(tick, open, lost);
  for (let paid = 0; paid < beats; paid++) {
    do next++;
    while (lost.has(next));
    lost.set(next, cause);
  }
}

/** The ticks lost, each with its cause. */
export function lostBeats(open: readonly number[], spends: readonly BeatCost[]): Map<number, BeatCause> {
  const lost = new Map<number, BeatCause>();
  for (const spend of spends.toSorted((a, b) => a.tick - b.tick)) spendBeats(lost, open, spend);
  return lost;
}

/** Charges one beat for each full 10 yards in a round, at the move that completes them. */
export function movementBeatCosts(moves: readonly { tick: number; yards: number }[]): BeatCost[] {
  const moved = new Map<number, number>();
  return moves
    .toSorted((a, b) => a.tick - b.tick)
    .map(({ tick, yards }) => {
      const before = moved.get(roundOf(tick)) ?? 0;
      moved.set(roundOf(tick), before + yards);
      const beats = Math.floor((before + yards) / YARDS_PER_BEAT) - Math.floor(before / YARDS_PER_BEAT);
      return { tick, beats, cause: "move" };
    });
}
