import { highestDv, passes, withBonus, type CheckTarget } from "../../rules/chaos";
import { CardRoll } from "../../platform/roll";
import { t } from "../../platform/text";

// These class names are stored in messages: never rename them.

/** The d20 of an attack. One roll serves every target, so it knows the AV and no DV. */
export class ChaosAttackRoll extends CardRoll<{ av: number }> {
  override get verdict(): string {
    if (this.rolled === 1) return t("Chaos.Outcome.fumble");
    if (this.rolled === 20) return t("Chaos.Outcome.critical");
    return `${t("Chaos.Card.hitsDv")} ${highestDv({ roll: this.rolled, av: this.options.av })}`;
  }
}

/** A weapon's or spell's dice. `bonus` is what Strength, pumps and effects add. */
export class ChaosDamageRoll extends CardRoll<{ bonus: number }> {
  get damage(): number {
    return withBonus(this.rolled, this.options.bonus);
  }

  override get verdict(): string {
    return `${t("Chaos.Card.damage")} ${this.damage}`;
  }
}

/** A save, a characteristic, a percentage skill, or a percent chance. */
export class ChaosCheckRoll extends CardRoll<CheckTarget> {
  static of(test: CheckTarget): ChaosCheckRoll {
    return new ChaosCheckRoll(test.kind === "percent" ? "1d100" : "1d20", {}, test);
  }

  get success(): boolean {
    return passes(this.options, this.rolled);
  }

  override get verdict(): string {
    return t(this.success ? "Chaos.Outcome.success" : "Chaos.Outcome.failure");
  }
}
