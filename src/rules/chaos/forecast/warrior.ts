// A fighter's state in the middle of one fight.
import { chargesOf, isReady, type Arena, type Bearer } from "../../forecast/abilities";
import type { Battlefield } from "../../forecast/battlefield";
import { hindranceOf, noConditions } from "../../forecast/conditions";
import type { Harm } from "../../forecast/suffer";
import type { Facing, Protection } from "../defense";
import type { HouseRules } from "../house-rules";
import type { Turn } from "../rounds";
import { freshDefender, freshProtection, hasFallen, type ChaosFighter, type Victim } from "./fighter";
import { armsAgainst, type Arm, type Kit } from "./kit";

/** What is left of a weapon. All uses of one weapon share it. */
export interface Wielded {
  notchesLeft: number;
  ammo: number;
  readyIn: number;
}

export interface Warrior extends Bearer, Victim, Turn {
  readonly fighter: ChaosFighter;
  /** The round of its next turn, from which a condition's time counts. */
  nextTurn: number;
  readonly kit: Kit;
  readonly shield: Protection | null;
  /** In the order of the fighter's weapons. */
  readonly wielded: Wielded[];
  spellPoints: number;
  /** What it last attacked with, what is left of that if it is a weapon, and whom. */
  using: Arm | undefined;
  inHand: Wielded | undefined;
  chosenFor: Warrior | null;
  /** The last foe that it attacked in melee. */
  prime: Warrior | null;
  dropped: boolean;
  led: boolean;
}

export function enter(kit: Kit): Warrior {
  const { fighter, side } = kit.entrant;
  const { life, down, speed, player, spellPoints } = fighter;
  const defender = freshDefender(fighter);
  const shield = defender.shield ?? freshProtection(fighter.shield);
  const wielded = fighter.weapons.map(({ notchesLeft, ammo }) => ({ notchesLeft, ammo, readyIn: 1 }));
  // No spread: an object that is built by one is several times slower to use.
  return {
    fighter,
    side,
    kit,
    tests: kit.tests,
    defender,
    shield,
    wielded,
    life,
    spellPoints,
    down,
    speed,
    player,
    wasDown: down,
    conditions: noConditions(),
    charges: chargesOf(fighter),
    lifeSeen: life,
    wasDead: false,
    bleeding: false,
    armorLost: 0,
    foe: null,
    attackers: 0,
    initiative: 0,
    nextTurn: 1,
    using: undefined,
    inHand: undefined,
    chosenFor: null,
    prime: null,
    dropped: false,
    led: false,
  };
}

export function facingOf({ prime, conditions }: Warrior, attacker: Warrior, round: number): Facing {
  const caught = hindranceOf(conditions, round);
  if (caught) return caught;
  if (!prime || prime.down) return "free";
  return prime === attacker ? "prime" : "elsewhere";
}

export class Fight implements Arena<Warrior> {
  round = 0;
  hasUpkeep = false;
  readonly perRound = 1;

  constructor(
    readonly field: Battlefield<Warrior>,
    readonly rules: HouseRules,
    readonly harm: Harm<Warrior>,
  ) {}

  get now(): number {
    return this.round;
  }

  startFor({ nextTurn }: Warrior): number {
    return nextTurn;
  }

  settle(warrior: Warrior): void {
    warrior.life = warrior.defender.hp;
    if (hasFallen(warrior)) this.field.fell(warrior);
    else this.field.raise(warrior);
  }

  presentFoeOf({ prime }: Warrior): Warrior | null {
    return prime;
  }

  /** Everyone can reach everyone. */
  isWithin(): boolean {
    return true;
  }

  notch({ inHand }: Warrior): void {
    if (inHand) inHand.notchesLeft--;
  }
}

export const isUsable = ({ notchesLeft, ammo }: Wielded): boolean => notchesLeft > 0 && ammo > 0;

const canUse = ({ spellPoints }: Warrior, { casting }: Arm, state: Wielded | undefined): boolean =>
  casting ? casting.cost <= spellPoints : !!state && isUsable(state);

/** The best attack on a foe that is left. The choice is kept while it lasts, unless an ability may have become ready. */
export function attackFor(warrior: Warrior, foe: Warrior, round: number): Arm | undefined {
  const { using, inHand, kit, wielded, charges } = warrior;
  if (foe === warrior.chosenFor && !charges.length && (!using || canUse(warrior, using, inHand)))
    return using;
  warrior.chosenFor = foe;
  for (const attack of armsAgainst(kit, foe.kit)) {
    warrior.inHand = attack.held < 0 ? undefined : wielded[attack.held];
    if (canUse(warrior, attack, warrior.inHand) && isReady(warrior, attack.id, round))
      return (warrior.using = attack);
  }
  return (warrior.using = undefined);
}
