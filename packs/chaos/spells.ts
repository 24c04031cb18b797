import { FIRST_LEVEL_RISKS, SCHOOLS, SPELLS, type SpellKey } from "../../src/rules/chaos";
import { entries, entry } from "./entry";

/** Inferred for Necromancy and Elemental. The other schools' costs are unknown. */
const COSTS: Partial<Record<SpellKey, number>> = { pain: 8, fieryTouch: 9 };

const INFERRED =
  "The cost is inferred, not published. Each caster rolls their own range, duration and side effect.";
const OWN = "Each caster rolls their own cost, range, duration and side effect: fill them in on their copy.";

/** What each pump of a first-level spell risks, as a spell stores it. */
export const PUMP_RISKS = Object.fromEntries(
  FIRST_LEVEL_RISKS.map((risk, index) => [`pump${index + 1}`, risk]),
);

export const spells = entries<SpellKey>(
  {
    wounding: ["Wounding", "bleeding-wound", OWN],
    quills: [
      "Quills",
      "porcupine",
      `+1 AR, and 1d2 to whatever bites, punches or touches the caster. ${OWN}`,
    ],
    fieryTouch: ["Fiery Touch", "burning-passion", INFERRED],
    pain: ["Pain", "screaming", INFERRED],
    minorHarm: ["Minor Harm", "holy-symbol", `The 1d6 is this system's ruling. ${OWN}`],
  },
  (key, label) => {
    const isRisky = SCHOOLS[SPELLS[key].school].pump && key !== "quills";
    return entry("spell", "spells", key, label, {
      ...SPELLS[key],
      kinds: key === "fieryTouch" ? ["fire"] : [],
      cost: COSTS[key] ?? 0,
      risks: isRisky ? PUMP_RISKS : {},
    });
  },
);
