import { Setting } from "../platform/settings";

export const deflectBeats = new Setting<number>("deflectBeats", 1, { range: { min: 0, max: 6, step: 1 } });
export const slowMayAct = new Setting<boolean>("slowMayAct", true);
export const evasiveCost = new Setting<number>("evasiveCost", 2, { range: { min: 0, max: 10, step: 1 } });

/** What an hour of rest restores of each pool. No rates are published, so these are ours. */
export const REST_RATES = {
  trauma: new Setting<number>("restTrauma", 1),
  vitality: new Setting<number>("restVitality", 10),
  meta: new Setting<number>("restMeta", 5),
};
