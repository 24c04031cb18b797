// Learning a spell: attempts, the pool, each schematic's total, and the tables that give a total its result.
import type { TimeUnit } from "../action";
import { readDice } from "../dice";
import { readNumber } from "../numbers";
import type { School } from "./spells";

export const SCHEMATICS = ["range", "duration", "save", "pumpCost", "sideEffect"] as const;
export type Schematic = (typeof SCHEMATICS)[number];

/** What every schematic of an NPC counts as, in Fen Orc's shortcut. */
export const NPC_TOTAL = 11;

export const HIGHEST_SPELL_LEVEL = 8;

export const isDivine = (school: School): boolean => school === "grom" || school === "berethenu";

/** The highest level of spell that a caster may learn. */
export const learnableLevel = (school: School, magicLevel: number): number =>
  magicLevel + (isDivine(school) ? 0 : 1);

/** All the attempts that a caster has had. Our ruling: those left from an earlier level are kept. */
export const attemptsEarned = (intellect: number, magicLevel: number): number =>
  Math.floor(intellect) * magicLevel;

/** What is added to every roll, and the points to share out among them. */
export function learningTerms(
  magic: { level: number; slots: number },
  spellLevel: number,
): { penalty: number; pool: number } {
  return {
    penalty: spellLevel > magic.level ? -2 : 0,
    pool: 2 * Math.max(0, magic.level - spellLevel) + Math.max(0, magic.slots - 10),
  };
}

/** Our ruling: a total is at least 1. That leaves 0 for a schematic that has not been rolled. */
export const schematicTotal = (d20: number, bonus: number): number => Math.max(1, d20 + bonus);

/** The total that a caster keeps after a roll. */
export const keptTotal = (before: number, rolled: number): number => Math.max(before, rolled);

/** The result of the totals from `from` up to the next band's. A higher band is a better one. */
export interface Band {
  from: number;
  /** Text for a range or a side effect, dice or a number for a duration, and otherwise a whole number. */
  result: string;
  /** Only for a duration. */
  unit?: TimeUnit;
}

/** Names a table. A blank school, or level 0, stands for any. */
export interface TableKey {
  school: School | "";
  level: number;
  schematic: Schematic;
}

/** One line of the GM's tables, which are a flat list of these. */
export type TableRow = TableKey & Band;

export const isInTable = (row: TableKey, { school, level, schematic }: TableKey): boolean =>
  row.school === school && row.level === level && row.schematic === schematic;

/** The bands of the table that fits a spell most closely, by school before level. Empty if none fits. */
export function closestTable(rows: readonly TableRow[], key: TableKey): Band[] {
  const keys = [key.school, "" as const].flatMap((school) =>
    [key.level, 0].map((level) => ({ ...key, school, level })),
  );
  return keys.map((one) => rows.filter((row) => isInTable(row, one))).find(({ length }) => length) ?? [];
}

/** A total below every band counts as the lowest. */
export function bandAt(bands: readonly Band[], total: number): Band | undefined {
  const rising = bands.toSorted((a, b) => a.from - b.from);
  return rising.findLast(({ from }) => from <= total) ?? rising[0];
}

/** The chance, from 0 to 1, that rerolling a total gives a better result. */
export function improveChance(bands: readonly Band[], total: number, bonus: number): number {
  const now = bandAt(bands, total);
  if (!now) return 0;
  const better = bands.filter(
    ({ from, result, unit }) => from > now.from && (result !== now.result || unit !== now.unit),
  );
  const needed = Math.min(...better.map(({ from }) => from)) - bonus;
  return Math.min(20, Math.max(0, 21 - needed)) / 20;
}

/** Whether casting could use this as the result of such a schematic. */
export function isUsableResult(schematic: Schematic, result: string): boolean {
  if (schematic === "sideEffect") return true;
  if (schematic === "range") return !!result.trim();
  if (schematic === "duration") return readDice(result).ok;
  const value = readNumber(result) ?? NaN;
  return Number.isInteger(value) && value >= (schematic === "save" ? -999 : 0) && value <= 999;
}
