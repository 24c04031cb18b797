// Keeps a copy of a receipt on its author's user until its card has done its work. Otherwise clearing the log and
// reloading between two writes, or between the two sides of a trade, would leave nobody who knows the rest.
import { deletion, flagOf, flagPath, update } from "../platform/documents";
import { hasBatches } from "../platform/batch";
import { draftMessage } from "../platform/drafts";
import { withoutUsual } from "../platform/fields";
import { modelOf } from "../platform/model";
import { fieldInfo, isData } from "../platform/schema";
import { FORMAT, type Data } from "../platform/system";
import { holderAt } from "../models/holder";
import type { CardModel } from "./card";
import { receiptWithId } from "./chain";
import type { Place, Receipt } from "./entry";
import { ReceiptModel } from "./receipt";

const FLAG = "receipts";
const MOST_TRIES = 3;

/** How long a copy may outlast its use. One request then drops all that are done, and no click waits for it. */
const SWEEP_MS = 5000;

/** Whether the card with this key is due another receipt. */
type IsDue = (key: string) => boolean;

let isSweepPlanned = false;

/** Whether a receipt can be left half done: its card has prices, or it changes an item where that is a write of its own. */
export const needsCopy = (card: CardModel, { entries }: Receipt): boolean =>
  !!card.priceOf ||
  entries.some(
    ({ kind, moves }) =>
      (card.isStandIn && kind !== "cost") || (!hasBatches() && moves.some(({ item }) => item)),
  );

/** A user's copies by nonce, each the JSON of its message's `system`. */
function copiesOf(user: User): Data {
  const copies = flagOf(user, FLAG);
  return isData(copies) ? copies : {};
}

/** A copy as a message that is stored nowhere. Null if it was garbled by hand. */
function receiptIn(copy: unknown, author: User): ReceiptModel | null {
  try {
    const system: unknown = JSON.parse(String(copy));
    const data = { _id: foundry.utils.randomID(), type: "receipt", author: author.id, system };
    return modelOf(draftMessage(data), ReceiptModel);
  } catch {
    return null;
  }
}

export const isUnwritten = ({ places }: { places: Place[] | Receipt["places"] }): boolean =>
  [...places.values()].some(({ uuid, tag, serial }) => {
    const holder = holderAt(uuid);
    return holder?.tag === tag && holder.ownLastReceipt.serial < serial;
  });

/** Every user's copies. */
export const keptReceipts = (): ReceiptModel[] =>
  game.users.contents.flatMap((user) =>
    Object.values(copiesOf(user)).flatMap((copy) => receiptIn(copy, user) ?? []),
  );

/** Whether a receipt still has its copy. If it pays a price, any receipt of that price's row has one too. */
export const isKept = ({ id, author }: Receipt): boolean =>
  !!author && Object.keys(copiesOf(author)).some((nonce) => nonce + author.id === id);

const pathOf = (nonce: string): string => flagPath(`${FLAG}.${nonce}`);

async function store(changes: Data): Promise<void> {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    if (await update(game.user, changes, { diff: false }).catch(console.warn)) return;
  }
}

/** Drops the copy of a receipt that does not count. */
export const dropCopy = (nonce: string): Promise<void> => store(deletion(pathOf(nonce)));

/** The rows whose price a receipt pays without deciding them, each after the key of its card. */
function paidAhead({ card, entries }: Receipt): string[] {
  const decided = entries.filter(({ kind }) => kind === "row").map(({ row }) => row);
  return entries.flatMap(({ kind, row, result }) =>
    kind === "price" && result && !decided.includes(row) ? `${card}.${row}` : [],
  );
}

/** What each of a user's copies holds, by nonce. Most have been heard already, which saves building their messages. */
const receiptsKeptBy = (user: User): [nonce: string, receipt: Receipt | undefined][] =>
  Object.entries(copiesOf(user)).map(([nonce, copy]) => [
    nonce,
    receiptWithId(nonce + user.id) ?? receiptIn(copy, user)?.read(),
  ]);

/** The changes that drop this user's copies whose work is done. */
function finished(isDue: IsDue): Data {
  const everyones = game.users.contents.flatMap(receiptsKeptBy);
  const paid = new Set(everyones.flatMap(([, receipt]) => (receipt ? paidAhead(receipt) : [])));
  // A price whose row seems to have no entry is given back, so the row's copy must outlast the price's.
  const answersPrice = ({ card, entries }: Receipt): boolean =>
    entries.some(({ kind, row }) => kind === "row" && paid.has(`${card}.${row}`));
  const done = receiptsKeptBy(game.user).filter(
    ([, receipt]) => !receipt || !(isUnwritten(receipt) || isDue(receipt.card) || answersPrice(receipt)),
  );
  return Object.assign({}, ...done.map(([nonce]) => deletion(pathOf(nonce))));
}

/** Stores a copy of what the receipt's message holds, which reaches every client too. It replaces the finished ones. */
export const keepCopy = (nonce: string, system: object, isDue: IsDue): Promise<void> =>
  store({
    ...finished(isDue),
    [pathOf(nonce)]: JSON.stringify(
      withoutUsual(fieldInfo(ReceiptModel.schema), { ...system, format: FORMAT }),
    ),
  });

function sweep(isDue: IsDue): void {
  isSweepPlanned = false;
  const changes = finished(isDue);
  if (Object.keys(changes).length) void store(changes);
}

/** Drops this user's finished copies in a while, so that a cleared log leaves nothing to read. */
export function planSweep(isDue: IsDue): void {
  if (isSweepPlanned || !Object.keys(copiesOf(game.user)).length) return;
  isSweepPlanned = true;
  setTimeout(() => sweep(isDue), SWEEP_MS);
}
