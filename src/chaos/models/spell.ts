import { DELIVERIES, SCHOOL_NAMES, type AttackKind, type Spell } from "../../rules/chaos";
import { boolean, choice, count, group, integer, keyed, text } from "../../platform/fields";
import { withFields } from "../../platform/model";
import { joined, t } from "../../platform/text";
import { actionField } from "../../models/item-action";
import { ChaosItemModel, readFormula } from "./item";

export class SpellModel extends withFields(ChaosItemModel, () => ({
  school: choice(SCHOOL_NAMES, "Chaos.School"),
  level: count(1),
  delivery: choice(DELIVERIES, "Chaos.Delivery"),
  damage: text("1d6"),
  allActual: boolean(true),
  area: boolean(),
  cost: count(),
  pumpCost: count(),
  /** `pump1`, `pump2` and so on. */
  risks: keyed(group({ chance: integer(0, { min: 0, max: 100 }), damage: count() })),
  range: text(),
  duration: text(),
  sideEffect: text(),
  ...actionField(),
})) {
  override get summary(): string {
    const { school, delivery, attackKind, damage, range, duration } = this;
    return joined(
      t(`Chaos.School.${school}`),
      t(`Chaos.Delivery.${delivery}`),
      attackKind && damage,
      range,
      duration,
    );
  }

  /** Null for a spell that attacks nobody. */
  get attackKind(): AttackKind | null {
    return this.delivery === "quills" || this.delivery === "other" ? null : this.delivery;
  }

  /** The spell as the rules take it. Only an attack can be pumped, because a pump adds damage. */
  get spell(): Spell {
    const { school, cost, pumpCost } = this;
    return { school, cost, pumpCost, risks: this.attackKind ? Object.values(this.risks) : [] };
  }

  override objection(path: string, value: unknown): string | null {
    return path === "damage" ? readFormula(String(value)).problem : super.objection(path, value);
  }
}
