import { setImmediate as afterMicrotasks } from "node:timers/promises";
import { createClock } from "@sinonjs/fake-timers";
import { TIMEOUT } from "../types.ts";

interface Wait {
  isOver(): boolean;
  deadline: number;
  resolve(): void;
  giveUp(): void;
}

/**
 * The time of one table, shared by its server and its clients. It moves only while a test waits for something, and
 * then jumps from timer to timer, so waiting costs nothing and events always come in the same order.
 */
export class VirtualClock {
  readonly #timers: any;
  readonly #waits = new Set<Wait>();
  #running = false;

  constructor(start: number) {
    this.#timers = createClock(start);
  }

  now = (): number => this.#timers.now;
  setTimeout = (run: () => void, delay: number): number =>
    Number(this.#timers.setTimeout(run, Math.ceil(delay)));
  clearTimeout = (id: number): void => this.#timers.clearTimeout(id);

  /** Runs timers until `isOver`. Rejects with `complaint` if that takes a virtual minute, or nothing is left to run. */
  until(isOver: () => boolean, complaint: () => string, patience = TIMEOUT): Promise<void> {
    return new Promise((resolve, reject) => {
      const giveUp = () => reject(new Error(complaint()));
      this.#waits.add({ isOver, deadline: this.now() + patience, resolve, giveUp });
      if (!this.#running) void this.#run();
    });
  }

  advance(milliseconds: number): Promise<void> {
    let arrived = false;
    this.setTimeout(() => (arrived = true), milliseconds);
    return this.until(
      () => arrived,
      () => "The clock stopped",
      Infinity,
    );
  }

  /** One loop serves every wait. With a loop each, one could run a timer before another's caller had gone on. */
  async #run() {
    this.#running = true;
    while (this.#waits.size) {
      await afterMicrotasks();
      const waits = [...this.#waits];
      const over = waits.filter(({ isOver }) => isOver());
      const isStuck = !over.length && !this.#timers.countTimers();
      const failed = waits.filter((wait) => !over.includes(wait) && (isStuck || this.now() > wait.deadline));
      for (const wait of [...over, ...failed]) this.#waits.delete(wait);
      for (const wait of over) wait.resolve();
      for (const wait of failed) wait.giveUp();
      if (!over.length && !failed.length) this.#timers.next();
    }
    this.#running = false;
  }
}
