import { SCHOOLS, type School } from "../../src/rules/chaos";
import { icon } from "../../src/platform/system";
import { adds } from "../abilities";
import { item, type EffectSource, type PackDocument } from "../documents";
import { paragraph } from "./entry";
import { PUMP_RISKS } from "./spells";

function sample(
  [name, img, remark]: [name: string, img: string, remark: string],
  school: School,
  system: object,
  changes?: EffectSource["changes"],
): PackDocument {
  const pumps = SCHOOLS[school].pump && { pumpCost: 3, risks: PUMP_RISKS };
  return item({
    key: `chaos/spells/sample/${name}`,
    name,
    type: "spell",
    img,
    folder: "chaos/spells",
    system: { school, delivery: "other", sample: true, notes: paragraph(remark), ...pumps, ...system },
    effects: changes && [{ name, changes }],
  });
}

export const sampleSpells = [
  sample(["Mend Flesh", icon("healing"), "Closes one creature's wounds."], "berethenu", {
    cost: 6,
    range: "Touch",
    action: { heal: "1d6+1" },
  }),
  sample(
    ["War Blessing", icon("angel-wings"), "Gives allies +1 AV and +1 on saves."],
    "grom",
    { cost: 8, range: "20 feet", action: { reach: "several", duration: { amount: "3", unit: "rounds" } } },
    [adds("bonus.av", 1), adds("bonus.save", 1)],
  ),
  sample(["Grave Grip", icon("skeletal-hand"), "Cold hands hold one foe still."], "necromancy", {
    cost: 8,
    range: "30 feet",
    sideEffect: "The caster's fingers go numb",
    action: {
      test: { key: "magic" },
      conditions: { c1: "paralyzed" },
      duration: { amount: "1d3", unit: "rounds" },
    },
  }),
  sample(["Cinder Burst", icon("fire-wave"), "Hot ash showers a group."], "elemental", {
    cost: 9,
    range: "40 feet",
    sideEffect: "The caster reeks of smoke",
    action: { reach: "several", test: { key: "magic", onSuccess: "halves" }, damage: "2d4", kinds: ["fire"] },
  }),
  sample(["Wisp Light", icon("candle-light"), "A pale flame follows the caster."], "elemental", {
    cost: 4,
    action: { reach: "self", light: 30, duration: { amount: "20", unit: "minutes" } },
  }),
  sample(["Adder's Kiss", icon("snake-bite"), "A touch that wounds, and may poison."], "beast", {
    cost: 7,
    delivery: "touch",
    damage: "1d3",
    action: {
      test: { key: "poison" },
      conditions: { c1: "poisoned" },
      duration: { amount: "10", unit: "minutes" },
    },
  }),
  sample(["Bull's Bellow", icon("bull-horns"), "A roar that may throw foes down."], "beast", {
    cost: 6,
    chance: 70,
    range: "15 feet",
    action: { reach: "several", test: { key: "fear" }, conditions: { c1: "prone" } },
  }),
  sample(["Lend Power", icon("crystal-shine"), "Passes Spell Points to another caster."], "enchantment", {
    cost: 10,
    range: "Touch",
    action: { heal: "2d4", pool: "spellPoints" },
  }),
];
