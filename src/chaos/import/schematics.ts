// Imports the tables of spell schematics, which go to a setting and make no items.
import { isInTable, type TableRow } from "../../rules/chaos";
import { bandOf, type TABLES } from "../../rules/chaos/table";
import type { ParsedRow } from "../../rules/table/read";
import { joined, t } from "../../platform/text";
import { changeText } from "../../import/changes";
import type { ImportRow, ImportTable } from "../../import/rows";
import { bandText, ownRows, spellTables } from "../models/spell-tables";

const isSameBand = (a: TableRow, b: TableRow): boolean => isInTable(a, b) && a.from === b.from;

function previewOf(line: number, band: TableRow, from?: TableRow, to?: TableRow): ImportRow {
  const { school, level, schematic } = band;
  const [before, after] = [from, to].map((one) =>
    one ? bandText(schematic, one) : t("Content.Table.blank"),
  );
  const name = joined(
    school && t(`Chaos.School.${school}`),
    level > 0 && t("Chaos.Learn.Tables.level", { level }),
    t(`Chaos.Learn.Schematic.${schematic}`),
  );
  const action = !from ? "create" : to && before === after ? "same" : "update";
  const field = t("Content.Table.from", { from: band.from });
  const detail = action === "update" ? changeText(field, before ?? "", after ?? "") : `${field}: ${after}`;
  return { line, name, detail, problems: [], action };
}

/** Each table that the rows name is replaced whole. While a row has a problem, no band is removed. */
export function schematics(parsed: ParsedRow<typeof TABLES.schematic>[]): ImportTable {
  const own = ownRows();
  const bands: TableRow[] = [];
  const rows = parsed.map(({ line, value, problems }): ImportRow => {
    const band = !problems.length && bandOf(value);
    if (!band) return { line, name: value.name, detail: "", problems };
    bands.push(band);
    return previewOf(
      line,
      band,
      own.find((one) => isSameBand(one, band)),
      band,
    );
  });
  const others = own.filter((one) => !bands.some((band) => isSameBand(one, band)));
  const stale = others.filter(
    (one) => bands.length === rows.length && bands.some((band) => isInTable(one, band)),
  );
  const kept = others.filter((one) => !stale.includes(one));
  return {
    kind: "schematic",
    rows: [...rows, ...stale.map((band, index) => previewOf(-1 - index, band, band))],
    store: () => spellTables.set(JSON.stringify([...kept, ...bands])),
  };
}
