// Stores what the creator or an importer has built, as a new actor or into a blank one.
import { isPoolPath } from "../rules/changes";
import { toHundredths } from "../rules/numbers";
import {
  create,
  createAll,
  createIn,
  documentAt,
  flagOf,
  flagPath,
  openSheet,
  update,
} from "../platform/documents";
import { draftActor } from "../platform/drafts";
import type { Source } from "../platform/library";
import { modelOf } from "../platform/model";
import { tokensOf } from "../platform/scene";
import { valueAt } from "../platform/schema";
import type { Data } from "../platform/system";
import { t } from "../platform/text";
import { ActorModel } from "../models/actor";
import { stockOf } from "../models/holder";
import { isBlank } from "../models/blank";
import { isDefaultArt, portraitUpdate } from "../models/portrait";
import { portraitIn } from "../models/token-art";
import type { NewActor } from "./creator";
import { assertSaved } from "./save";
import { sortAt } from "../ui/sheets/order";

const sorted = (items: Source[]): object[] => items.map((item, index) => ({ ...item, sort: sortAt(index) }));

/** Marks an actor that has no items, which would otherwise still count as blank. */
const filledMark = ({ items }: NewActor): object => (items.length ? {} : { [flagPath("filled")]: true });

function actorData(data: NewActor, more: object): object {
  const prototypeToken = { name: data.name, ...(data.img && { texture: { src: data.img } }) };
  return {
    ...data,
    items: sorted(data.items),
    prototypeToken,
    ...more,
    ...foundry.utils.expandObject(filledMark(data)),
  };
}

export const createActor = async (data: NewActor, more: object = {}): Promise<Actor> =>
  assertSaved(await create("Actor", actorData(data, more)));

/** Creates many in one write. */
export async function createActors(all: NewActor[], more: object): Promise<void> {
  const data = all.map((one) => actorData(one, more));
  assertSaved((await createAll("Actor", data)).length);
}

/** Takes the pools' values out of an actor's data, and returns them as an update. */
function takePools(model: ActorModel, system: Data): Data {
  const paths = model.tracked.filter(isPoolPath);
  const pools: Data = {};
  for (const path of paths.filter((one) => valueAt(system, one) !== undefined)) {
    pools[`system.${path}`] = valueAt(system, path);
    Reflect.deleteProperty(Object(valueAt(system, path.replace(".value", ""))), "value");
  }
  return pools;
}

/**
 * Adds the money and IP that an actor has to those in its new data. Returns what that data brought, for the `filling`
 * flag, so that a second try does not count the first one's as the actor's own.
 */
function addStock(model: ActorModel, system: Data): Data {
  const brought: Data = {};
  for (const path of model.stock) {
    const earlier = Number(valueAt(Object(flagOf(model.parent, "filling")), path)) || 0;
    const amount = Number(system[path] ?? 0);
    brought[path] = amount;
    system[path] = toHundredths(Math.max(0, stockOf(model, path) - earlier) + amount);
  }
  return brought;
}

/** The new items, of which armor is a spare if the actor already wears some in its place. */
function besideOwn(model: ActorModel, data: NewActor): Source[] {
  const drafts = model.parent.items.size ? draftActor(data).items.contents : [];
  return data.items.map((item, index) => {
    const isSpare = drafts[index] && model.arrivalOf(drafts[index]).equipped === false;
    return isSpare ? { ...item, system: { ...item.system, equipped: false } } : item;
  });
}

/** Gives an actor's placed tokens its new name and picture, unless they were given their own. */
async function updateTokens(actor: Actor, formerNames: string[], { name, img }: NewActor): Promise<void> {
  for (const token of actor.pack ? [] : tokensOf(actor).filter(({ isOwner }) => isOwner)) {
    const takesArt =
      img && actor.img === img && isDefaultArt("actors", actor.type, portraitIn(token.texture.src));
    const changes = {
      ...(formerNames.includes(token.name) && { name }),
      ...(takesArt && { "texture.src": img }),
    };
    if (Object.keys(changes).length) await update(token, changes);
  }
}

/**
 * Fills a blank actor, keeping a chosen portrait, its owners, its notes and all that it was given. It stays blank until its
 * items are added, so a failure can be tried again. Pools come after the items, which may raise their maximums.
 */
async function fill(actor: Actor, data: NewActor): Promise<Actor> {
  if (!actor.pack && !documentAt(actor.uuid)) throw new Error(t("Content.actorGone", { name: actor.name }));
  const model = modelOf(actor, ActorModel);
  if (!model || !isBlank(actor)) throw new Error(t("Content.notBlank", { name: actor.name }));
  const [had, added] = [String(valueAt(actor, "system.notes")), String(data.system.notes ?? "")];
  const system = { ...structuredClone(data.system), notes: had.includes(added) ? had : had + added };
  const pools = data.items.length ? takePools(model, system) : {};
  const [brought, items] = [addStock(model, system), besideOwn(model, data)];
  const token = actor.token ? {} : { "prototypeToken.name": data.name };
  const formerNames = [actor.name, actor.prototypeToken.name];
  const marks = data.items.length ? { [flagPath("filling")]: brought } : filledMark(data);
  // With `diff: false`, a second try that has nothing left to change still counts as written.
  assertSaved(
    await update(
      actor,
      { name: data.name, system, ...token, ...portraitUpdate(actor, data.img), ...marks },
      { diff: false },
    ),
  );
  await updateTokens(actor, formerNames, data);
  if (!data.items.length) return actor;
  assertSaved((await createIn(actor, "Item", sorted(items))).length);
  await update(actor, { ...pools, [flagPath("filling")]: false, [flagPath("filled")]: isBlank(actor) });
  return actor;
}

/** Fills the blank actor, or creates one, and opens its sheet. */
export async function saveActor(data: NewActor, blank?: Actor): Promise<void> {
  openSheet(await (blank ? fill(blank, data) : createActor(data)));
}
