import { beginFight, endRound } from "../../forecast/abilities";
import { Battlefield, ROUND_LIMIT, type FightResult, type Targeting } from "../../forecast/battlefield";
import type { Entrant, TurnAsked, TurnPlan } from "../../forecast/engine";
import { planIn } from "../../forecast/turn-plan";
import type { RollDie } from "../../numbers";
import { succeeds } from "../checks";
import { bloodLoss } from "../dying";
import type { HouseRules } from "../house-rules";
import { compareTurns } from "../rounds";
import { vitalsOf, type ChaosFighter, type ChaosWeapon } from "./fighter";
import { harmBy } from "./harm";
import { intentOf } from "./intent";
import { kitsOf } from "./kit";
import { takeTurn } from "./turn";
import { enter, Fight, type Warrior } from "./warrior";

/** An insertion sort, which on a list this short is several times faster than the built-in one. */
function sortTurns(order: Warrior[]): void {
  let sorted = 0;
  for (const warrior of order) {
    let place = sorted++;
    for (let ahead; place > 0 && (ahead = order[place - 1]) && compareTurns(warrior, ahead) < 0; place--)
      order[place] = ahead;
    order[place] = warrior;
  }
}

/** Leadership is tried once, and Tactics in every round. Neither takes the turn, as the tracker charges none. */
function rollSkills(order: readonly Warrior[], { field, round }: Fight): void {
  for (const { kit, defender, down, conditions, side } of order) {
    defender.tactics = false;
    if (down || conditions.paralyzed > round) continue;
    const { leadership, tactics } = kit;
    if (leadership && round === 1 && succeeds({ roll: field.rollDie(100), base: leadership }))
      for (const ally of order) ally.led ||= ally.side === side;
    if (tactics) defender.tactics = succeeds({ roll: field.rollDie(100), base: tactics });
  }
}

function bleed(warrior: Warrior): void {
  warrior.life = warrior.defender.hp -= bloodLoss(vitalsOf(warrior), warrior.fighter.bleeds);
}

/** Round by round, with initiative rolled afresh for each. */
export function stage(
  entrants: readonly Entrant<ChaosFighter>[],
  targeting: readonly [Targeting, Targeting],
  rules: HouseRules,
): (rollDie: RollDie, played?: number) => FightResult {
  const kits = kitsOf(entrants);
  const hasSkills = kits.some(({ leadership, tactics }) => leadership || tactics);
  // The bleeding and the initiative of the fallen only matter if they can be healed, or their death sets something off.
  const hasHealer =
    kits.some(({ remedies }) => remedies) ||
    entrants.some(({ fighter }) =>
      fighter.abilities?.some(({ trigger, action }) => action.heal || trigger === "death"),
    );
  const harm = harmBy(rules);
  return (rollDie, played = 0) => {
    const warriors = kits.map(enter);
    const field = new Battlefield(warriors, targeting, rollDie);
    const fight = new Fight(field, rules, harm);
    // The ties that the rules leave go to each side in turn.
    const order = played % 2 ? warriors.toReversed() : [...warriors];
    while (fight.round < ROUND_LIMIT && field.isContested) {
      // The tracker rolls a round's initiative before the cards of the round that has ended.
      for (const warrior of warriors) warrior.initiative = warrior.down && !hasHealer ? 0 : rollDie(6);
      sortTurns(order);
      if (hasHealer) for (const warrior of warriors) if (warrior.down) bleed(warrior);
      if (fight.round) endRound(fight, order);
      else beginFight(fight, order);
      if (!field.isContested) break;
      fight.round++;
      if (hasSkills) rollSkills(order, fight);
      for (const warrior of order) {
        warrior.nextTurn = fight.round + 1;
        if (!warrior.down) takeTurn(warrior, fight);
      }
    }
    return field.end(Math.max(1, fight.round));
  };
}

export function planTurn(
  entrants: readonly Entrant<ChaosFighter>[],
  targeting: readonly [Targeting, Targeting],
  rules: HouseRules,
  asked: TurnAsked,
  rollDie: RollDie,
): TurnPlan<ChaosWeapon> | null {
  const warriors = kitsOf(entrants).map(enter);
  const fight = new Fight(new Battlefield(warriors, targeting, rollDie), rules, harmBy(rules));
  fight.round = 1;
  return planIn<ChaosWeapon, Warrior>(fight, asked, (warrior) => {
    for (const one of warriors) one.prime = one.foe;
    return intentOf(warrior, fight);
  });
}
