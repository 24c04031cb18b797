import { icon } from "../src/platform/system";
import { OUR_OWN } from "./abilities";
import { paragraph } from "./chaos/entry";
import { armors, shields, weapons } from "./chaos/equipment";
import { monsterSystem, naturalAttack, type Stats } from "./chaos/monster";
import { races } from "./chaos/races";
import { weaponSkills } from "./chaos/skills";
import { actor, type PackDocument } from "./documents";
import { venomousBite } from "./riders";

const pic = actor({
  key: "chaos/pic",
  name: "Pic",
  type: "adventurer",
  img: icon("cyclops"),
  system: {
    scores: {
      strength: 14.8,
      stamina: 10.7,
      intellect: 6,
      insight: 4.3,
      dexterity: 11.6,
      awareness: 9,
      speed: 3,
      power: 17,
      luck: 12,
    },
    hp: { value: 21 },
    notes: paragraph("The Ghantu of the published example of combat."),
  },
  items: [races.ghantu, weapons.mattockAxe, weaponSkills.mattockAxe, armors.leather],
});

const kameron = actor({
  key: "chaos/kameron",
  name: "Kameron",
  type: "chaosNpc",
  img: icon("visored-helm"),
  system: {
    scores: {
      strength: 7,
      stamina: 6.2,
      intellect: 7,
      insight: 7,
      dexterity: 7,
      awareness: 9.3,
      speed: 3,
      power: 11,
      luck: 11,
    },
    hp: { value: 12 },
    notes: paragraph(
      "Pic's foe in the published example, which gives his Stamina and Awareness. His other scores are samples.",
    ),
  },
  items: [races.human, weapons.scimitar, weaponSkills.scimitar, armors.ring, shields.large],
  prototypeToken: { actorLink: true },
});

const natural = (name: string, img: string, damage: string, attacks = 1): PackDocument =>
  naturalAttack(name.toLowerCase(), name, img, { damage, attacks });

function monster(name: string, img: string, stats: Stats, items: PackDocument[]): PackDocument {
  return actor({
    key: `chaos/${name}`,
    name,
    type: "monster",
    img: icon(img),
    system: monsterSystem(stats, OUR_OWN),
    items,
  });
}

export default [
  pic,
  kameron,
  monster(
    "Cellar Rat",
    "rat",
    { hpFormula: "1d4+2", av: 0, naturalAr: 0, save: 16, speed: 4, size: "smaller" },
    [natural("Bite", "fangs", "1d3")],
  ),
  monster(
    "Ash Wolf",
    "wolf-head",
    { hpFormula: "1d6+10", av: 2, naturalAr: 1, save: 13, speed: 6, size: "man" },
    [natural("Bite", "fangs", "2d4")],
  ),
  monster(
    "Barrow Sentry",
    "skeleton",
    { hpFormula: "1d6+8", av: 1, naturalAr: 0, save: 14, speed: 2, size: "man", undead: true },
    [weapons.shortSword, armors.leather, shields.wooden],
  ),
  monster(
    "Crag Bear",
    "bear-head",
    { hpFormula: "2d6+30", av: 4, naturalAr: 3, save: 11, speed: 4, size: "larger" },
    [natural("Claw", "claw-slashes", "1d6", 2), natural("Bite", "fangs", "2d6")],
  ),
  monster(
    "Marsh Adder",
    "fangs",
    { hpFormula: "1d4+3", av: 2, naturalAr: 0, save: 15, speed: 3, size: "smaller" },
    [venomousBite],
  ),
];
