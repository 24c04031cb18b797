import { CHARACTERISTICS, SAVES, SIZES, TRAITS } from "../../rules/chaos";
import { boolean, choice, count, decimal, each, integer } from "../../platform/fields";
import { withFields } from "../../platform/model";
import { t } from "../../platform/text";
import { ChaosItemModel } from "./item";

/** Its fields are those of the rules' `Race`, with a human's as their defaults. */
export class RaceModel extends withFields(ChaosItemModel, () => ({
  size: choice(SIZES, "Chaos.Size", "man"),
  maxStrength: decimal(11, { min: 0 }),
  adjustments: each([...CHARACTERISTICS, ...TRAITS], () => integer()),
  saves: each(SAVES, () => integer()),
  av: integer(),
  missileAv: integer(),
  naturalAr: count(),
  bleeds: count(1),
  heals: count(1),
  magic: boolean(true),
  magicBase: integer(),
  skillCost: count(1),
  mighty: boolean(),
})) {
  override get summary(): string {
    return t(`Chaos.Size.${this.size}`);
  }
}
