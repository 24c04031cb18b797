import type { RollDie } from "./numbers";

/** How strong a random NPC is. These grades are ours, in both games. */
export const STRENGTHS = ["green", "regular", "veteran", "elite"] as const;
export type Strength = (typeof STRENGTHS)[number];

/** Rolls on a list, as on a random table. */
export function pick<Entry>(entries: readonly Entry[], rollDie: RollDie): Entry {
  const entry = entries[rollDie(entries.length) - 1];
  if (entry === undefined) throw new RangeError("entries must hold the entry that was rolled");
  return entry;
}

export const keysOf = <Key extends string>(table: Record<Key, unknown>): Key[] =>
  // Our tables are literals, so they have no keys beyond their type's.
  Object.keys(table) as Key[];
