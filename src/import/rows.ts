import type { Columns, RowOf } from "../rules/table/columns";
import type { ParsedRow, ParsedTable } from "../rules/table/read";
import type { Parsed } from "../rules/text/notice";
import type { Data } from "../platform/system";
import type { ImportRow, Tables } from "../tools/game";
import { paragraphs } from "./html";

/** What a game makes of one good row. A field of `system` is undefined where the cell is blank. */
export interface Described extends Pick<ImportRow, "detail" | "defaults" | "whole"> {
  type: string;
  system: Data;
}

type Describers<Kinds extends Record<string, Columns>> = {
  [Kind in keyof Kinds]: (row: RowOf<Kinds[Kind]>) => Described;
};

export const withoutBlanks = (data: Data): Data =>
  Object.fromEntries(Object.entries(data).filter(([, value]) => value !== undefined));

/** Turns the rows of a table that was read into items. */
export function importRows<Kinds extends Record<string, Columns>>(
  parsed: Parsed<ParsedTable<Kinds>>,
  describers: Describers<Kinds>,
): ReturnType<Tables["read"]> {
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
