import { modelOf } from "../../platform/model";
import { typeLabel } from "../../platform/text";
import { ItemModel } from "../../models/item";
import { effectsBlock, notesBlock, type Block } from "./blocks";
import { SheetView } from "./view";

export abstract class ItemView extends SheetView<Item> {
  /** The item's own sections. Effects and notes follow them. */
  protected abstract blocks(): Block[];

  override async context(): Promise<object> {
    const { document, isEditable } = this.sheet;
    const model = modelOf(document, ItemModel);
    return {
      name: document.name,
      img: document.img,
      subtitle: typeLabel(document),
      editable: isEditable,
      game: model?.game,
      newer: model?.isNewer,
      blocks: model
        ? [...this.blocks(), effectsBlock(document, this.effectTargets), await notesBlock(model)]
        : [],
    };
  }
}
