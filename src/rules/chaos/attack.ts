import { rollDice, type Dice } from "../dice";
import type { RollDie, Term } from "../numbers";
import { keysOf } from "../random";
import {
  DEFENSE_FOR,
  defenseValue,
  hitChance,
  type Defender,
  type DefenseReason,
  type Facing,
  type HeldAgainst,
} from "./defense";
import type { HouseRules } from "./house-rules";
import type { Race } from "./races";
import { TECHNIQUES, type SkillTechnique, type TechniqueId } from "./skills";

/** The last three are spells: against DV 0, against DV2, and with no roll. */
export const ATTACK_KINDS = ["melee", "missile", "touch", "aimed", "automatic"] as const;
export type AttackKind = (typeof ATTACK_KINDS)[number];

/** Everything about an attack that is known before the dice, and without a defender. */
export interface AttackProfile {
  kind: AttackKind;
  av: number;
  dice: Dice;
  /** Added to the total: Strength in melee, pumps and effects. */
  bonus: number;
  /** Extra actual damage from a high weapon level. */
  mastery: number;
  piercing: boolean;
  allActual: boolean;
  area: boolean;
  /** The kinds of its damage, such as "sharp". */
  kinds?: readonly string[];
  /** A natural 1 drops it. */
  held: boolean;
  /** A natural 20 notches it. */
  notches: boolean;
  /** A bite, punch or touch, which a defender's Quills hurt. */
  contact: boolean;
  /** The defense that the attacker picked by hand, as for a flank or an ambush. */
  against: "dv1" | "dv2" | null;
  technique: TechniqueId | null;
  techniqueLevel: number;
  /** Percent. */
  killChance: number;
}

