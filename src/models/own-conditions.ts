// The conditions that the GM has made for this world.
import { isSameData } from "../rules/same";
import { changesIn } from "../platform/effects";
import { isData } from "../platform/schema";
import { Setting } from "../platform/settings";
import type { GameId } from "../platform/system";
import type { Condition } from "./conditions";
import { hasEnded } from "./time";

export interface OwnCondition {
  game: string;
  name: string;
  img: string;
  /** What it does, in the GM's words. */
  text: string;
  harms: boolean;
  /** Each adds to the number at a path under an actor's `system`. */
  effects: { path: string; amount: number }[];
}

/** `OwnCondition` by id. */
export const ownConditionSetting = new Setting<object>("conditions", {}, { config: false });

function isOwnCondition(entry: [string, unknown]): entry is [string, OwnCondition] {
  const [, one] = entry;
  return (
    isData(one) &&
    [one.name, one.img, one.text].every((text) => typeof text === "string") &&
    Array.isArray(one.effects) &&
    one.effects.every((effect) => isData(effect) && Number.isFinite(effect.amount))
  );
}

/** By id, without any that a macro has left unreadable. */
export const storedConditions = (): Map<string, OwnCondition> =>
  new Map(Object.entries(ownConditionSetting.value).filter(isOwnCondition));

/** Whether a later effect gives its bearer the same condition of the GM's. What it changes counts once, however often it lands. */
export function isRepeated(effect: ActiveEffect): boolean {
  const { parent, statuses } = effect;
  const [id = ""] = statuses;
  if (statuses.size !== 1 || !(parent instanceof Actor) || !changesIn(effect).length) return false;
  // The GM may have renamed it, or changed what it does, between the two.
  const isAlike = (other: ActiveEffect): boolean =>
    other.name === effect.name || isSameData(changesIn(other), changesIn(effect));
  const last = parent.effects.contents.findLast(
    (other) => other.statuses.has(id) && isAlike(other) && !other.disabled && !hasEnded(other),
  );
  return !!last && last.id !== effect.id && storedConditions().has(id);
}

/** The effects whose changes count for an actor. */
export const countedEffects = (actor: Actor): ActiveEffect[] =>
  actor.appliedEffects.filter((effect) => !isRepeated(effect));

export const ownConditions = (game: GameId): Condition[] =>
  [...storedConditions()]
    .filter(([, one]) => one.game === game)
    .map(([id, { name, img, text, harms, effects }]) => ({
      id,
      name,
      img,
      text,
      harms: harms || undefined,
      changes: effects.map(({ path, amount }) => ({
        key: `system.${path}`,
        value: String(amount),
        type: "add",
      })),
    }));
