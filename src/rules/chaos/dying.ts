export interface Body {
  hp: number;
  /** Null for a monster that has none. */
  stamina: number | null;
  undead: boolean;
  /** Killed outright, at whatever HP. */
  slain: boolean;
  /** Bleeding at exactly 0 HP, by the house rule. Below 0 everyone bleeds. */
  bleeding: boolean;
  /** The GM has stopped the bleeding. */
  stabilized: boolean;
}

export type Health = "standing" | "unconscious" | "bleeding" | "dead";

/** The HP at which this body dies. */
const deathAt = ({ stamina, undead }: Pick<Body, "stamina" | "undead">): number =>
  undead || stamina === null ? 0 : -Math.max(1, Math.floor(stamina));

export function health(body: Body): Health {
  if (body.slain || body.hp <= deathAt(body)) return "dead";
  if (body.hp > 0) return "standing";
  return (body.hp < 0 || body.bleeding) && !body.stabilized ? "bleeding" : "unconscious";
}

/** The HP that a round costs, at a race's rate, stopping at death. */
export const bloodLoss = (body: Body, rate: number): number =>
  health(body) === "bleeding" ? Math.min(rate, body.hp - deathAt(body)) : 0;

/** Someone at exactly 0 HP wakes with 1 after this many one-minute rounds. */
export const ROUNDS_TO_WAKE = 3;
