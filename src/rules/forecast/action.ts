// An action as both games' fights take it: a spell, a power, an ability, or the rider of a weapon.
import { secondsIn, type Action, type ActionTest, type REACHES } from "../action";
import type { PlayedAction } from "../action-outcome";
import { averageOf, diceCount, maximumOf, readDice, rollDice, type Dice } from "../dice";
import type { RollDie } from "../numbers";
import { FELLING, HINDERING } from "./conditions";
import { nameKey } from "../text/clean";

/** Our assumption, as a forecast has no map: what reaches several targets or an area catches up to this many. */
export const SEVERAL = 3;

export type Reach = (typeof REACHES)[number];

type Formula = "damage" | "heal" | "wear";

/** An action with its dice read. */
export interface ForecastAction extends Omit<Action, Formula | "duration">, Partial<Record<Formula, Dice>> {
  /** Absent where its conditions last until they are removed. */
  duration?: { dice: Dice; roundsEach: number };
}

function diceIn(formula = ""): Dice | undefined {
  const reading = readDice(formula);
  return reading.ok ? reading.value : undefined;
}

const bearsOnFight = (id: string): boolean => [...HINDERING, ...FELLING].includes(id);

/** Whether an action is bad for its target. */
export const isHostile = ({ damage, wear, notches, conditions = [] }: ForecastAction): boolean =>
  !!(damage || wear || notches) || conditions.some(bearsOnFight);

/** Null for an action that would change nothing in a forecast. `life` is the name of the pool that holds it. */
export function forecastAction(
  action: Action,
  { life, roundSeconds }: { life: string; roundSeconds: number },
): ForecastAction | null {
  const { pool = life, duration, ends = [] } = action;
  const dice = diceIn(duration?.amount);
  const read = {
    ...action,
    damage: pool === life ? diceIn(action.damage) : undefined,
    heal: pool === life ? diceIn(action.heal) : undefined,
    wear: diceIn(action.wear),
    duration: dice && duration && { dice, roundsEach: secondsIn(duration.unit, roundSeconds) / roundSeconds },
  };
  return read.heal || isHostile(read) || ends.some(bearsOnFight) ? read : null;
}

/** How many an action catches. */
export const targetsOf = ({ radius }: ForecastAction, reach: Reach): number =>
  radius || reach === "several" ? SEVERAL : 1;

/** Whether an action is worth a turn against a foe. */
export const isAttack = (action: ForecastAction, reach: Reach): boolean =>
  isHostile(action) && (reach !== "self" || !!action.radius);

/** Keys that have been through `nameKey`, which costs more than a whole attack. */
const NAME_KEYS = new Map<string, string>();

/** What a fighter rolls for a test: their own number, or else the untrained one where the test allows that. */
export function rollFor<Target>(
  { key, trained }: ActionTest,
  { tests, untrained }: { tests: Record<string, Target>; untrained?: Record<string, Target> },
): Target | undefined {
  let name = NAME_KEYS.get(key);
  if (name === undefined) NAME_KEYS.set(key, (name = nameKey(key)));
  if (Object.hasOwn(tests, name)) return tests[name];
  return !trained && untrained && Object.hasOwn(untrained, name) ? untrained[name] : undefined;
}

/** Keeps what a fighter must roll for each test, as looking it up by name is slow. */
export class TestTargets<Target> {
  readonly #tests: ActionTest[] = [];
  readonly #targets: (Target | null)[] = [];

  constructor(readonly find: (test: ActionTest) => Target | null) {}

