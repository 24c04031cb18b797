// Tells a token that is as it was placed from one that the GM has worked on since.
import { isSameData } from "../rules/same";
import { modelOf } from "../platform/model";
import { valueAt } from "../platform/schema";
import { SYSTEM_ID, type Data } from "../platform/system";
import { ActorModel } from "./actor";
import { stemOf } from "./look-alikes";
import { SIDE } from "./sides";
import { placedArt } from "./token-art";

/** The flags of modules. Ours only say who placed a token, and what it rolled. */
const othersFlags = (source: object): unknown[] =>
  Object.entries(valueAt(source, "flags") ?? {}).filter(([scope]) => scope !== SYSTEM_ID);

/** Whether it has its prototype's settings. Where it stands, and whether it is hidden, are none of those. */
function hasOwnSettings(token: TokenDocument, base: Actor): boolean {
  const [own, prototype]: [Data, Data] = [{ ...token._source }, { ...base._source.prototypeToken }];
  const { texture, disposition, name } = base._source.prototypeToken;
  const { actorLink: _, flags, ...settings } = prototype;
  const placed: Data = {
    ...settings,
    name: stemOf(token) === name ? own.name : name,
    disposition: own.disposition === SIDE.foes ? SIDE.foes : disposition,
    texture: { ...texture, src: texture.src && placedArt(token, texture.src) },
  };
  return (
    Object.keys(placed).some((key) => key in own && !isSameData(own[key], placed[key])) ||
    !isSameData(othersFlags(own), othersFlags({ flags }))
  );
}

function contentsOf(actor: Actor, rolled: Data = {}): unknown[] {
  const { name, img, ownership, items, effects } = actor.toObject();
  const system = { ...modelOf(actor, ActorModel)?.withoutBookkeeping, ...rolled };
  return [name, img, ownership, items, effects, system, othersFlags(actor._source)];
}

/** Whether placing its actor again would give the same token, so that deleting it loses nothing. */
export function isAsPlaced(token: TokenDocument): boolean {
  const { actor, baseActor } = token;
  if (!actor || !baseActor) return true;
  const rolled = modelOf(actor, ActorModel)?.rolledForToken;
  return !hasOwnSettings(token, baseActor) && isSameData(contentsOf(actor), contentsOf(baseActor, rolled));
}
