import { nameKey } from "../text/clean";
import { type CellReader, number, text } from "./cells";

export interface Column<Value = unknown> {
  /** Its headings, separated by "|". The first is the one that messages suggest. */
  headings: string;
  cell: CellReader<Value>;
  required?: boolean;
}

/** The columns of one kind of table, by the field that each fills. */
export type Columns = Record<string, Column> & { name: Column<string> };

export type RowOf<Kind extends Columns> = {
  [Key in keyof Kind]?: Kind[Key] extends Column<infer Value> ? Value : never;
} & { name: string; description?: string };

export const optional = <Value>(headings: string, cell: CellReader<Value>): Column<Value> => ({
  headings,
  cell,
});

export const required = <Value>(headings: string, cell: CellReader<Value>): Column<Value> => ({
  headings,
  cell,
  required: true,
});

export const nameColumn = (...things: string[]): Column<string> =>
  required(
    ["Name", "Item", ...things.flatMap((thing) => [thing, `${thing}s`, `${thing} name`])].join("|"),
    text,
  );

export const description = optional("Description|Notes|Note|Comment|Comments", text);

export const weight = optional(
  "Weight|Wt|Weight lb|Weight lbs|lb|lbs",
  number({ whole: false, unit: "lbs?\\.?" }),
);

export const titleOf = ({ headings }: Column): string => headings.split("|")[0] ?? "";

export const headingKey = (heading: string): string => nameKey(heading).replace(/[()[\]:?*]/g, "");

/** Finds each field's column in a row that may be the header. A heading's earlier spelling wins. */
export function locate(columns: Columns, keys: string[]): Map<string, number> {
  const places = new Map<string, number>();
  for (const [field, { headings }] of Object.entries(columns)) {
    const place = headings
      .split("|")
      .map((heading) => keys.indexOf(headingKey(heading)))
      .find((index) => index >= 0 && ![...places.values()].includes(index));
    if (place !== undefined) places.set(field, place);
  }
  return places;
}
