import { printDice, readDice } from "../../dice";
import { american, nameKey, titleCase } from "../../text/clean";

const PART = "(?:\\d* ?d ?)?\\d+";
export const DICE = `${PART}(?: ?[+-] ?${PART})*`;

/** "2-12" is a range, and no sum. */
export function diceFormula(text: string): string | undefined {
  const reading = readDice(text);
  return reading.ok && /d|^\d+$/i.test(text.trim()) ? printDice(reading.value) : undefined;
}

/** The key of a published table that this name spells. */
export function keyIn<Key extends string>(table: Record<Key, unknown>, name: string): Key | undefined {
  const wanted = nameKey(name);
  for (const key in table) if (key.toLowerCase() === wanted) return key;
  return undefined;
}

export const americanTitle = (name: string): string => titleCase(american(name));
