// Where a fight takes place, and what that adds to its target numbers.
import type { Conditions } from "../../forecast/conditions";
import type { Side } from "../../forecast/battlefield";
import { totalOf } from "../../numbers";
import { distanceBand, modifierTerms, type Situation } from "../modifiers";

export interface Terrain extends Pick<Situation, "darkness" | "glare"> {
  /** The yards between the sides. Without it everyone is in reach, and no range counts. */
  distance?: number | null;
  /** The percentage of each side that is hidden. */
  cover?: readonly [number, number];
}

/** Our assumption: how many yards a melee weapon reaches. */
export const REACH = 1;

// PE only bears on drinks.
const modifierOf = (situation: Situation): number => totalOf(modifierTerms(situation, 0));

/** The cards' modifiers for a terrain. Each is worked out once, as that costs more than a whole attack. */
export class Ground {
  readonly distance: number | null;
  readonly #light: number;
  readonly #blind = modifierOf({ darkness: "total" });
  readonly #cover: number[];
  /** Two for each yard, the second for a long gun. */
  readonly #ranges: number[] = [];

  constructor({ distance = null, darkness, glare, cover = [0, 0] }: Terrain) {
    this.distance = distance;
    this.#light = modifierOf({ darkness, glare });
    this.#cover = cover.map((hidden) => modifierOf({ cover: hidden }));
  }

  get startsApart(): boolean {
    return (this.distance ?? 0) > REACH;
  }

  /** For attacks and defenses. Blindness takes the place of the light. */
  sight({ blind }: Conditions, tick: number): number {
    return blind > tick ? this.#blind : this.#light;
  }

  cover(side: Side): number {
    return this.#cover[side] ?? 0;
  }

  /** For a ranged weapon at this many yards. */
  range(yards: number, longGun = false): number {
    if (this.distance === null) return 0;
    const whole = Math.round(yards);
    return (this.#ranges[2 * whole + (longGun ? 1 : 0)] ??= modifierOf(distanceBand(whole, longGun)));
  }
}
