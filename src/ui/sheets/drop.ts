import { createIn, updateIn } from "../../platform/documents";
import { modelOf } from "../../platform/model";
import { refuse, typeLabel } from "../../platform/text";
import type { ActorModel } from "../../models/actor";
import { sameGame } from "../../models/games";
import { ItemModel } from "../../models/item";

const SORT_STEP = 100_000;

export const nextSort = (actor: Actor): number =>
  Math.max(0, ...actor.items.map(({ sort }) => sort)) + SORT_STEP;

/** Moves an item to the position of `onto`, if both have the same type. */
export async function reorder(actor: Actor, item: Item, onto: Item | undefined): Promise<void> {
  if (!onto || onto === item || onto.type !== item.type) return;
  const peers = actor.items.filter(({ type }) => type === item.type).sort((a, b) => a.sort - b.sort);
  const order = peers.filter((peer) => peer !== item).toSpliced(peers.indexOf(onto), 0, item);
  const sorts = order.map(({ id }, index) => ({ _id: id, sort: (index + 1) * SORT_STEP }));
  await updateIn(actor, "Item", sorts);
}

/** Copies an item onto an actor. With `move`, the original is deleted once the copy is saved. */
export async function give(model: ActorModel, item: Item, move = false): Promise<Item | null> {
  const dropped = modelOf(item, ItemModel);
  if (!dropped) return refuse("Notice.foreignItem", { name: item.name, type: typeLabel(item) });
  if (dropped.isNewer) return refuse("Notice.newerDocument");
  if (!sameGame(dropped, model)) return null;
  const first = nextSort(model.parent);
  const data = (await model.receive(item)).map((one, index) => ({
    ...one,
    folder: null,
    sort: first + index,
  }));
  const copy = data.length ? (await createIn(model.parent, "Item", data)).at(-1) : null;
  if (copy) await model.latest.received(copy);
  if (copy && move && item.parent && item.isOwner && !item.pack) await item.delete();
  return copy ?? null;
}
