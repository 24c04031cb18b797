// Settles which receipts count. Each actor's form a chain: the first that is heard with its next serial joins it, and
// any rival is void. Every client hears messages in one order, so all come to the same chain.
import { actorAt, owns } from "../platform/documents";
import { holderAt, type HolderModel } from "../models/holder";
import { entryKey, type Entry, type Place, type Receipt } from "./entry";

interface Chain {
  /** By serial. A receipt that was deleted before this client connected leaves a gap. */
  receipts: Map<number, Receipt>;
  /** Those serials, in order. */
  serials: number[];
  /** The entries among them that undid or ruled on something. */
  revisions: Entry[];
  /** How many of the receipts that name the actor have been looked at. */
  seen: number;
}

/** By the actor's identity. */
const chains = new Map<string, Chain>();

const byId = new Map<string, Receipt>();

/** Every receipt that names an actor, by its UUID, in the order of hearing. */
const byActor = new Map<string, Receipt[]>();

export const receiptWithId = (id: string): Receipt | undefined => byId.get(id);
export const receiptsNaming = (uuid: string): Receipt[] => byActor.get(uuid) ?? [];
export const namedActors = (): string[] => [...byActor.keys()];

export function register(receipt: Receipt): void {
  byId.set(receipt.id, receipt);
  for (const uuid of receipt.places.keys()) {
    if (!byActor.get(uuid)?.push(receipt)) byActor.set(uuid, [receipt]);
  }
}

function join(chain: Chain, receipt: Receipt, { uuid, serial }: Place): void {
  chain.receipts.set(serial, receipt);
  chain.serials.push(serial);
  chain.revisions.push(...receipt.entries.filter((entry) => entry.uuid === uuid && entry.revises));
}

/** Takes in a receipt that has been written, and those before it. Each vouches for the last, whoever owns the actor now. */
function joinWritten(chain: Chain, { parent, tag }: HolderModel, newest: Receipt | undefined): void {
  if (!newest) return;
  for (let receipt: Receipt | undefined = newest; receipt;) {
    const place = receipt.places.get(parent.uuid);
    if (place?.tag !== tag || chain.receipts.has(place.serial)) break;
    join(chain, receipt, place);
    receipt = byId.get(place.after);
  }
  chain.serials.sort((a, b) => a - b);
}

function chainOf(model: HolderModel): Chain {
  const { identity, parent, ownLastReceipt: last } = model;
  const chain: Chain = chains.get(identity) ?? { receipts: new Map(), serials: [], revisions: [], seen: 0 };
  if (!chain.seen) chains.set(identity, chain);
  if (!chain.receipts.has(last.serial)) joinWritten(chain, model, byId.get(last.id));
  const named = receiptsNaming(parent.uuid);
  if (chain.seen === named.length) return chain;
  // Beyond a gap, nothing vouches for a receipt but its author's right to the actor.
  for (const receipt of named.slice(chain.seen).reverse()) {
    const { serial = Infinity } = receipt.places.get(parent.uuid) ?? {};
    if (serial >= last.serial || chain.receipts.has(serial)) continue;
    const isVouched = chain.receipts.get(serial + 1)?.places.get(parent.uuid)?.after === receipt.id;
    if (isVouched || owns(receipt.author, parent)) joinWritten(chain, model, receipt);
  }
  chain.seen = named.length;
  return chain;
}

/** The place that an actor's next receipt must have. */
export function nextPlace(model: HolderModel): Place {
  const { receipts, serials } = chainOf(model);
  const [last, top] = [model.ownLastReceipt, serials.at(-1) ?? 0];
  const [serial, after] = top > last.serial ? [top, receipts.get(top)?.id ?? ""] : [last.serial, last.id];
  return { uuid: model.parent.uuid, tag: model.tag, serial: serial + 1, after };
}

/**
 * Lets a receipt count if it is next for every actor that it names, and returns whether it counts. One that has been
 * written to some of them counts for the rest. `isAllowed` is asked only of one that has not.
 */
export function admit(receipt: Receipt, isAllowed: () => boolean): boolean {
  const open = [...receipt.places.values()]
    .map((place) => ({ place, model: holderAt(place.uuid) }))
    .filter(({ place, model }) => !model || chainOf(model).receipts.get(place.serial) !== receipt);
  const fitting = open.flatMap(({ place, model }) => {
    const next = model && nextPlace(model);
    const fits = next?.tag === place.tag && next.serial === place.serial && next.after === place.after;
    return model && fits && owns(receipt.author, model.parent) ? { place, model } : [];
  });
  const hasBegun =
    open.length < receipt.places.size || fitting.some(({ model }) => model.lastReceipt.begun === receipt.id);
  if (!hasBegun && !(isAllowed() && open.length > 0 && fitting.length === open.length)) return false;
  for (const { place, model } of fitting) join(chainOf(model), receipt, place);
  return true;
}

export const counts = (entry: Entry, model: HolderModel): boolean =>
  entry.uuid === model.parent.uuid && chainOf(model).receipts.get(entry.serial) === entry.receipt;

export function isCounted(entry: Entry): boolean {
  const model = holderAt(entry.uuid);
  return !!model && counts(entry, model);
}

/** Whether an entry may have been written to its actor once, although it does not count now. */
export function isPlausible({ receipt, uuid }: Entry): boolean {
  const actor = actorAt(uuid);
  return !receipt.isVoid && (!actor || owns(receipt.author, actor));
}

/** An actor's receipts after a serial, oldest first. */
function receiptsAfter(model: HolderModel, serial: number): Receipt[] {
  const { receipts, serials } = chainOf(model);
  return serials
    .slice(serials.findLastIndex((one) => one <= serial) + 1)
    .flatMap((one) => receipts.get(one) ?? []);
}

export const entriesAfter = (model: HolderModel, serial: number): Entry[] =>
  receiptsAfter(model, serial).flatMap(({ entries }) =>
    entries.filter(({ uuid }) => uuid === model.parent.uuid),
  );

/** The receipts that count for an actor and are yet to be written to it. */
export const unwritten = (model: HolderModel): Receipt[] => receiptsAfter(model, model.ownLastReceipt.serial);

/** The later undos and rulings of what came before an entry. What the entry says of its actor may no longer be true. */
export function revisionsUnder(entry: Entry, model: HolderModel): Entry[] {
  const { revisions, receipts } = chainOf(model);
  const first = entry.revises ?? entry.serial;
  const orderOf = (one: Entry): number =>
    receipts.get(first)?.entries.findIndex((other) => entryKey(other) === entryKey(one)) ?? 0;
  const isUnder = (one: Entry): boolean =>
    one.revises === first ? orderOf(one) < orderOf(entry) : Number(one.revises) < first;
  return revisions.filter((one) => one.serial > entry.serial && isUnder(one));
}

/** Names an actor as it is now. A message stores this, to tell later whether it may still act. */
export const addressOf = (model: HolderModel): string => `${model.tag}:${nextPlace(model).serial - 1}`;

/** Whether an actor is the one that this address names, and has not been restored since. */
export const isSameRestore = (model: HolderModel, address: string): boolean =>
  address.startsWith(`${model.tag}:`);

/** Whether that is so, and every receipt since is known. Only then does a missing entry mean that nothing was done. */
export function isAt(model: HolderModel, address: string): boolean {
  if (!isSameRestore(model, address)) return false;
  const since = Number(address.split(":")[1]);
  const missed = nextPlace(model).serial - 1 - since;
  return missed <= 0 || chainOf(model).serials.at(-missed) === since + 1;
}
