import { damage, succeeds } from "../../rules/iconoclast";
import { t } from "../../platform/text";
import { CardRoll } from "../../platform/roll";

/** A d100 at or under a target. The class name is stored in messages: never rename it. */
export class IconCheckRoll extends CardRoll<{
  target: number;
  multiplier?: number;
  maxDamage?: number | null;
}> {
  static against(target: number): IconCheckRoll {
    return new IconCheckRoll("1d100", {}, { target });
  }

  get success(): boolean {
    return succeeds({ roll: this.rolled, target: this.options.target });
  }

  override get verdict(): string {
    return t(this.success ? "Icon.Outcome.success" : "Icon.Outcome.failure");
  }
}

/** A check whose tens digit is also its damage. The class name is stored in messages: never rename it. */
export class IconAttackRoll extends IconCheckRoll {
  get damage(): number {
    const { multiplier = 1, maxDamage } = this.options;
    return damage({ roll: this.rolled, multiplier, maxDamage });
  }

  override get verdict(): string {
    return this.success ? `${t("Icon.Card.damage")} ${this.damage}` : t("Icon.Outcome.miss");
  }
}
