// Cuts a pool down to a maximum that has fallen. The points come back when an effect that lowered it is over, or when
// time is stepped back to before the end of one that raised it.
import { isPoolPath } from "../rules/changes";
import { sum } from "../rules/numbers";
import { flagOf, flagPath } from "../platform/documents";
import { changesIn } from "../platform/effects";
import { isData } from "../platform/schema";
import type { Data } from "../platform/system";
import { ActorModel } from "../models/actor";
import type { HolderModel } from "../models/holder";
import { effectRuns } from "../models/time";
import { altered } from "./draft";

/** A pool's points between two levels. */
interface Band {
  path: string;
  from: number;
  to: number;
}

/** What a pool lost as effects ended. */
interface Cut extends Band {
  ended: string[];
}

/** `hidden` has the points that are out of reach while an effect lowers a maximum. */
interface Records {
  cuts: Cut[];
  hidden: Band[];
}

function recordOf<K extends keyof Records>({ parent }: HolderModel, key: K): Records[K] {
  const list = flagOf(parent, key);
  // Only this file writes these flags.
  return (Array.isArray(list) ? list : []) as Records[K];
}

/** How many points a pool gets back once no effect lowers its maximum. */
export const hiddenAt = (model: HolderModel, path: string): number =>
  sum(recordOf(model, "hidden").map((band) => (band.path === path ? band.from - band.to : 0)));

/** A pool's maximum if only these of its actor's effects counted. */
function maxWith(model: HolderModel, path: string, effects: ActiveEffect[]): number {
  const copy = altered(model, (source) => {
    for (const one of [source, source.items].flat().filter(isData))
      one.effects = effects.filter(({ parent }) => parent?.id === one._id).map((effect) => effect.toObject());
  });
  return copy.numberAt(path)?.max ?? 0;
}

/**
 * A pool's maximum with no effect at all, and with none that lowers it. Each is tried alone, as it may do so through any
 * number.
 */
export function maximumsOf(model: HolderModel, path: string): { bareMax: number; usualMax: number } {
  const max = model.numberAt(path)?.max ?? 0;
  const effects = model.parent.appliedEffects.filter((effect) => changesIn(effect).length);
  if (!effects.length) return { bareMax: max, usualMax: max };
  const bare = maxWith(model, path, []);
  const harmless = effects.filter((effect) => maxWith(model, path, [effect]) >= bare);
  return { bareMax: bare, usualMax: Math.max(max, bare, harmless.length && maxWith(model, path, harmless)) };
}

/** The same points, one band under the other from `limit` down, if a bonus that they lay in has ended. */
function fittedUnder(limit: number, bands: Band[]): Band[] {
  let top = limit;
  return bands.map(({ path, from, to }) => {
    const drop = Math.max(0, from - top);
    top = to - drop;
    return { path, from: from - drop, to: top };
  });
}

const above = (max: number, bands: Band[]): Band[] =>
  bands.map((band) => ({ ...band, to: Math.max(band.to, max) })).filter(({ from, to }) => from > to);

/** Whether an effect that had ended is running again, and the pool is as its end left it. */
function isTakenBack(model: HolderModel, { path, to, ended }: Cut): boolean {
  const { value, max = 0 } = model.numberAt(path) ?? {};
  return value === to && max > to && effectRuns(model.parent, false).some((run) => ended.includes(run));
}

/** A pool's new value and records, if its maximum has moved past any of its points. The dead get none back. */
function mended(
  model: HolderModel,
  path: string,
  { cuts, hidden }: Records,
): (Records & { to: number }) | null {
  const { value = 0, max = Infinity } = model.numberAt(path) ?? {};
  const back = cuts.find((cut) => isTakenBack(model, cut));
  if (back) return { to: back.from, cuts: [], hidden };
  if (value <= max && !hidden.length) return null;
  const limit = maximumsOf(model, path).usualMax;
  const fitted = fittedUnder(limit, hidden);
  const freed = sum(fitted.map(({ from, to }) => Math.max(0, Math.min(from, max) - to)));
  const returns = freed > 0 && !(model instanceof ActorModel && model.dying.dead);
  if (value <= max && !returns) return null;
  const ended = value > limit ? effectRuns(model.parent, true) : [];
  return {
    to: Math.min(value + freed, max),
    cuts: ended.length ? [{ path, from: value, to: max, ended }] : [],
    hidden: above(max, fittedUnder(limit, above(max, [...fitted, { path, from: value + freed, to: max }]))),
  };
}

/** The pools that need a new value, by path, and the changes that keep the record of it. */
export function poolsToMend(model: HolderModel): { values: Map<string, number>; record: Data } {
  const values = new Map<string, number>();
  const stored: Records = { cuts: recordOf(model, "cuts"), hidden: recordOf(model, "hidden") };
  const next: Records = { cuts: [], hidden: [] };
  for (const path of model.tracked.filter(isPoolPath)) {
    const isOwn = (band: Band): boolean => band.path === path;
    const own = { cuts: stored.cuts.filter(isOwn), hidden: stored.hidden.filter(isOwn) };
    const mending = mended(model, path, own);
    if (mending) values.set(path, mending.to);
    next.cuts.push(...(mending ?? own).cuts);
    next.hidden.push(...(mending ?? own).hidden);
  }
  const keys = (["cuts", "hidden"] as const).filter((key) => stored[key].length || next[key].length);
  return { values, record: Object.fromEntries(keys.map((key) => [flagPath(key), next[key]])) };
}
