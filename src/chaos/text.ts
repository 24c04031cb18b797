import type { AttackProfile } from "../rules/chaos";
import { printDice } from "../rules/dice";
import type { Term } from "../rules/numbers";
import { notify, sumText, t } from "../platform/text";

/** Joins short texts with dots, leaving out the empty ones. */
export const joined = (...parts: (string | false | null | undefined)[]): string =>
  parts.filter(Boolean).join(" · ");

export const termsText = (terms: readonly Term[]): string =>
  sumText(terms, "Chaos.Term") || t("Chaos.Term.none");

/** Shows a warning and returns null, like `refuse`, but takes text that is already translated. */
export function warn(reason: string): null {
  notify("warn", reason);
  return null;
}

/** A number with a true minus sign. */
export const numberText = (value: number): string => String(value).replace("-", "−");

/** An attack's dice with all that is added to them. */
export const damageText = ({ dice, bonus }: AttackProfile): string =>
  printDice({ ...dice, bonus: dice.bonus + bonus });
