// Ammunition, and ordinary gear that has no rules of its own.
import { entries, entry } from "./entry";

export const ammunition = {
  arrows: entry(
    "chaosGear",
    "gear",
    "arrows",
    ["Arrows", "arrow-cluster", "A dozen, for any bow. The price is for one."],
    { ammoKind: "arrow", quantity: 12 },
  ),
  bolts: entry(
    "chaosGear",
    "gear",
    "bolts",
    ["Bolts", "broadhead-arrow", "A score, for any crossbow. The price is for one."],
    { ammoKind: "bolt", quantity: 20 },
  ),
};

export const ordinaryGear = entries(
  {
    backpack: ["Backpack", "backpack"],
    bedroll: ["Bedroll", "sleeping-bag"],
    rope: ["Rope", "rope-coil"],
    oil: ["Oil Flask", "round-bottom-flask"],
    tinderbox: ["Tinderbox", "flint-spark"],
    rations: ["Rations", "bread", "Food for one day."],
    quiver: ["Quiver", "quiver"],
    grapplingHook: ["Grappling Hook", "grapple"],
    sack: ["Sack", "swap-bag"],
    waterskin: ["Waterskin", "waterskin"],
    crowbar: ["Crowbar", "crowbar"],
    lockpicks: ["Lockpicks", "lockpicks"],
    tent: ["Tent", "camping-tent"],
  },
  (key, label) => entry("chaosGear", "gear", key, label, {}),
);
