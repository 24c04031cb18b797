import { update } from "../../platform/documents";
import { count, boolean } from "../../platform/fields";
import { modelOf, withFields } from "../../platform/model";
import { refuse } from "../../platform/text";
import { postChanges } from "../../exchange/change-card";
import { beginRoll } from "../../exchange/post";
import type { UseOptions } from "../../models/games";
import { IconModel } from "./icon";
import { IconItemModel } from "./item";

/** Its effects apply while it is switched on, which using it does. */
export class PowerModel extends withFields(IconItemModel, () => ({ cost: count(), equipped: boolean() })) {
  override async use(options?: UseOptions): Promise<ChatMessage | null> {
    const { cost, parent: item } = this;
    const model = beginRoll("check", modelOf(item.parent, IconModel), item, options)?.model;
    if (!model) return null;
    if (model.meta.value < cost)
      return refuse("Icon.Notice.noMeta", { name: item.name, cost, left: model.meta.value });
    const rows = [{ model, changes: [{ path: "meta.value", delta: -cost }] }];
    const message = await postChanges({ title: item.name, img: item.img ?? undefined, source: model, rows });
    if (message && item.effects.size) await update(item, { "system.equipped": true });
    return message;
  }
}
