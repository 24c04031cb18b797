import { createIn, openSheet } from "../../platform/documents";
import { modelOf } from "../../platform/model";
import { inOrder } from "../../platform/queue";
import { valueAt } from "../../platform/schema";
import { closest } from "../../platform/templates";
import { refuse, t, typeLabel } from "../../platform/text";
import { ActorModel } from "../../models/actor";
import { sourcesOf } from "../../models/effects";
import { currentGame } from "../../models/games";
import { ItemModel } from "../../models/item";
import { share, SHEET_TOOLS, type Block } from "./blocks";
import { setEquipped } from "./commit";
import { give, nextSort, reorder } from "./drop";
import { askForHarm } from "../harm-dialog";
import { confirmDelete, SheetView, type Actions } from "./view";

export interface Tab {
  id: string;
  label: string;
  /** Called only for the tab in view. */
  blocks(): Block[] | Promise<Block[]>;
}

export abstract class ActorView<M extends ActorModel = ActorModel> extends SheetView<Actor> {
  #tab = "";

  /** With one tab, the sheet shows no tab bar. */
  protected abstract tabs(): Tab[];

  /** The line under the name. */
  protected get subtitle(): string {
    return typeLabel(this.document);
  }

  protected get model(): M {
    // A sheet is registered only for the subtypes that have its model.
    return modelOf(this.document, ActorModel) as M;
  }

  protected override get effectTargets(): Record<string, string> {
    return this.model.effectTargets;
  }

  protected override get actions(): Actions {
    const use = (target: HTMLElement, configure: boolean) =>
      modelOf(this.itemAt(target), ItemModel)?.use({ configure });
    const check = (target: HTMLElement, configure: boolean) =>
      this.model.check(target.dataset.value ?? "", { configure });
    return {
      ...super.actions,
      ...Object.fromEntries(SHEET_TOOLS.map((tool) => [tool.action, () => tool.run(this.model)])),
      attack: (target, event) => use(target, event.shiftKey),
      use: (target, event) => use(target, event.shiftKey),
      useOptions: (target) => use(target, true),
      check: (target, event) => check(target, event.shiftKey),
      checkOptions: (target) => check(target, true),
      harm: () => askForHarm(this.model),
      condition: ({ dataset }) =>
        inOrder(this.document, () => this.document.toggleStatusEffect(dataset.value ?? "")),
      createItem: ({ dataset }) => this.#createItem(dataset.value ?? ""),
      deleteItem: (target) => confirmDelete(this.itemAt(target)),
      equip: (target) => {
        const item = this.itemAt(target);
        return item && setEquipped(item);
      },
    };
  }

  async #createItem(type: string): Promise<void> {
    const name = typeLabel({ documentName: "Item", type });
    const [item] = await createIn(this.document, "Item", [{ type, name, sort: nextSort(this.document) }]);
    openSheet(item);
  }

  override async context(): Promise<object> {
    const { document: actor, model } = this;
    const editable = this.sheet.isEditable;
    const head = { name: actor.name, img: actor.img, game: model.game, editable };
    if (actor.limited) return { ...head, limited: true };
    const tabs = this.tabs();
    const active = tabs.find(({ id }) => id === this.#tab) ?? tabs[0];
    const conditions = currentGame()?.conditions.filter(({ id }) => actor.statuses.has(id)) ?? [];
    return {
      ...head,
      subtitle: this.subtitle,
      newer: model.isNewer,
      pools: model.pools.map((name) => {
        const pool = model.poolOf(name);
        return {
          name,
          label: t(`Pool.${name}`),
          ...pool,
          value: model.inputAt(`${name}.value`),
          share: share(pool),
          note: sourcesOf(model, `${name}.max`),
        };
      }),
      conditions: conditions.map(({ id, img }) => ({ id, img, label: t(`Condition.${id}`) })),
      tools: [
        { action: "harm", icon: "heart-pulse", label: t("Harm.button") },
        ...SHEET_TOOLS.filter((tool) => tool.fits(model)),
      ],
      tabs: tabs.length > 1 ? tabs.map(({ id, label }) => ({ id, label, active: id === active?.id })) : [],
      tab: active?.id,
      blocks: await model.keepingLists(() => active?.blocks()),
    };
  }

  /** Looking needs no right to edit, so these are not among the actions. */
  override listen(element: HTMLElement): void {
    super.listen(element);
    const look = (event: Event): void => {
      const { show } = closest(event.target, "[data-show]")?.dataset ?? {};
      if (show === undefined) return;
      event.preventDefault();
      if (!show) return openSheet(this.itemAt(event.target));
      this.saveNotes();
      this.#tab = show;
      void this.sheet.render();
    };
    element.addEventListener("click", look);
    element.addEventListener("keydown", (event) => ["Enter", " "].includes(event.key) && look(event));
  }

  override async drop(event: DragEvent, item: Item | Actor | Folder): Promise<unknown> {
    if (!(item instanceof Item)) return super.drop(event, item);
    if (!this.sheet.isEditable) return refuse("Notice.notOwner", { name: this.document.name });
    if (item.parent?.uuid === this.document.uuid)
      return reorder(this.document, item, this.itemAt(event.target));
    return give(this.model, item, event.shiftKey);
  }
}
