import {
  bodyOf,
  CHARACTERISTICS,
  hitPoints,
  RACES,
  saveTarget,
  sightOf,
  startingSpellPoints,
  tenths,
  usualSearchChance,
  type Body,
  type Race,
  type Save,
  type Scores,
  type Vitals,
} from "../../rules/chaos";
import { clamp } from "../../rules/numbers";
import { update } from "../../platform/documents";
import { count, decimal, derivedPool, group, integer, optionalInteger } from "../../platform/fields";
import { modelOf, withFields } from "../../platform/model";
import { valueAt } from "../../platform/schema";
import type { Data } from "../../platform/system";
import { refuse, t } from "../../platform/text";
import { keepFull } from "../../models/actor";
import { clampEffectResults, scoreForDeath } from "../../models/effects";
import { EFFECT_PATHS, effectLabels, FighterModel, SCORE_PATHS } from "./fighter";
import { giftsOf, loadCatalog } from "./gifts";
import { RaceModel } from "./race";
import { SpellModel, unlearned } from "./spell";

const LIMITS = { min: 0, max: 100 };
const score = () => decimal(7, LIMITS);

export class CharacterModel extends withFields(FighterModel, () => ({
  scores: group({
    strength: score(),
    stamina: score(),
    intellect: score(),
    insight: score(),
    dexterity: score(),
    awareness: score(),
    speed: integer(3, LIMITS),
    power: integer(11, LIMITS),
    luck: integer(11, LIMITS),
  }),
  hp: derivedPool(14),
  spellPoints: derivedPool(0, { min: 0 }),
  /** What the levels of Magic after the first have added to Spell Points. */
  spellPointsGained: count(),
  /** The chance to search. Blank to follow Awareness. */
  search: optionalInteger(LIMITS),
})) {
  /** Before any effect. */
  declare baseMaximums: { hp: number; spellPoints: number };
  /** The Stamina that says how far below 0 HP it dies. */
  declare dyingStamina: number;

  override get isPlayerCharacter(): boolean {
    return true;
  }

  override get tracked(): string[] {
    return [...super.tracked, "spellPointsGained"];
  }

  protected override raiserOf(path: string): string | undefined {
    return path === "spellPoints.value" ? "spellPointsGained" : undefined;
  }

  override get effectTargets(): Record<string, string> {
    return effectLabels([...EFFECT_PATHS, ...SCORE_PATHS]);
  }

  override get characteristics(): Scores {
    return this.scores;
  }

  override get searchChance(): number {
    return this.search ?? usualSearchChance(this.modifierOf("awareness"));
  }

  get raceItem(): RaceModel | undefined {
    return this.itemsOf(RaceModel)[0];
  }

  override get race(): Race {
    return this.raceItem ?? RACES.human;
  }

  override get body(): Body {
    return this.raceItem?.body ?? bodyOf("human");
  }

  /** In feet. Its tokens take it. */
  get sight(): { lit: number; dark: number } {
    return sightOf(this.body, this.bonus.sight);
  }

  override get deathScorePath(): string {
    return "scores.stamina";
  }

  override get vitals(): Vitals {
    return { ...this.wounds, stamina: this.dyingStamina, undead: false };
  }

  override get pace(): number {
    return this.scores.speed;
  }

  override saveAgainst(save: Save | null): { target: number; race: number } {
    return { target: saveTarget(this.scores.luck), race: (save && this.race.saves[save]) ?? 0 };
  }

  #maximums({ stamina, power }: Scores): { hp: number; spellPoints: number } {
    return {
      hp: hitPoints(stamina),
      spellPoints: this.skillWith("magic") ? startingSpellPoints(power) + this.spellPointsGained : 0,
    };
  }

  override prepareBaseData(): void {
    this.dyingStamina = this.scores.stamina;
    this.baseMaximums = this.#maximums(this.scores);
    this.hp.max = this.baseMaximums.hp;
    this.spellPoints.max = this.baseMaximums.spellPoints;
  }

  override prepareDerivedData(): void {
    clampEffectResults(this, [...EFFECT_PATHS, ...SCORE_PATHS]);
    for (const key of CHARACTERISTICS) this.scores[key] = tenths(this.scores[key]) / 10;
    this.dyingStamina = scoreForDeath(this);
    const now = this.#maximums(this.scores);
    for (const name of ["hp", "spellPoints"] as const)
      this[name].max = Math.max(0, this[name].max + now[name] - this.baseMaximums[name]);
  }

  override objection(path: string, value: unknown): string | null {
    const finer = path.startsWith("scores.") && typeof value === "number" && tenths(value) / 10 !== value;
    return finer ? t("Chaos.Notice.tenths", { value }) : null;
  }

  /** A race comes with its gifts, and a second one is refused. A spell comes without another caster's results. */
  override async receive(item: Item): Promise<object[]> {
    if (modelOf(item, RaceModel) && this.raceItem) {
      refuse("Chaos.Notice.oneRace", { name: this.parent.name, race: this.raceItem.parent.name });
      return [];
    }
    if (modelOf(item, RaceModel)?.gifts)
      return [...giftsOf(item, await loadCatalog(), this.parent), item.toObject()];
    if (modelOf(item, SpellModel) && item.parent)
      return [foundry.utils.mergeObject(item.toObject(), { system: unlearned() })];
    return super.receive(item);
  }

  /** Fills Spell Points when Magic is learned. */
  override async received(item: Item): Promise<void> {
    if (this.skillWith("magic")?.id === item.id)
      await update(this.parent, { "system.spellPoints.value": this.spellPoints.max });
  }

  protected override onEdit(changes: Data): void {
    const edited = { ...this.scores };
    for (const key of ["stamina", "power"] as const) {
      const stored = Number(valueAt(this._source, `scores.${key}`));
      const typed = Number(valueAt(changes, `system.scores.${key}`) ?? stored);
      edited[key] = clamp(edited[key] + (typed - stored || 0), LIMITS.min, LIMITS.max);
    }
    super.onEdit(changes);
    const [before, after] = [this.#maximums(this.scores), this.#maximums(edited)];
    for (const name of ["hp", "spellPoints"] as const)
      keepFull(name, this[name], changes, this[name].max + after[name] - before[name]);
  }

  protected override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | undefined> {
    this.fillPools(data, this.#maximums(this.scores));
    return super._preCreate(data, options, user);
  }
}

export class NpcModel extends CharacterModel {
  override get isPlayerCharacter(): boolean {
    return false;
  }
}
