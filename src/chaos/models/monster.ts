import { RACES, SIZES, type Race, type Vitals } from "../../rules/chaos";
import { printDice } from "../../rules/dice";
import { evaluate } from "../../platform/chat";
import { flagOf, flagPath, update } from "../../platform/documents";
import { boolean, choice, count, integer, optionalInteger, points, pool, text } from "../../platform/fields";
import { modelOf, withFields } from "../../platform/model";
import { valueAt } from "../../platform/schema";
import type { Data } from "../../platform/system";
import { refuse } from "../../platform/text";
import { keepFull } from "../../models/actor";
import { clampEffectResults } from "../../models/effects";
import { EFFECT_PATHS, effectLabels, FighterModel } from "./fighter";
import { readFormula } from "./item";
import { RaceModel } from "./race";

export class MonsterModel extends withFields(FighterModel, () => ({
  hp: pool(10),
  /** Each unlinked token rolls it once. Blank keeps the HP as they are. */
  hpFormula: text(),
  hpRolled: boolean(),
  spellPoints: points(),
  av: integer(0, { min: -99, max: 99 }),
  naturalAr: count(),
  save: count(14),
  speed: count(3),
  size: choice(SIZES, "Chaos.Size", "man"),
  undead: boolean(),
  /** Stamina as a whole number, which sets the HP at which it dies. If blank, it dies at 0 HP. */
  stamina: optionalInteger({ min: 1 }),
})) {
  override get isPlayerCharacter(): boolean {
    return false;
  }

  override get effectTargets(): Record<string, string> {
    return effectLabels(EFFECT_PATHS);
  }

  override get characteristics(): null {
    return null;
  }

  override get race(): Race {
    return { ...RACES.human, size: this.size, naturalAr: this.naturalAr };
  }

  override get vitals(): Vitals {
    return { ...this.wounds, stamina: this.stamina, undead: this.undead };
  }

  override get pace(): number {
    return this.speed;
  }

  override get thresholds(): string[] {
    return ["save"];
  }

  override saveAgainst(): { target: number; race: number } {
    return { target: this.save, race: 0 };
  }

  override prepareDerivedData(): void {
    clampEffectResults(this, [...EFFECT_PATHS, "av", "naturalAr", "save", "speed"]);
    // Our ruling: a penalty leaves 1 HP. Many monsters die at 0, and would rise as it ended.
    if (this.hp.max < 1 && Number(valueAt(this._source, "hp.max")) > 0) this.hp.max = 1;
  }

  async rollHitPoints(): Promise<void> {
    const { dice, problem } = readFormula(this.hpFormula);
    if (!dice) return void refuse("Chaos.Notice.badFormula", { name: this.parent.name, problem });
    const max = Math.max(1, (await evaluate(new Roll(printDice(dice)), false)).total ?? 1);
    await update(this.parent, {
      "system.hp": { value: max, max },
      "system.hpRolled": this.parent.isToken,
      ...(this.parent.isToken && !this.hpRolled && { [flagPath("firstHp")]: max }),
    });
  }

  override get rolledForToken(): Data {
    const max = flagOf(this.parent, "firstHp");
    return max ? { hp: { value: max, max }, hpRolled: true } : {};
  }

  override objection(path: string, value: unknown): string | null {
    return path === "hpFormula" && String(value).trim() ? readFormula(String(value)).problem : null;
  }

  override async receive(item: Item): Promise<object[]> {
    if (!modelOf(item, RaceModel)) return super.receive(item);
    refuse("Chaos.Notice.monsterRace", { name: this.parent.name, race: item.name });
    return [];
  }

  protected override onEdit(changes: Data): void {
    super.onEdit(changes);
    for (const name of ["hp", "spellPoints"] as const)
      keepFull(name, this[name], changes, valueAt(changes, `system.${name}.max`));
  }

  protected override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | undefined> {
    this.fillPools(data, { hp: this.hp.max, spellPoints: this.spellPoints.max });
    return super._preCreate(data, options, user);
  }
}

/** Rolls HP for a new unlinked monster token. A copy of one that has already rolled keeps its HP. */
export function onTokenCreated(token: TokenDocument, _options: Data, userId: string): void {
  const monster = userId === game.user.id && !token.actorLink && modelOf(token.actor, MonsterModel);
  if (monster && monster.hpFormula && !monster.hpRolled) void monster.rollHitPoints();
}
