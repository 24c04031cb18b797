import { fixedDamage, isSpell, withBonus, type AttackProfile } from "../rules/chaos";
import { printDice } from "../rules/dice";
import type { Term } from "../rules/numbers";
import { sumText, t } from "../platform/text";
import { playsBy } from "./settings";

export const termsText = (terms: readonly Term[]): string =>
  sumText(terms, "Chaos.Term") || t("Chaos.Term.none");

/** A number with a true minus sign. */
export const numberText = (value: number): string => String(value).replace("-", "−");

/** An attack's dice with all that is added to them, or its one number where weapons deal fixed damage. */
export function damageText({ dice, bonus, kind }: AttackProfile): string {
  if (playsBy("fixedDamage") && !isSpell(kind)) return String(withBonus(fixedDamage(dice), bonus));
  return printDice({ ...dice, bonus: dice.bonus + bonus });
}
