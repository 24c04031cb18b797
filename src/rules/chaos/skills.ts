import { addScores, type Characteristic } from "./characteristics";

export const SKILL_KINDS = ["basic", "percentage", "leveled"] as const;
export type SkillKind = (typeof SKILL_KINDS)[number];

export interface SkillDefinition {
  kind: SkillKind;
  /** Null where the cost is unknown. Magic costs from 10 to `MAX_MAGIC_SLOTS`. */
  slots: number | null;
  /** The two scores that make the starting base; "DEX x2" names Dexterity twice. */
  from: readonly Characteristic[];
}

export const MAX_MAGIC_SLOTS = 20;

const basic = (slots: number): SkillDefinition => ({ kind: "basic", slots, from: [] });
const leveled = (slots: number, ...from: Characteristic[]): SkillDefinition => ({
  kind: "leveled",
  slots,
  from,
});
const percentage = (first: Characteristic, second = first, slots: number | null = null): SkillDefinition => ({
  kind: "percentage",
  slots,
  from: [first, second],
});

/** `weapon` stands for each weapon's own skill. */
export const SKILLS = {
  weapon: leveled(1, "strength", "dexterity"),
  backstabbing: leveled(2, "intellect", "dexterity"),
  meleeAssassination: leveled(3, "intellect", "dexterity"),
  missileAssassination: leveled(3, "intellect", "dexterity"),
  magic: leveled(10, "intellect", "insight"),
  leadership: percentage("strength", "intellect", 2),
  tactics: percentage("dexterity", "awareness"),
  weaponStomp: percentage("dexterity", "awareness", 1),
  fieldRepair: basic(1),
  binding: basic(2),
  parrying: basic(2),
  disarmTraps: percentage("intellect", "dexterity"),
  finalBlow: percentage("intellect", "dexterity"),
  hiding: percentage("intellect", "dexterity"),
  openLocks: percentage("intellect", "dexterity"),
  pickPockets: percentage("intellect", "dexterity"),
  findTraps: percentage("intellect", "awareness"),
  gazeEvasion: percentage("intellect", "awareness"),
  blindFighting: percentage("dexterity", "awareness"),
  giantFighting: percentage("dexterity", "awareness"),
  missileEvasion: percentage("dexterity", "awareness"),
  mountedCombat: percentage("dexterity", "awareness"),
  climbing: percentage("dexterity"),
  moveSilently: percentage("dexterity"),
  tumbling: percentage("dexterity"),
  jeweler: percentage("intellect"),
  plantId: percentage("intellect"),
  trackId: percentage("intellect"),
  tracking: percentage("intellect"),
  observation: percentage("awareness"),
} satisfies Record<string, SkillDefinition>;

export type SkillKey = keyof typeof SKILLS;

/** The sum of a skill's two scores, doubled if it is leveled, and rounded down. */
export function startingBase(
  { kind, from }: Pick<SkillDefinition, "kind" | "from">,
  scores: Record<Characteristic, number>,
): number {
  const parts = from.map((key) => scores[key]);
  return Math.floor(addScores(...parts, ...(kind === "leveled" ? parts : [])));
}

/** A melee weapon skill adds 1 actual damage at level 4, and 1 more every second level after it. */
export const masteryDamage = (level: number): number => Math.max(0, Math.floor(level / 2) - 1);

export const backstabDamage = (level: number): number => Math.ceil(level / 2);

export const ASSASSINATION = { meleeAv: -5, missileAv: -8, chancePerLevel: 2, immuneHp: 50 } as const;
