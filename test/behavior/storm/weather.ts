// What both storms share.

export const SEED = Number(process.env.STORM_SEED ?? 1);
export const FAULTS = { writeDelay: 25, deliveryDelay: 25, reject: 0.04, drop: 0.04 };
/** Longer than a writer ever waits to try a failed write again. */
export const PATIENCE_MS = 31_000;
