// Works out an undo or a ruling on one number, by playing its past again with one amount replaced.
import type { NumberName } from "./changes";
import { clamp, toHundredths } from "./numbers";

/** What one entry did to one number. */
export interface Move extends NumberName {
  from: number;
  to: number;
  /** What the entry's row adds to the number, before any bound cuts that short. */
  asked: number;
  /** The number's maximum then, if it had one. */
  max?: number;
  /** The points that were put by then, until an effect that had lowered the maximum ended. */
  hidden?: number;
  /** The rounds that an undo could not fit into a magazine. Negative when undoing the reload has made room for them. */
  spilled?: number;
}

export interface PastMove extends Move {
  /** Names the row or cost that made it. */
  key: string;
  /** It replaced the amount of the last move with its key. */
  revises: boolean;
}

export interface Bounded {
  value: number;
  min: number;
  max: number;
}

export interface Landing {
  /** Where the number ends up. */
  to: number;
  /** How much of the amount it took. */
  taken: number;
}

/** Adds an amount to a number. Points above its maximum count for nothing, and are kept until any are lost. */
export function added({ value, min, max }: Bounded, amount: number): Landing {
  const start = Math.min(value, Math.max(min, max));
  const taken = toHundredths(clamp(start + amount, min, Math.max(min, max)) - start);
  return { to: taken ? toHundredths(start + taken) : value, taken };
}

/** One change in a number's past. One without a key was made by hand, or by a receipt that is gone. */
interface Step {
  key?: string;
  amount: number;
  max: number;
  hidden: number;
  /** An effect had lowered the maximum, so points above it were only hidden. */
  isLowered?: boolean;
}

/** What a step does to a number that includes its hidden points. */
function landing(total: number, { key, amount, max, hidden, isLowered }: Step, min: number): Landing {
  if (!key) return { to: clamp(toHundredths(total + amount), min, max + hidden), taken: amount };
  const { to, taken } = added({ value: total - hidden, min, max }, amount);
  return { to: isLowered ? total + taken : to, taken };
}

/**
 * Where a number would be now if the last move with this key had asked for `amount`. So undoing a wound that has been
 * healed gives nothing, and undoing its healing too then takes nothing.
 */
export function revised(
  past: readonly PastMove[],
  now: Bounded & { hidden?: number; bareMax?: number; usualMax?: number },
  key: string,
  amount: number,
): Landing {
  const { min, bareMax, usualMax = -Infinity } = now;
  const last = { ...now, from: now.value, asked: amount, key, revises: true };
  const [first = last] = past;
  const start = first.from + (first.hidden ?? 0);
  const steps: Step[] = [];
  const play = (some: Step[]): number => some.reduce((total, step) => landing(total, step, min).to, start);
  let total = start;
  let target = 0;
  for (const { from, asked, max = Infinity, hidden = 0, key, revises } of [...past, last]) {
    const bounds = { max: Math.max(max, from), hidden };
    const capped = Math.min(total, bounds.max + hidden);
    // What a fallen maximum cut off is no loss of so many points, as a lower number would have lost fewer.
    if (capped < total) steps.push({ amount: 0, ...bounds });
    if (from + hidden !== capped) steps.push({ amount: from + hidden - capped, ...bounds });
    // A past maximum that is the bare one was from before today's bonus, and not under a penalty.
    const isLowered = hidden > 0 || (max < usualMax && (max !== bareMax || max === now.max));
    const step = { key, amount: asked, max, hidden, isLowered };
    target = revises ? steps.findLastIndex((one) => one.key === key) : -1;
    const replaced = steps[target];
    if (replaced) replaced.amount = asked;
    else target = steps.push(step) - 1;
    total = replaced ? play(steps) : landing(from + hidden, step, min).to;
  }
  const step = steps[target];
  const taken = step ? landing(play(steps.slice(0, target)), step, min).taken : 0;
  return { to: Math.max(min, total - (now.hidden ?? 0)), taken };
}
