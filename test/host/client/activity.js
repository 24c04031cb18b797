/** Counts work in progress, so that a test can wait for quiet instead of for a time. */
export const activity = { busy: 0, timers: new Set(), requests: 0, sent: 0, received: 0 };

export const later = window.setTimeout.bind(window);

export async function tracked(promise) {
  activity.busy += 1;
  try {
    return await promise;
  } finally {
    activity.busy -= 1;
  }
}

const LONGEST_AWAITED_TIMER = 2000;

export function trackTimers() {
  const clear = window.clearTimeout.bind(window);
  window.setTimeout = (callback, delay = 0, ...args) => {
    const id = later(() => {
      activity.timers.delete(id);
      callback(...args);
    }, delay);
    if (delay <= LONGEST_AWAITED_TIMER) activity.timers.add(id);
    return id;
  };
  window.clearTimeout = (id) => {
    activity.timers.delete(id);
    clear(id);
  };
}

/** Waits a little for quiet first, which costs far less here than asking again from outside. */
export async function status() {
  const pause = (ms) => new Promise((resolve) => later(resolve, ms));
  await pause(0);
  for (let looks = 0; looks < 50 && (activity.busy || activity.timers.size); looks++) await pause(5);
  return { ...activity, timers: activity.timers.size };
}
