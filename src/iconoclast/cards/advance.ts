import { AdvanceCardModel, type Advance } from "../../exchange/advance-card";
import type { ActorModel } from "../../models/actor";
import { IconModel } from "../models/icon";

/** IP spent on tiers. */
export class IconAdvanceModel extends AdvanceCardModel {
  /** A new tier may have been learned in another way since. */
  protected override fits(advance: Advance, model: ActorModel): boolean {
    if (!(model instanceof IconModel)) return false;
    const paths = advance.goods.map(({ name, system }) => [system.broad, system.narrowed, name]);
    const isKnown = paths.some((path) => model.tree.at(path.filter(Boolean).map(String)));
    return !isKnown && super.fits(advance, model);
  }
}
