import { dice, rollDice } from "../../dice";
import { toHundredths, type RollDie, sum } from "../../numbers";
import type { Notice } from "../../text/notice";
import { addScores, type Scores, skillSlots, TRAIT_DICE } from "../characteristics";
import { adjustForRace, type Race } from "../races";
import { MAX_MAGIC_SLOTS, SKILLS } from "../skills";

/** Ruling: a skill whose cost is not published takes one slot, until the GM says otherwise. */
export const UNKNOWN_SLOTS = 1;

export function rollScores(rollDie: RollDie): Scores {
  const roll = (formula: string) => rollDice(dice(formula), rollDie);
  const characteristic = () => addScores(roll("2d6"), roll("1d10") / 10);
  return {
    strength: characteristic(),
    stamina: characteristic(),
    intellect: characteristic(),
    insight: characteristic(),
    dexterity: characteristic(),
    awareness: characteristic(),
    speed: roll(TRAIT_DICE.speed),
    power: roll(TRAIT_DICE.power),
    luck: roll(TRAIT_DICE.luck),
  };
}

export const rollGold = (rollDie: RollDie): number => rollDice(dice("3d6"), rollDie) * 10;

export interface Draft {
  /** As rolled and assigned, before the race. */
  rolled: Scores;
  race: Race;
  gold: number;
  skills: readonly { name: string; slots: number; magic?: boolean }[];
  gear: readonly { price: number }[];
}

export interface Review {
  scores: Scores;
  /** Strength that the race's maximum cut off. */
  lostStrength: number;
  slots: number;
  slotsUsed: number;
  goldLeft: number;
  broken: { skills: Notice[]; gear: Notice[] };
}

export function review({ rolled, race, gold, skills, gear }: Draft): Review {
  const scores = adjustForRace(rolled, race);
  const slots = skillSlots(scores);
  const slotsUsed = sum(skills.map((skill) => skill.slots)) * race.skillCost;
  const broken: Review["broken"] = { skills: [], gear: [] };
  if (slotsUsed > slots) {
    const key = race.skillCost > 1 ? "tooManySlotsDoubled" : "tooManySlots";
    broken.skills.push({ key, data: { spent: slotsUsed, limit: slots } });
  }
  for (const { name, slots } of skills.filter((skill) => skill.magic)) {
    const [min, max] = [SKILLS.magic.slots ?? 0, MAX_MAGIC_SLOTS];
    if (!race.magic) broken.skills.push({ key: "noMagic", data: { name } });
    else if (slots < min || slots > max) broken.skills.push({ key: "magicSlots", data: { name, min, max } });
  }

  const spent = toHundredths(sum(gear.map(({ price }) => price)));
  if (spent > gold) broken.gear.push({ key: "tooLittleGold", data: { spent, limit: gold } });
  return {
    scores,
    lostStrength: addScores(rolled.strength, race.adjustments.strength ?? 0, -scores.strength),
    slots,
    slotsUsed,
    goldLeft: Math.max(toHundredths(gold - spent), 0),
    broken,
  };
}
