import { update } from "../platform/documents";
import { changesIn } from "../platform/effects";
import { valueAt } from "../platform/schema";
import { icon } from "../platform/system";
import { refuse, t } from "../platform/text";
import type { ActorModel } from "./actor";

/** A token condition, labeled `FRG.Condition.<id>`. Setting one clears the others of its `group`. */
export interface Condition {
  id: string;
  img: string;
  group?: string;
}

/** Each condition that follows from an actor's numbers, with the mark that sets it by hand. */
const MARKS = { dead: "slain", unconscious: "knockedOut", bleeding: "bleeding", stabilized: "stabilized" };
type Vital = keyof typeof MARKS;

export const isVital = (id: string): id is Vital => id in MARKS;

export const SHARED_CONDITIONS: Condition[] = [
  { id: "dead", img: icon("death-skull") },
  { id: "unconscious", img: icon("knocked-out-stars") },
  { id: "bleeding", img: icon("bleeding-wound") },
  { id: "stabilized", img: icon("bandage-roll") },
  { id: "blind", img: icon("blindfold") },
];

function vitalsOf(model: ActorModel): Record<Vital, boolean> {
  const { dying, marks } = model;
  return { ...dying, stabilized: !dying.dead && marks.stabilized > 0 };
}

/** Setting a vital condition by hand stores its mark, and the token's icon then follows. */
export async function setVital(model: ActorModel, id: Vital, active = !vitalsOf(model)[id]): Promise<void> {
  const marks = { [MARKS[id]]: Number(active) };
  if (id === "bleeding") marks.stabilized = Number(!active && model.poolOf(model.pools[0]).value <= 0);
  await update(model.parent, { "system.marks": marks });
  if (vitalsOf(model.latest)[id] !== active) refuse("Notice.conditionFollows", { name: model.parent.name });
}

const isOn = (model: ActorModel, paths: string[]): boolean => paths.some((path) => valueAt(model, path));

/** Likewise for one of a game's switches. */
export async function setSwitch(
  model: ActorModel,
  paths: [string, ...string[]],
  active = !isOn(model, paths),
): Promise<void> {
  if (active === isOn(model, paths)) return;
  const numbers = paths.map((path, index) => [`system.${path}`, Number(active && !index)]);
  await update(model.parent, Object.fromEntries(numbers));
}

/** A user's own effect may carry the same status, and is not ours to remove. */
const isIcon = (effect: ActiveEffect, id: string): boolean =>
  effect.name === t(`Condition.${id}`) && !changesIn(effect).length;

/** Our own icons do not count, as they follow the numbers a moment late. */
export const isImposed = (actor: Actor, id: Vital): boolean =>
  actor.statuses.has(id) &&
  actor.appliedEffects.some((effect) => effect.statuses.has(id) && !isIcon(effect, id));

/** One step toward the token showing just the vital conditions and switches that hold, or null when it does. */
export function nextIconWrite(model: ActorModel): (() => Promise<unknown>) | null {
  const actor = model.parent;
  const switches = Object.entries(model.switches).map(([id, paths]) => [id, isOn(model, paths)] as const);
  for (const [id, active] of [...Object.entries(vitalsOf(model)), ...switches]) {
    const shown = actor.effects.filter((effect) => effect.statuses.size === 1 && effect.statuses.has(id));
    const icons = shown.filter((effect) => isIcon(effect, id));
    // Two tabs can each add the icon. Both then remove the same one.
    const [extra] = icons.sort((a, b) => String(a.id).localeCompare(String(b.id))).slice(Number(active));
    if (extra) return () => extra.delete();
    if (active && !shown.length) {
      // Our own `toggleStatusEffect` would take this for a change by hand.
      return () => Actor.prototype.toggleStatusEffect.call(actor, id, { active, overlay: id === "dead" });
    }
  }
  return null;
}
