// What an action does to one fighter. The outcome is the cards' own, and this only puts it on plain data.
import type { ActionTest } from "../action";
import { exemptionOf, outcomeOf, type ActionOutcome, type Subject } from "../action-outcome";
import { averageOf, rollDice } from "../dice";
import type { RollDie } from "../numbers";
import { withTotals, type ForecastAction, type RolledAmounts } from "./action";
import { FELLING, impose, isGoingOn, type Conditions, type Lasting } from "./conditions";
import type { Fighter, Odds } from "./engine";
import { totalsOf } from "./totals";

export interface Sufferer {
  readonly fighter: Fighter;
  readonly conditions: Conditions;
}

/** What armor makes of some damage: the life that it lets through, and what it loses. */
export interface Absorption {
  life: number;
  wear: number;
}

/** How one game's fighters are tested, hurt and healed. */
export interface Harm<V extends Sufferer, Hit extends Absorption = Absorption> {
  /** Both give null for a test that the victim may not try. */
  chanceToPass(victim: V, test: ActionTest): number | null;
  rollTest(victim: V, test: ActionTest, rollDie: RollDie): boolean | null;
  /** Changes nothing. */
  throughArmor(victim: V, action: ForecastAction, total: number): Hit;
  wearBy(victim: V, hit: Hit): void;
  /** Takes an amount from armor alone. */
  corrode(victim: V, amount: number): void;
  /** Rounds what a defense leaves. */
  round: (amount: number) => number;
  /** The loss comes first. */
  changeLife(victim: V, loss: number, heal: number): void;
  isDead(victim: V): boolean;
}

/** How an action comes to one target. */
export interface Arrival {
  round: number;
  /** The round or tick, the one from which its time counts, and how many of them a round has. */
  now: number;
  start: number;
  perRound: number;
  /** The target's place among the action's targets. */
  place: number;
  isAlly: boolean;
  user: Lasting["holder"];
}

/** An action from a foe who never falls, as in a drill. */
export const fromAfar = (round: number): Arrival => ({
  round,
  now: round,
  start: round,
  perRound: 1,
  place: 0,
  isAlly: false,
  user: { down: false },
});

const subjectOf = ({ fighter, conditions }: Sufferer, now: number, isAlly = false): Subject => ({
  defenses: fighter.defenses ?? [],
  isUndead: !!fighter.undead,
  isAlly,
  isBlind: conditions.blind > now,
});

function outcomeFor<V extends Sufferer, Hit extends Absorption>(
  harm: Harm<V, Hit>,
  victim: V,
  rolled: RolledAmounts,
  subject: Subject,
  passed: boolean | null,
): ActionOutcome<Hit> {
  const throughArmor = (total: number): Hit => harm.throughArmor(victim, rolled.action, total);
  return outcomeOf(rolled, subject, { passed }, { throughArmor, round: harm.round });
}

function wearArmor<V extends Sufferer>(harm: Harm<V>, victim: V, outcome: ActionOutcome<Absorption>): void {
  if (outcome.hit) harm.wearBy(victim, outcome.hit);
  if (outcome.wear) harm.corrode(victim, outcome.wear);
}

/** Rolls a victim's test, and applies their share of an action. Returns whether they took all of it. */
export function takeAction<V extends Sufferer>(
  harm: Harm<V>,
  victim: V,
  rolled: RolledAmounts,
  { round, now, start, perRound, place, isAlly, user }: Arrival,
  rollDie: RollDie,
): boolean {
  const subject = subjectOf(victim, now, isAlly);
  if (exemptionOf(rolled, subject, rolled.chanceRolls?.[place])) return false;
  const passed = rolled.test ? harm.rollTest(victim, rolled.test, rollDie) : null;
  const outcome = outcomeFor(harm, victim, rolled, subject, passed);
  wearArmor(harm, victim, outcome);
  harm.changeLife(victim, outcome.loss, outcome.heal);
  if (outcome.share !== "all") return false;
  const { conditions } = outcome;
  if (!conditions.length && !rolled.action.ends && !rolled.action.repeats) return true;
  const holder = conditions.includes("held") ? user : null;
  impose(victim.conditions, {
    action: rolled.action,
    landedIn: round,
    overIn: round + rolled.rounds,
    conditions,
    holder,
    until: start + rolled.rounds * perRound,
  });
  return true;
}

