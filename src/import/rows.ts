import type { Columns, RowOf } from "../rules/table/columns";
import type { ParsedRow, ParsedTable } from "../rules/table/read";
import type { Notice, Parsed } from "../rules/text/notice";
import type { Source } from "../platform/library";
import type { Data } from "../platform/system";
import { withoutEnrichers } from "../platform/text";
import type { ItemKey } from "../creation/catalog";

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
}

export interface TableReader {
  read(text: string, only?: string): Parsed<{ kind: string; rows: ImportRow[] }>;
  /** Matches a row to an existing item. */
  keyOf: ItemKey;
}

/** The item that a game builds from one valid row. A field of `system` is undefined where the cell is blank. */
export interface RowItem extends Pick<ImportRow, "detail" | "defaults" | "whole"> {
  type: string;
  system: Data;
}

type Describers<Kinds extends Record<string, Columns>> = {
  [Kind in keyof Kinds]: (row: RowOf<Kinds[Kind]>) => RowItem;
};

/** Turns lines of a user's text into paragraphs for a notes field, escaping any HTML and enrichers. */
export const paragraphs = (lines: readonly string[]): string =>
  lines.map((line) => `<p>${withoutEnrichers(foundry.utils.escapeHTML(line))}</p>`).join("");

export const withoutBlanks = (data: Data): Data =>
  Object.fromEntries(Object.entries(data).filter(([, value]) => value !== undefined));

/** Turns the rows of a table that was read into items. */
export function importRows<Kinds extends Record<string, Columns>>(
  parsed: Parsed<ParsedTable<Kinds>>,
  describers: Describers<Kinds>,
): ReturnType<TableReader["read"]> {
  if (!parsed.ok) return parsed;
  const { kind, rows } = parsed.value;
  const importRow = ({ line, value, problems }: ParsedRow<Kinds[keyof Kinds]>): ImportRow => {
    const { name, description } = value;
    if (problems.length) return { line, name, problems, detail: "" };
    const { type, system, ...rest } = describers[kind](value);
    const notes = description && paragraphs(description.split("\n"));
    return {
      line,
      name,
      problems,
      ...rest,
      item: { name, type, system: withoutBlanks({ ...system, notes }) },
    };
  };
  return { ...parsed, value: { kind: String(kind), rows: rows.map(importRow) } };
}
