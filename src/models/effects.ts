import { clamp, readNumber, type Term } from "../rules/numbers";
import { changesIn } from "../platform/effects";
import { modelOf } from "../platform/model";
import { fieldAt, isNumeric, valueAt } from "../platform/schema";
import { refuse, signed } from "../platform/text";
import type { ActorModel } from "./actor";
import { ItemModel } from "./item";

export class ForgeEffect extends ActiveEffect {
  override get isSuppressed(): boolean {
    return modelOf(this.parent, ItemModel)?.isActive === false || super.isSuppressed;
  }
}

/** Undoes what a bad effect did to a number, and keeps a good one in its field's bounds: v13 does neither. */
export function settleEffects(model: ActorModel, paths: readonly string[]): void {
  for (const path of paths) {
    const value = valueAt(model, path);
    const { min = -Infinity, max = Infinity, integer } = fieldAt(model.schema, path) ?? {};
    const number =
      typeof value === "number" && Number.isFinite(value) ? value : Number(valueAt(model._source, path));
    foundry.utils.setProperty(model, path, clamp(integer ? Math.round(number) : number, min, max));
  }
}

/** The values in an effect that are not numbers, where its actor needs one. */
export function badValues(effect: ActiveEffect, model: ActorModel): string[] {
  return changesIn(effect)
    .filter(({ key }) => isNumeric(fieldAt(model.schema, key.replace(/^system\./, ""))))
    .filter(({ value }) => readNumber(value) !== Number(value))
    .map(({ value }) => value);
}

export function warnOfBadEffects(model: ActorModel): void {
  for (const effect of model.parent.appliedEffects) {
    const [value] = badValues(effect, model);
    if (value !== undefined)
      refuse("Notice.badEffect", { effect: effect.name, name: model.parent.name, value });
  }
}

const changesTo = (model: ActorModel, path: string) =>
  model.parent.appliedEffects.flatMap((effect) =>
    changesIn(effect)
      .filter(({ key }) => key === `system.${path}`)
      .map((change) => ({ ...change, name: effect.name })),
  );

/** Where a changed number comes from, such as "Reflex boost +5". Blank when no effect changes it. */
export function sourcesOf(model: ActorModel, path: string): string {
  if (valueAt(model, path) === valueAt(model._source, path)) return "";
  return changesTo(model, path)
    .map(({ name, value, adds }) => (adds && Number(value) ? `${name} ${signed(Number(value))}` : name))
    .join(", ");
}

/** A bonus that only effects set, as a term named for them. */
export function bonusTerms(model: ActorModel, path: string): Term[] {
  const value = Number(valueAt(model, path));
  if (!value) return [];
  return [
    {
      key: "effects",
      name: changesTo(model, path)
        .map(({ name }) => name)
        .join(", "),
      value,
    },
  ];
}
