import type { AttackProfile } from "../rules/chaos";
import { printDice } from "../rules/dice";
import type { Term } from "../rules/numbers";
import { notify, t, sumText } from "../platform/text";

/** Small print on one line, leaving out what does not apply. */
export const joined = (...parts: (string | false | null | undefined)[]): string =>
  parts.filter(Boolean).join(" · ");

export const termsText = (terms: readonly Term[]): string =>
  sumText(terms, "Chaos.Term") || t("Chaos.Term.none");

/** Like `refuse`, for a reason that is already in words. */
export function warn(reason: string): null {
  notify("warn", reason);
  return null;
}

/** A number with a true minus sign. */
export const numberText = (value: number): string => String(value).replace("-", "−");

/** An attack's dice with all that is added to them. */
export const damageText = ({ dice, bonus }: AttackProfile): string =>
  printDice({ ...dice, bonus: dice.bonus + bonus });
