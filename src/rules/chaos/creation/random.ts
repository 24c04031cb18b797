import { dice } from "../../dice";
import type { RollDie } from "../../numbers";
import { keysOf, pick, type Strength } from "../../random";
import type { ArmorKey, ShieldKey } from "../armor";
import { bodyOf, misfitOf } from "../bodies";
import { type Characteristic, CHARACTERISTICS, type Scores, skillSlots } from "../characteristics";
import { adjustForRace, type RaceKey, RACES } from "../races";
import { type SkillKey, SKILLS } from "../skills";
import { type WeaponKey, WEAPONS } from "../weapons";
import { rollGold, rollScores } from "./review";

const GRADES: Record<Strength, { level: number; armors: ArmorKey[]; shields: ShieldKey[] }> = {
  green: { level: 1, armors: ["padded", "leather"], shields: ["wooden"] },
  regular: { level: 2, armors: ["studdedLeather", "ring"], shields: ["wooden", "small"] },
  veteran: { level: 4, armors: ["ring", "chain"], shields: ["small", "large"] },
  elite: { level: 6, armors: ["banded", "plate"], shields: ["large", "tower"] },
};

/** The order in which characteristics get the best rolls. */
const PRIORITY: Characteristic[] = ["stamina", "dexterity", "strength", "awareness", "intellect", "insight"];

/** Only skills whose cost is published, so that the count of slots is the book's. */
const EXTRAS: SkillKey[] = [
  "parrying",
  "backstabbing",
  "leadership",
  "fieldRepair",
  "binding",
  "weaponStomp",
];

export interface RandomNpc {
  race: RaceKey;
  rolled: Scores;
  scores: Scores;
  gold: number;
  weapon: WeaponKey;
  /** The level of the weapon's skill. */
  level: number;
  armor: ArmorKey;
  shield?: ShieldKey;
  skills: SkillKey[];
}

const fits = (weapon: WeaponKey, race: RaceKey): boolean =>
  !misfitOf(bodyOf(race).wields ?? RACES[race].size, weapon, dice(WEAPONS[weapon].damage));

/** Rolls a legal fighter. A green one keeps its rolls in order; the others assign them by priority. */
export function randomNpc(strength: Strength, rollDie: RollDie): RandomNpc {
  const { level, armors, shields } = GRADES[strength];
  const race = rollDie(2) === 1 ? "human" : pick(keysOf(RACES), rollDie);
  const rolled = rollScores(rollDie);
  const best = CHARACTERISTICS.map((key) => rolled[key]).sort((a, b) => b - a);
  if (strength !== "green") PRIORITY.forEach((key, rank) => (rolled[key] = best[rank] ?? rolled[key]));
  const scores = adjustForRace(rolled, RACES[race]);

  const weapon = pick(
    keysOf(WEAPONS).filter(
      (key) => !WEAPONS[key].missile && WEAPONS[key].rate === "normal" && fits(key, race),
    ),
    rollDie,
  );
  let free = skillSlots(scores) / RACES[race].skillCost - (SKILLS.weapon.slots ?? 0);
  const skills = EXTRAS.filter((key) => {
    const cost = SKILLS[key].slots ?? 0;
    const learns = cost <= free && rollDie(6) <= level;
    if (learns) free -= cost;
    return learns;
  });
  const shield = WEAPONS[weapon].twoHanded ? undefined : pick(shields, rollDie);
  return {
    race,
    rolled,
    scores,
    gold: rollGold(rollDie),
    weapon,
    level,
    armor: pick(armors, rollDie),
    shield,
    skills,
  };
}
