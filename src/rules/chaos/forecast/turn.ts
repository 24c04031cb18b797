// One fighter's turn. Dice are rolled in the order that the cards roll them.
import { afflict, countUse, feelBlows, feelWounds, perform } from "../../forecast/abilities";
import { discardAmounts, rollAmounts, type ForecastAction } from "../../forecast/action";
import { struggle } from "../../forecast/suffer";
import { rollAttack, type TargetTraits } from "../attack";
import { succeeds } from "../checks";
import { isHit } from "../resolution";
import { readyRound } from "../rounds";
import { backfires } from "../spells";
import type { Casting, Rider } from "./fighter";
import { takeAttack } from "./harm";
import { foeFor, healingBy } from "./intent";
import { attacksOf, type Arm } from "./kit";
import { attackFor, facingOf, isUsable, type Fight, type Warrior } from "./warrior";

/** Spends a spell's points, and rolls its chance of success and then its pumps' risk. Returns whether it works. */
function cast(caster: Warrior, { cost, chance, risk }: Casting, fight: Fight): boolean {
  const { field } = fight;
  caster.spellPoints -= cost;
  const works = chance >= 100 || succeeds({ roll: field.rollDie(100), base: chance });
  if (risk && backfires(risk, field.rollDie(100))) {
    caster.defender.hp -= risk.damage;
    fight.settle(caster);
    feelWounds(fight, caster);
  }
  return works;
}

/** Uses a spell or an ability that makes no attack. */
function useAction(
  user: Warrior,
  { id, action }: { id: string; action: ForecastAction },
  casting: Casting,
  on: Warrior[],
  fight: Fight,
): void {
  countUse(user, id, fight.round);
  const rolled = rollAmounts(action, fight.field.rollDie, on.length);
  if (cast(user, casting, fight)) perform(fight, user, on, rolled);
}

/** A blow's place among its weapon's attacks, whom it hit, and with what roll. */
interface Hit {
  blow: number;
  victim: Warrior;
  d20: number | null;
}

const traitsOf = (victims: Warrior[]): TargetTraits => ({
  npc: victims.some(({ defender }) => defender.npc),
  quills: victims.some(({ defender }) => defender.quills),
});

/** Strikes each of a weapon's blows, until someone falls or the weapon gives out. Adds those that hit to `hits`. */
function strike(
  warrior: Warrior,
  weapon: Arm,
  foe: Warrior,
  victims: Warrior[],
  fight: Fight,
  hits: Hit[] | undefined,
): void {
  const { field, rules, round } = fight;
  const state = warrior.inHand;
  const traits = weapon.targets ? traitsOf(victims) : foe.defender;
  let blow = 0;
  for (const attack of attacksOf(weapon, warrior.led, warrior.conditions.blind > round)) {
    const rolls = rollAttack(attack, traits, rules, field.rollDie);
    for (const victim of victims) {
      victim.defender.facing = facingOf(victim, warrior, round);
      const result = takeAttack(victim, attack, rolls, rules);
      if (result.hp) fight.settle(victim);
      if (hits && isHit(result)) hits.push({ blow, victim, d20: rolls.d20 });
      if (state && result.notch) state.notchesLeft--;
      warrior.dropped = result.dropped;
      warrior.defender.hp -= result.quills;
      if (result.quills) fight.settle(warrior);
    }
    if (attack.kind === "melee" || attack.kind === "touch") warrior.prime = foe;
    if (state) state.ammo--;
    if (foe.down || warrior.down || warrior.dropped || (state && !isUsable(state))) return;
    blow++;
  }
}

/** Plays the riders of a turn's hits, and then what the hits set off. */
function followHits(
  warrior: Warrior,
  riders: readonly Rider[],
  targets: Warrior[],
  hits: Hit[],
  fight: Fight,
): void {
  const rolled = riders.map(({ action }) => rollAmounts(action, fight.field.rollDie, targets.length));
  for (const { blow, victim } of hits) {
    const amounts = rolled[riders.findIndex(({ blows }) => blows.includes(blow))];
    if (amounts) afflict(fight, warrior, victim, amounts, targets.indexOf(victim));
  }
  for (const victim of targets) {
    const naturals = victim.charges.length
      ? hits.filter((hit) => hit.victim === victim).map(({ d20 }) => d20)
      : [];
    if (naturals.length) feelBlows(fight, victim, warrior, naturals);
  }
}

export function takeTurn(warrior: Warrior, fight: Fight): void {
  const { field, round } = fight;
  if (warrior.conditions.paralyzed > round) return;
  if (warrior.conditions.lasting.length) struggle(fight.harm, warrior, round, field.rollDie);
  const healing = warrior.kit.remedies && healingBy(warrior, fight);
  if (healing) return useAction(warrior, healing.use, healing.use, healing.targets, fight);
  if (warrior.dropped) {
    warrior.dropped = false;
    return;
  }
  const foe = foeFor(warrior, fight);
  const weapon = foe && attackFor(warrior, foe, round);
  if (!weapon) return;
  const { id, casting, action, riders } = weapon;
  const victims = weapon.targets ? field.around(foe, weapon.targets) : [foe];
  if (casting && action) return useAction(warrior, { id, action }, casting, victims, fight);

  const state = warrior.inHand;
  if (state) {
    if (state.readyIn > round) return;
    state.readyIn = readyRound(weapon.rate, round);
    warrior.defender.shield = weapon.twoHanded ? null : warrior.shield;
  }
  const hits: Hit[] | undefined = riders || weapon.targets || foe.charges.length ? [] : undefined;
  strike(warrior, weapon, foe, victims, fight, hits);
  if (casting) cast(warrior, casting, fight);
  if (hits?.length) followHits(warrior, riders ?? [], victims, hits, fight);
  // A card rolls its riders' dice, hit or miss.
  else if (riders) for (const { action } of riders) discardAmounts(action, field.rollDie, victims.length);
  // Quills may have hurt the attacker.
  feelWounds(fight, warrior);
}
