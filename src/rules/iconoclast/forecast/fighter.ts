import { rollFor, TestTargets, type ForecastAction, type Remedy } from "../../forecast/action";
import { noConditions, type Conditions } from "../../forecast/conditions";
import type { Fighter, FighterTactic, ForecastWeapon } from "../../forecast/engine";
import type { Absorption, Harm } from "../../forecast/suffer";
import type { Dying } from "../../dying";
import { sum, type RollDie } from "../../numbers";
import { absorb, type Layer } from "../armor";
import { avoidChance, checkChance, succeeds } from "../checks";
import { resolveHit, type AnswerChoice, dying } from "../damage";

/** What a weapon can run out of. Null is no limit. */
export interface Supply {
  ammo: number | null;
  capacity: number | null;
}

/** Null is ruled out first, as comparing values of two types is slow. */
export const isSpent = (left: number | null = null): boolean => left !== null && left === 0;

export interface IconWeapon extends ForecastWeapon {
  target: number;
  multiplier: number;
  maxDamage: number | null;
  deflectable: boolean;
  /** Its index in its owner's `supplies`. All multipliers of one weapon share it. */
  supply: number;
  ranged: boolean;
  longGun?: boolean;
  kinds?: readonly string[];
  /** What follows a hit. */
  rider?: ForecastAction;
}

/** A power or an ability that harms. It needs no roll to hit, and reaches any distance. */
export interface IconPower extends ForecastWeapon {
  action: ForecastAction;
  cost: number;
}

export type IconAttack = IconWeapon | IconPower;

export const isPower = (attack: IconAttack): attack is IconPower => "cost" in attack;

export interface IconTactic extends FighterTactic<IconAttack> {
  /** Takes the place of the automatic defense. */
  defense?: string;
  /** The powers and abilities that it heals with, the best first. */
  remedies?: readonly Remedy[];
}

export interface IconFighter extends Fighter<IconAttack, IconTactic> {
  maxLife: number;
  meta: number;
  /** Yards a round. */
  speed: number;
  /** The target numbers of its attributes and tiers, by `nameKey`. */
  tests: Readonly<Record<string, number>>;
  /** The same for a tier that it lacks. */
  untrained?: Readonly<Record<string, number>>;
  pa: number;
  pe: number;
  open: readonly number[];
  dodge: number;
  /** What it can deflect with, the best first. */
  guards: readonly { target: number; supply: number }[];
  supplies: readonly Supply[];
  /** The armor on its torso, from the outside in. */
  layers: readonly Layer[];
  standing: string;
}

/** What a fighter has left during a fight: life, armor and ammunition. */
export interface IconResources {
  readonly fighter: IconFighter;
  life: number;
  armorLost: number;
  readonly layers: Layer[];
  readonly supplies: Supply[];
  readonly conditions: Conditions;
  readonly standing: string;
  readonly tests: TestTargets<number>;
}

export const testsOf = (fighter: IconFighter): TestTargets<number> =>
  new TestTargets((test) => {
    const target = rollFor(test, fighter);
    return target === undefined ? null : target * (test.perPoint || 1) + (test.modifier ?? 0);
  });

export const resourcesOf = (
  fighter: IconFighter,
  standing = fighter.standing,
  tests = testsOf(fighter),
): IconResources => ({
  fighter,
  tests,
  standing,
  conditions: noConditions(),
  life: fighter.life,
  armorLost: 0,
  layers: fighter.layers.map(({ durability, capacity }) => ({ durability, capacity })),
  supplies: fighter.supplies.map(({ ammo, capacity }) => ({ ammo, capacity })),
});

const UNMARKED = { slain: 0, bleeding: 0, stabilized: 0, knockedOut: 0 };

const SLAIN = { ...UNMARKED, slain: 1 };

const dyingOf = ({ life, fighter, conditions }: IconResources): Dying =>
  dying({ trauma: life, pe: fighter.pe, marks: conditions.out ? SLAIN : UNMARKED });

export function hasCollapsed(icon: IconResources): boolean {
  const { dead, unconscious } = dyingOf(icon);
  return dead || unconscious;
}

export interface ChosenDefense {
  choice: AnswerChoice;
  target: number;
  held: Supply | undefined;
}

export const ABSORB: ChosenDefense = { choice: "absorb", target: 0, held: undefined };

/** Picks the automatic defense where it is legal, and otherwise the one with the best odds. `sight` modifies both. */
export function chooseDefense(
  { fighter, supplies, standing }: IconResources,
  { deflectable }: IconWeapon,
  damage: number,
  sight: number,
): ChosenDefense {
  if (standing === "absorb") return ABSORB;
  const guard =
    deflectable &&
    standing !== "dodge" &&
    fighter.guards.find(({ supply }) => !isSpent(supplies[supply]?.capacity));
  const dodge = fighter.dodge + sight;
  const dodging = avoidChance({ target: dodge, damage });
  if (guard && (standing === "deflect" || avoidChance({ target: guard.target + sight, damage }) > dodging))
    return { choice: "deflect", target: guard.target + sight, held: supplies[guard.supply] };
  return dodging > 0 || standing === "dodge" ? { choice: "dodge", target: dodge, held: undefined } : ABSORB;
}

function wearLayers(victim: IconResources, wear: readonly number[]): void {
  victim.layers.forEach((layer, index) => {
    const lost = wear[index] ?? 0;
    layer.capacity -= lost;
    victim.armorLost += lost;
  });
}

/** Rolls a defense and applies the damage that gets past it. Returns whether the attack landed. */
export function takeHit(
  victim: IconResources,
  { kinds }: IconWeapon,
  damage: number,
  answer: ChosenDefense,
  rollDie: RollDie,
): boolean {
  const { choice, target, held } = answer;
  const result = resolveHit({
    damage,
    reaction: choice === "absorb" ? null : { roll: rollDie(100), target },
    heldCapacity: held?.capacity,
    layers: victim.layers,
    kinds,
    defenses: victim.fighter.defenses,
  });
  if (held?.capacity) held.capacity -= result.heldWear;
  if (result.avoided) return false;
  victim.life -= result.trauma;
  wearLayers(victim, result.wear);
  return true;
}

export const HARM: Harm<IconResources, Absorption & { byLayer: number[] }> = {
  chanceToPass({ tests }, test) {
    const target = tests.for(test);
    return target === null ? null : checkChance(target);
  },
  rollTest({ tests }, test, rollDie) {
    const target = tests.for(test);
    return target === null ? null : succeeds({ roll: rollDie(100), target });
  },
  throughArmor({ layers }, _action, damage) {
    const { trauma, wear } = absorb({ damage, layers });
    return { life: trauma, wear: sum(wear), byLayer: wear };
  },
  wearBy: (victim, { byLayer }) => wearLayers(victim, byLayer),
  corrode(victim, damage) {
    const layers = victim.layers.map(({ capacity }) => ({ durability: capacity, capacity }));
    wearLayers(victim, absorb({ damage, layers }).wear);
  },
  round: Math.ceil,
  changeLife(victim, loss, heal) {
    victim.life -= loss;
    if (heal) victim.life = Math.min(victim.life + heal, victim.fighter.maxLife);
  },
  isDead: (victim) => dyingOf(victim).dead,
};
