import { modelOf } from "../platform/model";
import type { ActorModel } from "../models/actor";
import { targetStates, memoOf, type TargetState } from "./target-state";
import { ExchangeModel } from "./model";

interface Watch {
  /** The exchanges that may still need something of this actor, by message id. */
  ids: Set<string>;
  /** The ledger as last seen: each entry's stamp by its key. */
  seen: Map<string, string | undefined>;
}

/** By actor UUID. It keeps the work per change small, however long the log is. */
const watches = new Map<string, Watch>();

/** Message ids by exchange key. */
const messageIds = new Map<string, string>();

function watchOf(uuid: string): Watch {
  const found = watches.get(uuid) ?? { ids: new Set(), seen: new Map() };
  watches.set(uuid, found);
  return found;
}

export const watchedActors = (): string[] => [...watches.keys()];

/** Notes that an exchange has changed, and returns the UUIDs of the actors that it involves. */
export function watch(exchange: ExchangeModel): string[] {
  const id = exchange.parent.id ?? "";
  const uuids = [...new Set([exchange.attacker.uuid, ...exchange.allRows.map(({ uuid }) => uuid)])].filter(
    Boolean,
  );
  messageIds.set(exchange.key, id);
  for (const uuid of uuids) watchOf(uuid).ids.add(id);
  return uuids;
}

/** Watches again each exchange whose entry in this actor's ledger has come, gone or changed, and returns them. */
export function watchLedger(model: ActorModel): ExchangeModel[] {
  const known = watchOf(model.parent.uuid);
  const before = known.seen;
  known.seen = new Map(model.ownLedger.entries.map((entry) => [entry.key, memoOf(entry).stamp]));
  const changed = [...before.keys(), ...known.seen.keys()].filter(
    (key) => before.get(key) !== known.seen.get(key),
  );
  const ids = new Set(changed.map((key) => messageIds.get(key.slice(0, key.lastIndexOf("."))) ?? ""));
  return [...ids].flatMap((id) => modelOf(game.messages.get(id), ExchangeModel) ?? []);
}

/** An actor's watched exchanges, oldest first. It forgets those that are deleted or have aged out. */
export function watched(model: ActorModel): ExchangeModel[] {
  const { ids } = watchOf(model.parent.uuid);
  const { horizon, entries } = model.ownLedger;
  const live: ExchangeModel[] = [];
  for (const id of ids) {
    const exchange = modelOf(game.messages.get(id), ExchangeModel);
    const recent =
      exchange && (exchange.time > horizon || entries.some(({ key }) => key.startsWith(exchange.key)));
    if (recent) live.push(exchange);
    else ids.delete(id);
  }
  return live.sort((a, b) => a.time - b.time || a.key.localeCompare(b.key));
}

export function unwatch(model: ActorModel, exchange: ExchangeModel): void {
  watchOf(model.parent.uuid).ids.delete(exchange.parent.id ?? "");
}

/** The rows that wait for an actor's answer. */
export const pendingOn = (model: ActorModel): TargetState[] =>
  watched(model)
    .flatMap(targetStates)
    .filter(({ defender, status }) => defender?.parent === model.parent && status === "open");
