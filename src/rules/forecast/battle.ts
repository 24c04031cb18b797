import { requireInteger } from "../arguments";
import { sum } from "../numbers";
import type { ArmorTotal, Engine, Entrant, Fighter, WeaponOf } from "./engine";
import { ROUND_LIMIT, type FightOutcome, type Tactic, type Side } from "./battlefield";
import { seededDice, type Work } from "./work";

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
  tactics: readonly [Tactic, Tactic];
}

/** How each member of a squad fares, on average. */
export interface SquadResult {
  down: number;
  armor: ArmorTotal;
  armorLost: number;
  /** None of its weapons can take life or armor from any foe. */
  harmless: boolean;
}

export interface Forecast {
  fights: number;
  /** For each outcome, how many fights lasted one round, two rounds and so on. */
  lengths: Record<FightOutcome, number[]>;
  /** In the order of the squads. */
  fates: SquadResult[];
}

/** The weapons that can hurt a foe, best first: the chosen one, then by life taken per turn, then by armor. */
function rankWeapons<F extends Fighter>(engine: Engine<F>, squad: Squad<F>, foe: F): WeaponOf<F>[] {
  return squad.fighter.weapons
    .filter(({ id, ready }) => ready || id === squad.weapon)
    .map((weapon) => ({ weapon, chosen: Number(weapon.id === squad.weapon), ...engine.odds(weapon, foe) }))
    .filter(({ harm, wear }) => harm + wear > 0)
    .sort((a, b) => b.chosen - a.chosen || b.harm * b.pace - a.harm * a.pace || b.wear - a.wear)
    .map(({ weapon }) => weapon);
}

/** Makes one entrant for each member of each squad, with its weapons ranked against every foe. */
export function* entrantsBySquad<F extends Fighter>(
  engine: Engine<F>,
  { squads }: Battle<F>,
): Work<Entrant<F>[][]> {
  const bySquad: Entrant<F>[][] = [];
  for (const squad of squads) {
    const { fighter, side, count, tactic } = squad;
    requireInteger("count", count, 1, SIDE_LIMIT);
    const choices = new Map<F, WeaponOf<F>[]>();
    for (const foe of squads.filter((other) => other.side !== side && !other.fighter.down)) {
      choices.set(foe.fighter, rankWeapons(engine, squad, foe.fighter));
      yield 0;
    }
    bySquad.push(Array.from({ length: count }, () => ({ fighter, side, tactic, choices })));
  }
  return bySquad;
}

const isHarmless = <F extends Fighter>({ fighter, choices }: Entrant<F>): boolean =>
  fighter.down || [...choices.values()].every((weapons) => !weapons.length);

/** Plays a battle many times over. Null when nobody in it can do any harm. */
export function* forecast<F extends Fighter>(
  engine: Engine<F>,
  battle: Battle<F>,
  { seed, fights = FIGHTS }: { seed: number; fights?: number },
): Work<Forecast | null> {
  requireInteger("fights", fights, 1);
  const rollDie = seededDice(seed);
  const mustered = yield* entrantsBySquad(engine, battle);
  const entrants = mustered.flat();
  if (entrants.every(isHarmless)) return null;

  const play = engine.stage(entrants, battle.tactics);
  const none = (): number[] => Array.from({ length: ROUND_LIMIT }, () => 0);
  const lengths = { first: none(), draw: none(), undecided: none(), second: none() };
  const totals = entrants.map((entrant) => ({ entrant, downs: 0, armorLost: 0 }));
  for (let played = 1; played <= fights; played++) {
    const { outcome, rounds, bodies } = play(rollDie);
    lengths[outcome][rounds - 1] = (lengths[outcome][rounds - 1] ?? 0) + 1;
    totals.forEach((total, index) => {
      total.downs += Number(bodies[index]?.down);
      total.armorLost += bodies[index]?.armorLost ?? 0;
    });
    yield played / fights;
  }

  const fates = battle.squads.map(({ fighter, count }, index): SquadResult => {
    const own = totals.filter(({ entrant }) => mustered[index]?.includes(entrant));
    return {
      down: sum(own.map(({ downs }) => downs)) / (count * fights),
      armor: engine.armorOf(fighter),
      armorLost: sum(own.map(({ armorLost }) => armorLost)) / (count * fights),
      harmless: !fighter.down && own.every(({ entrant }) => isHarmless(entrant)),
    };
  });
  return { fights, lengths, fates };
}
