import { batchesOf, joinBatches } from "../rules/forecast/batches";
import { FIGHTS, type Battle, type Forecast } from "../rules/forecast/battle";
import type { Comparison } from "../rules/forecast/compare";
import type { Engine, Fighter } from "../rules/forecast/engine";
import { partsIn, type Job, type PartResult, type WeaponQuestion } from "../rules/forecast/jobs";
import type { Threads } from "./threads";

/** The least time between progress updates, since each one costs a repaint. */
const PROGRESS_MS = 100;

/** Has the threads play what one report needs, and counts its progress. Its promises reject once it is aborted. */
export class Runner {
  readonly #parts = { expected: 0, asked: 0, done: 0 };
  #reportedAt = -Infinity;

  constructor(
    readonly threads: Threads,
    readonly signal: AbortSignal,
    readonly onProgress: (share: number) => void,
  ) {}

  /** Says about how many fights are to come, for a search that asks for a few at a time. */
  expect(fights: number): void {
    this.#parts.expected = batchesOf(fights).length;
  }

  /** Null when nobody in the battle can do any harm. */
  async forecast<F extends Fighter>(
    { recipe }: Engine<F>,
    battle: Battle<F>,
    { seed, fights = FIGHTS }: { seed: number; fights?: number },
  ): Promise<Forecast | null> {
    // The window's squads also hold their member of the roster, whose actor cannot be sent to a worker.
    const squads = battle.squads.map((squad) => ({ ...squad, member: undefined }));
    const parts = await this.#play({ recipe, battle: { ...battle, squads }, seed, fights });
    return joinBatches(parts.flatMap(({ forecast }) => forecast ?? []));
  }

  async compareWeapons<F extends Fighter>(
    { recipe }: Engine<F>,
    question: WeaponQuestion<F>,
  ): Promise<Comparison[]> {
    const parts = await this.#play({ recipe, question });
    return parts.flatMap(({ comparisons }) => comparisons ?? []);
  }

  #play(job: Job): Promise<PartResult[]> {
    const length = partsIn(job);
    this.#parts.asked += length;
    return Promise.all(
      Array.from({ length }, async (_, part) => {
        const result = await this.threads.play(job, part, this.signal);
        this.#countDone();
        return result;
      }),
    );
  }

  #countDone(): void {
    const parts = this.#parts;
    parts.done++;
    if (performance.now() - this.#reportedAt < PROGRESS_MS) return;
    this.#reportedAt = performance.now();
    this.onProgress(parts.done / Math.max(parts.asked, parts.expected));
  }
}
