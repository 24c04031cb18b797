import { TURN_LIMIT, type ArmorTotal, type DrillResult, type Engine } from "../../forecast/engine";
import type { RollDie } from "../../numbers";
import { ratingOf, usesBareRating } from "../defense";
import type { HouseRules } from "../house-rules";
import { isHit } from "../resolution";
import { readyRound } from "../rounds";
import { stage } from "./fight";
import { freshDefender, hasFallen, rollAndApply, type ChaosFighter, type ChaosWeapon } from "./fighter";
import { hitsThroughArmor, odds } from "./odds";

export type { ChaosFighter, ChaosWeapon };

function drill(
  weapon: ChaosWeapon,
  foe: ChaosFighter,
  rules: HouseRules,
  rollDie: RollDie,
): DrillResult | null {
  const victim = { fighter: foe, defender: freshDefender(foe) };
  let hits = 0;
  for (let turns = 1; turns <= TURN_LIMIT; turns = readyRound(weapon.rate, turns)) {
    for (const attack of weapon.attacks) {
      if (isHit(rollAndApply(attack, victim, "prime", rules, rollDie))) hits++;
      if (hasFallen(victim)) return { hits, turns };
    }
  }
  return null;
}

function armorOf({ defender, shield }: ChaosFighter, rules: HouseRules): ArmorTotal {
  const { armor } = defender;
  return usesBareRating(defender, rules)
    ? { amount: ratingOf(armor, true) + ratingOf(shield, true), unit: "rating" }
    : { amount: (armor?.points ?? 0) + (shield?.points ?? 0), unit: "points" };
}

export const chaosEngine = (rules: HouseRules): Engine<ChaosFighter> => ({
  odds: (weapon, foe) => odds(weapon, foe, rules),
  drill: (weapon, foe, rollDie) => drill(weapon, foe, rules, rollDie),
  hitsThroughArmor: (weapon, foe) => hitsThroughArmor(weapon, foe, rules),
  armorOf: (fighter) => armorOf(fighter, rules),
  stage: (entrants, tactics) => stage(entrants, tactics, rules),
});
