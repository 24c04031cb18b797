import { deletion } from "../platform/documents";
import { createItems, folderNamed, type Source, updateItems } from "../platform/library";
import { isData, valueAt } from "../platform/schema";
import type { Data } from "../platform/system";
import { t } from "../platform/text";
import { assertSaved } from "../creation/save";
import type { Catalog } from "../creation/catalog";
import type { ImportRow, TableReader } from "./rows";

export const ROW_ACTIONS = ["create", "update", "same", "skip"] as const;
export type RowAction = (typeof ROW_ACTIONS)[number];

export interface PlannedRow extends ImportRow {
  action: RowAction;
  /** The update for the item that the row describes. */
  changes?: Data;
}

/** Foundry redraws the whole directory after each batch, so a longer table gets larger batches, not more. */
const BATCHES = 20;
const SMALLEST_BATCH = 50;

function changesFor(item: Item, { name, system }: Source, whole?: string): Data {
  const differing = Object.entries(foundry.utils.flattenObject({ name, system })).filter(
    ([path, value]) => !isData(value) && valueAt(item._source, path) !== value,
  );
  const keysIn = (source: object) => Object.keys((whole && valueAt(source, whole)) || {});
  const stale = keysIn(item._source.system).filter((key) => !keysIn(system).includes(key));
  return Object.assign(
    Object.fromEntries(differing),
    ...stale.map((key) => deletion(`system.${whole}.${key}`)),
  );
}

/** Decides for each row whether it creates an item, updates one, changes nothing or is skipped. */
export function planRows(rows: ImportRow[], { keyOf }: TableReader): PlannedRow[] {
  const existing = new Map(game.items.filter((item) => item.isOwner).map((item) => [keyOf(item), item]));
  return rows.map((row) => {
    const item = row.item && existing.get(keyOf(row.item));
    if (!row.item || !item) return { ...row, action: row.item ? "create" : "skip" };
    const changes = changesFor(item, row.item, row.whole);
    if (!Object.keys(changes).length) return { ...row, action: "same" };
    return { ...row, action: "update", changes: { _id: item.id, ...changes } };
  });
}

export const pendingRows = (rows: PlannedRow[]): PlannedRow[] =>
  rows.filter(({ action }) => action === "create" || action === "update");

/** Builds a new item on top of the catalog's item of that name, so that a price list need not repeat its statistics. */
function newItem({ type, name, system }: Source, defaults: Data | undefined, catalog: Catalog): Source {
  return catalog.make(type, name, foundry.utils.mergeObject(structuredClone(defaults ?? {}), system));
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
    const fresh = batch.flatMap(({ item, defaults, changes }) =>
      item && !changes ? [{ ...newItem(item, defaults, catalog), folder, ...shared }] : [],
    );
    assertSaved((await createItems(fresh)) === fresh.length);
    const updates = batch.flatMap(({ changes }) => (changes ? [changes] : []));
    assertSaved((await updateItems(updates)) === updates.length);
  }
}
