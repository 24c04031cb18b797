// The conditions that follow from an actor's numbers: setting them by hand, and showing them on the token.
import { deltaAt, nonZero, type Change } from "../rules/changes";
import { flagPath, update, updateSource } from "../platform/documents";
import { changesIn } from "../platform/effects";
import { valueAt } from "../platform/schema";
import { gameSetting } from "../platform/settings";
import type { Data } from "../platform/system";
import { refuse } from "../platform/text";
import type { ActorModel } from "./actor";
import { effectsImposing, ICON_FLAG, isIcon } from "./conditions";

/** Each condition that follows from an actor's numbers, with the mark that sets it by hand. */
const MARKS = { dead: "slain", unconscious: "knockedOut", bleeding: "bleeding", stabilized: "stabilized" };
type Vital = keyof typeof MARKS;

export const isVital = (id: string): id is Vital => id in MARKS;

/** The conditions that an actor has icons for. */
export const iconIds = (model: ActorModel): string[] => [
  ...Object.keys(MARKS),
  ...Object.keys(model.switches),
];

const lifeOf = (model: ActorModel): number => model.poolOf(model.pools[0]).value;

function vitalsOf(model: ActorModel, changes: readonly Change[] = []): Record<Vital, boolean> {
  const dying = model.dyingAfter(changes);
  const stabilized = model.marks.stabilized + deltaAt(changes, "marks.stabilized") > 0;
  const life = lifeOf(model) + deltaAt(changes, model.lifePath);
  return { ...dying, stabilized: stabilized && life <= 0 && !dying.dead };
}

/** Deletes the actor's effects that do nothing but impose this condition. Resolves to whether none is left that does. */
async function lift(actor: Actor, id: string): Promise<boolean> {
  for (const effect of effectsImposing(actor, id)) {
    if (effect.parent === actor && effect.statuses.size === 1 && !changesIn(effect).length)
      await effect.delete();
  }
  const [left] = effectsImposing(actor, id);
  if (left) refuse("Notice.conditionImposed", { name: actor.name, effect: left.name });
  return !left;
}

/** Setting a vital condition by hand stores its mark, and the token's icon then follows. */
export async function setVital(
  model: ActorModel,
  id: Vital,
  active = !vitalsOf(model)[id] && !effectsImposing(model.parent, id).length,
): Promise<void> {
  if (!active && !(await lift(model.parent, id))) return;
  const marks = { [MARKS[id]]: Number(active) };
  if (id === "bleeding") marks.stabilized = Number(!active && lifeOf(model) <= 0);
  const cleared = id === "bleeding" && active ? model.reopened.map(({ path }) => [`system.${path}`, 0]) : [];
  const set = Object.entries(marks).map(([mark, value]) => [`system.marks.${mark}`, value]);
  await update(model.parent, Object.fromEntries([...cleared, ...set]));
  if (vitalsOf(model.latest)[id] !== active) refuse("Notice.conditionFollows", { name: model.parent.name });
}

const isOn = (model: ActorModel, paths: string[], changes: readonly Change[] = []): boolean =>
  paths.some((path) => Number(valueAt(model, path)) + deltaAt(changes, path));

/** Sets or clears one of a game's `switches` by hand. */
export async function setSwitch(
  model: ActorModel,
  paths: [string, ...string[]],
  active = !isOn(model, paths),
): Promise<void> {
  if (active === isOn(model, paths)) return;
  const numbers = paths.map((path, index) => [`system.${path}`, Number(active && !index)]);
  await update(model.parent, Object.fromEntries(numbers));
}

/** The changes that take a condition out of an actor's numbers. Whoever is down and stops bleeding is stabilized. */
export function clearing(model: ActorModel, id: string): Change[] {
  const paths = isVital(id) ? [`marks.${MARKS[id]}`] : (model.switches[id] ?? []);
  const stabilizes = id === "bleeding" && model.dying.bleeding && lifeOf(model) <= 0;
  return nonZero([
    ...paths.map((path) => ({ path, delta: -Number(valueAt(model, path)) })),
    { path: "marks.stabilized", delta: Number(stabilizes) },
  ]);
}

/** The data of a new icon. */
export async function iconData(id: string): Promise<Data> {
  const effect = await CONFIG.ActiveEffect.documentClass.fromStatusEffect(id);
  updateSource(effect, { [flagPath(ICON_FLAG)]: true, ...(id === "dead" && { "flags.core.overlay": true }) });
  return { ...effect.toObject(), _id: foundry.utils.randomID() };
}

/** The conditions that would lack their icon after these changes, and the icons that would be too many. */
export function wrongIcons(
  model: ActorModel,
  changes: readonly Change[] = [],
): { missing: string[]; extra: ActiveEffect[] } {
  const actor = model.parent;
  const switches = Object.entries(model.switches).map(
    ([id, paths]) => [id, isOn(model, paths, changes)] as const,
  );
  const [missing, extra]: [string[], ActiveEffect[]] = [[], []];
  for (const [id, holds] of [...Object.entries(vitalsOf(model, changes)), ...switches]) {
    const wanted = holds && !effectsImposing(actor, id).length;
    const icons = actor.effects.filter((effect) => isIcon(effect, id));
    // Two tabs can each add the icon. Both then remove the same one.
    extra.push(...icons.sort((a, b) => String(a.id).localeCompare(String(b.id))).slice(Number(wanted)));
    // Foundry knows only the conditions of the world's game.
    if (wanted && !icons.length && (isVital(id) || model.game === gameSetting.value)) missing.push(id);
  }
  return { missing, extra };
}
