// Flags the condition icons of format 1, which told them by name.
import { flagOf, flagPath, updateIn } from "../platform/documents";
import { modelOf } from "../platform/model";
import { t } from "../platform/text";
import { ActorModel } from "../models/actor";
import { ICON_FLAG, isOnly } from "../models/conditions";
import { iconIds } from "../models/icons";
import { everyActor } from "./actors";

/** Format 1 had no flag: its icon was an effect with one status, that condition's name, and no changes. */
const isNamedAsIcon = (effect: ActiveEffect, id: string): boolean =>
  isOnly(effect, id) && effect.name === t(`Condition.${id}`);

function unflaggedIcons(actor: Actor): ActiveEffect[] {
  const model = modelOf(actor, ActorModel);
  const ids = model && !model.isNewer ? iconIds(model) : [];
  return actor.effects.filter(
    (effect) => !flagOf(effect, ICON_FLAG) && ids.some((id) => isNamedAsIcon(effect, id)),
  );
}

/** Takes one actor at a time, so that a token does not get its own copy of an icon that it has from its base actor. */
export async function flagIcons(actors: Actor[]): Promise<void> {
  for (const actor of actors) {
    const changes = unflaggedIcons(actor).map(({ id }) => ({ _id: id, [flagPath(ICON_FLAG)]: true }));
    await updateIn(actor, "ActiveEffect", changes).catch(console.warn);
  }
}

/** Resolves to whether every icon in the world has its flag. */
export async function flagAllIcons(): Promise<boolean> {
  await flagIcons(everyActor());
  return !everyActor().some((actor) => unflaggedIcons(actor).length);
}
