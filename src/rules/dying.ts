/**
 * States that Trauma or HP cannot show, such as an assassin's kill at full HP. Each is a count of its causes,
 * so that undoing one of two killing blows leaves the victim dead.
 */
export interface Marks {
  slain: number;
  bleeding: number;
  stabilized: number;
  knockedOut: number;
}

export interface Dying {
  dead: boolean;
  unconscious: boolean;
  bleeding: boolean;
}

/** A turn for the worse or the better that the whole table can see. */
export type Fate = "dead" | "bleeding" | "unconscious" | "revived" | "woke" | "stable";

/** The most important difference between two states, or null if there is none. */
export function fateOf(before: Dying, after: Dying): Fate | null {
  if (before.dead !== after.dead) return after.dead ? "dead" : "revived";
  if (after.bleeding && !(before.bleeding && before.unconscious) && after.unconscious) return "bleeding";
  if (before.unconscious !== after.unconscious) return after.unconscious ? "unconscious" : "woke";
  return before.bleeding && !after.bleeding ? "stable" : null;
}
