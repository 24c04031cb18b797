import { icon } from "../../src/platform/system";
import { BENEFITS } from "../../src/rules/chaos";
import { adds } from "../abilities";
import { item } from "../documents";
import { paragraph, type Label } from "./entry";

const BY_THE_GM = "The GM decides what it does.";

const LABELS: Record<string, Label> = {
  stocky: ["Stocky Build", "muscle-up", BY_THE_GM],
  charisma: ["Charisma", "charm", BY_THE_GM],
  keenHearing: ["Keen Hearing", "human-ear", BY_THE_GM],
  longSight: ["Sight +15 Feet", "eye-target"],
  slender: ["Slender Build", "body-height", BY_THE_GM],
  fearOfHeights: ["Fear of Heights", "falling", BY_THE_GM],
  fearOfSpiders: ["Fear of Spiders", "spider-alt", "-4 AV against them. Switch its effect on for the fight."],
  weak: ["Strength -1.0", "broken-bone"],
  clumsy: ["Dexterity -1.0", "broken-bone"],
  unaware: ["Awareness -1.0", "broken-bone"],
  shortSight: ["Sight -15 Feet", "sight-disabled"],
  oneEye: ["One Eye", "eyepatch", "-3 AV with missiles."],
  respiratory: ["Respiratory Ailment", "lungs", BY_THE_GM],
};

function saveLabel(key: string, amount = 0): Label {
  const save = key.replace(/^.*-(.)/, (_, first: string) => first.toUpperCase());
  return amount > 0 ? [`${save} Saves +${amount}`, "shield"] : [`${save} Saves ${amount}`, "cracked-shield"];
}

export const benefits = Object.entries(BENEFITS).map(([key, { cost, adds: bonus, occasional = false }]) => {
  const [name, img, remark] = LABELS[key] ?? saveLabel(key, bonus?.[1]);
  const changes = bonus && [adds(...bonus)];
  return item({
    key: `chaos/benefits/${key}`,
    name,
    type: "benefit",
    img: icon(img),
    folder: "chaos/benefits",
    system: { key, notes: paragraph(remark), cost },
    effects: changes ? [{ key: "effect", name, changes, disabled: occasional }] : [],
  });
});
