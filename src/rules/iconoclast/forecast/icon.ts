// A fighter's state in the middle of one fight.
import { chargesOf, type Arena, type Bearer } from "../../forecast/abilities";
import type { RolledAmounts } from "../../forecast/action";
import type { Battlefield } from "../../forecast/battlefield";
import { tacticOf, type Entrant } from "../../forecast/engine";
import type { Harm } from "../../forecast/suffer";
import { BEATS, type LostTicks } from "../beats";
import {
  HARM,
  hasCollapsed,
  resourcesOf,
  testsOf,
  type IconFighter,
  type IconResources,
  type IconTactic,
  type IconWeapon,
  type Supply,
} from "./fighter";
import type { Ground } from "./ground";

/** The lost ticks as one range. That is enough here, as every answer and every move comes on a beat that is not lost. */
class LostRun implements LostTicks {
  after = 0;
  until = 0;

  has(tick: number): boolean {
    return tick > this.after && tick <= this.until;
  }

  set(tick: number): void {
    this.until = tick;
  }
}

/** An attack that has hit, and waits for its answer. */
interface Blow {
  striker: IconState;
  weapon: IconWeapon;
  roll: number;
  damage: number;
  rider: RolledAmounts | undefined;
}

/** An attack with a weapon, worked out for one foe. */
export interface Aim {
  foe: IconState;
  weapon: IconWeapon;
  supply: Supply | undefined;
  target: number;
  /** What the target number rests on: the modifier for sight, and the moves that the two had made. */
  sight: number;
  moves: number;
}

export const NO_BLOWS: readonly Blow[] = [];

export interface IconState extends Bearer, IconResources {
  readonly fighter: IconFighter;
  readonly entrant: Entrant<IconFighter>;
  readonly remedies: IconTactic["remedies"];
  /** The cost of its cheapest remedy. */
  readonly leastMeta: number;
  readonly lost: LostRun;
  meta: number;
  /** Its last attack with a weapon, if the next may be the same. */
  aim: Aim | null;
  /** In yards, on the line from the first side's starting place to the second's. */
  position: number;
  /** The round of its last move, 0 before the first, and the yards that it moved in that round. */
  movedIn: number;
  yards: number;
  /** How many moves it has made. */
  moves: number;
  /** The attacks that wait for the reaction beat `due`. */
  pending: readonly Blow[];
  due: number;
  /** The last tick in which its turn came. */
  turnIn: number;
  /** The last round in which it tried to get out of a hold. */
  struggledIn: number;
}

/** What all of an icon's fights share, worked out once for a battle. */
interface Kit
  extends Pick<IconTactic, "defense">, Pick<IconState, "entrant" | "remedies" | "leastMeta" | "tests"> {}

export function kitOf(entrant: Entrant<IconFighter>): Kit {
  const { defense, remedies } = tacticOf(entrant.fighter, entrant.tactic) ?? {};
  const leastMeta = remedies?.length ? Math.min(...remedies.map(({ cost }) => cost)) : 0;
  return { entrant, defense, remedies, leastMeta, tests: testsOf(entrant.fighter) };
}

export function enter({ entrant, defense, remedies, leastMeta, tests }: Kit, distance: number): IconState {
  const { fighter, side } = entrant;
  const { life, armorLost, layers, supplies, conditions, standing } = resourcesOf(fighter, defense, tests);
  const { down, meta } = fighter;
  // No spread: an object that is built by one is several times slower to use.
  return {
    fighter,
    side,
    entrant,
    life,
    meta,
    armorLost,
    layers,
    supplies,
    conditions,
    standing,
    down,
    wasDown: down,
    charges: chargesOf(fighter),
    lifeSeen: life,
    wasDead: false,
    remedies,
    leastMeta,
    tests,
    aim: null,
    lost: new LostRun(),
    position: side * distance,
    movedIn: 0,
    yards: 0,
    moves: 0,
    foe: null,
    attackers: 0,
    pending: NO_BLOWS,
    due: 0,
    turnIn: 0,
    struggledIn: 0,
  };
}

export const gapBetween = (icon: IconState, foe: IconState): number => Math.abs(foe.position - icon.position);

const FEET_IN_YARD = 3;

export class Fight implements Arena<IconState> {
  round = 0;
  /** The tick. */
  now = 0;
  hasUpkeep = false;
  readonly perRound = BEATS.length;
  readonly harm: Harm<IconState> = HARM;

  constructor(
    readonly field: Battlefield<IconState>,
    readonly ground: Ground,
    readonly deflectBeats: number,
  ) {}

  /** This beat, or the next if the icon's turn in it has come. */
  startFor({ turnIn }: IconState): number {
    return Math.max(this.now, turnIn + 1);
  }

  settle(icon: IconState): void {
    if (hasCollapsed(icon)) this.field.fell(icon);
    else this.field.raise(icon);
  }

  presentFoeOf({ foe }: IconState): IconState | null {
    return foe;
  }

  isWithin(feet: number, one: IconState, other: IconState): boolean {
    return gapBetween(one, other) * FEET_IN_YARD <= feet;
  }
}
