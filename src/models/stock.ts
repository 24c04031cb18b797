// The items that exchanges create and remove. A ledger changes only quantities; an item that it has brought to none is
// deleted, and one that it has brought from none is created from the data that the entry keeps.
import { deltaAt, record, type Change } from "../rules/ledger";
import { createIn } from "../platform/documents";
import { isValidItem } from "../platform/library";
import { isData } from "../platform/schema";
import type { ActorModel } from "./actor";
import { carried, type Goods } from "./goods";
import type { StoredEntry } from "./ledgered";

/** The part of an entry's memo that concerns items. */
export interface StockMemo {
  goods?: Goods[];
  /** By item id, how far the last write moved its quantity, until the item has followed. */
  restock?: Record<string, number>;
}

/** An actor's owner can write anything into its ledger. */
function goodsIn(entry: StoredEntry | undefined): Goods[] {
  const goods = entry?.memo?.goods;
  return Array.isArray(goods) ? goods.filter((one) => isData(one) && isData(one.system)) : [];
}

/** What an entry stores when it replaces `old` with these changes. `added` is the data of items that it may create or remove. */
export function stockMemo(old: StoredEntry | undefined, changes: Change[], added: Goods[] = []): StockMemo {
  const goods = [...new Map([...goodsIn(old), ...added].map((one) => [one._id, one])).values()];
  const moved = (id: string): number =>
    deltaAt(changes, "quantity", id) - deltaAt(old?.changes ?? [], "quantity", id);
  const restock = goods.filter(({ _id }) => moved(_id)).map(({ _id }) => [_id, moved(_id)]);
  return goods.length ? { goods, ...(restock.length > 0 && { restock: Object.fromEntries(restock) }) } : {};
}

/** One step toward an actor having just the items that its ledger says, or null when it does. Quantities come first. */
export function nextStockWrite(model: ActorModel): (() => Promise<unknown>) | null {
  const entry = model.ownLedger.entries.find(({ memo }) => memo?.restock);
  if (!entry) return null;
  const { restock, goods, ...memo } = entry.memo ?? {};
  for (const data of goodsIn(entry)) {
    const delta = isData(restock) ? Number(restock[data._id]) : 0;
    const item = model.parent.items.get(data._id);
    if (item && delta < 0 && carried(item)?.quantity === 0) return () => item.delete();
    const whole = { ...data, system: { ...data.system, quantity: delta } };
    if (!item && delta > 0 && isValidItem(whole))
      return () => createIn(model.parent, "Item", [whole], { keepId: true });
  }
  return () =>
    model.write(record(model.account, { ...entry, memo: entry.changes.length ? { ...memo, goods } : memo }));
}
