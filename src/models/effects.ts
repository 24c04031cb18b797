import { clamp, readNumber, type Term } from "../rules/numbers";
import { changesIn, skipChanges, type EffectChange } from "../platform/effects";
import { modelOf } from "../platform/model";
import { fieldAt, isNumeric, valueAt } from "../platform/schema";
import { refuse, signed, t, termLabel } from "../platform/text";
import { ActorModel } from "./actor";
import { ItemModel } from "./item";

/** Whether its value is not a number, where the actor needs one. */
const isBad = ({ key, value }: EffectChange, model: ActorModel): boolean =>
  isNumeric(fieldAt(model.schema, key.replace(/^system\./, ""))) && readNumber(value) !== Number(value);

export class ForgeEffect extends ActiveEffect {
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const model = modelOf(this.parent instanceof Item ? this.parent.parent : this.parent, ActorModel);
    if (model) skipChanges(this, (change) => isBad(change, model));
  }

  override get isSuppressed(): boolean {
    return modelOf(this.parent, ItemModel)?.isActive === false || super.isSuppressed;
  }
}

/** Rounds and clamps the numbers that effects changed to their fields' bounds. v13 does not do that itself. */
export function clampEffectResults(model: ActorModel, paths: readonly string[]): void {
  for (const path of paths) {
    const value = valueAt(model, path);
    const { min = -Infinity, max = Infinity, integer } = fieldAt(model.schema, path) ?? {};
    const number =
      typeof value === "number" && Number.isFinite(value) ? value : Number(valueAt(model._source, path));
    foundry.utils.setProperty(model, path, clamp(integer ? Math.round(number) : number, min, max));
  }
}

export const badValues = (effect: ActiveEffect, model: ActorModel): string[] =>
  changesIn(effect).flatMap((change) => (isBad(change, model) ? change.value : []));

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
      .filter((change) => change.key === `system.${path}` && !isBad(change, model))
      .map((change) => ({ ...change, name: effect.name })),
  );

/** Where a changed number comes from, such as "Reflex boost +5". Blank when no effect changes it. */
export function sourcesOf(model: ActorModel, path: string): string {
  if (valueAt(model, path) === valueAt(model._source, path)) return "";
  return changesTo(model, path)
    .map(({ name, value, adds }) => (adds && Number(value) ? `${name} ${signed(Number(value))}` : name))
    .join(", ");
}

/** The term, with a name such as "PA (Reflex boost +5)" if effects changed the number at this path. */
export function withSource(model: ActorModel, term: Term, prefix: string, path: string): Term {
  const sources = sourcesOf(model, path);
  return sources
    ? { ...term, name: t("Card.withSource", { label: termLabel(term, prefix), sources }) }
    : term;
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
