import type { Work } from "../rules/forecast/work";

/** How long one slice of work runs: under a frame, so that the page stays responsive. */
const SLICE_MS = 8;

/** The least time between progress updates, since each one costs a repaint. */
const PROGRESS_MS = 100;

/** Yields to the browser by a message. A timer would wait 4 ms, or a second in a hidden tab. */
export const nextTask = (): Promise<void> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });

/** Yields until the timers that are due have run too. A message alone would let two slow steps follow each other. */
export const afterTimers = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/** Does work in slices, the first at once, and leaves the page free between them. Undefined when it was aborted. */
export async function runInSlices<Result>(
  work: Work<Result>,
  signal?: AbortSignal,
  onProgress?: (share: number) => void,
): Promise<Result | undefined> {
  let reported = performance.now();
  for (; !signal?.aborted; await nextTask()) {
    const until = performance.now() + SLICE_MS;
    let step = work.next();
    while (!step.done && performance.now() < until) step = work.next();
    if (step.done) return step.value;
    if (until - reported < PROGRESS_MS) continue;
    reported = until;
    onProgress?.(step.value);
  }
  return undefined;
}
