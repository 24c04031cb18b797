import type { Defense } from "../defenses";
import type { RollDie } from "../numbers";
import type { ForecastAbility } from "./abilities";
import type { Remedy } from "./action";
import type { FightResult, Targeting, Side } from "./battlefield";
import type { EngineRecipe } from "./jobs";

/** A way to attack: a weapon, or a tactic's spell, power or ability. */
export interface ForecastWeapon {
  id: string;
  name: string;
  /** Whether a fight may pick it by default: it is equipped, and this is its usual use. */
  ready: boolean;
  /** How many foes it reaches, if more than one. */
  targets?: number;
}

/** One way for a fighter to spend its turns, such as casting a spell. */
export interface FighterTactic<W extends ForecastWeapon = ForecastWeapon> {
  id: string;
  name: string;
  /** The attacks that it adds to the weapons. One that is made with a weapon has that weapon's id. */
  attacks?: readonly W[];
  /** It uses those for as long as it can, even where a plain weapon is better. */
  insists?: boolean;
}

/** An actor as plain data, with only what a fight needs. */
export interface Fighter<
  W extends ForecastWeapon = ForecastWeapon,
  T extends FighterTactic<W> = FighterTactic<W>,
> {
  name: string;
  /** Trauma or HP. */
  life: number;
  down: boolean;
  undead?: boolean;
  defenses?: readonly Defense[];
  /** Those that bear on a fight. The ones that take a turn are also among its tactics' attacks and remedies. */
  abilities?: readonly ForecastAbility[];
  weapons: readonly W[];
  /** What it can choose from. The first is its default. */
  tactics: readonly T[];
}

export type WeaponOf<F extends Fighter> = F["weapons"][number];

/** The tactic that has this id, or else the default. */
export const tacticOf = <F extends Fighter>(fighter: F, id?: string): F["tactics"][number] | undefined =>
  fighter.tactics.find((tactic) => tactic.id === id) ?? fighter.tactics[0];

/** Where the foe of an attack stands: on which side, and whether the two have come within reach. */
export interface Place {
  side: Side;
  met: boolean;
}

/** A fighter's place in a battle. Copies of one fighter each have their own. */
export interface Entrant<F extends Fighter> {
  fighter: F;
  side: Side;
  /** The id of its tactic. Absent or unknown means the default. */
  tactic?: string;
  /** The weapons to use on each foe, the best first. */
  choices: ReadonlyMap<F, readonly WeaponOf<F>[]>;
  /** The same once they have come within reach. */
  closeChoices: ReadonlyMap<F, readonly WeaponOf<F>[]>;
  /** The id of the weapon that it was told to use. */
  weapon?: string;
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
  /** Those that the weapon took, in a game that has them, and 1 if they broke it. */
  notches?: number;
  breaks?: number;
}

/** A drill that has not ended after this many turns is given up. */
export const TURN_LIMIT = 1000;

export interface ArmorTotal {
  amount: number;
  unit: "points" | "rating";
}

/** One turn that is to be planned. Fighters are known by their places among the entrants. */
export interface TurnAsked {
  who: number;
  /** Whom each fighter is attacking already, if anyone. */
  foes?: readonly (number | null)[];
  /** The ids of the fighter's abilities that are not ready. */
  waiting?: readonly string[];
}

/** What a fighter does with a turn. */
export interface TurnPlan<W extends ForecastWeapon = ForecastWeapon> {
  /** An attack, or else a remedy. Either has the id of its item. */
  use: W | Remedy;
  /** The places of its targets among the entrants. */
  targets: number[];
}

/** What the forecast needs from a game's rules. It calls the same functions as real play, so the two agree. */
export interface Engine<F extends Fighter> {
  recipe: EngineRecipe;
  /** Whether the sides start out of reach of each other. */
  startsApart?: boolean;
  odds(weapon: WeaponOf<F>, foe: F, place?: Place): Odds;
  /** Attacks a foe who does not strike back until it is down. Null if that takes over `TURN_LIMIT` turns. */
  drill(weapon: WeaponOf<F>, foe: F, rollDie: RollDie, place?: Place): DrillResult | null;
  /** The hits that drop a foe whose armor never fails, in a game where some damage always gets through. */
  hitsThroughArmor?(weapon: WeaponOf<F>, foe: F): number;
  armorOf(fighter: F): ArmorTotal;
  /** Whom a fighter would attack or heal now, and with what. Null if they can do neither. Dice only settle ties. */
  planTurn(
    entrants: readonly Entrant<F>[],
    targeting: readonly [Targeting, Targeting],
    asked: TurnAsked,
    rollDie: RollDie,
  ): TurnPlan<WeaponOf<F>> | null;
  /** Does once what every fight of a battle shares, and returns the function that plays one, after `played` others. */
  stage(
    entrants: readonly Entrant<F>[],
    targeting: readonly [Targeting, Targeting],
  ): (rollDie: RollDie, played?: number) => FightResult;
}
