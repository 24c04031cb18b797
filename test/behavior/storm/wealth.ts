// What random play must keep. It is read from the stored actors and the server's log, with none of the system's code.
import { PRICE } from "./party.ts";

declare const game: any;

/** Runs in a client: the stored data of every actor, by UUID. */
export const actorsOn = (): Record<string, any> =>
  Object.fromEntries(
    [...game.actors, ...game.scenes.active.tokens.map(({ actor }) => actor)].map((actor) => [
      actor.uuid,
      actor.toObject(),
    ]),
  );

/** The things that are used up. The Gun's magazine holds Bullets. */
const SUPPLIES = ["Bullet", "Gun", "Potion", "Kit"];

const sum = (numbers: number[]) => numbers.reduce((total, one) => total + one, 0);
const pieces = (items: any[]) => sum(items.map(({ system }) => (system.quantity ?? 0) + (system.ammo ?? 0)));

/** The IP that a tier of this level has cost. */
const ipFor = (level: number) => (level * (level + 1)) / 2;

/** Sums that no card changes, as whatever adds to one of their parts takes as much from another. */
export function constants(actors: Record<string, any>) {
  const all = Object.values(actors);
  const items = all.flatMap(({ items }) => items);
  const money = sum(all.map(({ system }) => system.credits ?? system.gold ?? system.coin));
  const tiers = items.filter(({ type }) => type === "tier");
  return {
    wealth: money + PRICE * pieces(items.filter(({ name }) => !SUPPLIES.includes(name))),
    guns: items.filter(({ name }) => name === "Gun").length,
    ip: sum([...all.map(({ system }) => system.ip ?? 0), ...tiers.map(({ system }) => ipFor(system.level))]),
    unpaidLessons: sum(items.map(({ system }) => (system.learned ?? 0) - (system.attemptsSpent ?? 0))),
  };
}

/** Every piece, loaded shot and tier in the world, supplies included. */
export function allPieces(actors: Record<string, any>) {
  const items = Object.values(actors).flatMap(({ items }) => items);
  return pieces(items) + items.filter(({ type }) => type === "tier").length;
}

/** What that should have changed by, if each receipt that was closed on one of its actors was written whole, and once. */
export function piecesDecided(log: any[]): number {
  const written = log.flatMap(({ entries }) => entries);
  const closed = new Set(written.map(({ system }) => system?.lastReceipt?.id));
  const posted = written.filter(({ type }) => type === "receipt");
  // A reload can keep a receipt from the log, and it is then written from the copy on its author's user.
  const copies = written.flatMap(({ _id: author, flags }) =>
    Object.values<any>(flags?.["forge-rpg"]?.receipts ?? {})
      .filter((copy) => typeof copy === "string" && copy.startsWith("{"))
      .map((copy) => ({ author, system: JSON.parse(copy) })),
  );
  const receipts = new Map(
    [...posted, ...copies].map(({ author, system }) => [system.nonce + author, system.entries]),
  );
  return sum(
    [...receipts]
      .flatMap(([id, entries]) => (closed.has(id) ? entries.flatMap(({ moves }) => moves) : []))
      .filter(({ path }) => path === "quantity" || path === "ammo")
      .map(({ from, asked, to = from + asked }) => to - from),
  );
}

const BOOKKEEPING = ["written", "lastReceipt", "typed", "_stats"];

/**
 * The actors without their bookkeeping. Items go by id, as one that has come back is last in its list. An attack that
 * changed no number has no Undo, so the note that it was made in this fight is left out too. So is the id of a
 * condition's icon, which is made anew when the condition comes back.
 */
export function withoutBookkeeping(actors: Record<string, any>, log: any[]) {
  const undone = log
    .flatMap(({ entries }) => entries)
    .filter(({ type, system }) => type === "reply" && ["undo", "withdraw"].includes(system.kind))
    .map(({ system }) => `${system.card}cost`);
  return JSON.parse(JSON.stringify(actors), (key, value) => {
    if (BOOKKEEPING.includes(key) || (value?.combat && key.endsWith("cost") && !undone.includes(key)))
      return undefined;
    if (value?.flags?.["forge-rpg"]?.icon) return { ...value, _id: undefined };
    return key === "items" ? Object.fromEntries(value.map((item) => [item._id, item])) : value;
  });
}
