import type { ActionTest } from "../../action";
import { rollFor, TestTargets, type ForecastAction, type Remedy } from "../../forecast/action";
import { noConditions, type Conditions } from "../../forecast/conditions";
import type { Fighter, FighterTactic, ForecastWeapon } from "../../forecast/engine";
import type { AttackProfile } from "../attack";
import { skillModifier, type CheckTarget } from "../checks";
import type { Defender, Protection } from "../defense";
import { health, type Health, type Vitals } from "../dying";
import type { DefenderChoice } from "../resolution";
import type { Risk } from "../spells";
import type { Rate } from "../weapons";

/** One casting of a spell, with its pumps counted in. */
export interface Casting {
  cost: number;
  risk: Risk | null;
  /** Percent. An attack has its own roll instead, and 100 here. */
  chance: number;
}

/** An action, and the places among a weapon's `attacks` whose hits it follows. */
export interface Rider {
  action: ForecastAction;
  blows: readonly number[];
}

export interface ChaosWeapon extends ForecastWeapon {
  /** All that one use of it makes: a short bow's two shots, or a claw, a claw and a bite. */
  attacks: readonly AttackProfile[];
  rate: Rate;
  twoHanded: boolean;
  /** Infinity is no limit. */
  notchesLeft: number;
  ammo: number;
  riders?: readonly Rider[];
  casting?: Casting;
  /** What an ability does, or a spell that makes no attack. */
  action?: ForecastAction;
}

export interface ChaosTactic extends FighterTactic<ChaosWeapon> {
  /** The chance, in percent, of each of these skills that it rolls. */
  leadership?: number;
  tactics?: number;
  /** It goes for a foe who is open to a stab in the back, if there is one. */
  flanks?: boolean;
  /** The spells and abilities that it heals with, the best first. */
  remedies?: readonly (Remedy & Casting)[];
}

export interface ChaosFighter extends Fighter<ChaosWeapon, ChaosTactic> {
  maxLife: number;
  spellPoints: number;
  defender: Defender;
  /** It does not count while the weapon last used takes both hands. */
  shield: Protection | null;
  stamina: number | null;
  /** The HP that a round of bleeding costs. */
  bleeds: number;
  speed: number;
  player: boolean;
  choice: DefenderChoice;
  /** Its saves, characteristics and percentage skills, by `nameKey`. */
  tests: Readonly<Record<string, CheckTarget>>;
  /** The same for a skill that it lacks. */
  untrained?: Readonly<Record<string, CheckTarget>>;
}

/** A fighter, and the copy of their HP and armor that a simulated fight wears down. */
export interface Victim {
  readonly fighter: ChaosFighter;
  readonly defender: Defender;
  readonly conditions: Conditions;
  readonly tests: TestTargets<CheckTarget>;
  armorLost: number;
  /** An assassin has dropped it to 0 HP, by the house rule. */
  bleeding: boolean;
}

export const freshProtection = (worn: Protection | null): Protection | null =>
  worn && { points: worn.points, max: worn.max, ratingLost: worn.ratingLost };

/** No spread: an object that is built by one is several times slower to use. */
export const freshDefender = ({ defender }: ChaosFighter): Defender =>
  ({
    hp: defender.hp,
    maxHp: defender.maxHp,
    npc: defender.npc,
    size: defender.size,
    undead: defender.undead,
    defenses: defender.defenses,
    awareness: defender.awareness,
    naturalAr: defender.naturalAr,
    armor: freshProtection(defender.armor),
    shield: freshProtection(defender.shield),
    dv1Bonus: defender.dv1Bonus,
    dv2Bonus: defender.dv2Bonus,
    tactics: defender.tactics,
    quills: defender.quills,
    facing: defender.facing,
  }) satisfies Record<keyof Defender, unknown>;

/** What a fighter must roll. Null if they may not try. */
function targetFor(test: ActionTest, fighter: ChaosFighter): CheckTarget | null {
  const own = rollFor(test, fighter);
  if (!own) return null;
  const { kind, target } = own;
  const { modifier: given = 0, perPoint } = test;
  if (perPoint && kind === "characteristic") return { kind: "percent", target: target * perPoint + given };
  const isOwn = !perPoint && rollFor({ key: test.key, trained: true }, fighter);
  const modifier = isOwn ? given : skillModifier(kind, given);
  return { kind, target: target + (kind === "save" ? -modifier : modifier) };
}

export const testsOf = (fighter: ChaosFighter): TestTargets<CheckTarget> =>
  new TestTargets((test) => targetFor(test, fighter));

export const freshVictim = (fighter: ChaosFighter): Victim => ({
  fighter,
  defender: freshDefender(fighter),
  tests: testsOf(fighter),
  conditions: noConditions(),
  armorLost: 0,
  bleeding: false,
});

export function vitalsOf({
  fighter: { stamina },
  defender: { hp, undead },
  conditions,
  bleeding,
}: Victim): Vitals {
  return { hp, stamina, undead, slain: conditions.out, bleeding, stabilized: false };
}

export const healthOf = (victim: Victim): Health => health(vitalsOf(victim));

export const hasFallen = (victim: Victim): boolean => healthOf(victim) !== "standing";
