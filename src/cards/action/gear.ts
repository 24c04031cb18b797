// What an action does to its target's armor and weapon alone.
import { nonZero, type Change } from "../../rules/changes";
import type { ActorModel } from "../../models/actor";
import { actionRules, type Layer } from "./rules";

/** The gear that an action met. A later ruling meets the same, whatever is worn by then. */
export interface GearMet {
  layers: Layer[];
  /** What a notch comes to. */
  notch: Change[];
}

/** Takes wear off each layer in turn, from the outside in. What is left of it harms nobody. */
export function wearChanges(layers: Layer[], wear: number): Change[] {
  let left = wear;
  const changes = layers.map(({ item, path, points }) => {
    const lost = Math.min(left, points);
    left -= lost;
    return { item, path, delta: -lost };
  });
  return nonZero(changes);
}

export function gearMet(
  { wear, notches, weapon }: { wear?: object; notches?: boolean; weapon?: string },
  model: ActorModel,
): GearMet | undefined {
  if (!wear && !notches) return undefined;
  const rules = actionRules(model.game);
  return {
    layers: wear ? rules.layersOf(model) : [],
    notch: (notches && rules.notch?.(model, weapon)) || [],
  };
}
