import { requireInteger } from "../arguments";
import { forecast, SIDE_LIMIT, type Battle } from "./battle";
import type { Engine, Fighter } from "./engine";
import { chanceOf, type Estimate } from "./statistics";
import type { Work } from "./work";

/** Enough fights to see that a number is far from the goal, and to plot it. */
export const ROUGH_FIGHTS = 300;
/** The fights for a number that may be the answer. */
export const CLOSE_FIGHTS = 3000;
/** About what a search plays in all, for its progress. */
const USUAL_FIGHTS = CLOSE_FIGHTS + 15 * ROUGH_FIGHTS;

/** A chance within this of the goal counts as near it. */
const NEAR = 0.1;
/** How many numbers are plotted on each side of the answer. */
const REACH = 5;

/** The first side's chance of winning against a number of the foe. */
export interface Trial extends Estimate {
  count: number;
  fights: number;
}

export interface Balance {
  best: Trial;
  /** Why `best` is not near the goal: even one is too many, the limit is too few, or the goal lies between two. */
  miss: "tooHard" | "tooEasy" | "between" | null;
  /** The numbers around `best`, in order. */
  curve: Trial[];
}

export interface BalanceQuestion<F extends Fighter> {
  /** The battle with this many of the foe. */
  battleWith(count: number): Battle<F>;
  /** The chance of winning that the first side should have, from 0 to 1. */
  goal: number;
  limit: number;
  seed: number;
}

/** Plays the numbers that a search asks about, and remembers them. */
class Trials<F extends Fighter> {
  readonly #known = new Map<number, Trial>();
  #played = 0;

  constructor(
    readonly engine: Engine<F>,
    readonly question: BalanceQuestion<F>,
  ) {}

  /** The chance against a number, from at least this many fights. A fight that nobody can win is not won. */
  *of(count: number, fights: number): Work<Trial> {
    const known = this.#known.get(count);
    if (known && known.fights >= fights) return known;
    const { battleWith, seed } = this.question;
    const work = forecast(this.engine, battleWith(count), { seed, fights });
    let step = work.next();
    for (; !step.done; step = work.next())
      yield Math.min(0.95, (this.#played + step.value * fights) / USUAL_FIGHTS);
    this.#played += fights;
    const trial = {
      count,
      fights,
      ...(step.value ? chanceOf(step.value, "first") : { chance: 0, margin: 0 }),
    };
    this.#known.set(count, trial);
    return trial;
  }

  /** Whether the first side reaches the goal against a number. It plays on only where a few fights cannot tell. */
  *isEasy(count: number): Work<boolean> {
    const { goal } = this.question;
    const rough = yield* this.of(count, ROUGH_FIGHTS);
    const isClear = Math.abs(rough.chance - goal) > rough.margin;
    return (isClear ? rough : yield* this.of(count, CLOSE_FIGHTS)).chance >= goal;
  }

  /** The largest number that is easy, or 0. It doubles before it halves, as large fights take the longest. */
  *lastEasy(): Work<number> {
    const { limit } = this.question;
    let [easy, hard] = [0, limit + 1];
    while (hard - easy > 1) {
      const count = hard > limit ? Math.min(2 * easy || 1, limit) : (easy + hard) >> 1;
      if (yield* this.isEasy(count)) easy = count;
      else hard = count;
    }
    return easy;
  }

  gapOf({ chance }: Trial): number {
    return Math.abs(chance - this.question.goal);
  }

  /** The closer of two neighbors, played closely. The other is played on only if it may be the closer after all. */
  *closerOf(counts: readonly number[]): Work<Trial> {
    const rough: Trial[] = [];
    for (const count of counts) rough.push(yield* this.of(count, ROUGH_FIGHTS));
    const [first, other] = rough.sort((a, b) => this.gapOf(a) - this.gapOf(b));
    const best = yield* this.of(first?.count ?? 1, CLOSE_FIGHTS);
    if (!other || this.gapOf(other) - other.margin > this.gapOf(best)) return best;
    const rival = yield* this.of(other.count, CLOSE_FIGHTS);
    return this.gapOf(rival) < this.gapOf(best) ? rival : best;
  }

  /** The closest number, and the largest easy one. If more fights move a number across the goal, it searches again. */
  *closest(): Work<{ best: Trial; easy: number }> {
    const { limit } = this.question;
    for (;;) {
      const easy = yield* this.lastEasy();
      const best = yield* this.closerOf([easy, easy + 1].filter((count) => count >= 1 && count <= limit));
      if (easy === (yield* this.lastEasy())) return { best, easy };
    }
  }
}

/** Finds the number of a foe that brings the first side's chance closest to a goal. More foes are taken to be harder. */
export function* balance<F extends Fighter>(engine: Engine<F>, question: BalanceQuestion<F>): Work<Balance> {
  const { goal, limit } = question;
  requireInteger("limit", limit, 1, SIDE_LIMIT);
  if (!(goal > 0 && goal < 1)) throw new RangeError(`goal must be between 0 and 1, not ${goal}`);
  const trials = new Trials(engine, question);
  const { best, easy } = yield* trials.closest();

  const curve: Trial[] = [];
  for (let count = Math.max(1, best.count - REACH); count <= Math.min(limit, best.count + REACH); count++) {
    const trial = yield* trials.of(count, ROUGH_FIGHTS);
    curve.push(trial);
    // Past a number that is never beaten, the plot has nothing more to show.
    if (count > best.count + 1 && !trial.chance) break;
  }
  const miss = !easy ? "tooHard" : easy === limit ? "tooEasy" : "between";
  return { best, miss: trials.gapOf(best) > NEAR ? miss : null, curve };
}
