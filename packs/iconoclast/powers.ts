import { icon } from "../../src/platform/system";
import { adds, rounds } from "../abilities";
import { item, type EffectSource, type PackDocument } from "../documents";

const power = (
  [name, img, remark]: [name: string, img: string, remark: string],
  system: object,
  changes?: EffectSource["changes"],
): PackDocument =>
  item({
    key: `iconoclast/power/${name}`,
    name,
    type: "power",
    img,
    folder: "iconoclast/samples",
    system: { ...system, sample: true, notes: `<p>${remark}</p>` },
    effects: changes && [{ name, changes }],
  });

export const samplePowers = [
  power(["Knit Tissue", icon("healing"), "Closes one icon's wounds."], {
    cost: 15,
    action: { heal: "2d10" },
  }),
  power(["Second Wind", icon("lungs"), "Restores your Vitality."], {
    cost: 10,
    action: { reach: "self", heal: "2d10", pool: "vitality" },
  }),
  power(
    ["Battle Link", icon("brain"), "Gives allies +10 to attack."],
    { cost: 12, action: { reach: "several", givesEffects: true, duration: rounds("3") } },
    [adds("bonus.attack", 10)],
  ),
  power(["Synapse Jolt", icon("psychic-waves"), "Stuns one foe."], {
    cost: 10,
    action: { test: { key: "me", modifier: 20 }, conditions: { c1: "stunned" }, duration: rounds("1") },
  }),
  power(["Arc Burst", icon("lightning-arc"), "Current leaps through a group."], {
    cost: 20,
    action: {
      reach: "several",
      test: { key: "pa", modifier: 20, onSuccess: "halves" },
      damage: "3d10",
      armor: true,
    },
  }),
  power(["Glow", icon("light-bulb"), "Your skin lights the room."], {
    cost: 3,
    action: { reach: "self", light: 20, duration: { amount: "10", unit: "minutes" } },
  }),
  power(["Overclock", icon("sprint"), "Gives you +10 PA while you keep it up."], { cost: 10, upkeep: 5 }, [
    adds("attributes.pa", 10),
  ]),
  power(
    [
      "Kinetic Shell",
      icon("bubble-field"),
      "Throws back those near you, and gives you +10 to defend while you keep it up.",
    ],
    {
      cost: 15,
      upkeep: 3,
      action: { reach: "several", test: { key: "ps", modifier: 20 }, conditions: { c1: "prone" } },
    },
    [adds("bonus.defense", 10)],
  ),
];
