import {
  Battlefield,
  ROUND_LIMIT,
  type FighterState,
  type FightResult,
  type Tactic,
} from "../../forecast/battlefield";
import type { Entrant } from "../../forecast/engine";
import type { RollDie } from "../../numbers";
import type { Facing, Protection } from "../defense";
import type { HouseRules } from "../house-rules";
import { compareTurns, readyRound, type Turn } from "../rounds";
import {
  armorTaken,
  freshDefender,
  hasFallen,
  rollAndApply,
  type ChaosFighter,
  type ChaosWeapon,
  type Victim,
} from "./fighter";

interface Wielded {
  readonly weapon: ChaosWeapon;
  notchesLeft: number;
  ammo: number;
  readyIn: number;
}

interface Warrior extends FighterState, Victim, Turn {
  readonly choices: Entrant<ChaosFighter>["choices"];
  readonly shield: Protection | null;
  readonly wielded: Wielded[];
  /** What it last attacked with, and whom. */
  inHand: Wielded | undefined;
  chosenFor: Warrior | null;
  /** The last foe that it attacked in melee. */
  prime: Warrior | null;
  dropped: boolean;
}

function enter({ fighter, side, choices }: Entrant<ChaosFighter>): Warrior {
  const { life, down, speed, player } = fighter;
  const defender = freshDefender(fighter);
  const shield = defender.shield ?? (fighter.shield && { ...fighter.shield });
  const wielded = fighter.weapons.map((weapon) => ({
    weapon,
    notchesLeft: weapon.notchesLeft,
    ammo: weapon.ammo,
    readyIn: 1,
  }));
  // No spread: an object that is built by one is several times slower to use.
  return {
    fighter,
    side,
    choices,
    defender,
    shield,
    wielded,
    life,
    down,
    speed,
    player,
    armorLost: 0,
    foe: null,
    attackers: 0,
    initiative: 0,
    inHand: undefined,
    chosenFor: null,
    prime: null,
    dropped: false,
  };
}

function facingOf({ prime }: Warrior, attacker: Warrior): Facing {
  if (!prime || prime.down) return "free";
  return prime === attacker ? "prime" : "elsewhere";
}

function settle(warrior: Warrior, field: Battlefield<Warrior>): void {
  warrior.life = warrior.defender.hp;
  if (hasFallen(warrior)) field.fell(warrior);
}

const isUsable = ({ notchesLeft, ammo }: Wielded): boolean => notchesLeft > 0 && ammo > 0;

function rearm(warrior: Warrior, foe: Warrior): void {
  const { choices, wielded, fighter } = warrior;
  const stateOf = (weapon: ChaosWeapon) => wielded[fighter.weapons.indexOf(weapon)];
  warrior.inHand = choices
    .get(foe.fighter)
    ?.map(stateOf)
    .find((state) => state && isUsable(state));
  warrior.chosenFor = foe;
}

function takeTurn(warrior: Warrior, round: number, field: Battlefield<Warrior>, rules: HouseRules): void {
  if (warrior.dropped) {
    warrior.dropped = false;
    return;
  }
  const foe = field.foeOf(warrior);
  if (!foe) return;
  if (foe !== warrior.chosenFor || (warrior.inHand && !isUsable(warrior.inHand))) rearm(warrior, foe);
  const state = warrior.inHand;
  if (!state || state.readyIn > round) return;

  const { weapon } = state;
  state.readyIn = readyRound(weapon.rate, round);
  warrior.defender.shield = weapon.twoHanded ? null : warrior.shield;
  for (const attack of weapon.attacks) {
    const result = rollAndApply(attack, foe, facingOf(foe, warrior), rules, field.rollDie);
    foe.armorLost += armorTaken(result);
    if (result.hp) settle(foe, field);
    if (attack.kind === "melee") warrior.prime = foe;
    state.ammo--;
    if (result.notch) state.notchesLeft--;
    warrior.dropped = result.dropped;
    warrior.defender.hp -= result.quills;
    if (result.quills) settle(warrior, field);
    if (foe.down || warrior.down || warrior.dropped || !isUsable(state)) return;
  }
}

/** An insertion sort, which on a list this short is several times faster than the built-in one. */
function sortTurns(order: Warrior[]): void {
  order.forEach((warrior, place) => {
    for (let ahead; place > 0 && (ahead = order[place - 1]) && compareTurns(warrior, ahead) < 0; place--)
      order[place] = ahead;
    order[place] = warrior;
  });
}

/** Round by round, with initiative rolled afresh for each. */
export function stage(
  entrants: readonly Entrant<ChaosFighter>[],
  tactics: readonly [Tactic, Tactic],
  rules: HouseRules,
): (rollDie: RollDie) => FightResult {
  let played = 0;
  return (rollDie) => {
    const field = new Battlefield(entrants.map(enter), tactics, rollDie);
    // The ties that the rules leave go to each side in turn.
    const order = played++ % 2 ? field.bodies.toReversed() : [...field.bodies];
    let round = 0;
    while (round < ROUND_LIMIT && field.isContested) {
      round++;
      for (const warrior of field.bodies) warrior.initiative = warrior.down ? 0 : rollDie(6);
      sortTurns(order);
      for (const warrior of order) if (!warrior.down) takeTurn(warrior, round, field, rules);
    }
    return field.end(Math.max(1, round));
  };
}
