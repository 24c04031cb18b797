import type { Columns, RowOf } from "../rules/table/columns";
import type { ParsedRow, ParsedTable } from "../rules/table/read";
import { nameKey } from "../rules/text/clean";
import type { Notice, Parsed } from "../rules/text/notice";
import type { Source } from "../platform/library";
import type { Data } from "../platform/system";
import { joined, t, withoutEnrichers } from "../platform/text";
import type { ItemKey } from "../creation/catalog";
import type { TableContext } from "./context";
import type { Guess } from "./corrections";
import { givenIn, ItemReading } from "./item";
import { counted, namesIn } from "./names";
import type { StoredField } from "./stored";

export const ROW_ACTIONS = ["create", "update", "same", "skip"] as const;
export type RowAction = (typeof ROW_ACTIONS)[number];

export interface ImportRow {
  line: number;
  name: string;
  /** A summary of the row, for the preview. */
  detail: string;
  problems: Notice[];
  /** Only the fields that the row gives, so that a second import leaves the others alone. Absent if it has problems. */
  item?: Source;
  /** Further values, used only when the item is new. */
  defaults?: Data;
  /** The path of an object that the row replaces whole: an update deletes the entries that the row lacks. */
  whole?: string;
  /** Values that the row does not give, but that change whenever it changes `field`. */
  follows?: { field: string; values: Data };
  guesses?: Guess[];
  /** Every field that a new item will store. */
  stored?: StoredField[];
  /** What importing does with a row that makes no item. */
  action?: RowAction;
}

export interface ImportTable {
  kind: string;
  rows: ImportRow[];
  /** Stores a table that makes no items. */
  store?(): Promise<unknown>;
}

export interface TableReader {
  kinds: string[];
  /** Where the game's field labels are in the language file. */
  labels: string;
  read(text: string, only: string, context: TableContext): Parsed<ImportTable>;
  /** Matches a row to an existing item. */
  keyOf: ItemKey;
}

/** The item that a game builds from one valid row. A field of `system` is undefined where the cell is blank. */
export interface RowItem extends Pick<ImportRow, "detail" | "defaults" | "whole" | "follows"> {
  problems?: Notice[];
  type: string;
  system: Data;
  /** As `defaults`, but the row does not say so. */
  guessed?: Data;
  /** For a weapon or armor, which has guesses of its own. */
  reading?: ItemReading;
  /** The kind of ammunition that its name suggests. */
  ammoKind?: string;
}

export const rowItem = (reading: ItemReading, price: string): RowItem => ({
  type: reading.type,
  system: reading.given,
  detail: joined(reading.detail, price),
  reading,
});

type Describers<Kinds extends Record<string, Columns>> = {
  [Kind in keyof Kinds]?: (row: RowOf<Kinds[Kind]>, context: TableContext) => RowItem;
};

/** Turns lines of a user's text into paragraphs for a notes field, escaping any HTML and enrichers. */
export const paragraphs = (lines: readonly string[]): string =>
  lines.map((line) => `<p>${withoutEnrichers(foundry.utils.escapeHTML(line))}</p>`).join("");

/** The kinds of table whose name cells may list or count things. */
const GOODS = ["weapon", "armor", "gear"];

/** Turns the rows of a table that was read into items. */
export function importRows<Kinds extends Record<string, Columns>>(
  parsed: Parsed<ParsedTable<Kinds>>,
  describers: Describers<Kinds>,
  context: TableContext,
): ReturnType<TableReader["read"]> {
  if (!parsed.ok) return parsed;
  const { kind, rows } = parsed.value;
  const written = new Map(rows.map(({ value, line }) => [nameKey(value.name), line]));
  const made = new Map<string, number>();
  const isGoods = GOODS.includes(String(kind));
  const importRow = ({ line, value: cells, problems }: ParsedRow<Kinds[keyof Kinds]>): ImportRow => {
    context.isTaken = (name) => (written.get(nameKey(name)) ?? line) !== line;
    const value: typeof cells & { quantity?: number } = isGoods ? counted(cells, context) : cells;
    const described = problems.length ? undefined : describers[kind]?.(value, context);
    const open = context.takeGuesses();
    const failed = (more: Notice[] = []): ImportRow => {
      const all = [...problems, ...more.map((one) => ({ ...one, line }))];
      return { line, name: cells.name, problems: all, detail: "" };
    };
    if (!described || described.problems?.length) return failed(described?.problems);
    const { type, system, defaults = {}, guessed = {}, ammoKind, whole, follows } = described;
    const reading = described.reading ?? new ItemReading(type, value.name, system, context);
    const { name } = reading;
    const { quantity, description } = value;
    const first = isGoods && made.get(`${type} ${nameKey(name)}`);
    if (first) return failed([{ key: "repeatedRow", data: { text: name, first } }]);
    made.set(`${type} ${nameKey(name)}`, line);
    if (!written.has(nameKey(name))) written.set(nameKey(name), line);
    reading.given = givenIn({
      ...system,
      quantity,
      notes: description && paragraphs(description.split("\n")),
    });
    reading.fill("given", defaults);
    reading.fill("guessed", guessed);
    if (ammoKind && reading.isUnknown) reading.fill("guessed", { ammoKind });
    const doubted = open.flatMap(({ isGuess, paths }) => (isGuess ? paths : []));
    return {
      line,
      name,
      problems,
      whole,
      follows,
      detail: joined(!!quantity && t("Content.Table.quantity", { quantity }), described.detail),
      item: { name, type, system: reading.given, ...(reading.img && { img: reading.img }) },
      defaults: reading.filled(),
      guesses: [...open, ...reading.guesses.all],
      stored: reading.stored.map((one) => (doubted.includes(one.path) ? { ...one, origin: "guessed" } : one)),
    };
  };
  const all = rows.flatMap((row) => {
    const names = isGoods && !row.problems.length ? namesIn(row.value.name, context) : [row.value.name];
    return names.map((name) => importRow({ ...row, value: { ...row.value, name } }));
  });
  return { ...parsed, value: { kind: String(kind), rows: all } };
}
