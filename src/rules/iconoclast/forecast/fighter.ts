import type { Fighter, ForecastWeapon } from "../../forecast/engine";
import type { RollDie } from "../../numbers";
import type { Layer } from "../armor";
import { avoidChance } from "../checks";
import { resolveHit, type AnswerChoice, dying } from "../damage";

/** What a weapon can run out of. Null is no limit. */
export interface Supply {
  ammo: number | null;
  capacity: number | null;
}

export interface IconWeapon extends ForecastWeapon {
  target: number;
  multiplier: number;
  maxDamage: number | null;
  deflectable: boolean;
  /** Its index in its owner's `supplies`. All multipliers of one weapon share it. */
  supply: number;
}

export interface IconFighter extends Fighter<IconWeapon> {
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
}

export const resourcesOf = (fighter: IconFighter): IconResources => ({
  fighter,
  life: fighter.life,
  armorLost: 0,
  layers: fighter.layers.map(({ durability, capacity }) => ({ durability, capacity })),
  supplies: fighter.supplies.map(({ ammo, capacity }) => ({ ammo, capacity })),
});

const UNMARKED = { slain: 0, bleeding: 0, stabilized: 0, knockedOut: 0 };

export function hasCollapsed({ life, fighter }: IconResources): boolean {
  const { dead, unconscious } = dying({ trauma: life, pe: fighter.pe, marks: UNMARKED });
  return dead || unconscious;
}

export interface ChosenDefense {
  choice: AnswerChoice;
  target: number;
  held: Supply | undefined;
}

export const ABSORB: ChosenDefense = { choice: "absorb", target: 0, held: undefined };

/** Picks the fighter's automatic defense where it is legal, and otherwise the one with the best odds. */
export function chooseDefense(
  { fighter, supplies }: IconResources,
  { deflectable }: IconWeapon,
  damage: number,
): ChosenDefense {
  const { standing, dodge, guards } = fighter;
  if (standing === "absorb") return ABSORB;
  const guard =
    deflectable && standing !== "dodge" && guards.find(({ supply }) => supplies[supply]?.capacity !== 0);
  const dodging = avoidChance({ target: dodge, damage });
  if (guard && (standing === "deflect" || avoidChance({ target: guard.target, damage }) > dodging))
    return { choice: "deflect", target: guard.target, held: supplies[guard.supply] };
  return dodging > 0 || standing === "dodge" ? { choice: "dodge", target: dodge, held: undefined } : ABSORB;
}

/** Rolls a defense and applies the damage that gets past it. Returns whether the attack landed. */
export function takeHit(
  victim: IconResources,
  damage: number,
  answer: ChosenDefense,
  rollDie: RollDie,
): boolean {
  const { choice, target, held } = answer;
  const { avoided, trauma, wear, heldWear } = resolveHit({
    damage,
    reaction: choice === "absorb" ? null : { roll: rollDie(100), target },
    heldCapacity: held?.capacity,
    layers: victim.layers,
  });
  if (held?.capacity) held.capacity -= heldWear;
  if (avoided) return false;
  victim.life -= trauma;
  victim.armorLost += damage - trauma;
  victim.layers.forEach((layer, index) => (layer.capacity -= wear[index] ?? 0));
  return true;
}
