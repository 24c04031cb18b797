import { BODY_PARTS } from "../../rules/iconoclast";
import { count, each, boolean, points } from "../../platform/fields";
import { withFields } from "../../platform/model";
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
}
