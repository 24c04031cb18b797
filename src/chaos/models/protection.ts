import type { Protection } from "../../rules/chaos";
import { boolean, count, points, type Pool } from "../../platform/fields";
import { withFields } from "../../platform/model";
import { valueAt } from "../../platform/schema";
import type { Data } from "../../platform/system";
import type { TrackedIn } from "../../models/ledgered";
import { CarriedModel } from "./item";

/** Adds the new maximum to `changes` as the pool's value if the pool was full, so that it stays full. */
export function keepFull(name: string, { value, max }: Pool, changes: Data, next: unknown): void {
  const path = `system.${name}.value`;
  if (typeof next === "number" && next !== max && value === max && valueAt(changes, path) === undefined)
    foundry.utils.setProperty(changes, path, next);
}

export class ProtectionModel extends withFields(CarriedModel, () => ({
  points: points(10),
  /** Counted only by the NPC armor rule. */
  ratingLost: count(),
})) {
  override get tracked(): TrackedIn<ProtectionModel>[] {
    return ["points.value", "ratingLost"];
  }

  get protection(): Protection {
    return { points: this.points.value, max: this.points.max, ratingLost: this.ratingLost };
  }

  protected override onEdit(changes: Data): void {
    keepFull("points", this.points, changes, valueAt(changes, "system.points.max"));
  }
}

export class ArmorModel extends ProtectionModel {}

export class ShieldModel extends withFields(ProtectionModel, () => ({ metal: boolean(true) })) {}
