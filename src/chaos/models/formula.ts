import { DICE_LIMITS, maximumOf, readDice, type Dice } from "../../rules/dice";
import { t } from "../../platform/text";

/** The dice of a typed formula, or what is wrong with it. */
export function readFormula(text: string): { dice: Dice; problem: null } | { dice: null; problem: string } {
  const reading = readDice(text);
  if (reading.ok && maximumOf(reading.value) > 0) return { dice: reading.value, problem: null };
  const reason = reading.ok ? "nothing" : reading.reason;
  return { dice: null, problem: t(`Chaos.Dice.${reason}`, { text, ...DICE_LIMITS }) };
}
