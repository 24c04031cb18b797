import { about, list, ours, p, page, table } from "./html";

export const chaosPages = [
  page(
    "To Hit",
    about("Forge: Out of Chaos"),
    p(
      "An attack hits when <strong>d20 reaches 10 + DV − AV</strong>. A natural 20 always hits. A natural 1 misses, and the weapon is dropped.",
    ),
    table(
      ["Number", "From", "Used"],
      ["AV", "weapon skill level + Dexterity modifier + bonuses", "to attack"],
      [
        "DV1",
        "Armor Rating + Shield Rating + Awareness modifier",
        "against the foe whom you are fighting, your Prime Opponent",
      ],
      [
        "DV2",
        "Armor Rating alone",
        "against other foes, missiles, ambushes, and attacks from the flank or rear",
      ],
    ),
    list(
      "A round is a minute. Everyone rolls 1d6 for initiative each round, and the highest goes first.",
      ours("your Prime Opponent is the foe whom you last attacked in melee."),
      "A save succeeds when d20 + modifiers reaches 20 − Luck.",
    ),
  ),
  page(
    "Damage and Armor",
    p(
      "Roll the weapon's dice, and add the Strength modifier in melee. <strong>Each die sends 1 point of actual damage to Hit Points, and armor takes the rest.</strong> What the armor cannot take goes to Hit Points too.",
    ),
    list(
      "Crossbows and long bows work the other way around: the armor takes 1 a die.",
      "Against DV1, the defender may put the armor's share on a shield.",
      "On a natural 20, Hit Points and armor each take the whole total, and the weapon gains a notch. At its limit, it breaks.",
      "A rating is a tenth of the points that are left, rounded up (inferred). Natural armor has no points and never wears.",
      "Field Repair mends armor, and Armory also metal shields. Nothing at 0 points can be mended.",
    ),
    p(
      "At exactly 0 Hit Points you are unconscious. Below 0 you bleed 1 a round, and you die at minus your Stamina.",
    ),
  ),
  page(
    "Skills and Credits",
    p(
      "Each success with a skill earns a credit. When the adventure ends, roll d100 for each credit in turn.",
    ),
    table(
      ["Kind", "Gains 1 on its base", "Then"],
      ["Basic", "never", "–"],
      ["Percentage", "on a roll at or over the base", "–"],
      [
        "Leveled",
        "on a roll at or under the base",
        "At 100 it rises a level. The base starts over, 4 lower for each level past the first",
      ],
    ),
    list(
      "A character has Intellect + Insight skill slots, and twice their Stamina in Hit Points, both rounded down.",
      "Spell Points start at twice Power. Each new level of Magic adds Power + 1d6.",
    ),
    p(
      "<strong>Create character</strong>, in the Actors directory, walks through making an adventurer. <strong>Advance party</strong> rolls everyone's credits.",
    ),
  ),
  page(
    "House Rules",
    p("These five come from the Fen Orc blog, not from the book. Each is a world setting, and starts off."),
    list(
      "Missiles strike at DV1.",
      "DV2 keeps an Awareness penalty.",
      "An assassination leaves its victim at 0 Hit Points and bleeding, not dead.",
      "Weapons deal fixed damage: their average, rounded up.",
      "An NPC's armor has no points, only a rating that good hits wear down.",
    ),
  ),
];
