// A bleed that comes into play is a new wound, so the healing or first aid that stopped an earlier one does not stop it.
import { flagOf, update } from "../platform/documents";
import { bearerOf } from "../platform/effects";
import { onHook } from "../platform/hooks";
import { modelOf } from "../platform/model";
import { valueAt } from "../platform/schema";
import type { Data } from "../platform/system";
import { ActorModel } from "./actor";
import { hasEnded } from "./time";

/** Runs on the client that brought the effect or the item in. A card reopens the wound itself, so that its undo closes it. */
function reopen(source: ActiveEffect | Item, userId: string): void {
  const holder = source instanceof Item ? source.parent : bearerOf(source);
  const model = userId === game.user.id ? modelOf(holder, ActorModel) : null;
  if (!model?.marks.stabilized || flagOf(source, "entry")) return;
  if (model.bleeds.some((one) => (one === source || one.parent === source) && !hasEnded(one)))
    update(model.parent, { "system.marks.stabilized": 0 }).catch(console.warn);
}

/** The fields whose change can bring a bleed into play. */
const STARTS = ["disabled", "statuses", "system.equipped"];

export function followBleeds(): void {
  const onCreate = (source: ActiveEffect | Item, _options: Data, userId: string): void =>
    reopen(source, userId);
  const onUpdate = (source: ActiveEffect | Item, changes: Data, _options: Data, userId: string): void => {
    if (STARTS.some((path) => valueAt(changes, path) !== undefined)) reopen(source, userId);
  };
  onHook("createActiveEffect", onCreate);
  onHook("createItem", onCreate);
  onHook("updateActiveEffect", onUpdate);
  onHook("updateItem", onUpdate);
}
