import { SKILLS, type SkillDefinition, type SkillKey } from "../../src/rules/chaos";
import { entries, entry } from "./entry";
import { WEAPON_LABELS } from "./equipment";

const fields = ({ kind, slots, from }: SkillDefinition): object => ({
  kind,
  slots,
  first: from[0] ?? "",
  second: from[1] ?? "",
});

const OUTRIGHT = "each level adds 1 actual damage and a chance to kill outright.";

export const skills = entries<Exclude<SkillKey, "weapon" | "armory">>(
  {
    backstabbing: [
      "Backstabbing",
      "backstab",
      "Adds actual damage in melee against DV2 of a foe up to man size.",
    ],
    meleeAssassination: ["Melee Assassination", "cloak-dagger", `At -5 AV, ${OUTRIGHT}`],
    missileAssassination: [
      "Missile Assassination",
      "human-target",
      `At -8 AV, ${OUTRIGHT} The 2% a level is Fen Orc's; the rulebook prints 1%.`,
    ],
    magic: ["Magic", "spell-book", "Takes from 10 to 20 slots. Its level adds to the AV of spells."],
    leadership: [
      "Leadership",
      "flag-objective",
      "Allies in a circle 30 feet across gain +1 AV for the fight.",
    ],
    tactics: ["Tactics", "chess-knight", "For the round, DV2 gains 1 and any Awareness bonus."],
    weaponStomp: ["Weapon Stomp", "boot-stomp", "Keeps the Prime Opponent from a dropped weapon."],
    fieldRepair: ["Field Repair", "sewing-needle", "Restores 1 Armor Point for a kit and 2 minutes."],
    binding: ["Binding", "bandage-roll", "Heals 3 HP for a kit."],
    parrying: ["Parrying", "sword-clash", "Moves points from AV to DV1 or DV2 for the round."],
    disarmTraps: ["Disarm Traps", "wolf-trap"],
    finalBlow: ["Final Blow", "decapitation"],
    hiding: ["Hiding", "hidden"],
    openLocks: ["Open Locks", "lockpicks"],
    pickPockets: ["Pick Pockets", "snatch"],
    findTraps: ["Find Traps", "magnifying-glass"],
    gazeEvasion: ["Gaze Evasion", "sight-disabled"],
    blindFighting: ["Blind Fighting", "blindfold"],
    giantFighting: ["Giant Fighting", "giant"],
    missileEvasion: ["Missile Evasion", "dodging"],
    mountedCombat: ["Mounted Combat", "mounted-knight"],
    climbing: ["Climbing", "mountain-climbing"],
    moveSilently: ["Move Silently", "footsteps"],
    tumbling: ["Tumbling", "acrobatic"],
    jeweler: ["Jeweler", "cut-diamond"],
    plantId: ["Plant ID", "herbs-bundle"],
    trackId: ["Track ID", "paw-print"],
    tracking: ["Tracking", "footprint"],
    observation: ["Observation", "semi-closed-eye"],
    brawling: ["Brawling", "punch", "Each level adds 1 to AV when unarmed."],
    throwing: ["Throwing", "thrown-knife", "Each level adds 1 to AV with anything thrown."],
    heraldry: ["Heraldry", "black-flag"],
    history: ["History", "scroll-unfurled"],
    horsemanship: ["Horsemanship", "horse-head"],
    hunting: ["Hunting", "hunting-horn"],
    instruction: ["Instruction", "teacher"],
    instrument: ["Instrument", "lyre"],
    juggling: ["Juggling", "juggler"],
    language: ["Language", "conversation"],
    law: ["Law", "scales"],
    listening: ["Listening", "human-ear"],
    readWrite: ["Read/Write", "quill-ink"],
    running: ["Running", "run"],
    searching: ["Searching", "magnifying-glass"],
    singing: ["Singing", "sing"],
    sleightOfHand: ["Sleight of Hand", "card-pickup"],
    swimming: ["Swimming", "swimfins"],
  },
  (key, label) => entry("skill", "skills", key, label, fields(SKILLS[key])),
);

export const armory = entry(
  "skill",
  "skills",
  "armory",
  [
    "Armory",
    "anvil",
    "At a forge, mends armor and metal shields at 5 minutes a point. Set its kind and slots from your book.",
  ],
  { kind: SKILLS.armory.kind, slots: SKILLS.armory.slots },
);

export const weaponSkills = entries(WEAPON_LABELS, (key, [name, icon]) =>
  entry("skill", "weaponSkills", key, [name, icon, "Each level adds 1 to AV with this weapon."], {
    ...fields(SKILLS.weapon),
    key: "weapon",
  }),
);
