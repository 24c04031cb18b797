// The tables that give a schematic's total its result: the GM's own, and our samples wherever those have none.
import { TIME_UNITS } from "../../rules/action";
import {
  closestTable,
  isUsableResult,
  SCHEMATICS,
  type Band,
  type Schematic,
  type TableKey,
  type TableRow,
} from "../../rules/chaos";
import { readNumber } from "../../rules/numbers";
import { isData } from "../../platform/schema";
import { Setting } from "../../platform/settings";
import { signed, t, tCount } from "../../platform/text";

/** A list of `TableRow`, as JSON. */
export const spellTables = new Setting<string>("spellTables", "[]", { config: false });

function isRow(row: unknown): row is TableRow {
  if (!isData(row) || typeof row.result !== "string" || typeof row.school !== "string") return false;
  const schematic = SCHEMATICS.find((key) => key === row.schematic);
  const hasUnit = schematic !== "duration" || TIME_UNITS.some((unit) => unit === row.unit);
  const isPlaced = Number.isInteger(row.from) && Number.isInteger(row.level);
  return !!schematic && hasUnit && isPlaced && isUsableResult(schematic, row.result);
}

function readRows(json: string): TableRow[] {
  try {
    const rows: unknown = JSON.parse(json);
    return Array.isArray(rows) ? rows.filter(isRow) : [];
  } catch {
    return [];
  }
}

let read: { json: string; rows: TableRow[] } = { json: "[]", rows: [] };

/** The GM's rows, without any that a macro has left unreadable. */
export function ownRows(): readonly TableRow[] {
  const json = spellTables.value;
  if (json !== read.json) read = { json, rows: readRows(json) };
  return read.rows;
}

const SAMPLE_STARTS = [1, 5, 9, 13, 17, 20];

const SAMPLES: Record<Schematic, (band: number) => string> = {
  range: (band) => t("Chaos.Learn.feet", { feet: 10 * (band + 1) }),
  duration: (band) => String(2 * (band + 1)),
  save: (band) => String(2 - band),
  pumpCost: (band) => String(6 - band),
  sideEffect: (band) => (band < 4 ? t(`Chaos.Learn.SampleEffect.${band}`) : ""),
};

/** Our own numbers, the same for every school and level. */
const sampleBands = (schematic: Schematic): Band[] =>
  SAMPLE_STARTS.map((from, band) => ({
    from,
    result: SAMPLES[schematic](band),
    ...(schematic === "duration" && { unit: "minutes" as const }),
  }));

export function tableFor(key: TableKey): { bands: Band[]; isSample: boolean } {
  const own = closestTable(ownRows(), key);
  return own.length ? { bands: own, isSample: false } : { bands: sampleBands(key.schematic), isSample: true };
}

/** A result in words, such as "10 minutes". */
export function bandText(schematic: Schematic, { result, unit = "minutes" }: Band): string {
  if (schematic === "save") return signed(readNumber(result) ?? 0);
  if (schematic !== "duration") return result || t("Chaos.Learn.none");
  return readNumber(result) === 1 ? tCount(`Time.${unit}`, 1) : t(`Time.${unit}`, { count: result });
}
