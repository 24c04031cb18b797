import { clamp, readNumber, sum, toHundredths, type Term } from "../rules/numbers";
import { updateSource } from "../platform/documents";
import { lengthChanges, lengthIn, startChanges, startIn } from "../platform/durations";
import { bearerOf, changesIn, skipChanges, type EffectChange } from "../platform/effects";
import { modelOf } from "../platform/model";
import { fieldAt, isNumeric, valueAt } from "../platform/schema";
import { refuse, signed, t, termLabel } from "../platform/text";
import { ActorModel } from "./actor";
import { isOnly } from "./conditions";
import { DEFENSE_KEY, defenseIn } from "./effect-defenses";
import { currentGame } from "./games";
import { ItemModel } from "./item";
import { skillIn } from "./skill-effects";
import { defenseText } from "./kinds";
import { countedEffects, isRepeated } from "./own-conditions";
import { StashModel } from "./stash";
import { hasEnded, startNow } from "./time";
import { BOOKKEEPING } from "./tracked";

/** Whether its value is not a number, where the actor needs one. */
const isBad = ({ key, value }: EffectChange, model: ActorModel): boolean =>
  (!!skillIn(key) || isNumeric(fieldAt(model.schema, key.replace(/^system\./, "")))) &&
  readNumber(value, { decimalMark: "." }) !== Number(value);

/** The keys that no effect may write to: the bookkeeping, and the defenses, which are read from the effects. */
const FORBIDDEN_KEYS = /^system(\.(format|written|typed|lastReceipt|fightNotes|defenses)\b|$)/;

/** The effects that had ended when they were last prepared. */
const preparedAsEnded = new WeakSet<ActiveEffect>();

/** Whether an effect has ended or come back since its actor was prepared. */
export const isOutOfDate = (effect: ActiveEffect): boolean =>
  preparedAsEnded.has(effect) !== hasEnded(effect);

export class ForgeEffect extends ActiveEffect {
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const item = modelOf(this.parent, ItemModel);
    if (item?.isUnidentified)
      Object.assign(this, { name: item.parent.name, img: item.parent.img, description: "" });
    if (hasEnded(this)) preparedAsEnded.add(this);
    else preparedAsEnded.delete(this);
    const model = modelOf(bearerOf(this), ActorModel);
    skipChanges(this, ({ key }) => !!skillIn(key));
    const isIdle = isRepeated(this);
    skipChanges(
      this,
      (change) => isIdle || FORBIDDEN_KEYS.test(change.key) || (!!model && isBad(change, model)),
    );
  }

  override get isSuppressed(): boolean {
    const item = modelOf(this.parent, ItemModel);
    const isUnused =
      !!item && (!item.isActive || item.gives(this) || !!modelOf(item.parent.parent, StashModel));
    const isStanched = isOnly(this, "bleeding") && !!valueAt(bearerOf(this) ?? {}, "system.marks.stabilized");
    return isUnused || isStanched || hasEnded(this) || super.isSuppressed;
  }

  /** Sets a condition's usual length, and the start. Foundry would take the round from the combat that is in view. */
  protected override async _preCreate(
    ...args: Parameters<ActiveEffect["_preCreate"]>
  ): Promise<boolean | undefined> {
    const usual = currentGame()?.conditions.find(({ id, seconds }) => seconds && isOnly(this, id))?.seconds;
    if (usual && this.parent instanceof Actor && !lengthIn(this._source))
      updateSource(this, lengthChanges(usual));
    // A card's effect has its start in the receipt. Any other that brings one is a copy.
    const keepsStart = startIn(this._source) && valueAt(args[1], BOOKKEEPING);
    const bearer = lengthIn(this._source) && !keepsStart && bearerOf(this);
    if ((await super._preCreate(...args)) === false) return false;
    if (bearer) updateSource(this, startChanges(startNow(bearer)));
    return undefined;
  }

  /** An effect's time begins when it is given a length, or is switched on. */
  protected override async _preUpdate(
    ...args: Parameters<ActiveEffect["_preUpdate"]>
  ): Promise<boolean | undefined> {
    const [changes] = args;
    const bearer = bearerOf(this);
    const duration = { ...this._source.duration, ...changes.duration };
    const wasRunning = lengthIn(this._source) && startIn(this._source);
    const isRenewed = this.disabled && changes.disabled === false;
    if (bearer && lengthIn({ duration }) && (!wasRunning || isRenewed)) {
      for (const [path, value] of Object.entries(startChanges(startNow(bearer))))
        foundry.utils.setProperty(changes, path, value);
    }
    return (await super._preUpdate(...args)) ?? undefined;
  }
}

/** Rounds and clamps the numbers that effects changed to their fields' bounds. v13 does not do that itself. */
export function clampEffectResults(model: ActorModel, paths: readonly string[]): void {
  if (model.parent.allApplicableEffects().next().done) return;
  for (const path of paths) {
    const value = valueAt(model, path);
    const { min = -Infinity, max = Infinity, integer } = fieldAt(model.schema, path) ?? {};
    const number =
      typeof value === "number" && Number.isFinite(value) ? value : Number(valueAt(model._source, path));
    foundry.utils.setProperty(model, path, clamp(integer ? Math.round(number) : number, min, max));
  }
}

const isBadDefense = (change: EffectChange): boolean => DEFENSE_KEY.test(change.key) && !defenseIn(change);

export const badValues = (effect: ActiveEffect, model: ActorModel): string[] =>
  changesIn(effect).flatMap((change) => (isBad(change, model) || isBadDefense(change) ? change.value : []));

export function warnOfBadEffects(model: ActorModel): void {
  for (const effect of model.parent.appliedEffects) {
    const [value] = badValues(effect, model);
    if (value !== undefined)
      refuse("Notice.badEffect", { effect: effect.name, name: model.parent.name, value });
  }
}

const changesTo = (model: ActorModel, path: string) =>
  countedEffects(model.parent).flatMap((effect) =>
    changesIn(effect)
      .filter((change) => change.key === `system.${path}` && !isBad(change, model))
      .map((change) => ({ ...change, name: effect.name, effect })),
  );

/**
 * The score for how far below 0 an actor can live. Our ruling: only an item's lasting penalty lowers
 * that. Death follows from the numbers, so whoever a passing one killed would rise as it ended.
 */
export function scoreForDeath(model: ActorModel): number {
  const path = model.deathScorePath;
  const [changes, score] = [changesTo(model, path), Number(valueAt(model, path))];
  const lasting = changes.filter(({ effect }) => effect.parent instanceof Item && !lengthIn(effect._source));
  if (lasting.some(({ adds }) => !adds)) return score;
  const counted = changes.filter((one) => lasting.includes(one) || (one.adds && Number(one.value) > 0));
  const unharmed = Number(valueAt(model._source, path)) + sum(counted.map(({ value }) => Number(value)));
  return Math.max(score, toHundredths(unharmed));
}

/** What an effect changes, such as "PA +5". `labels` are by the path under an actor's `system`. */
export const changeTexts = (effect: ActiveEffect, labels: Record<string, string>): string[] =>
  changesIn(effect).map(({ key, value, adds }) => {
    const label = labels[key.replace(/^system\./, "")] ?? (skillIn(key) || key);
    const defense = defenseIn({ key, value, adds });
    if (defense) return defenseText(defense);
    return `${label} ${adds && Number(value) ? signed(Number(value)) : value}`;
  });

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
