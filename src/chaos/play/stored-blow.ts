// A card leaves out whatever a blow shares with an ordinary one, to keep the log small.
import { without, type Brief } from "../../rules/brief";
import type { AttackProfile, AttackRolls } from "../../rules/chaos";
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

/** The same for the blow itself, and for its dice. */
const PLAIN: Pick<RolledBlow, "techniqueSkill" | "brittle" | "ammo" | "early"> = {
  techniqueSkill: "",
  brittle: false,
  ammo: false,
  early: null,
};
export const UNROLLED: AttackRolls = { d20: null, damage: null, wear: null, kill: null, quills: null };

export interface StoredBlow extends Brief<Omit<RolledBlow, "attack" | "rolls">, typeof PLAIN> {
  attack: Brief<AttackProfile, typeof OMITTED>;
  rolls: Partial<AttackRolls>;
}

/** Which of its weapon's `ammoSources` a blow was paid from. Blank if none. */
export const ammoSourceOf = ({ ammo, item }: Pick<StoredBlow, "ammo" | "item">): string =>
  ammo === true ? item : ammo || "";

export const storedBlow = ({ attack, rolls, ...blow }: RolledBlow): StoredBlow => ({
  ...without(blow, PLAIN),
  attack: without(attack, OMITTED),
  rolls: without(rolls, UNROLLED),
});

export const restoredBlow = (blow: StoredBlow): RolledBlow => ({
  ...PLAIN,
  ...blow,
  attack: { ...OMITTED, ...blow.attack },
  rolls: { ...UNROLLED, ...blow.rolls },
});
