import { minimumOf, type Dice } from "../../dice";
import type { Odds } from "../../forecast/engine";
import { sum } from "../../numbers";
import { attackDice, type AttackProfile } from "../attack";
import type { Defender } from "../defense";
import type { HouseRules } from "../house-rules";
import { isHit, resolveAttack, type DefenderChoice } from "../resolution";
import { readyRound } from "../rounds";
import type { ChaosFighter, ChaosWeapon } from "./fighter";

/** Each total that dice can show, with its chance. Dice that are not rolled show null. */
function totalsOf(dice: Dice | null): { total: number | null; chance: number }[] {
  if (!dice) return [{ total: null, chance: 1 }];
  let chances = [1];
  for (const { count, faces } of dice.groups) {
    for (let die = 0; die < count; die++) {
      const before = chances;
      let reach = 0;
      chances = Array.from({ length: before.length + faces - 1 }, (_, index) => {
        reach += (before[index] ?? 0) - (before[index - faces] ?? 0);
        return reach / faces;
      });
    }
  }
  const least = minimumOf(dice);
  return chances.map((chance, index) => ({ total: least + index, chance }));
}

/** Averages an attack over every possible roll. The roll against a bare rating costs no HP, so it is left out. */
function expected(
  attack: AttackProfile,
  defender: Defender,
  choice: DefenderChoice,
  rules: HouseRules,
): Omit<Odds, "pace"> {
  const dice = attackDice(attack, defender, rules);
  const damages = totalsOf(dice.damage);
  const mean = { chance: 0, harm: 0, wear: 0 };
  for (const d20 of totalsOf(dice.d20)) {
    for (const damage of damages) {
      const rolls = { d20: d20.total, damage: damage.total, wear: null, kill: null, quills: null };
      const result = resolveAttack(attack, rolls, defender, choice, rules);
      if (!isHit(result)) break;
      const chance = d20.chance * damage.chance;
      mean.chance += chance;
      mean.harm += chance * result.hp;
      mean.wear += chance * (result.armor + result.shield);
    }
  }
  return mean;
}

const average = (values: number[]): number => sum(values) / values.length;

export function odds({ attacks, rate }: ChaosWeapon, foe: ChaosFighter, rules: HouseRules): Odds {
  const each = attacks.map((attack) => expected(attack, foe.defender, foe.choice, rules));
  return {
    chance: average(each.map(({ chance }) => chance)),
    harm: average(each.map(({ harm }) => harm)),
    wear: average(each.map(({ wear }) => wear)),
    pace: attacks.length / readyRound(rate, 0),
  };
}

const UNBREAKABLE = { points: 1e9, max: 1e9, ratingLost: 0 };

/** How many ordinary hits bring a foe down if their armor never wears out. */
export function hitsThroughArmor({ attacks }: ChaosWeapon, foe: ChaosFighter, rules: HouseRules): number {
  const defender = { ...foe.defender, armor: UNBREAKABLE };
  const actualOf = (attack: AttackProfile): number =>
    sum(
      totalsOf(attackDice(attack, defender, rules).damage).map(({ total, chance }) => {
        const rolls = { d20: 10, damage: total, wear: null, kill: null, quills: null };
        return chance * resolveAttack(attack, rolls, defender, { shield: false, hits: true }, rules).hp;
      }),
    );
  // The chances add up to a hair under 1, which must not cost a whole hit.
  return Math.ceil(foe.life / average(attacks.map(actualOf)) - 1e-6);
}
