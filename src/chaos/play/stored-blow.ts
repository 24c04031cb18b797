// A card leaves out whatever a blow shares with an ordinary one, to keep the log small.
import type { AttackProfile } from "../../rules/chaos";
import type { RolledBlow } from "./rows";

/** What a stored attack has unless it says otherwise. Stored cards depend on these values: never change one. */
const OMITTED: Omit<AttackProfile, "av" | "dice"> = {
  kind: "melee",
  bonus: 0,
  mastery: 0,
  piercing: false,
  allActual: false,
  area: false,
  held: true,
  notches: true,
  contact: false,
  against: null,
  technique: null,
  techniqueLevel: 0,
  killChance: 0,
};

export interface StoredBlow extends Omit<RolledBlow, "attack"> {
  attack: Pick<AttackProfile, "av" | "dice"> & Partial<AttackProfile>;
}

export function storedBlow(blow: RolledBlow): StoredBlow {
  const { av, dice, ...rest } = blow.attack;
  const unusual = Object.entries(rest).filter(([key, value]) => Reflect.get(OMITTED, key) !== value);
  return { ...blow, attack: { av, dice, ...Object.fromEntries(unusual) } };
}

export const restoredBlow = (blow: StoredBlow): RolledBlow => ({
  ...blow,
  attack: { ...OMITTED, ...blow.attack },
});
