import { DICE_LIMITS, maximumOf, readDice, type Dice } from "../../rules/dice";
import { boolean, choice, count, decimal, text } from "../../platform/fields";
import { withFields } from "../../platform/model";
import { untilChanged } from "../../platform/remember";
import type { GameId } from "../../platform/system";
import { joined, t } from "../../platform/text";
import { ItemModel } from "../../models/item";
import { supplyFields } from "../../models/item-action";
import type { TrackedIn } from "../../models/tracked";
import { unidentifiedFields } from "../../models/unidentified";

export class ChaosItemModel extends withFields(ItemModel, () => ({
  /** Its name in the rules' tables. A skill's key decides what the skill does. */
  key: text(),
})) {
  static override LOCALIZATION_PREFIXES = ["FRG.Shared", "FRG.Chaos", "FRG.Chaos.Item"];

  override get game(): GameId {
    return "chaos";
  }

  get id(): string {
    return this.parent.id ?? "";
  }
}

export class CarriedModel extends withFields(ChaosItemModel, () => ({
  equipped: boolean(true),
  /** Gold. */
  price: decimal(0, { min: 0 }),
  quantity: count(1),
  ...unidentifiedFields(),
})) {
  override get tracked(): string[] {
    return ["quantity"];
  }
}

export type Kit = "repair" | "binding";

export class GearModel extends withFields(CarriedModel, () => ({
  ...supplyFields(),
  kit: choice(["none", "repair", "binding"], "Chaos.Kit"),
  /** Makes it ammunition for the weapons that have the same kind. */
  ammoKind: text(),
})) {
  override prepareBaseData(): void {
    super.prepareBaseData();
    if (this.isUnidentified) this.kit = "none";
  }

  protected override get ownSummary(): string {
    const { kit, price } = this;
    return joined(
      this.actionNote,
      kit !== "none" && t(`Chaos.Kit.${kit}`),
      price > 0 && t("Chaos.Sheet.price", { price }),
    );
  }

  override get tracked(): TrackedIn<GearModel>[] {
    return ["quantity", "charges.value"];
  }
}

/** Many weapons have the same formula, and a sheet reads each several times. */
const diceIn = untilChanged(readDice);

/** The dice of a typed formula, or what is wrong with it. */
export function readFormula(text: string): { dice: Dice; problem: null } | { dice: null; problem: string } {
  const reading = diceIn(text);
  if (reading.ok && maximumOf(reading.value) > 0) return { dice: reading.value, problem: null };
  const reason = reading.ok ? "nothing" : reading.reason;
  return { dice: null, problem: t(`Dice.${reason}`, { text, ...DICE_LIMITS }) };
}
