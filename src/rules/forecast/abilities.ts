// Plays actions among the fighters of either game, with the abilities that they set off.
import { crossesThreshold, isStruckHardEnough, roundWhenReady, type Trigger } from "../ability";
import {
  isHostile,
  rollAmounts,
  SEVERAL,
  type ForecastAction,
  type Reach,
  type RolledAmounts,
} from "./action";
import type { Battlefield, FighterState } from "./battlefield";
import type { Fighter } from "./engine";
import { isSpared, repeatsOn, rollTick, takeAction, takeTicks, type Harm, type Sufferer } from "./suffer";

export interface ForecastAbility {
  /** The id of its item. */
  id: string;
  name: string;
  trigger: Trigger;
  threshold: number | null;
  every: number;
  /** What is left of today's. Infinity is no limit. */
  uses: number;
  /** It is a plain regeneration or aura, which comes with what repeats. */
  isUpkeep: boolean;
  reach: Reach;
  action: ForecastAction;
}

/** What is left of an ability in one fight. */
export interface Charge {
  readonly ability: ForecastAbility;
  uses: number;
  readyIn: number;
}

const NONE: readonly Charge[] = [];

export const chargesOf = ({ abilities }: Fighter): readonly Charge[] =>
  abilities?.length ? abilities.map((ability) => ({ ability, uses: ability.uses, readyIn: 0 })) : NONE;

export interface Bearer extends FighterState, Sufferer {
  readonly charges: readonly Charge[];
  /** Their life when their abilities last looked, and whether they were dead. */
  lifeSeen: number;
  wasDead: boolean;
}

/** One fight, as an action meets it. */
export interface Arena<B extends Bearer> {
  readonly field: Battlefield<B>;
  readonly harm: Harm<B>;
  readonly round: number;
  /** The time in the steps that conditions count, and how many of those a round has. */
  readonly now: number;
  readonly perRound: number;
  /** Whether someone has abilities, or has had something that lasts. Until then the end of a round brings nothing. */
  hasUpkeep: boolean;
  /** When the time of a condition that someone gets now begins to count. */
  startFor(body: B): number;
  /** Puts someone down or back up, as their life and conditions say. */
  settle(body: B): void;
  /** Whom an ability falls on when nobody set it off. */
  presentFoeOf(body: B): B | null;
  isWithin(feet: number, one: B, other: B): boolean;
  /** Notches the weapon that someone is using, in a game that has notches. */
  notch?(body: B): void;
}

const isCharged = ({ uses, readyIn }: Charge, round: number): boolean => uses > 0 && readyIn <= round;

function spend(charge: Charge, round: number): void {
  charge.uses--;
  charge.readyIn = roundWhenReady(round, charge.ability.every);
}

const chargeFor = ({ charges }: Bearer, id: string): Charge | undefined =>
  charges.length ? charges.find(({ ability }) => ability.id === id) : undefined;

/** False only for an ability of theirs that has to wait, or is used up. */
export function isReady(bearer: Bearer, id: string, round: number): boolean {
  const charge = chargeFor(bearer, id);
  return !charge || isCharged(charge, round);
}

/** Counts one use, if the id is that of an ability. */
export function countUse(bearer: Bearer, id: string, round: number): void {
  const charge = chargeFor(bearer, id);
  if (charge) spend(charge, round);
}

/** Plays an action on one target. `place` is theirs among its targets. */
export function afflict<B extends Bearer>(
  arena: Arena<B>,
  user: B,
  target: B,
  rolled: RolledAmounts,
  place = 0,
): void {
  const { harm, round, now, perRound, field } = arena;
  if (harm.isDead(target)) return;
  const arrival = {
    round,
    now,
    start: arena.startFor(target),
    perRound,
    place,
    user,
    isAlly: user.side === target.side,
  };
  if (takeAction(harm, target, rolled, arrival, field.rollDie) && rolled.action.notches)
    arena.notch?.(target);
  arena.hasUpkeep ||= target.conditions.lasting.length > 0;
  arena.settle(target);
}

/** The abilities that one cause has set off so far. None fires twice for it, so that every chain ends. */
type Chain = Set<Charge>;

/** Plays an action on all of its targets, and then what that sets off. */
export function perform<B extends Bearer>(
  arena: Arena<B>,
  user: B,
  targets: B[],
  rolled: RolledAmounts,
  chain?: Chain,
): void {
  let place = 0;
  for (const target of targets) afflict(arena, user, target, rolled, place++);
  for (const target of targets) feelWounds(arena, target, user, chain);
}

/** Whom an ability falls on when it fires. Our assumption: an area catches only those whom it is meant for. */
function caughtBy<B extends Bearer>(
  arena: Arena<B>,
  bearer: B,
  { reach, action }: ForecastAbility,
  cause?: B,
): B[] {
  const { radius } = action;
  if (reach === "self" && !radius) return [bearer];
  const foe = cause && cause !== bearer ? cause : arena.presentFoeOf(bearer);
  if (reach === "one" && !radius) return foe && !foe.down ? [foe] : [];
  const isForFoes = !radius || isHostile(action);
  const center = reach === "self" ? bearer : foe;
  const meant = arena.field.bodies.filter(
    (body) => !body.down && body !== bearer && (body.side !== bearer.side) === isForFoes,
  );
  if (!radius) return meant;
  return meant
    .filter((body) => center && arena.isWithin(radius, center, body))
    .sort((a, b) => Number(b === foe) - Number(a === foe))
    .slice(0, SEVERAL);
}

