// Samples of our own whose hit is followed by an action.
import { icon } from "../src/platform/system";
import { WEAPONS } from "../src/rules/chaos";
import { entry } from "./chaos/entry";
import { item } from "./documents";
import { melee } from "./iconoclast/items";

const poison = (key: string, modifier: number, damage: string): object => ({
  test: { key, modifier, onSuccess: "negates" },
  damage,
  conditions: { poisoned: "poisoned" },
  duration: { amount: "10", unit: "minutes" },
});

export const poisonedDagger = entry(
  "chaosWeapon",
  "weapons",
  "poisonedDagger",
  ["Poisoned Dagger", "plain-dagger"],
  { ...WEAPONS.dagger, skill: "Dagger", sample: true, action: poison("poison", 0, "1d6") },
);

export const poisonedKnife = item({
  key: "iconoclast/weapon/Poisoned knife",
  name: "Poisoned knife",
  type: "weapon",
  img: icon("switchblade"),
  folder: "iconoclast/samples",
  system: {
    ...melee,
    multiplier: 3,
    action: { ...poison("pe", 20, "2d6"), kinds: ["poison"] },
    sample: true,
  },
});

export const venomousBite = entry("chaosWeapon", "attacks", "venomousBite", ["Venomous Bite", "fangs"], {
  damage: "1d3",
  natural: true,
  sample: true,
  action: poison("poison", -2, "2d4"),
});
