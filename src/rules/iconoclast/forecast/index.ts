import { TURN_LIMIT, type DrillResult, type Engine, type Odds } from "../../forecast/engine";
import { sum, type RollDie } from "../../numbers";
import { absorb } from "../armor";
import { avoidChance, succeeds } from "../checks";
import { damage } from "../damage";
import { stage, type BeatSettings } from "./fight";
import {
  chooseDefense,
  resourcesOf,
  hasCollapsed,
  takeHit,
  type IconFighter,
  type IconWeapon,
} from "./fighter";

export type { IconFighter, IconWeapon };

function odds(weapon: IconWeapon, foe: IconFighter): Odds {
  const { target, multiplier, maxDamage } = weapon;
  const victim = resourcesOf(foe);
  const total = { chance: 0, harm: 0, wear: 0, pace: 1 };
  for (let roll = 1; roll <= 100 && succeeds({ roll, target }); roll++) {
    const dealt = damage({ roll, multiplier, maxDamage });
    const lands =
      (1 - avoidChance({ target: chooseDefense(victim, weapon, dealt).target, damage: dealt })) / 100;
    const { trauma, wear } = absorb({ damage: dealt, layers: foe.layers });
    total.chance += lands;
    total.harm += lands * trauma;
    total.wear += lands * sum(wear);
  }
  return total;
}

function drill(weapon: IconWeapon, foe: IconFighter, rollDie: RollDie): DrillResult | null {
  const { target, multiplier, maxDamage } = weapon;
  const victim = resourcesOf(foe);
  let hits = 0;
  for (let turns = 1; turns <= TURN_LIMIT; turns++) {
    const roll = rollDie(100);
    if (!succeeds({ roll, target })) continue;
    const dealt = damage({ roll, multiplier, maxDamage });
    if (takeHit(victim, dealt, chooseDefense(victim, weapon, dealt), rollDie)) hits++;
    if (hasCollapsed(victim)) return { hits, turns };
  }
  return null;
}

export const iconoclastEngine = (timing: BeatSettings): Engine<IconFighter> => ({
  odds,
  drill,
  armorOf: ({ layers }) => ({ amount: sum(layers.map(({ capacity }) => capacity)), unit: "points" }),
  stage: (entrants, tactics) => stage(entrants, tactics, timing),
});
