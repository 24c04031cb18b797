// Acid, poison or a turret: an attack with its own numbers, and no actor behind it.
import { checkChance, damage } from "../../rules/iconoclast";
import { evaluate } from "../../platform/chat";
import type { Target } from "../../platform/scene";
import { percent, t } from "../../platform/text";
import type { Posted } from "../../models/games";
import { mayStrike, type Hazard, type HazardValues } from "../../ui/actions/hazards";
import { IconAttackRoll } from "./rolls";

const numbersOf = ({ target, multiplier, maxDamage = null }: HazardValues) => ({
  target: Number(target),
  multiplier: Number(multiplier),
  maxDamage: maxDamage === null ? null : Number(maxDamage),
});

async function post(values: HazardValues, targets: Target[], title: string, kinds: string[]): Posted {
  if (!mayStrike("iconoclast", targets, "Hazard.attack.otherGame")) return null;
  const roll = await evaluate(new IconAttackRoll("1d100", {}, { ...numbersOf(values), kinds }));
  return roll.post({ model: null, targets, title });
}

export const hazardAttack: Hazard = {
  id: "attack",
  name: "Hazard.attack.name",
  icon: "crosshairs",
  values: { target: 50, multiplier: 5, maxDamage: null },
  units: ["%", "x", "max"],
  fields: () => [
    {
      name: "target",
      label: t("Icon.Card.target"),
      hint: t("Hazard.attack.targetHint"),
      number: { min: 1, max: 999 },
    },
    { name: "multiplier", label: t("Icon.FIELDS.multiplier.label"), number: { min: 1, max: 999 } },
    {
      name: "maxDamage",
      label: t("Icon.FIELDS.maxDamage.label"),
      hint: t("Icon.FIELDS.maxDamage.hint"),
      number: { min: 1, nullable: true },
    },
  ],
  title: () => t("Hazard.attack.title"),
  preview(values) {
    const numbers = numbersOf(values);
    const most = damage({ ...numbers, roll: Math.min(numbers.target, 100) });
    return {
      figures: [],
      lines: [t("Hazard.attack.odds", { chance: percent(checkChance(numbers.target)), most })],
    };
  },
  post,
};
