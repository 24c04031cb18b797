import { requireInteger } from "../arguments";

/** The damage that each pump adds. The divine schools cannot pump. */
export const SCHOOLS = { beast: 1, necromancy: 2, elemental: 3, grom: 0, berethenu: 0 } as const;
export type School = keyof typeof SCHOOLS;
export const SCHOOL_NAMES: readonly School[] = ["beast", "necromancy", "elemental", "grom", "berethenu"];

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

/** The first three are attacks. `quills` is cast on oneself, and `other` only spends its cost. */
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

export const maxPumps = ({ school, risks }: Spell): number => (SCHOOLS[school] ? risks.length : 0);

export function casting(spell: Spell, pumps: number): { cost: number; bonus: number; risk: Risk | null } {
  requireInteger("pumps", pumps, 0, maxPumps(spell));
  return {
    cost: spell.cost + pumps * spell.pumpCost,
    bonus: pumps * SCHOOLS[spell.school],
    risk: spell.risks[pumps - 1] ?? null,
  };
}

export const backfires = (risk: Risk, d100: number): boolean => d100 <= risk.chance;
