// Writes a receipt to its actors, and tidies an actor that has none to write.
import { writeInSteps, type Write } from "../platform/batch";
import { deletion } from "../platform/documents";
import { callHook } from "../platform/hooks";
import type { Data } from "../platform/system";
import { ActorModel } from "../models/actor";
import { partOf, type HolderModel } from "../models/holder";
import { iconData, wrongIcons } from "../models/icons";
import { effectsToSweep } from "../models/time";
import { BOOKKEEPING, TrackedModel } from "../models/tracked";
import { entryKey, type Entry, type Receipt } from "./entry";
import { poolsToMend } from "./overflow";
import { creationIn, deletionOf, movedBy, updateOf, writesOf, type Writes } from "./writes";

/** How many notes of fights that are over one write clears away, so that no write is large. */
const NOTES_SWEPT = 8;

const send = (all: Writes[]): Promise<boolean> =>
  writeInSteps(
    (["losses", "gains", "last"] as const).map((step) => all.flatMap((writes) => writes[step])),
    { [BOOKKEEPING]: true },
  );

/**
 * The last write to an actor. A second tab may have got further meanwhile, and this one's late writes have then set
 * some numbers back. This sets `lastReceipt` back with them, so that the later receipts are written again.
 */
const closing = (model: HolderModel, { serial, id }: HolderModel["ownLastReceipt"], more: Data = {}): Write =>
  updateOf(model.parent, { ...more, "system.lastReceipt": { owner: model.identity, serial, id } });

function noteChanges({ fightNotes, tag }: HolderModel, entries: Entry[]): Data {
  const over = Object.entries(fightNotes).filter(
    ([, note]) =>
      note?.tag === tag && !game.combats.has(note.combat) && !(Number(note.until) > game.time.worldTime),
  );
  const notes = new Map<string, Data | undefined>(
    over.slice(0, NOTES_SWEPT).map(([key]) => [key, undefined]),
  );
  for (const entry of entries) {
    const { note, serial, revises = serial } = entry;
    notes.set(entryKey(entry).replace(/[^a-z\d]/gi, ""), note && { ...note, tag, serial: revises });
  }
  const changes = [...notes].map(([key, note]) => {
    const path = `system.fightNotes.${key}`;
    return note ? { [path]: note } : key in fightNotes ? deletion(path) : {};
  });
  return Object.assign({}, ...changes);
}

async function iconWrites(model: HolderModel, entries: Entry[] = []): Promise<Write[]> {
  if (!(model instanceof ActorModel)) return [];
  const { missing, extra } = wrongIcons(model, movedBy(entries));
  const icons = await Promise.all(missing.map(iconData));
  return [...extra.map(deletionOf), ...icons.map((data) => creationIn(model.parent, "ActiveEffect", data))];
}

/** Whether what an actor still lacks of a receipt leaves it spent. */
function isSpentBy({ latest: model }: HolderModel, { entries }: Receipt): boolean {
  const coming = entries
    .filter(({ uuid }) => uuid === model.parent.uuid)
    .flatMap((entry) =>
      movedBy([entry]).filter(({ item }) => (partOf(model, item)?.ownWritten.serial ?? 0) < entry.serial),
    );
  return model.isSpentAfter(coming);
}

/**
 * Deletes a spent actor in place of its last write. On v13 that may land and the others' last writes not, and with one
 * of its actors gone, a receipt counts only if another vouches for it. So they first note that it has begun.
 */
const ending = (
  spent: HolderModel,
  others: HolderModel[],
  { id }: Receipt,
  isWanted: () => boolean,
): Writes => ({
  losses: [],
  gains: others.map(({ parent }) => updateOf(parent, { "system.lastReceipt.begun": id })),
  last: [{ ...deletionOf(spent.parent), isWanted }],
});

/**
 * Writes these actors' shares of a receipt, and resolves to whether all of it landed. One that it leaves spent goes with
 * it, if `mayDelete` allows.
 */
export async function writeReceipt(
  receipt: Receipt,
  models: HolderModel[],
  card: ChatMessage | undefined,
  mayDelete: (model: HolderModel) => boolean,
): Promise<boolean> {
  const goes = (model: HolderModel): boolean => isSpentBy(model, receipt) && mayDelete(model.latest);
  const spent = models.length === receipt.places.size ? models.find(goes) : undefined;
  const shares = models.map(async (model) => {
    const { serial = 0 } = receipt.places.get(model.parent.uuid) ?? {};
    const entries = receipt.entries.filter(({ uuid }) => uuid === model.parent.uuid);
    const writes = writesOf(model, entries, serial);
    writes.gains.push(...(await iconWrites(model, model.ownWritten.serial < serial ? entries : [])));
    if (model !== spent)
      writes.last.push(closing(model, { serial, id: receipt.id }, noteChanges(model, entries)));
    return writes;
  });
  const others = models.filter((model) => model !== spent);
  // Something may be put in meanwhile. The receipt is then still unwritten, and is closed as any other.
  const end = spent ? [ending(spent, others, receipt, () => goes(spent))] : [];
  if (!(await send([...(await Promise.all(shares)), ...end]))) return false;
  for (const { uuid, changes, moves, result } of receipt.entries) {
    const actor = models.find(({ parent }) => parent.uuid === uuid)?.parent;
    const hasApplied = result && changes.length && moves.some(({ from, to }) => from !== to);
    if (actor && hasApplied) callHook("applyHarm", actor, changes, card);
  }
  return true;
}

/** By actor, the effects that tidying last added and removed. If the same are still to do, a module has vetoed them. */
const sentChores = new Map<string, string>();

/** The write that mends numbers which crossed an edit or lost their room, and the token's icons. Null if all is well. */
export function tidying(model: HolderModel): (() => Promise<boolean>) | null {
  const { parent: actor } = model;
  const { values: overflow, record } = poolsToMend(model);
  const parts = [model, ...actor.items.map(({ system }) => system)].filter(
    (one) => one instanceof TrackedModel,
  );
  const mended = parts
    .filter((part) => !part.isNewer && (part.hasCrossedEdit || (part === model && overflow.size)))
    .map((part) => {
      const next = (path: string, { value }: { value: number }): number =>
        (part === model ? overflow.get(path) : undefined) ?? value;
      const numbers = part.numbersUpdate(part.ownWritten.serial, next);
      return updateOf(part.parent, part === model ? { ...numbers, ...record } : numbers);
    });
  const swept = effectsToSweep(actor).map(deletionOf);
  const { missing = [], extra = [] } = model instanceof ActorModel ? wrongIcons(model) : {};
  const chores = JSON.stringify([swept.map(({ data }) => data), missing, extra.map(({ id }) => id)]);
  const hasChores = swept.length + missing.length + extra.length > 0;
  if (!hasChores) sentChores.delete(actor.uuid);
  if (!mended.length && (!hasChores || sentChores.get(actor.uuid) === chores)) return null;
  const last = mended.length ? [closing(model, model.ownLastReceipt)] : [];
  return async () => {
    const gains = [...mended, ...swept, ...(await iconWrites(model))];
    const hasLanded = await send([{ losses: [], gains, last }]);
    if (hasLanded) sentChores.set(actor.uuid, chores);
    return hasLanded;
  };
}
