import type { RollDie } from "../numbers";
import type { FightResult, Tactic, Side } from "./battlefield";

export interface ForecastWeapon {
  id: string;
  name: string;
  /** Whether a fight may pick it by default: it is equipped, and this is its usual use. */
  ready: boolean;
}

/** One way for a fighter to spend its turns, such as casting a spell. */
export interface FighterTactic {
  id: string;
  name: string;
}

/** An actor as plain data, with only what a fight needs. */
export interface Fighter<W extends ForecastWeapon = ForecastWeapon> {
  name: string;
  /** Trauma or HP. */
  life: number;
  down: boolean;
  weapons: readonly W[];
  /** What it can choose from. The first is its default. */
  tactics: readonly FighterTactic[];
}

export type WeaponOf<F extends Fighter> = F["weapons"][number];

/** A fighter's place in a battle. Copies of one fighter each have their own. */
export interface Entrant<F extends Fighter> {
  fighter: F;
  side: Side;
  /** The id of its tactic. Absent or unknown means the default. */
  tactic?: string;
  /** The weapons to use on each foe, the best first. */
  choices: ReadonlyMap<F, readonly WeaponOf<F>[]>;
}

/** What one attack does on average, exactly, with its misses counted in. */
export interface Odds {
  chance: number;
  /** Life lost. */
  harm: number;
  /** Armor lost. */
  wear: number;
  /** Attacks a turn. */
  pace: number;
}

/** The result of a drill: attacking a foe who does not strike back until that foe is down. */
export interface DrillResult {
  hits: number;
  turns: number;
}

/** A drill that has not ended after this many turns is given up. */
export const TURN_LIMIT = 1000;

export interface ArmorTotal {
  amount: number;
  unit: "points" | "rating";
}

/** What the forecast needs from a game's rules. It calls the same functions as real play, so the two agree. */
export interface Engine<F extends Fighter> {
  odds(weapon: WeaponOf<F>, foe: F): Odds;
  /** Attacks a foe who does not strike back until it is down. Null if that takes over `TURN_LIMIT` turns. */
  drill(weapon: WeaponOf<F>, foe: F, rollDie: RollDie): DrillResult | null;
  /** The hits that drop a foe whose armor never fails, in a game where some damage always gets through. */
  hitsThroughArmor?(weapon: WeaponOf<F>, foe: F): number;
  armorOf(fighter: F): ArmorTotal;
  /** Does once what every fight of a battle shares, and returns the function that plays one. */
  stage(
    entrants: readonly Entrant<F>[],
    tactics: readonly [Tactic, Tactic],
  ): (rollDie: RollDie) => FightResult;
}
