// Keeps, for each actor, the cards that may still need something of it, so that no change makes anyone search the log.
import { deltaAt, type NumberName } from "../rules/changes";
import { toHundredths } from "../rules/numbers";
import { partOf, stockOf, type HolderModel } from "../models/holder";
import type { CardModel } from "./card";
import { entriesAfter } from "./chain";
import { dueCost, isRefundDue, owedFor } from "./cost";
import { cardOf, isInLog, type History } from "./history";
import type { RowState } from "./row";
import { rowsOf } from "./rows";
import { allStates, statesOn } from "./state";
import { movedBy } from "./writes";

/** What a card waited for when it was last read. */
export interface Needs {
  /** The UUIDs of the actors that its next receipt may change. Empty if none is due. */
  due: string[];
  /** Those of the actors that it is watched for. */
  watchers: string[];
  /** The rows that waited for an answer. Their actors may have changed since. */
  open: RowState[];
}

const NO_NEEDS: Needs = { due: [], watchers: [], open: [] };

const needs = new Map<History, Needs>();

/** By actor UUID. */
const watches = new Map<string, Set<History>>();

/** By actor UUID, how often the cards that it watches have changed or been read. */
const readings = new Map<string, number>();

/**
 * Makes a function that works something out from an actor's watched cards, and keeps it until one of them changes or
 * is read again. Hundreds can wait, and every turn asks about them. `key` must hold all else that it depends on.
 */
export function untilRead<Value>(): (uuid: string, key: unknown[], compute: () => Value) => Value {
  const known = new Map<string, { stamp: string; value: Value }>();
  return (uuid, key, compute) => {
    const [stamp, last] = [[readings.get(uuid), ...key].join(), known.get(uuid)];
    if (last?.stamp === stamp) return last.value;
    const value = compute();
    known.set(uuid, { stamp, value });
    return value;
  };
}

function setNeeds(history: History, next: Needs): void {
  const before = needs.get(history)?.watchers ?? [];
  for (const uuid of [...before, ...next.watchers]) readings.set(uuid, (readings.get(uuid) ?? 0) + 1);
  for (const uuid of before) watches.get(uuid)?.delete(history);
  for (const uuid of next.watchers) watches.set(uuid, (watches.get(uuid) ?? new Set<History>()).add(history));
  if (next.watchers.length) needs.set(history, next);
  else needs.delete(history);
}

export const needsOf = (history: History): Needs => needs.get(history) ?? NO_NEEDS;

export const actorsOf = (card: CardModel): string[] =>
  [...new Set([card.attacker.uuid, ...rowsOf(card).byActor.keys()])].filter(Boolean);

/** Watches a card for all of its actors, until it has been read. */
export function watchAll(history: History): void {
  const card = cardOf(history);
  setNeeds(history, { ...NO_NEEDS, watchers: card ? actorsOf(card) : [] });
}

export const unwatch = (history: History): void => setNeeds(history, NO_NEEDS);

/** Reads a card, watches it for just the actors that it waits on, and returns its open rows. */
export function review(history: History, card: CardModel): RowState[] {
  const states = card.isOtherFormat ? [] : allStates(card);
  const own = states.filter(({ row }) => !row.follows);
  const busy = states.filter((state) => state.isDue || isRefundDue(state));
  const open = isInLog(card.parent) ? states.filter(({ status }) => status === "open") : [];
  const pays = !!card.cost || !!card.priceOf;
  const attacker = pays && (busy.length || dueCost(card, own)) ? [card.attacker.uuid] : [];
  const due = [...new Set([...busy.flatMap(({ keeper }) => keeper?.parent.uuid ?? []), ...attacker])].filter(
    Boolean,
  );
  const debtor = pays && open.length && owedFor(card, own).length ? [card.attacker.uuid] : [];
  const watchers = [...new Set([...due, ...debtor, ...open.map(({ row }) => row.uuid)])];
  setNeeds(history, { due, watchers, open });
  return open;
}

export const isWatching = (uuid: string): boolean => !!watches.get(uuid)?.size;

/** The UUIDs of the actors that some card waits on. */
export const watchedActors = (): string[] => [...watches].flatMap(([uuid, { size }]) => (size ? uuid : []));

export const watchedHistories = (uuid?: string): History[] => [
  ...(uuid === undefined ? needs.keys() : (watches.get(uuid) ?? [])),
];

/** The cards that may still need something of an actor, oldest first. */
export const watched = (uuid: string): CardModel[] =>
  watchedHistories(uuid)
    .flatMap((history) => cardOf(history) ?? [])
    .sort((a, b) => a.time - b.time);

/** An actor's cards, parted by whether they only wait for answers. */
interface Parted {
  /** Its rows on those that do, as they were last read. */
  waiting: RowState[];
  /** The cards that are due, or yet to be read. */
  busy: History[];
}

const keptParted = untilRead<Parted>();

export const partedOn = (uuid: string): Parted =>
  keptParted(uuid, [], () => {
    const parted: Parted = { waiting: [], busy: [] };
    for (const history of watches.get(uuid) ?? []) {
      const { due, open } = needsOf(history);
      if (due.length || !open.length) parted.busy.push(history);
      else parted.waiting.push(...open.filter(({ row }) => row.uuid === uuid));
    }
    return parted;
  });

/** An actor's rows on its busy cards, as they are now. */
export const busyStates = (uuid: string): RowState[] =>
  partedOn(uuid).busy.flatMap((history) => {
    const card = cardOf(history);
    return card ? statesOn(card, uuid) : [];
  });

/** An actor's rows on all the cards that it watches, in no order. */
export const watchedStates = (uuid: string): RowState[] => [...partedOn(uuid).waiting, ...busyStates(uuid)];

/** The rows that wait for an actor's answer, as they were last read. To answer one, get its `latestState`. */
export function pendingOn(uuid: string): RowState[] {
  const states: RowState[] = [];
  for (const history of watches.get(uuid) ?? [])
    for (const state of needsOf(history).open)
      if (state.row.uuid === uuid && !state.exchange.isKeptSecret) states.push(state);
  return states;
}

/** How much of a number an actor can still spend: what it has, with what is yet to be written and less what is promised. */
export function available(holder: HolderModel, { path, item }: NumberName): number {
  const model = holder.latest;
  const { uuid } = model.parent;
  const written = Math.max(model.ownLastReceipt.serial, partOf(model, item)?.ownWritten.serial ?? 0);
  // A deleted card has no button left to free what it waits for.
  const owing = watched(uuid).filter((card) => card.attacker.uuid === uuid && isInLog(card.parent));
  const promised = owing.flatMap((card) => owedFor(card));
  const coming = [...movedBy(entriesAfter(model, written)), ...promised];
  return toHundredths(stockOf(model, path, item) + deltaAt(coming, path, item));
}