/** Rolls the damage and healing that come again as a round ends. */
export function repeatsOn(
  { conditions }: Sufferer,
  round: number,
  now: number,
  rollDie: RollDie,
): RolledAmounts[] {
  conditions.lasting = conditions.lasting.filter((one) => isGoingOn(one, now));
  return conditions.lasting
    .filter((one) => one.action.repeats && one.landedIn < round && round < one.overIn)
    .map(({ action }) => rollTick(action, rollDie));
}

/** Only the amounts of an action, as they come each round. */
export const rollTick = (action: ForecastAction, rollDie: RollDie): RolledAmounts =>
  withTotals(action, (dice) => (dice === action.duration?.dice ? 1 : rollDice(dice, rollDie)), null);

/** What comes with one round, with no test. Its damage and healing count together. */
export function takeTicks<V extends Sufferer>(
  harm: Harm<V>,
  victim: V,
  ticks: readonly RolledAmounts[],
): void {
  if (harm.isDead(victim)) return;
  let net = 0;
  for (const outcome of ticks.map((tick) => outcomeFor(harm, victim, tick, subjectOf(victim, 0), null))) {
    wearArmor(harm, victim, outcome);
    net += outcome.loss - outcome.heal;
  }
  harm.changeLife(victim, Math.max(0, net), Math.max(0, -net));
}

/** Whether an aura passes someone by. */
export const isSpared = (victim: Sufferer, { spares }: ForecastAction, isAlly: boolean): boolean =>
  !!exemptionOf({ spares }, subjectOf(victim, 0, isAlly));

/** Rolls once to get out of each holder's holds, if they allow it. */
export function struggle<V extends Sufferer>(harm: Harm<V>, victim: V, now: number, rollDie: RollDie): void {
  const { conditions } = victim;
  const going = conditions.lasting.filter((one) => isGoingOn(one, now));
  const isFreeOf = new Map<Lasting["holder"], boolean>();
  for (const { holder, action } of going)
    if (holder && action.escape && !isFreeOf.has(holder))
      isFreeOf.set(holder, !!harm.rollTest(victim, action.escape, rollDie));
  conditions.lasting = going.filter(({ holder }) => !isFreeOf.get(holder));
}

export type Loss = Pick<Odds, "harm" | "wear">;

/** What an action takes at once from a foe, on average. One that fells them takes all of their life. */
export function expectedLoss<V extends Sufferer>(harm: Harm<V>, victim: V, action: ForecastAction): Loss {
  const { test, damage, chance: percent = 100 } = action;
  const [mean, subject] = [{ harm: 0, wear: 0 }, subjectOf(victim, 1)];
  const resists = (test && harm.chanceToPass(victim, test)) ?? null;
  for (const { total, chance } of totalsOf(damage ?? { groups: [], bonus: 0 })) {
    const rolled = withTotals(action, (dice) => (dice === damage ? total : averageOf(dice)), null);
    if (exemptionOf(rolled, subject)) break;
    for (const passed of resists === null ? [null] : [true, false]) {
      const weight = (chance * percent * (passed ? (resists ?? 0) : 1 - (resists ?? 0))) / 100;
      const { loss, hit, wear, conditions } = outcomeFor(harm, victim, rolled, subject, passed);
      const fells = FELLING.some((id) => conditions.includes(id));
      mean.harm += weight * (fells ? Math.max(loss, victim.fighter.life) : loss);
      mean.wear += weight * ((hit?.wear ?? 0) + wear);
    }
  }
  return mean;
}
