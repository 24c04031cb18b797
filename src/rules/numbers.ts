export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const clamp = (value: number, min: number, max: number): number => Math.min(Math.max(value, min), max);

/** Rounds money, so that coins add up without a trail of digits. A whole number is left alone, as it could overflow. */
export const toHundredths = (value: number): number =>
  Number.isInteger(value) ? value : Math.round(100 * value) / 100;

/** The nearest whole number to anything that a macro may pass, such as "7". What is no number gives 0. */
export const toWhole = (value: unknown): number => Math.round(Number(value)) || 0;

/** One addend of a total. `key` names a translation; `name` is a user's own text, such as a skill. */
export interface Term {
  key: string;
  name?: string;
  value: number;
}

export const totalOf = (terms: readonly Term[]): number => sum(terms.map((term) => term.value));

/** Rolls one die with this many faces. The rules have no randomness of their own. */
export type RollDie = (faces: number) => number;

/** What is known of how a number is written, which settles whether "1,250" and "1.250" have a decimal mark. */
export interface NumberStyle {
  decimalMark?: string;
  /** It never has three decimal places, being a count or money. */
  isCoarse?: boolean;
}

/** "ambiguous" has the two ways to read it. */
export type NumberReading =
  { value: number } | { problem: "notNumber" } | { problem: "ambiguous"; thousands: number; decimal: number };

const GROUPED = /^[+-]?[1-9]\d{0,2}([., '’])\d{3}(\1\d{3})*((?!\1)[.,]\d+)?$/;

/** Reads a number as people type it: "9,3", "+ 4", "−2", "1,000.50", "1 000" or full-width digits. */
export function numberReading(text: string, { decimalMark, isCoarse }: NumberStyle = {}): NumberReading {
  // Normalizing would turn a footnote mark into a digit: "9²" is not 92.
  if (/\p{No}/u.test(text)) return { problem: "notNumber" };
  const clean = text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .trim()
    .replace(/^[−\p{Pd}]/u, "-")
    .replace(/^([+-])\s+/, "$1");
  const valueOf = (digits: string): number => Number(digits.replace(",", ".")) + 0;
  const [, mark, moreGroups, fraction] = GROUPED.exec(clean) ?? [];
  const digits = mark && mark !== decimalMark ? clean.replaceAll(mark, "") : clean;
  // "1,000" is a thousand in one country and one in another.
  if ((mark === "." || mark === ",") && !moreGroups && !fraction && !decimalMark && !isCoarse)
    return { problem: "ambiguous", thousands: valueOf(digits), decimal: valueOf(clean) };
  return /^[+-]?(\d+([.,]\d*)?|[.,]\d+)$/.test(digits)
    ? { value: valueOf(digits) }
    : { problem: "notNumber" };
}

/** As `numberReading`, with null for any problem. */
export function readNumber(text: string, style?: NumberStyle): number | null {
  const reading = numberReading(text, style);
  return "value" in reading ? reading.value : null;
}

/** Tells a change, such as "-5" or "+5", from a new value, such as "5" or "=-5". `number` is the text to read. */
export function splitSign(text: string): { sign: "change" | "value"; number: string } {
  const number = text.replace(/^\s*[=＝]/, "");
  const isChange = number === text && /^\s*[+＋\-−–—－]/.test(text);
  return { sign: isChange ? "change" : "value", number };
}
