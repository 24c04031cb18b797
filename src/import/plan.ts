import { isLabeled } from "../rules/samples";
import { createAll, updateAll } from "../platform/documents";
import { folderNamed, type Source } from "../platform/library";
import { modelOf } from "../platform/model";
import { isData, valueAt } from "../platform/schema";
import type { Data } from "../platform/system";
import { t } from "../platform/text";
import { assertSaved } from "../creation/save";
import type { Catalog } from "../creation/catalog";
import { ItemModel } from "../models/item";
import { changesFor, implied, notesFlag } from "./changes";
import type { TableContext } from "./context";
import { withPicture } from "./pictures";
import type { ImportRow, RowAction, TableReader } from "./rows";

export interface PlannedRow extends ImportRow {
  action: RowAction;
  /** The update for the item that the row describes. */
  changes?: Data;
  /** The same in words, field by field. */
  differences?: string[];
}

/** Foundry redraws the whole directory after each batch, so a longer table gets larger batches, not more. */
const BATCHES = 20;
const SMALLEST_BATCH = 50;

/** Decides for each row whether it creates an item, updates one, changes nothing or is skipped. */
export function planRows(rows: ImportRow[], reader: TableReader, context: TableContext): PlannedRow[] {
  // A row for "Pistol" leaves "Pistol (sample)" as it is.
  const keyOf: TableReader["keyOf"] = (item) => `${reader.keyOf(item)} ${isLabeled(item.name)}`;
  const own = game.items.filter((item) => item.isOwner);
  const existing = new Map(own.map((item) => [keyOf(item), item]));
  const renamed = new Map(
    own.flatMap((item) =>
      (modelOf(item, ItemModel)?.formerNames ?? []).map(
        (name) => [keyOf({ type: item.type, name, system: item.system }), item] as const,
      ),
    ),
  );
  // No two rows may change one item, and the row with its present name comes first.
  const taken = new Set(rows.map(({ item }) => item && existing.get(keyOf(item))));
  return rows.map((row) => {
    if (!row.item) return { ...row, action: row.action ?? "skip" };
    const key = keyOf(row.item);
    const item = existing.get(key) ?? (taken.has(renamed.get(key)) ? undefined : renamed.get(key));
    if (!item) return { ...row, action: "create" };
    taken.add(item);
    const name = existing.has(key) ? row.name : item.name;
    const { changes, differences } = changesFor(
      item,
      { ...row, item: { ...row.item, name } },
      reader.labels,
      context,
    );
    if (!differences.length) return { ...row, name, action: "same" };
    return { ...row, name, action: "update", differences, changes: { _id: item.id, ...changes } };
  });
}

export const pendingRows = (rows: PlannedRow[]): PlannedRow[] =>
  rows.filter(({ action }) => action === "create" || action === "update");

/** Builds a new item on top of the catalog's item of that name, so that a price list need not repeat its statistics. */
export function newItem(row: ImportRow, { type, name, system, img }: Source, catalog: Catalog): Source {
  const known = catalog.find(type, name, system);
  const { mergeObject } = foundry.utils;
  const given = mergeObject(structuredClone({ ...row.defaults, ...implied(row, known) }), system);
  const item = catalog.make(type, name, given);
  // The namesake's action stays, but for the parts that the row gives.
  const action = known && valueAt(known._source, "system.action");
  if (isData(action) && isData(system.action)) {
    const kept = { ...structuredClone(action), ...("conditions" in system.action && { conditions: {} }) };
    item.system.action = mergeObject(kept, system.action);
  }
  return { ...withPicture({ ...item, ...(img && { img }) }), ...notesFlag(system.notes) };
}

/** Writes pending rows in batches. After a failure, planning again finds just the rows that are left. */
export async function writeRows(
  rows: PlannedRow[],
  kind: string,
  catalog: Catalog,
  onProgress: (done: number) => Promise<unknown>,
): Promise<void> {
  const creates = rows.some(({ changes }) => !changes);
  const folder = creates ? await folderNamed("Item", t(`Content.Table.folder.${kind}`)) : null;
  // Players pick skills and gear from these in the creator.
  const shared = game.user.isGM && { ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER } };
  const size = Math.max(SMALLEST_BATCH, Math.ceil(rows.length / BATCHES));
  for (let done = 0; done < rows.length; done += size) {
    await onProgress(done);
    const batch = rows.slice(done, done + size);
    const fresh = batch.flatMap((row) =>
      row.item && !row.changes ? [{ ...newItem(row, row.item, catalog), folder, ...shared }] : [],
    );
    assertSaved((await createAll("Item", fresh)).length === fresh.length);
    const updates = batch.flatMap(({ changes }) => (changes ? [changes] : []));
    assertSaved((await updateAll("Item", updates)).length === updates.length);
  }
}