/** The defaults of an attack: an ordinary melee weapon. */
export const PLAIN_ATTACK: Omit<AttackProfile, "av" | "dice"> = {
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

/** The totals of an attack's dice, all rolled at once. Null is a die that the attack does not use. */
export interface AttackRolls {
  d20: number | null;
  /** Null under fixed damage. */
  damage: number | null;
  wear: number | null;
  kill: number | null;
  quills: number | null;
}

export const isSpell = (kind: AttackKind): boolean => kind !== "melee" && kind !== "missile";

const single = (faces: number): Dice => ({ groups: [{ count: 1, faces }], bonus: 0 });
const [D2, D20, D100] = [single(2), single(20), single(100)];

/** What the attacker knows of the targets, so that no die is rolled for nothing. */
export interface TargetTraits {
  npc: boolean;
  quills: boolean;
}

/** The dice that an attack needs, in the order that they are rolled. */
export function attackDice(
  attack: AttackProfile,
  foes: TargetTraits,
  rules: HouseRules,
): Record<keyof AttackRolls, Dice | null> {
  const wears = rules.npcArmor && foes.npc && !attack.piercing && !attack.allActual;
  return {
    d20: attack.kind === "automatic" ? null : D20,
    damage: rules.fixedDamage && !isSpell(attack.kind) ? null : attack.dice,
    wear: wears && attack.dice.groups.length ? { groups: attack.dice.groups, bonus: 0 } : null,
    kill: techniqueOf(attack)?.kills ? D100 : null,
    quills: attack.contact && foes.quills ? D2 : null,
  };
}

export function rollAttack(
  attack: AttackProfile,
  foes: TargetTraits,
  rules: HouseRules,
  rollDie: RollDie,
): AttackRolls {
  const { d20, damage, wear, kill, quills } = attackDice(attack, foes, rules);
  return {
    d20: d20 && rollDice(d20, rollDie),
    damage: damage && rollDice(damage, rollDie),
    wear: wear && rollDice(wear, rollDie),
    kill: kill && rollDice(kill, rollDie),
    quills: quills && rollDice(quills, rollDie),
  };
}

/** What each circumstance does to AV. */
const CIRCUMSTANCES = {
  blind: { melee: -10, missile: -10 },
  averting: { melee: -5, missile: -5 },
  mounted: { melee: -3, missile: -4 },
  againstRider: { melee: -2, missile: -2 },
  inWater: { melee: -4, missile: -4 },
  leadership: { melee: 1, missile: 1 },
} as const;
export type Circumstance = keyof typeof CIRCUMSTANCES;
export const CIRCUMSTANCE_NAMES = keysOf(CIRCUMSTANCES);

const reachOf = (kind: AttackKind): "melee" | "missile" =>
  kind === "melee" || kind === "touch" ? "melee" : "missile";

/** What averted eyes cost someone who has Gaze Evasion. */
const AVERTING_WITH_SKILL = -2;

export const circumstanceTerm = (key: Circumstance, kind: AttackKind, hasGazeEvasion = false): Term => ({
  key,
  value: key === "averting" && hasGazeEvasion ? AVERTING_WITH_SKILL : CIRCUMSTANCES[key][reachOf(kind)],
});

/** What water takes off the damage of a weapon's blow. Our ruling: spells lose none. */
export const DAMAGE_IN_WATER = -3;

export interface Attacker {
  kind: AttackKind;
  /** The weapon's skill, or Magic. Untrained is 0. */
  level: number;
  /** The Dexterity modifier. */
  dexterity: number;
  race: Pick<Race, "av" | "missileAv">;
  circumstances: readonly Circumstance[];
  hasGazeEvasion?: boolean;
  technique: TechniqueId | null;
  /** Points moved to a DV this round. */
  parrying: number;
}

/** The parts of an Attack Value, leaving out those that are 0. */
export function attackTerms(attacker: Attacker): Term[] {
  const { kind, level, dexterity, race, circumstances, technique, parrying } = attacker;
  const raceAv = isSpell(kind) ? 0 : race.av + (kind === "missile" ? race.missileAv : 0);
  return [
    { key: "level", value: level },
    { key: "dexterity", value: dexterity },
    { key: "race", value: raceAv },
    ...(technique ? [{ key: technique, value: techniqueOf(attacker)?.av ?? 0 }] : []),
    { key: "parrying", value: -parrying },
    ...circumstances.map((key) => circumstanceTerm(key, kind, attacker.hasGazeEvasion)),
  ].filter(({ value }) => value);
}

export function defenseReason(attack: AttackProfile, facing: Facing, rules: HouseRules): DefenseReason {
  const { kind, against } = attack;
  if (kind === "automatic" || kind === "touch") return kind;
  if (against) return against === "dv1" ? "chosenDv1" : "chosenDv2";
  if (attack.area) return "area";
  if (kind === "aimed") return kind;
  if (kind === "melee" || ["unconscious", "paralyzed", "blind", "surprised"].includes(facing)) return facing;
  return rules.missilesAgainstDv1 ? "houseMissile" : "missile";
}

export const defenseAgainst = (attack: AttackProfile, { facing }: Defender, rules: HouseRules): HeldAgainst =>
  DEFENSE_FOR[defenseReason(attack, facing, rules)];

export function chanceAgainst(attack: AttackProfile, defender: Defender, rules: HouseRules): number {
  const defense = defenseAgainst(attack, defender, rules);
  return defense === "none" ? 1 : hitChance({ av: attack.av, dv: defenseValue(defender, defense, rules) });
}

/** An attack's technique, in the form for its kind of weapon if there is one. */
export function techniqueOf({
  technique,
  kind,
}: Pick<AttackProfile, "technique" | "kind">): SkillTechnique | undefined {
  if (!technique) return undefined;
  let first: SkillTechnique | undefined;
  for (const form of TECHNIQUES) {
    if (form.id !== technique) continue;
    if (form.weapons === reachOf(kind)) return form;
    first ??= form;
  }
  return first;
}

/** The key, under `Chaos.Step`, that says a technique is for the other kind of weapon. Null if it fits. */
export const wrongWeapon = ({ weapons, reasons }: SkillTechnique, kind: AttackKind): string | null =>
  weapons === reachOf(kind) ? null : `${reasons}.${weapons === "melee" ? "notMelee" : "notMissile"}`;

/** The key, under `Chaos.Step`, that says why an attack's technique adds nothing. Null if it works. */
export function techniqueObstacle(
  attack: AttackProfile,
  defender: Defender,
  rules: HouseRules,
): string | null {
  const technique = techniqueOf(attack);
  if (!technique) return null;
  const obstacle = technique.obstacle?.(defenseAgainst(attack, defender, rules), defender);
  return wrongWeapon(technique, attack.kind) ?? (obstacle ? `${technique.reasons}.${obstacle}` : null);
}