function fire<B extends Bearer>(arena: Arena<B>, bearer: B, charge: Charge, chain: Chain, cause?: B): void {
  const round = Math.max(1, arena.round);
  if (chain.has(charge) || !isCharged(charge, round)) return;
  const targets = caughtBy(arena, bearer, charge.ability, cause);
  if (!targets.length) return;
  spend(charge, round);
  const rolled = rollAmounts(charge.ability.action, arena.field.rollDie, targets.length);
  perform(arena, bearer, targets, rolled, chain.add(charge));
}

/** Fires what a loss of life, or death, sets off. */
export function feelWounds<B extends Bearer>(arena: Arena<B>, bearer: B, cause?: B, chain?: Chain): void {
  if (!bearer.charges.length || bearer.wasDead) return;
  const { lifeSeen, life } = bearer;
  const isDead = arena.harm.isDead(bearer);
  bearer.lifeSeen = life;
  bearer.wasDead = isDead;
  for (const charge of bearer.charges) {
    const { trigger, threshold } = charge.ability;
    if (isDead ? trigger === "death" : trigger === "wounded" && crossesThreshold(threshold, lifeSeen, life))
      fire(arena, bearer, charge, (chain ??= new Set()), cause);
  }
}

/** Fires what an attack's hits set off, and then what its wounds do. `naturals` are the dice of those hits. */
export function feelBlows<B extends Bearer>(
  arena: Arena<B>,
  bearer: B,
  striker: B,
  naturals: (number | null)[],
): void {
  if (bearer.wasDead) return;
  let chain: Chain | undefined;
  for (const natural of naturals) {
    chain = new Set();
    for (const charge of bearer.charges) {
      const { trigger, threshold } = charge.ability;
      if (trigger === "struck" && isStruckHardEnough(threshold, natural))
        fire(arena, bearer, charge, chain, striker);
    }
  }
  feelWounds(arena, bearer, striker, chain);
}

/** Fires the abilities of those who stand, as a fight starts or a round ends. */
function fireAll<B extends Bearer>(arena: Arena<B>, moment: "fight" | "round", order: readonly B[]): void {
  for (const bearer of order)
    for (const charge of bearer.charges) {
      const { trigger, isUpkeep } = charge.ability;
      if (trigger === moment && !isUpkeep && !bearer.down) fire(arena, bearer, charge, new Set());
    }
}

/** Rolls what falls on each fighter as a round ends: what repeats, regenerations, and then auras. */
function ticksIn<B extends Bearer>(arena: Arena<B>, order: readonly B[]): Map<B, RolledAmounts[]> {
  const { field, harm, round, now } = arena;
  const ticks = new Map<B, RolledAmounts[]>();
  const add = (body: B, more: RolledAmounts[]): void => {
    if (more.length) ticks.set(body, [...(ticks.get(body) ?? []), ...more]);
  };
  const upkeep = (bearer: B, isAura: boolean): void => {
    for (const { ability } of bearer.charges) {
      const { isUpkeep, action } = ability;
      if (!isUpkeep || !!action.radius !== isAura) continue;
      const caught = caughtBy(arena, bearer, { ...ability, reach: "self" }).filter(
        (body) => !isSpared(body, action, body.side === bearer.side),
      );
      const rolled = caught.length ? [rollTick(action, field.rollDie)] : [];
      for (const body of caught) add(body, rolled);
    }
  };
  // The fallen of an earlier fight stay out of this one.
  const living = order.filter((body) => !body.fighter.down && !harm.isDead(body));
  for (const body of living) {
    add(body, repeatsOn(body, round, now, field.rollDie));
    upkeep(body, false);
  }
  for (const body of living) upkeep(body, true);
  return ticks;
}

const hasAnything = ({ charges, conditions }: Bearer): boolean =>
  charges.length + conditions.lasting.length > 0;

/** Here and in `endRound`, `order` is the tracker's, in which the cards roll. */
export function beginFight<B extends Bearer>(arena: Arena<B>, order: readonly B[]): void {
  arena.hasUpkeep = order.some(hasAnything);
  if (arena.hasUpkeep) fireAll(arena, "fight", order);
}

export function endRound<B extends Bearer>(arena: Arena<B>, order: readonly B[]): void {
  const { field, harm } = arena;
  if (!arena.hasUpkeep || !field.isContested || !field.bodies.some(hasAnything)) return;
  for (const [body, ticks] of ticksIn(arena, order)) {
    takeTicks(harm, body, ticks);
    arena.settle(body);
  }
  for (const body of field.bodies) feelWounds(arena, body);
  fireAll(arena, "round", order);
}
