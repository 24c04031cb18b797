// A card leaves out whatever a blow shares with an ordinary one, to keep the log small.
import { without, type Brief } from "../../rules/brief";
import type { AttackProfile, AttackRolls, Defender } from "../../rules/chaos";
import type { Packing } from "../../platform/fields";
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

/** The same for the defender that it meets. The rules' `NOBODY` is alike, but is free to change. */
const PLAIN_GUARD: Defender = {
  hp: 0,
  maxHp: 0,
  awareness: 0,
  npc: false,
  size: "man",
  undead: false,
  naturalAr: 0,
  armor: null,
  shield: null,
  dv1Bonus: 0,
  dv2Bonus: 0,
  tactics: false,
  quills: false,
  facing: "free",
};

const UNWORN = { ratingLost: 0 };

export const GUARD_PACKING: Packing<Defender> = {
  pack({ armor, shield, ...rest }) {
    const worn = { armor: armor && without(armor, UNWORN), shield: shield && without(shield, UNWORN) };
    return without({ ...rest, ...worn }, PLAIN_GUARD);
  },
  unpack: ({ armor = null, shield = null, ...rest }) => ({
    ...PLAIN_GUARD,
    ...rest,
    armor: armor && { ...UNWORN, ...armor },
    shield: shield && { ...UNWORN, ...shield },
  }),
};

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
