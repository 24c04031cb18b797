import type { Entrant } from "../../forecast/engine";
import { Field, ROUND_LIMIT, type Body, type Fight, type Tactic } from "../../forecast/field";
import type { RollDie } from "../../numbers";
import type { Facing } from "../defense";
import type { HouseRules } from "../house-rules";
import { compareTurns, readyRound, type Turn } from "../rounds";
import { armorTaken, blow, freshDefender, hasFallen, type ChaosFighter, type ChaosWeapon, type Wearing } from "./fighter";

interface Wielded {
  notchesLeft: number;
  ammo: number;
  readyIn: number;
}

interface Warrior extends Body, Wearing, Turn {
  readonly choices: Entrant<ChaosFighter>["choices"];
  readonly wielded: Wielded[];
  /** The last foe that it attacked in melee. */
  prime: Warrior | null;
  dropped: boolean;
}

function enter({ fighter, side, choices }: Entrant<ChaosFighter>): Warrior {
  const { life, down, speed, player } = fighter;
  const defender = freshDefender(fighter);
  const wielded = fighter.weapons.map(({ notchesLeft, ammo }) => ({
    notchesLeft: notchesLeft ?? Infinity,
    ammo: ammo ?? Infinity,
    readyIn: 1,
  }));
  // No spread: an object that is built by one is several times slower to use.
  return { fighter, side, choices, defender, wielded, life, down, speed, player, armorLost: 0, foe: null, attackers: 0, initiative: null, prime: null, dropped: false };
}

function facingOf({ down, prime }: Warrior, attacker: Warrior): Facing {
  if (down) return "unconscious";
  return prime === attacker ? "prime" : prime ? "elsewhere" : "free";
}

function settle(warrior: Warrior, field: Field<Warrior>): void {
  warrior.life = warrior.defender.hp;
  if (hasFallen(warrior)) field.fell(warrior);
}

function takeTurn(warrior: Warrior, round: number, field: Field<Warrior>, rules: HouseRules): void {
  if (warrior.dropped) {
    warrior.dropped = false;
    return;
  }
  const stateOf = (weapon: ChaosWeapon) => warrior.wielded[warrior.fighter.weapons.indexOf(weapon)];
  const isUsable = (state?: Wielded): boolean => !!state && state.notchesLeft > 0 && state.ammo > 0;
  const foe = field.foeOf(warrior);
  const weapon = foe && warrior.choices.get(foe.fighter)?.find((one) => isUsable(stateOf(one)));
  const state = weapon && stateOf(weapon);
  if (!state || state.readyIn > round) return;

  state.readyIn = readyRound(weapon.rate, round);
  for (const attack of weapon.attacks) {
    const result = blow(attack, foe, facingOf(foe, warrior), rules, field.rollDie);
    foe.armorLost += armorTaken(result);
    if (result.hp) settle(foe, field);
    if (attack.kind === "melee") warrior.prime = foe;
    state.ammo--;
    if (result.notch) state.notchesLeft--;
    warrior.dropped = result.dropped;
    warrior.defender.hp -= result.quills;
    if (result.quills) settle(warrior, field);
    if (warrior.down || warrior.dropped || !isUsable(state)) return;
  }
}

/** Round by round, with initiative rolled afresh for each. */
export function playFight(
  entrants: readonly Entrant<ChaosFighter>[],
  tactics: readonly [Tactic, Tactic],
  rules: HouseRules,
  rollDie: RollDie,
): Fight {
  const field = new Field(entrants.map(enter), tactics, rollDie);
  let round = 0;
  while (round < ROUND_LIMIT && field.isContested) {
    round++;
    const order = field.bodies.filter(({ down }) => !down);
    for (const warrior of order) warrior.initiative = rollDie(6);
    for (const warrior of order.sort(compareTurns)) if (!warrior.down) takeTurn(warrior, round, field, rules);
  }
  return field.end(Math.max(1, round));
}
