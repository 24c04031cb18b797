import { FIRST_LEVEL_RISKS, SCHOOLS, SPELLS, type SpellKey } from "../../src/rules/chaos";
import { entries, entry } from "./entry";

const OWN = "Each caster rolls their own cost, range, duration and side effect: fill them in on their copy.";

export const spells = entries<SpellKey>(
  {
    wounding: ["Wounding", "bleeding-wound", OWN],
    quills: [
      "Quills",
      "porcupine",
      `+1 AR, and 1d2 to whatever bites, punches or touches the caster. ${OWN}`,
    ],
    fieryTouch: ["Fiery Touch", "burning-passion", OWN],
    pain: ["Pain", "screaming", OWN],
    minorHarm: ["Minor Harm", "holy-symbol", `The 1d6 is this system's ruling. ${OWN}`],
  },
  (key, label) => {
    const risks = SCHOOLS[SPELLS[key].school].pump && key !== "quills" ? FIRST_LEVEL_RISKS : [];
    const pumps = Object.fromEntries(risks.map((risk, index) => [`pump${index + 1}`, risk]));
    return entry("spell", "spells", key, label, { ...SPELLS[key], risks: pumps });
  },
);
