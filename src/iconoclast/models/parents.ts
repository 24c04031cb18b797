import { modelOf } from "../../platform/model";
import { refuse } from "../../platform/text";
import { IconModel } from "./icon";
import { placeOf, type TierModel } from "./tier";

/**
 * A dropped tier, after the parents that its new owner lacks. A parent is copied from the sheet that the tier came
 * from, and otherwise takes the tier's own level and attribute, the least that is legal.
 */
export function withParents(tier: TierModel, owner: IconModel): object[] {
  const { path, level, attribute, parent: item } = tier;
  if (owner.tree.at(path)) {
    refuse("Icon.Notice.knownTier", { name: owner.parent.name, tier: item.name });
    return [];
  }
  const source = modelOf(item.parent, IconModel)?.tree;
  const parents = path.slice(0, -1).flatMap((name, depth) => {
    const above = path.slice(0, depth + 1);
    if (owner.tree.at(above)) return [];
    return (
      source?.at(above)?.parent.toObject() ?? {
        type: "tier",
        name,
        system: { level, attribute, ...placeOf(above) },
      }
    );
  });
  return [...parents, item.toObject()];
}
