// Keeps this client's saves and actions in order, so that each meets what the last one wrote.

export const pause = (ms = 0): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Makes a function that runs each step once the one before has ended, however it did. */
export function oneAtATime(): <Result>(step: () => Result | Promise<Result>) => Promise<Result> {
  let last: Promise<unknown> = Promise.resolve();
  return (step) => {
    const result = last.then(step);
    last = result.catch(() => undefined);
    return result;
  };
}

/** How long a step may keep the next one waiting. A write that is lost on the way never returns. */
const LONGEST_STEP_MS = 8000;

const POLL_MS = 100;

/** Waits for as long as a test holds, but no longer than a step may take. */
export async function pauseWhile(test: () => boolean): Promise<void> {
  for (let waited = 0; waited < LONGEST_STEP_MS && test(); waited += POLL_MS) await pause(POLL_MS);
}

const MOST_TRIES = 4;

/** Tries a write until it gives something or is no longer wanted. It is for what nobody clicked, who could try again. */
export async function withRetries<Result>(
  write: () => Promise<Result>,
  isWanted = (): boolean => true,
): Promise<Result | null> {
  for (let tries = 0; tries < MOST_TRIES && isWanted(); tries++) {
    const result = await write().catch(console.warn);
    if (result) return result;
  }
  return null;
}

/** The end of each queue that is in use. */
const tails = new Map<string, Promise<void>>();

/** An item shares its actor's queue. An unlinked token's actor has its base actor's id, and inherits its edits. */
function queueOf(document: Actor | Item): string {
  const holder = document instanceof Item ? (document.parent ?? document) : document;
  return holder.id ?? "";
}

/** Resolves when the step has ended, however it did, or has taken too long. */
function endOf(step: Promise<unknown>): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, LONGEST_STEP_MS);
    const end = (): void => {
      clearTimeout(timer);
      resolve();
    };
    step.then(end, end);
  });
}

const running = new Set<string>();

/** Runs a step, unless one with the same key has not ended yet. So a second click on a slow connection does nothing. */
export async function unlessRunning(key: string, step: () => Promise<unknown>): Promise<void> {
  if (running.has(key)) return;
  running.add(key);
  const result = step();
  void endOf(result).then(() => running.delete(key));
  await result;
}

/** Runs a step after the earlier ones of the same actor. A step must not wait for a dialog, or for another step. */
export function inOrder<Result>(
  document: Actor | Item,
  step: () => Result | Promise<Result>,
): Promise<Result> {
  const key = queueOf(document);
  const before = tails.get(key) ?? Promise.resolve();
  const result = before.then(step);
  const tail: Promise<void> = before
    .then(() => endOf(result))
    .then(() => {
      if (tails.get(key) === tail) tails.delete(key);
    });
  tails.set(key, tail);
  return result;
}
