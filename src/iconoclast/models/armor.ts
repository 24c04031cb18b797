import { BODY_PARTS } from "../../rules/iconoclast";
import { count, each, boolean, points } from "../../platform/fields";
import { withFields } from "../../platform/model";
import { valueAt } from "../../platform/schema";
import type { Data } from "../../platform/system";
import type { TrackedIn } from "../../models/ledgered";
import { CarriedModel } from "./item";

export class ArmorModel extends withFields(CarriedModel, () => ({
  durability: count(),
  capacity: points(),
  covers: each(BODY_PARTS, (part) => boolean(part === "torso")),
})) {
  override get tracked(): TrackedIn<ArmorModel>[] {
    return ["capacity.value"];
  }

  protected override onEdit(changes: Data): void {
    keepUndamaged(this.capacity, changes);
  }
}

/** Keeps an undamaged item at full capacity when its maximum is edited. */
export function keepUndamaged(capacity: { value: number | null; max: number | null }, changes: Data): void {
  const max = valueAt(changes, "system.capacity.max");
  const untouched = valueAt(changes, "system.capacity.value") === undefined;
  if (max !== undefined && untouched && (capacity.value === capacity.max || max === null)) {
    foundry.utils.setProperty(changes, "system.capacity.value", max);
  }
}
