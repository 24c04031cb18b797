import {
  ASPECTS,
  DELIVERIES,
  SCHOOL_NAMES,
  type Aspect,
  type AttackKind,
  type Spell,
} from "../../rules/chaos";
import { boolean, choice, count, group, integer, keyed, text } from "../../platform/fields";
import { withFields } from "../../platform/model";
import { joined, t } from "../../platform/text";
import { actionField, actionOf } from "../../models/item-action";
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
  /** Its chance of success, in percent. An attack has its own roll instead. */
  chance: integer(100, { min: 0, max: 100 }),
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

  override get alwaysGivesEffects(): boolean {
    return true;
  }

  override get isRider(): boolean {
    return !!this.attackKind;
  }

  /** The spell as the rules take it. */
  get spell(): Spell {
    const { school, cost, pumpCost } = this;
    return { school, cost, pumpCost, risks: Object.values(this.risks) };
  }

  /** What it has that a pump could improve. */
  get aspects(): Aspect[] {
    const { attackKind, delivery } = this;
    const { damage, duration, test } = actionOf(this);
    const has = {
      range: attackKind ? attackKind !== "touch" : delivery === "other" && this.action.reach !== "self",
      duration: duration || this.duration,
      damage: attackKind || damage,
      save: test,
      chance: attackKind ? attackKind !== "automatic" : this.chance < 100,
    };
    return ASPECTS.filter((aspect) => has[aspect]);
  }

  override objection(path: string, value: unknown): string | null {
    return path === "damage" ? readFormula(String(value)).problem : super.objection(path, value);
  }
}