  /** Null if they may not try. */
  for(test: ActionTest): Target | null {
    // A battle has so few tests that a list is faster than a Map.
    for (let place = 0; place < this.#tests.length; place++)
      if (this.#tests[place] === test) return this.#targets[place] ?? null;
    const target = this.find(test);
    this.#tests.push(test);
    this.#targets.push(target);
    return target;
  }
}

/** An action with the dice that are rolled once for all of its targets. */
export interface RolledAmounts extends PlayedAction {
  readonly action: ForecastAction;
  rounds: number;
  /** The d100 of its chance, for each target in turn. */
  chanceRolls: number[] | undefined;
}

/** An action whose dice show what `totalOf` says. They are asked for in the order that a card rolls them. */
export function withTotals<Source>(
  action: ForecastAction,
  totalOf: (dice: Dice, source: Source) => number,
  source: Source,
  chanceRolls?: number[],
): RolledAmounts {
  const { test, armor, kinds, conditions, chance, spares, gaze, damage, heal, wear, duration } = action;
  // No spread: an object that is built by one is several times slower to use.
  return {
    action,
    test,
    armor,
    kinds,
    conditions,
    chance,
    spares,
    gaze,
    chanceRolls,
    damage: damage && { total: Math.max(0, totalOf(damage, source)), dice: diceCount(damage) },
    heal: heal && { total: Math.max(0, totalOf(heal, source)) },
    wear: wear && { total: Math.max(0, totalOf(wear, source)) },
    rounds: duration ? Math.max(1, totalOf(duration.dice, source)) * duration.roundsEach : Infinity,
  };
}

const rollChances = (targets: number, rollDie: RollDie): number[] =>
  Array.from({ length: targets }, () => rollDie(100));

export function rollAmounts(action: ForecastAction, rollDie: RollDie, targets = 1): RolledAmounts {
  const chanceRolls = action.chance === undefined ? undefined : rollChances(targets, rollDie);
  return withTotals(action, rollDice, rollDie, chanceRolls);
}

/** Uses up the dice that `rollAmounts` would, and builds nothing. */
export function discardAmounts(
  { chance, damage, heal, wear, duration }: ForecastAction,
  rollDie: RollDie,
  targets = 1,
): void {
  if (chance !== undefined) for (let target = 0; target < targets; target++) rollDie(100);
  if (damage) rollDice(damage, rollDie);
  if (heal) rollDice(heal, rollDie);
  if (wear) rollDice(wear, rollDie);
  if (duration) rollDice(duration.dice, rollDie);
}

/** A spell, power or ability that heals. */
export interface Remedy {
  /** The id of its item. */
  id: string;
  action: ForecastAction;
  cost: number;
  /** How many it reaches. */
  targets: number;
  onlySelf: boolean;
}

/** Null for an action that does not heal, or that also harms. */
export function remedyOf(id: string, action: ForecastAction, cost: number, reach: Reach): Remedy | null {
  if (!action.heal || isHostile(action)) return null;
  return {
    id,
    action,
    cost,
    targets: targetsOf(action, reach),
    onlySelf: reach === "self" && !action.radius,
  };
}

const strengthOf = ({ action: { heal } }: Remedy): number => (heal ? averageOf(heal) : 0);

export const strongestFirst = <R extends Remedy>(remedies: R[]): R[] =>
  remedies.toSorted((a, b) => strengthOf(b) - strengthOf(a));

interface Patient {
  readonly side: number;
  readonly life: number;
  readonly fighter: { down: boolean; maxLife: number };
}

const healthOf = ({ life, fighter }: Patient): number => life / fighter.maxLife;

/** Whom a healer would use a remedy on: allies below half whom it could keep or get on their feet, the worst first. */
export function patientsOf<B extends Patient>(
  healer: B,
  { action: { heal }, targets, onlySelf }: Remedy,
  bodies: readonly B[],
  harm: { isDead(body: B): boolean },
): B[] {
  const patients: B[] = [];
  for (const body of bodies) {
    if (body.side !== healer.side || healthOf(body) >= 0.5 || (onlySelf && body !== healer)) continue;
    if (heal && body.life + maximumOf(heal) > 0 && !body.fighter.down && !harm.isDead(body))
      patients.push(body);
  }
  return patients.length > 1
    ? patients.sort((a, b) => healthOf(a) - healthOf(b)).slice(0, targets)
    : patients;
}
