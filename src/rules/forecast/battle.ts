import { requireInteger } from "../arguments";
import { sum } from "../numbers";
import {
  tacticOf,
  type ArmorTotal,
  type Engine,
  type Entrant,
  type Fighter,
  type ForecastWeapon,
  type Place,
  type WeaponOf,
} from "./engine";
import type { FightOutcome, Targeting, Side } from "./battlefield";
import { seededDice } from "./seed";

export const FIGHTS = 10_000;
export const SIDE_LIMIT = 30;

/** One or more copies of a fighter. */
export interface Squad<F extends Fighter> {
  fighter: F;
  side: Side;
  count: number;
  /** The id of a weapon to use for as long as it lasts, whether or not it is the best. */
  weapon?: string;
  /** The id of one of the fighter's tactics. Absent or unknown means the default. */
  tactic?: string;
}

export interface Battle<F extends Fighter> {
  squads: readonly Squad<F>[];
  targeting: readonly [Targeting, Targeting];
}

/** How each member of a squad fares, on average. */
export interface SquadResult {
  /** The chance of going down, even if healed afterwards. */
  down: number;
  armor: ArmorTotal;
  armorLost: number;
  /** None of its weapons can take life or armor from any foe. */
  harmless: boolean;
  /** What it chose among several attacks against each squad, by name and in order. Empty where it had no choice. */
  chose: string[][];
}

export interface Forecast {
  fights: number;
  /** For each outcome, how many fights lasted one round, two rounds and so on. A batch leaves off the last zeros. */
  lengths: Record<FightOutcome, number[]>;
  /** In the order of the squads. */
  fates: SquadResult[];
}

/** Which attacks come before the odds: a tactic's spell, then a chosen weapon, then a tactic's use of another. */
function precedenceOf<F extends Fighter>(squad: Squad<F>, attack: WeaponOf<F>): number {
  const tactic = tacticOf(squad.fighter, squad.tactic);
  const insisted = !!tactic?.insists && !!tactic.attacks?.includes(attack);
  if (insisted && !squad.fighter.weapons.some(({ id }) => id === attack.id)) return 4;
  return 2 * Number(attack.id === squad.weapon) + Number(insisted);
}

/** The attacks that can hurt a foe, best first: by precedence, then by life taken per turn, then by armor. */
export function rankAttacks<F extends Fighter>(
  engine: Engine<F>,
  squad: Squad<F>,
  { foe, foes, place }: { foe: F; foes: number; place: Place },
): WeaponOf<F>[] {
  const { fighter, tactic } = squad;
  const rated = [];
  for (const attack of [...fighter.weapons, ...(tacticOf(fighter, tactic)?.attacks ?? [])]) {
    if (!attack.ready && attack.id !== squad.weapon) continue;
    const { harm, wear, pace } = engine.odds(attack, foe, place);
    const worth = harm * pace * Math.min(attack.targets ?? 1, foes);
    if (harm + wear > 0) rated.push({ attack, precedence: precedenceOf(squad, attack), worth, wear });
  }
  return rated
    .sort((a, b) => b.precedence - a.precedence || b.worth - a.worth || b.wear - a.wear)
    .map(({ attack }) => attack);
}

/** Makes one entrant for each member of each squad, with its attacks ranked against every foe. */
export function entrantsBySquad<F extends Fighter>(engine: Engine<F>, { squads }: Battle<F>): Entrant<F>[][] {
  const bySquad: Entrant<F>[][] = [];
  for (const squad of squads) {
    const { fighter, side, count, tactic, weapon } = squad;
    requireInteger("count", count, 1, SIDE_LIMIT);
    const against = squads.filter((other) => other.side !== side && !other.fighter.down);
    const foes = sum(against.map((other) => other.count));
    const rank = (met: boolean): Map<F, WeaponOf<F>[]> => {
      const ranked = new Map<F, WeaponOf<F>[]>();
      for (const { fighter: foe, side } of against)
        ranked.set(foe, rankAttacks(engine, squad, { foe, foes, place: { side, met } }));
      return ranked;
    };
    const choices = rank(false);
    const closeChoices = engine.startsApart ? rank(true) : choices;
    bySquad.push(
      Array.from({ length: count }, () => ({ fighter, side, tactic, weapon, choices, closeChoices })),
    );
  }
  return bySquad;
}

/** The best attacks as far as the first weapon, since a spell or an ability may run out or have to wait. */
function chosenAmong(ranked: readonly ForecastWeapon[], { weapons }: Fighter): string[] {
  const armed = ranked.findIndex((attack) => weapons.some(({ id }) => id === attack.id));
  const leading = ranked.slice(0, armed < 0 ? undefined : armed + 1);
  return ranked.length > 1 ? [...new Set(leading.map(({ name }) => name))] : [];
}

const isHarmless = <F extends Fighter>({ fighter, choices, closeChoices }: Entrant<F>): boolean =>
  fighter.down ||
  (!fighter.abilities?.some(({ trigger, action }) => trigger !== "used" && action.damage) &&
    [...choices.values(), ...closeChoices.values()].every((attacks) => !attacks.length));

/** Which of a battle's fights to play. */
export interface Batch {
  seed: number;
  batch?: number;
  fights?: number;
}

/**
 * Does once what all of a battle's batches share, and returns the function that plays one. That gives null when
 * nobody can do any harm.
 */
export function forecaster<F extends Fighter>(
  engine: Engine<F>,
  battle: Battle<F>,
): (batch: Batch) => Forecast | null {
  const mustered = entrantsBySquad(engine, battle);
  const entrants = mustered.flat();
  const play = entrants.every(isHarmless) ? null : engine.stage(entrants, battle.targeting);
  const squads = battle.squads.map(({ fighter, count }, index) => {
    const own = mustered[index] ?? [];
    return {
      count,
      places: own.map((entrant) => entrants.indexOf(entrant)),
      armor: engine.armorOf(fighter),
      harmless: !fighter.down && own.every(isHarmless),
      chose: battle.squads.map((foe) => chosenAmong(own[0]?.choices.get(foe.fighter) ?? [], fighter)),
    };
  });

  return ({ seed, batch, fights = FIGHTS }) => {
    requireInteger("fights", fights, 1);
    const rollDie = seededDice(seed, batch);
    if (!play) return null;
    // These grow as needed, as a thread has to send them.
    const lengths: Forecast["lengths"] = { first: [], draw: [], undecided: [], second: [] };
    const totals = entrants.map(() => ({ down: 0, armorLost: 0 }));
    for (let played = 0; played < fights; played++) {
      const { outcome, rounds, bodies } = play(rollDie, played);
      const counts = lengths[outcome];
      while (counts.length < rounds) counts.push(0);
      counts[rounds - 1] = (counts[rounds - 1] ?? 0) + 1;
      totals.forEach((total, index) => {
        total.down += bodies[index]?.wasDown ? 1 : 0;
        total.armorLost += bodies[index]?.armorLost ?? 0;
      });
    }
    const fates = squads.map(({ count, places, armor, harmless, chose }): SquadResult => {
      const mean = (key: "down" | "armorLost"): number =>
        sum(places.map((place) => totals[place]?.[key] ?? 0)) / (count * fights);
      return { down: mean("down"), armor, armorLost: mean("armorLost"), harmless, chose };
    });
    return { fights, lengths, fates };
  };
}
