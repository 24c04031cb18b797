// Ties a card that fired by itself to the entry that set it off, so that it is called off when that no longer stands.
import { holderAt } from "../models/holder";
import type { CardModel } from "./card";
import { isCounted, revisionsUnder } from "./chain";
import type { Cause, Entry, Receipt } from "./entry";
import { entriesAt, historyAt } from "./history";

/** What knows of abilities. It is supplied at start-up. */
export interface Triggers {
  /** The ids of the items that a new entry sets off. Its actor is as it was before the receipt. */
  find(entry: Entry, card: CardModel): string[];
  /** Posts their cards, before the receipt is written. It may be asked again, as a write may be. */
  fire(causes: Cause[], card: CardModel | null): Promise<void>;
}

let triggers: Triggers = { find: () => [], async fire() {} };

export const followTriggers = (given: Triggers): void => void (triggers = given);

/** Stores in a draft what each of its entries sets off, so that this too is decided once. */
export function noteTriggers(draft: Receipt, card: CardModel): Receipt {
  for (const entry of draft.entries) {
    const items = triggers.find(entry, card);
    if (items.length) entry.setsOff = items;
  }
  return draft;
}

/** The entries that count for the row or cost of a cause, oldest first. */
const entriesOf = ({ card, kind, row, uuid }: Omit<Cause, "item">): Entry[] =>
  entriesAt(card, kind, row)
    .filter((entry) => entry.uuid === uuid && isCounted(entry))
    .sort((a, b) => a.serial - b.serial);

/** The entry that set a cause's ability off. */
export const entryOfCause = (cause: Cause): Entry | undefined =>
  entriesOf(cause).find(({ serial }) => serial === cause.serial);

const setsOff = (entry: Entry | undefined, item: string): boolean =>
  Array.isArray(entry?.setsOff) && entry.setsOff.includes(item);

/** Whether an undo or a ruling has taken a cause away. Only a receipt shows that, so clearing the log calls nothing off. */
export function isGone(cause: Cause): boolean {
  const [entries, model] = [entriesOf(cause), holderAt(cause.uuid)];
  if (entries.some((entry) => entry.serial > cause.serial && !setsOff(entry, cause.item))) return true;
  // Undoing an earlier wound takes a death back too.
  const entry = cause.isDeath ? entryOfCause(cause) : undefined;
  return entry?.fate === "dead" && !!model && revisionsUnder(entry, model).some((one) => one.turnsFate);
}

/** Whether what set a card off is gone. Once a row has an entry, no edit of the card changes what that was. */
export function hasLapsed(card: CardModel, entry?: Entry): boolean {
  const cause = entry ? entry.cause : card.setOffBy;
  return !!historyAt(card.key).hasLapsed || (!!cause && [cause, ...card.sharedCauses].every(isGone));
}

/** Fires what a receipt newly sets off for these actors. A ruling on a hit that still stands fires nothing twice. */
export async function fireTriggers(receipt: Receipt, uuids: string[], card: CardModel | null): Promise<void> {
  const causes = receipt.entries.flatMap((entry): Cause[] => {
    const { kind, row, uuid, serial } = entry;
    if (!Array.isArray(entry.setsOff) || !uuids.includes(uuid)) return [];
    const place = { card: receipt.card, kind, row, uuid, serial };
    const entries = entriesOf(place);
    const before = entries[entries.indexOf(entry) - 1];
    return entry.setsOff
      .map((item) => ({ ...place, item }))
      .filter((cause) => !setsOff(before, cause.item) && !isGone(cause));
  });
  // The wound lands even if what it sets off cannot be posted.
  if (causes.length) await triggers.fire(causes, card).catch(console.warn);
}
