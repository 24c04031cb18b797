import { requireInteger } from "../arguments";
import { sum } from "../numbers";
import { ARMORS } from "./armor";

/** What a pump can improve. */
export const ASPECTS = ["range", "duration", "damage", "save", "chance"] as const;
export type Aspect = (typeof ASPECTS)[number];

/** Feet of range, minutes of duration, points of damage, the change to a target's save, and percent of success. */
export type Gains = Record<Aspect, number>;

/** How many pumps go to each aspect. */
export type Pumps = Partial<Record<Aspect, number>>;

export const SCHOOL_NAMES = ["beast", "necromancy", "elemental", "enchantment", "grom", "berethenu"] as const;
export type School = (typeof SCHOOL_NAMES)[number];

interface SchoolRules {
  /** What one pump adds. A school without this cannot pump. */
  pump?: Gains;
  /** The Armor Points of the best armor that it allows. Unknown for the divine schools. */
  armor?: number;
  /** How long casting takes, where it is more than a round. */
  minutesPerLevel?: number;
}

export const SCHOOLS: Record<School, SchoolRules> = {
  beast: { pump: { range: 5, duration: 10, damage: 1, save: -1, chance: 15 }, armor: ARMORS.leather },
  necromancy: { pump: { range: 10, duration: 5, damage: 2, save: -1, chance: 10 }, armor: ARMORS.padded },
  elemental: { pump: { range: 15, duration: 2, damage: 3, save: -1, chance: 5 }, armor: 0 },
  enchantment: { armor: 0, minutesPerLevel: 5 },
  grom: {},
  berethenu: {},
};

/** The chance, in percent, that pumping costs the component and this much actual damage. */
export interface Risk {
  chance: number;
  damage: number;
}

/** For one pump and for two. Other levels are unknown. */
export const FIRST_LEVEL_RISKS: readonly Risk[] = [
  { chance: 25, damage: 2 },
  { chance: 30, damage: 4 },
];

/** The first three are attacks. `quills` is cast on oneself, and `other` performs its action. */
export const DELIVERIES = ["touch", "aimed", "automatic", "quills", "other"] as const;
export type Delivery = (typeof DELIVERIES)[number];

export const SPELLS = {
  wounding: { school: "beast", delivery: "touch", damage: "1d6" },
  quills: { school: "beast", delivery: "quills", damage: "1d2" },
  fieryTouch: { school: "elemental", delivery: "touch", damage: "1d10" },
  pain: { school: "necromancy", delivery: "touch", damage: "1d8" },
  minorHarm: { school: "grom", delivery: "automatic", damage: "1d6" },
} as const satisfies Record<string, { school: School; delivery: Delivery; damage: string }>;
export type SpellKey = keyof typeof SPELLS;

/** A caster's own copy of a spell. It can be pumped once for each risk that it lists. */
export interface Spell {
  school: School;
  cost: number;
  pumpCost: number;
  risks: readonly Risk[];
}

export const maxPumps = ({ school, risks }: Spell): number => (SCHOOLS[school].pump ? risks.length : 0);

export const pumpCount = (pumps: Pumps): number => sum(ASPECTS.map((aspect) => pumps[aspect] ?? 0));

/** The cost and the risk go by the number of pumps, whatever they improve. */
export function casting(spell: Spell, pumps: Pumps): { cost: number; gains: Gains; risk: Risk | null } {
  const count = pumpCount(pumps);
  for (const some of [...Object.values(pumps), count]) requireInteger("pumps", some, 0, maxPumps(spell));
  const gains = { range: 0, duration: 0, damage: 0, save: 0, chance: 0 };
  for (const aspect of ASPECTS)
    gains[aspect] += (pumps[aspect] ?? 0) * (SCHOOLS[spell.school].pump?.[aspect] ?? 0);
  return { cost: spell.cost + count * spell.pumpCost, gains, risk: spell.risks[count - 1] ?? null };
}

/** Our ruling: a spell that rolls to hit gets +1 AV for each 5% of success, as that is one face of the d20. */
export const avFromChance = (chance: number): number => Math.floor(chance / 5);

export interface Caster {
  /** Null where it has not been entered. */
  school: School | null;
  /** The full Armor Points of the suit that is worn. */
  armor: number;
  /** Whether their race has magic. */
  magic: boolean;
}

/** Why the rules would not let this caster cast a spell of this school. */
export function castingFaults(caster: Caster, school: School): ("school" | "armor" | "race")[] {
  const faults = {
    school: !!caster.school && caster.school !== school,
    armor: caster.armor > (SCHOOLS[school].armor ?? Infinity),
    race: !caster.magic,
  };
  return (["school", "armor", "race"] as const).filter((key) => faults[key]);
}

export const backfires = (risk: Risk, d100: number): boolean => d100 <= risk.chance;
