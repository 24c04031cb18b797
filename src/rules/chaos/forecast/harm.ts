// What one attack or action does to one victim.
import { dice } from "../../dice";
import type { Absorption, Harm } from "../../forecast/suffer";
import { PLAIN_ATTACK, type AttackProfile, type AttackRolls } from "../attack";
import { passes, testChance } from "../checks";
import type { HouseRules } from "../house-rules";
import { applyLosses, resolveAttack, type AttackResult } from "../resolution";
import { healthOf, type Victim } from "./fighter";

function suffer(victim: Victim, result: AttackResult): void {
  applyLosses(victim.defender, result);
  victim.armorLost += result.armor + result.shield + result.armorRating + result.shieldRating;
  victim.conditions.out ||= result.slain;
  victim.bleeding ||= result.bleeding;
}

export function takeAttack(
  victim: Victim,
  attack: AttackProfile,
  rolls: AttackRolls,
  rules: HouseRules,
): AttackResult {
  const result = resolveAttack(attack, rolls, victim.defender, victim.fighter.choice, rules);
  suffer(victim, result);
  return result;
}

const ONE_DIE = dice("1d2");

export const harmBy = (rules: HouseRules): Harm<Victim, Absorption & { result: AttackResult }> => ({
  chanceToPass({ tests }, test) {
    const target = tests.for(test);
    return target && testChance(target);
  },
  rollTest({ tests }, test, rollDie) {
    const target = tests.for(test);
    return target && passes(target, rollDie(target.kind === "percent" ? 100 : 20));
  },
  /** As a hit against DV2, in which a plain number is one die. */
  throughArmor({ defender }, { damage }, total) {
    const rolled = damage?.groups.length ? damage : ONE_DIE;
    const attack = { ...PLAIN_ATTACK, kind: "automatic" as const, av: 0, dice: rolled };
    const rolls = { d20: null, damage: total, wear: null, kill: null, quills: null };
    const result = resolveAttack(attack, rolls, defender, { shield: false, total }, rules);
    return { life: result.hp, wear: result.armor, result };
  },
  wearBy: (victim, { result }) => suffer(victim, { ...result, hp: 0 }),
  corrode(victim, amount) {
    const { armor } = victim.defender;
    if (!armor) return;
    const lost = Math.min(amount, armor.points);
    armor.points -= lost;
    victim.armorLost += lost;
  },
  round: Math.floor,
  changeLife(victim, loss, heal) {
    const { defender, fighter } = victim;
    defender.hp -= loss;
    if (!heal) return;
    defender.hp = Math.min(defender.hp + heal, fighter.maxLife);
    victim.bleeding = false;
  },
  isDead: (victim) => healthOf(victim) === "dead",
});
