// A player may edit or delete their own card after it has changed another's actor. The change stays, and these keep it
// within the GM's sight and undo.
import type { ActorModel } from "../models/actor";
import type { StoredEntry } from "../models/ledgered";
import type { ExchangeModel, TargetState } from "./model";
import { keyOf, memoOf, statesKeptBy } from "./target-state";
import { cardsFor } from "./watch";

const isBlank = (value: unknown): boolean => !value || (Array.isArray(value) && !value.length);

/**
 * A checksum of what a card says about its roll. Changing its targets or revealing it leaves it the same. So does a
 * field that a later format adds, as long as its default is blank.
 */
export function checksumOf(exchange: ExchangeModel): number {
  const { rows: _, attacker, revision, selfRoll, refused, ...roll } = exchange._source;
  const text = JSON.stringify(roll, (_key, value: unknown) => (isBlank(value) ? undefined : value));
  return [...text].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 999_983, 0);
}

export function wasEdited({ exchange, entry }: TargetState): boolean {
  const { card } = memoOf(entry);
  return !!card && card.checksum !== checksumOf(exchange);
}

const hasCard = (model: ActorModel, { key }: StoredEntry): boolean =>
  cardsFor(key).some((card) => statesKeptBy(card, model).some((state) => keyOf(state) === key));

/** The changes that another's card made to an actor, and that no card shows any more. */
export const lostEntries = (model: ActorModel): StoredEntry[] =>
  model.ownLedger.entries.filter(
    (entry) => entry.changes.length && memoOf(entry).card && !hasCard(model, entry),
  );
