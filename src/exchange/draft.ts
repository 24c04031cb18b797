// A receipt that is being decided. While it is, rows and actors read as if its entries had been written, so that a
// second blow meets the armor that the first has worn.
import type { Change } from "../rules/changes";
import type { Request } from "../rules/decision";
import { actorFrom } from "../platform/drafts";
import { modelOf } from "../platform/model";
import { isData } from "../platform/schema";
import type { Data } from "../platform/system";
import { holderAt, HolderModel } from "../models/holder";
import { StashModel } from "../models/stash";
import { nextPlace } from "./chain";
import type { Entry, Receipt, StoredEntry } from "./entry";
import { countedEntry } from "./history";
import { writesOf } from "./writes";

export interface Draft {
  receipt: Receipt;
  /** What is asked without a reply, by row id: an automatic answer, or a click that is only being tried. */
  requests: Map<string, Request>;
  /** The actors as the entries so far leave them, by UUID. Each is made when it is first asked for. */
  actors: Map<string, HolderModel>;
}

let current: Draft | null = null;

/** Runs a decision for the card with this key, and returns the receipt that it made. */
export function drafted(card: string, requests: Draft["requests"], decide: () => void): Receipt {
  const receipt: Receipt = { id: "", card, author: game.user, places: new Map(), entries: [] };
  const outer = current;
  current = { receipt, requests, actors: new Map() };
  try {
    decide();
    return receipt;
  } finally {
    current = outer;
  }
}

export function addEntry(entry: StoredEntry): void {
  const model = holderAt(entry.uuid);
  if (!current || !model) return;
  const { receipt, actors } = current;
  const place = receipt.places.get(entry.uuid) ?? nextPlace(model);
  receipt.places.set(entry.uuid, place);
  receipt.entries.push({ ...entry, receipt, serial: place.serial });
  actors.delete(entry.uuid);
}

export const draftedRequest = (card: string, row: string): Request | undefined =>
  current?.receipt.card === card ? current.requests.get(row) : undefined;

export const draftedEntries = (uuid: string): Entry[] =>
  current?.receipt.entries.filter((entry) => entry.uuid === uuid) ?? [];

/** The last entry of a row or a cost for this actor. */
export function entryOf(
  card: string,
  kind: Entry["kind"],
  row: string,
  model: HolderModel | null,
): Entry | undefined {
  if (!model) return undefined;
  const own = current?.receipt.card === card ? draftedEntries(model.parent.uuid) : [];
  return own.findLast((one) => one.kind === kind && one.row === row) ?? countedEntry(card, kind, row, model);
}

/** Whether what waits for an entry can go ahead: it has been written, or will be in the same receipt. */
export const isSafe = ({ receipt, uuid, serial }: Entry): boolean =>
  receipt === current?.receipt || serial <= (holderAt(uuid)?.ownLastReceipt.serial ?? Infinity);

/** A copy of an actor that exists only here, with its data changed. */
export function altered<M extends HolderModel>(model: M, alter: (source: Data) => void): M {
  const source: Data = model.parent.toObject();
  alter(source);
  // A copy has the subtype of its original, and so the same class of model.
  return (modelOf(actorFrom(source, model.parent.parent), HolderModel) as M | null) ?? model;
}

function withEntries<M extends HolderModel>(model: M, entries: Entry[]): M {
  const { losses, gains, last } = writesOf(model, entries, entries[0]?.serial ?? 0);
  const writes = [...losses, ...gains, ...last];
  if (!writes.length) return model;
  return altered(model, (source) => {
    for (const { action, documentName, data } of writes) {
      const stored = source[documentName === "Item" ? "items" : "effects"];
      const list = documentName === "Actor" ? [source] : Array.isArray(stored) ? stored : [];
      const index = list.findIndex((one: unknown) => isData(one) && one._id === data._id);
      if (action === "create") list.push(data);
      else if (action === "delete") list.splice(index, 1);
      else
        for (const [path, value] of Object.entries(data)) foundry.utils.setProperty(list[index], path, value);
    }
  });
}

/** An actor as one more entry would leave it, which is not yet in the draft. */
export const afterEntry = <M extends HolderModel>(model: M, entry: StoredEntry): M =>
  current
    ? withEntries(model, [{ ...entry, receipt: current.receipt, serial: model.ownWritten.serial + 1 }])
    : model;

/** An actor as it is now or, in a decision, as the entries so far leave it. */
export function holderNow(uuid: string): HolderModel | null {
  const model = holderAt(uuid);
  if (!model || !current?.receipt.places.has(uuid)) return model;
  const draft = current.actors.get(uuid) ?? withEntries(model, draftedEntries(uuid));
  current.actors.set(uuid, draft);
  return draft;
}

/**
 * The same, for reading only the numbers that these changes name. A stash's items do not bear on each other, so it is
 * spared the others that this decision has put in it: each of many looted foes would build them all again.
 */
export function holderFor(uuid: string, changes: readonly Change[]): HolderModel | null {
  const model = holderAt(uuid);
  if (!(model instanceof StashModel)) return holderNow(uuid);
  const named = new Set(changes.map(({ item }) => item));
  const entries = draftedEntries(uuid).map((entry) => ({
    ...entry,
    moves: entry.moves.filter(({ item }) => !item || named.has(item) || model.parent.items.has(item)),
  }));
  return withEntries(model, entries);
}
