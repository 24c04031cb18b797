import {
  ARMORS,
  SHIELDS,
  WEAPONS,
  type ArmorKey,
  type ShieldKey,
  type WeaponKey,
} from "../../src/rules/chaos";
import { entries, entry, type Label } from "./entry";

const INFERRED = "Its dice are inferred from the house rule for fixed damage.";

export const WEAPON_LABELS: Record<WeaponKey, Label> = {
  dagger: ["Dagger", "plain-dagger"],
  longKnife: ["Long Knife", "bowie-knife", INFERRED],
  sling: ["Sling", "sling"],
  spikedBuckler: [
    "Spiked Buckler",
    "spiked-shield",
    "Its Shield Points are a separate item, among the shields.",
  ],
  lightCrossbow: ["Light Crossbow", "crossbow"],
  club: ["Club", "wood-club"],
  handAxe: ["Hand Axe", "hatchet"],
  hammer: ["Hammer", "flat-hammer"],
  shortSword: ["Short Sword", "gladius"],
  staff: ["Staff", "wizard-staff"],
  longBow: ["Long Bow", "bow-arrow"],
  scimitar: ["Scimitar", "sparkling-sabre"],
  battleAxe: ["Battle Axe", "battle-axe"],
  quarterStaff: ["Quarter Staff", "bo"],
  heavyCrossbow: ["Heavy Crossbow", "crossbow"],
  mace: ["Mace", "flanged-mace", INFERRED],
  warHammer: ["War Hammer", "warhammer", INFERRED],
  spear: ["Spear", "stone-spear"],
  broadSword: ["Broad Sword", "broadsword"],
  longSword: ["Long Sword", "pointy-sword"],
  bastardSword: ["Bastard Sword", "relic-blade"],
  boarSpear: ["Boar Spear", "barbed-spear"],
  flail: ["Flail", "flail"],
  mattockAxe: ["Mattock Axe", "war-pick"],
  maulHammer: ["Maul Hammer", "thor-hammer", INFERRED],
  twoHandedSword: ["Two-Handed Sword", "two-handed-sword"],
  shortBow: ["Short Bow", "pocket-bow"],
};

const AMMO_KINDS: Partial<Record<WeaponKey, string>> = {
  shortBow: "arrow",
  longBow: "arrow",
  lightCrossbow: "bolt",
  heavyCrossbow: "bolt",
};

export const weapons = entries(WEAPON_LABELS, (key, [name, icon, remark = ""]) => {
  const limit =
    key === "spear" ? "" : "The notch limit of 3 is this system's ruling: change it to match your book.";
  const label: Label = [name, icon, `${remark} ${limit}`.trim()];
  return entry("chaosWeapon", "weapons", key, label, {
    ...WEAPONS[key],
    skill: name,
    ammoKind: AMMO_KINDS[key] ?? "",
  });
});

const full = (max: number): object => ({ points: { value: max, max } });

export const armors = entries<ArmorKey>(
  {
    padded: ["Padded Armor", "armor-vest"],
    leather: ["Leather Armor", "leather-vest"],
    studdedLeather: ["Studded Leather Armor", "leather-armor"],
    ring: ["Ring Armor", "mail-shirt"],
    chain: ["Chain Armor", "chain-mail"],
    banded: ["Banded Armor", "lamellar"],
    plate: ["Plate Armor", "breastplate"],
  },
  (key, label) => entry("chaosArmor", "armor", key, label, full(ARMORS[key])),
);

const METAL = "This system takes it to be metal, so that Armory can mend it.";

export const shields = entries<ShieldKey>(
  {
    wooden: ["Wooden Shield", "viking-shield"],
    small: ["Small Shield", "round-shield", METAL],
    spikedBuckler: ["Spiked Buckler (Shield)", "spiked-shield", METAL],
    large: ["Large Shield", "edged-shield", METAL],
    tower: ["Tower Shield", "roman-shield", METAL],
  },
  (key, label) => entry("shield", "shields", key, label, { ...full(SHIELDS[key]), metal: key !== "wooden" }),
);

export const kits = entries<"repair" | "binding">(
  {
    repair: ["Repair Kit", "toolbox", "Field Repair uses one for each Armor Point."],
    binding: ["Binding Kit", "first-aid-kit", "Binding uses one to heal 3 HP."],
  },
  (key, label) => entry("chaosGear", "gear", key, label, { kit: key, quantity: 1 }),
);
