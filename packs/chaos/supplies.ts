// Gear that carries an action: the herbs and lights of the rules, and two samples.
import { icon } from "../../src/platform/system";
import { adds } from "../abilities";
import { item, type PackDocument } from "../documents";
import { paragraph, type Label } from "./entry";

function supply(key: string, [name, img, remark]: Label, system: object, save?: string): PackDocument {
  return item({
    key: `chaos/gear/${key}`,
    name,
    type: "chaosGear",
    img: icon(img),
    folder: "chaos/gear",
    system: { key, notes: paragraph(remark), ...system },
    effects: save ? [{ name, changes: [adds(`bonus.${save}`, 4)] }] : [],
  });
}

const lasting = (amount: string, unit: string): object => ({
  action: { givesEffects: true, duration: { amount, unit } },
});

export const supplies = {
  healingRoot: supply("healingRoot", ["Healing Root", "plant-roots", "Heals 1d4."], {
    action: { heal: "1d4" },
  }),
  emerki: supply(
    "emerki",
    ["Emerki", "herbs-bundle", "+4 on Mind saves for 1d6 hours."],
    lasting("1d6", "hours"),
    "mind",
  ),
  ginseng: supply(
    "ginseng",
    ["Ginseng", "root-tip", "+4 on Disease saves for 5d6 minutes."],
    lasting("5d6", "minutes"),
    "disease",
  ),
  torch: supply("torch", ["Torch", "torch", "That it burns for an hour is this system's ruling."], {
    action: { reach: "self", light: 15, duration: { amount: "1", unit: "hours" } },
  }),
  lantern: supply("lantern", ["Lantern", "old-lantern", "It shines until you put it away."], {
    action: { reach: "self", light: 30 },
    usedUp: "never",
  }),
  potion: supply("potion", ["Healing Potion", "health-potion"], {
    sample: true,
    action: { heal: "2d4+1" },
  }),
  wand: supply("wand", ["Wand of Sparks", "crystal-wand"], {
    sample: true,
    action: { reach: "several", damage: "2d4", test: { key: "magic", onSuccess: "halves" } },
    usedUp: "charges",
    charges: { value: 5, max: 5 },
  }),
};
