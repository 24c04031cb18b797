// The conditions and effects that cards put on an actor.
import type { Action, ActionTest } from "../rules/action";
import { clamp, toWhole } from "../rules/numbers";
import { flagOf } from "../platform/documents";
import { lengthIn, startChanges, type Start } from "../platform/durations";
import { effectData, type PortableChange } from "../platform/effects";
import { isData } from "../platform/schema";
import { icon, SYSTEM_ID, type Data } from "../platform/system";
import { t } from "../platform/text";
import type { HolderModel } from "./holder";
import { hasEnded, startNow } from "./time";

/** The part of an action that comes again each round, under the action's name. */
export interface Repeat extends Pick<
  Action,
  "damage" | "heal" | "wear" | "kinds" | "armor" | "pool" | "stacks"
> {
  name: string;
}

export interface Hold {
  /** The UUID of the actor that it ends with. Blank for a trap's. */
  by: string;
  escape?: Pick<ActionTest, "key" | "modifier" | "perPoint">;
}

/** An effect to put on an actor. */
export interface Grant {
  name: string;
  img: string;
  statuses: string[];
  changes: PortableChange[];
  /** The width in feet of the circle that the actor's token lights. */
  light?: number;
  /** The id of the actor's item that gives that light, which goes out when the item is put away or gone. */
  lamp?: string;
  /** Without this, it lasts until it is removed. */
  seconds?: number;
  repeat?: Repeat;
  hold?: Hold;
}

/** The effects that one entry gives. */
export interface Granted {
  /** Their ids. Blank for one that had ended before a ruling, or was not needed. */
  effects?: string[];
  /** Their data, in the same order. */
  grants?: Grant[];
  /** When they first began. A ruling that makes them anew must not give them their time again. */
  began?: Start;
}

/** Limits on what one card can give, as its author can put anything in it and another client has to write it. */
const MOST = { grants: 20, changes: 30 };

const positive = (value: unknown): number | undefined =>
  typeof value === "number" && value >= 1 && value <= 1e9 ? Math.round(value) : undefined;

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export const isImagePath = (path: string): boolean => /^[^<>"]+\.(svg|png|jpe?g|webp|avif|gif)$/i.test(path);
const textOf = (value: unknown): string | undefined => (typeof value === "string" && value) || undefined;

function cleanRepeat(stored: unknown): Repeat | undefined {
  if (!isData(stored)) return undefined;
  const [name = "", damage, heal, wear, pool] = ["name", "damage", "heal", "wear", "pool"].map((key) =>
    textOf(stored[key]),
  );
  const kinds = listOf(stored.kinds).slice(0, MOST.changes).map(String);
  return { name, damage, heal, wear, pool, kinds, armor: !!stored.armor, stacks: !!stored.stacks };
}

function cleanHold(stored: unknown): Hold | undefined {
  if (!isData(stored)) return undefined;
  const { key, modifier, perPoint } = isData(stored.escape) ? stored.escape : {};
  const escape = {
    key: textOf(key) ?? "",
    modifier: clamp(toWhole(modifier), -999, 999),
    perPoint: positive(perPoint),
  };
  return { by: textOf(stored.by) ?? "", ...(escape.key && { escape }) };
}

export const repeatOf = (effect: ActiveEffect): Repeat | undefined => cleanRepeat(flagOf(effect, "repeat"));
export const holdOf = (effect: ActiveEffect): Hold | undefined => cleanHold(flagOf(effect, "hold"));

/** A grant that Foundry will accept, whatever it was made from. */
function cleaned(grant: unknown): Grant {
  const { name, img, statuses, changes, light, lamp, seconds, repeat, hold } = isData(grant) ? grant : {};
  return {
    name: String(name ?? "").trim() || t("Effect.new"),
    img: isImagePath(String(img)) ? String(img) : icon("aura"),
    statuses: listOf(statuses)
      .slice(0, MOST.changes)
      .map(String)
      .filter((id) => id.trim()),
    changes: listOf(changes)
      .slice(0, MOST.changes)
      .filter(isData)
      .filter(({ key }) => String(key).startsWith("system."))
      .map(({ key, value, type }) => ({ key: String(key), value: String(value), type: String(type) })),
    light: positive(light),
    lamp: typeof lamp === "string" ? lamp : undefined,
    seconds: positive(seconds),
    repeat: cleanRepeat(repeat),
    hold: cleanHold(hold),
  };
}

/** Whether a grant is the endless light of a lamp that gives it already. A light that has an end replaces the last. */
const isLit = ({ appliedEffects }: Actor, { lamp, light, seconds }: Grant): boolean =>
  !!lamp &&
  !seconds &&
  appliedEffects.some(
    (one) => flagOf(one, "lamp") === lamp && flagOf(one, "light") === light && !lengthIn(one._source),
  );

/** What an entry stores so that its actor gets these effects. One that an `earlier` entry gave stays as it is, or stays gone. */
export function granted({ parent }: HolderModel, grants: Grant[] = [], earlier: Granted = {}): Granted {
  const kept = grants.slice(0, MOST.grants).map(cleaned);
  if (!kept.length) return {};
  const timed = kept.some(({ seconds, repeat }) => seconds || repeat) && {
    began: earlier.began ?? startNow(parent),
  };
  const idOf = (grant: Grant, index: number): string => {
    const { name } = grant;
    const id = (earlier.grants?.[index]?.name ?? name) === name ? earlier.effects?.[index] : undefined;
    if (id === undefined) return isLit(parent, grant) ? "" : foundry.utils.randomID();
    return parent.effects.has(id) ? id : "";
  };
  return { grants: kept, effects: kept.map(idOf), ...timed };
}

/** Whether the effects that an entry gave have all run out or been removed. A receipt arrives before its effects do. */
export const grantsAreOver = (
  { parent, ownLastReceipt }: HolderModel,
  { effects = [], serial }: Granted & { serial: number },
): boolean =>
  effects.length > 0 &&
  effects.every((id) => {
    const effect = parent.effects.get(id);
    return effect ? hasEnded(effect) : serial <= ownLastReceipt.serial;
  });

/** The data of an entry's effects. Each names the entry, so that its card can be redrawn when it ends. */
export const effectsOf = ({ effects = [], grants, began }: Granted, entry: string): Data[] =>
  listOf(grants)
    .slice(0, MOST.grants)
    .flatMap((stored, index) => {
      const _id = effects[index] ?? "";
      if (!/^[a-zA-Z0-9]{16}$/.test(_id)) return [];
      const { light, lamp, repeat, hold, ...grant } = cleaned(stored);
      // JSON leaves out the fields that are not set.
      const flags = { [SYSTEM_ID]: JSON.parse(JSON.stringify({ entry, light, lamp, repeat, hold })) };
      const data = { ...effectData(grant), _id, flags };
      for (const [path, value] of Object.entries(
        began && (grant.seconds || repeat) ? startChanges(began) : {},
      ))
        foundry.utils.setProperty(data, path, value);
      return data;
    });
