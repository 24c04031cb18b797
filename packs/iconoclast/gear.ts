// More samples of our own: weapons, armor, ammunition, ordinary gear and implants.
import { COMBAT } from "../../src/rules/iconoclast";
import { icon } from "../../src/platform/system";
import { adds } from "../abilities";
import type { PackDocument } from "../documents";
import { armor, firearm, loaded, melee, sample } from "./items";

const gear = (name: string, img: string, weight: number, more = {}): PackDocument =>
  sample("gear", name, img, { weight, ...more });

/** Its effect applies while it is in use. */
const implant = (name: string, img: string, path: string, bonus: number): PackDocument =>
  sample("gear", name, img, {}, [{ name, changes: [adds(path, bonus)] }]);

export const sampleGear = [
  sample("weapon", "Revolver", icon("revolver"), {
    ...firearm("Pistol"),
    ...loaded(6, "pistol round"),
    multiplier: 12,
    weight: 3,
  }),
  sample("weapon", "Shotgun", icon("sawed-off-shotgun"), {
    ...firearm("Shotgun"),
    longGun: true,
    ...loaded(5, "shotgun shell"),
    multiplier: 16,
    weight: 7,
  }),
  sample("weapon", "Crossbow", icon("crossbow"), {
    ...firearm("Rifle"),
    ammoKind: "bolt",
    multiplier: 7,
    weight: 6,
  }),
  sample("weapon", "Sword", icon("katana"), {
    ...melee,
    multiplier: 7,
    capacity: { value: 60, max: 60 },
    weight: 3,
  }),
  sample("weapon", "Brass knuckles", icon("brass-knuckles"), {
    skill: { broad: COMBAT, narrowed: "Unarmed" },
    multiplier: 3,
    weight: 0.5,
  }),
  armor("Armored coat", icon("trench-body-armor"), 8, 45, ["torso", "arm", "leg"]),
  armor("Combat armor", icon("chest-armor"), 25, 120, ["torso", "arm", "leg"]),
  armor("Work boots", icon("boots"), 4, 20, ["foot"]),
  armor("Tactical gloves", icon("gloves"), 3, 10, ["hand"]),
  gear("Pistol rounds", icon("bullets"), 0.03, { ammoKind: "pistol round", quantity: 50 }),
  gear("Rifle rounds", icon("heavy-bullets"), 0.05, { ammoKind: "rifle round", quantity: 40 }),
  gear("Shotgun shells", icon("shotgun-rounds"), 0.1, { ammoKind: "shotgun shell", quantity: 20 }),
  gear("Bolts", icon("broadhead-arrow"), 0.1, { ammoKind: "bolt", quantity: 10 }),
  gear("Backpack", icon("light-backpack"), 2),
  gear("Commlink", icon("smartphone"), 0.5),
  gear("Flashlight", icon("flashlight"), 0.5, { action: { reach: "self", light: 30 }, usedUp: "never" }),
  gear("Binoculars", icon("binoculars"), 1),
  gear("Tool kit", icon("toolbox"), 8),
  gear("Lockpicks", icon("lockpicks"), 0.5),
  gear("Rope", icon("rope-coil"), 4),
  gear("Handcuffs", icon("handcuffs"), 0.5),
  gear("Gas mask", icon("gas-mask"), 2),
  gear("Rations", icon("meat"), 1),
  implant("Targeting eye", icon("cyber-eye"), "bonus.attack", 5),
  implant("Reflex booster", icon("spinal-coil"), "attributes.pa", 5),
  implant("Muscle graft", icon("mechanical-arm"), "attributes.ps", 5),
  implant("Memory chip", icon("microchip"), "attributes.ms", 5),
  implant("Second heart", icon("heart-organ"), "trauma.max", 15),
];
