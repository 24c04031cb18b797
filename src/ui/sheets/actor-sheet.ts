import { BaseActorSheet, enrich, type SheetParts, type RenderOptions } from "../../platform/applications";
import { createIn, openSheetAtName } from "../../platform/documents";
import { modelOf } from "../../platform/model";
import { inOrder } from "../../platform/queue";
import { templatePath, type Data } from "../../platform/system";
import { closest } from "../../platform/templates";
import { refuse, t, typeLabel } from "../../platform/text";
import { ActorModel } from "../../models/actor";
import { isUnfinished } from "../../models/blank";
import { sourcesOf } from "../../models/effects";
import { ItemModel } from "../../models/item";
import { isWithParty } from "../../models/party";
import { abilityRows } from "../abilities/rows";
import { aimOf, isAiming } from "../aim";
import { checkDragData } from "../hotbar";
import { tradeDialogs } from "../trade/load";
import { confirmDelete, editAction, itemInRow, viewAction } from "./actions";
import { forgeSheet } from "./base";
import { setEquipped } from "./commit";
import { DrawnRows } from "./drawn-rows";
import { nextSort, reorder } from "./order";
import { openItem } from "./item-sheet";
import { showInChat } from "./show";
import { statusValues } from "./status";
import { SHEET_TOOLS } from "./tools";
import { barOf, formValues } from "./values";

/** The key of the check that an element's row stands for, where the row is built in and has no item. */
const checkAt = (element: EventTarget | null): string | undefined =>
  closest(element, "[data-check]")?.dataset.check;

function use({ document, model }: ForgeActorSheet, target: HTMLElement, configure: boolean): unknown {
  const key = checkAt(target);
  if (key) return model.check(key, { configure });
  return modelOf(itemInRow(document, target), ItemModel)?.use({ configure });
}

const check = ({ model }: ForgeActorSheet, { dataset }: HTMLElement, configure: boolean): unknown =>
  model.check(dataset.value ?? "", { configure });

/** Text that changes whenever a target changes any of an actor's attack buttons. */
function aimsOf(model: ActorModel): string {
  if (!isAiming(model.parent)) return "";
  const subjects = ["unarmed", "routine", ...model.parent.items];
  return JSON.stringify(model.keepingLists(() => subjects.flatMap((subject) => aimOf(model, subject) ?? [])));
}

/** An action on the item of a row. */
const onItem =
  (run: (item: Item, model: ActorModel) => unknown) =>
  ({ document, model }: ForgeActorSheet, target: HTMLElement): unknown => {
    const item = itemInRow(document, target);
    return item && run(item, model);
  };

/**
 * The base of an actor's sheet. A subclass has the parts "header", "statBlock" and "tabs", and one for each tab.
 * Never rename a subclass: Foundry stores its name with a user's choice of sheet.
 */
export abstract class ForgeActorSheet<M extends ActorModel = ActorModel> extends forgeSheet<Actor>(
  BaseActorSheet,
) {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["frg-actor-sheet"],
    position: { width: 720, height: 720 },
    actions: {
      attack: editAction((sheet: ForgeActorSheet, target, event) => use(sheet, target, event.shiftKey)),
      use: editAction((sheet: ForgeActorSheet, target, event) => use(sheet, target, event.shiftKey)),
      useOptions: editAction((sheet: ForgeActorSheet, target) => use(sheet, target, true)),
      check: editAction((sheet: ForgeActorSheet, target, event) => check(sheet, target, event.shiftKey)),
      checkOptions: editAction((sheet: ForgeActorSheet, target) => check(sheet, target, true)),
      condition: editAction(({ document }: ForgeActorSheet, { dataset }) =>
        inOrder(document, () => document.toggleStatusEffect(dataset.value ?? "")),
      ),
      createItem: editAction((sheet: ForgeActorSheet, { dataset }) => sheet.#createItem(dataset.value ?? "")),
      deleteItem: editAction(onItem(confirmDelete)),
      equip: editAction(onItem((item) => setEquipped(item))),
      reload: editAction(onItem(async (item) => (await import("../actions/reload")).reload(item))),
      sellItem: editAction(onItem(async (item, model) => (await tradeDialogs()).askToSell(model, item))),
      giveItem: editAction(onItem(async (item, model) => (await tradeDialogs()).askToGive(model, item))),
      giveMoney: editAction(async ({ model }: ForgeActorSheet) => (await tradeDialogs()).askToGive(model)),
      openItem: viewAction((sheet: ForgeActorSheet, target) =>
        openItem(itemInRow(sheet.document, target), sheet.isEditing),
      ),
      showItem: viewAction(onItem(showInChat)),
      toggleStatus: viewAction((sheet: ForgeActorSheet) => sheet.#toggleStatus()),
      unfold: viewAction((sheet: ForgeActorSheet, target) => sheet.#unfold(target)),
    },
  };

  /** The ids of the items whose descriptions are showing. */
  readonly #unfolded = new Set<string>();

  readonly #rows = new DrawnRows();

  /** Whether the header has Status unfolded. */
  #showsStatus = false;

  /** The aims that it was last drawn with. */
  #aims = "";

  get model(): M {
    // A sheet is registered only for the subtypes that have its model.
    return modelOf(this.document, ActorModel) as M;
  }

  override get effectTargets(): Record<string, string> {
    return this.model.effectTargets;
  }

  protected override get isBlank(): boolean {
    return isUnfinished(this.document);
  }

  /** Whether it shows one stat block, and no tabs. */
  protected get isStatBlock(): boolean {
    return !this.model.isPlayerCharacter && !this.isEditing;
  }

  /** The game's own values. Every template gets all of them, so that any section can be moved to any tab. */
  protected abstract values(): object;

  protected override _initializeApplicationOptions(
    options: Data,
  ): foundry.applications.api.DocumentSheetV2.Configuration<Actor> {
    const merged = super._initializeApplicationOptions(options);
    if (!modelOf(merged.document, ActorModel)?.isPlayerCharacter)
      Object.assign(merged.position, { width: 580, height: 660 });
    return merged;
  }

  /** Only what is in view is drawn. */
  protected override _configureRenderParts(options: RenderOptions): SheetParts {
    if (this.document.limited) return { limited: { template: templatePath("parts/limited") } };
    const tab = () => Object.values(this._prepareTabs("primary")).find(({ active }) => active)?.id;
    const shown = this.isStatBlock ? ["header", "statBlock"] : ["header", "tabs", tab()];
    const parts = Object.entries(super._configureRenderParts(options));
    return Object.fromEntries(parts.filter(([id]) => shown.includes(id)));
  }

  override changeTab(tab: string, group: string, options?: Data): void {
    this.saveNotes();
    super.changeTab(tab, group, options);
    void this.render();
  }

  protected override async _prepareContext(options: RenderOptions): Promise<object> {
    const [context, descriptions] = await Promise.all([super._prepareContext(options), this.#descriptions()]);
    const { document: actor, model } = this;
    if (actor.limited) return context;
    const values = model.keepingLists(() => ({ abilities: abilityRows(model), ...this.values() }));
    this.#aims = aimsOf(model);
    // A row's template may read only these, besides the row's own values.
    const forRows = [options.parts, descriptions, this.isEditable, this.isEditing];
    return {
      ...context,
      descriptions,
      editing: this.isEditing,
      trades: this.isEditable && !actor.pack,
      compact: !model.isPlayerCharacter,
      tokenName: actor.token?.name,
      isTemplate: !actor.token && !actor.pack && !actor.prototypeToken.actorLink,
      pools: model.pools.map((name) => ({
        ...barOf(model.poolOf(name), t(`Pool.${name}`)),
        name,
        value: model.inputAt(`${name}.value`),
        note: sourcesOf(model, `${name}.max`),
      })),
      ...statusValues(model, this.#showsStatus, this.isEditing),
      isWithParty: isWithParty(model),
      tools: SHEET_TOOLS.filter((tool) => tool.fits(model)),
      ...formValues(model),
      ...values,
      unchanged: this.#rows.unchanged(this.element, values, forRows),
    };
  }

  protected override _replaceHTML(
    rendered: Record<string, HTMLElement>,
    content: HTMLElement,
    options: Data,
  ): void {
    super._replaceHTML(rendered, content, options);
    this.#rows.remember(content);
  }

  protected override _onClose(options: Data): void {
    super._onClose(options);
    this.#showsStatus = false;
  }

  /** Redraws it if its attack buttons no longer show what a click would roll. */
  followAim(): void {
    if (this.rendered && !this.document.limited && this.#aims !== aimsOf(this.model)) void this.render();
  }

  /** Fills in each part's template without showing it, with a pause before each. Returns the parts in view. */
  async rehearse(pause: () => Promise<unknown>): Promise<string> {
    const options = { isFirstRender: true, parts: [] };
    // An empty list gets a blank row, or its section would be skipped.
    const entries = Object.entries(await this._prepareContext(options));
    const context = Object.fromEntries(
      entries.map(([name, value]) => [name, Array.isArray(value) && !value.length ? [{}] : value]),
    );
    const shown = this._configureRenderParts(options);
    let markup = "";
    for (const [id, { template }] of Object.entries(super._configureRenderParts(options))) {
      await pause();
      // Edit mode would ask for the fields of parts that this actor does not have.
      const part = await foundry.applications.handlebars.renderTemplate(template, {
        ...context,
        editing: false,
      });
      if (id in shown) markup += part;
    }
    return markup;
  }

  /** The enriched description of each unfolded item, by its id. */
  async #descriptions(): Promise<Record<string, { html: string }>> {
    const descriptions: Record<string, { html: string }> = {};
    for (const id of this.#unfolded) {
      const model = modelOf(this.document.items.get(id), ItemModel);
      if (model) descriptions[id] = { html: await enrich(model.parent, model.notes) };
    }
    return descriptions;
  }

  /** Runs the header's tools, which are not known when the class is defined. */
  protected override _onClickAction(event: PointerEvent, { dataset }: HTMLElement): void {
    const tool = SHEET_TOOLS.find(({ action }) => action === dataset.action);
    if (this.isEditable && event.detail < 2) void tool?.run(this.model);
  }

  #toggleStatus(): unknown {
    this.#showsStatus = !this.#showsStatus;
    return this.render();
  }

  #unfold(target: HTMLElement): unknown {
    const id = itemInRow(this.document, target)?.id ?? "";
    if (!this.#unfolded.delete(id)) this.#unfolded.add(id);
    return this.render();
  }

  async #createItem(type: string): Promise<void> {
    this.keepMode();
    const name = typeLabel({ documentName: "Item", type });
    const [item] = await createIn(this.document, "Item", [{ type, name, sort: nextSort(this.document) }]);
    await openSheetAtName(item);
  }

  protected async _onDragStart(event: DragEvent): Promise<void> {
    const { check, name = "", img = "" } = closest(event.currentTarget, "[data-check]")?.dataset ?? {};
    if (check) event.dataTransfer?.setData("text/plain", checkDragData(this.document, { check, name, img }));
    // @ts-expect-error The shared base is typed as a DocumentSheetV2, but here it is an ActorSheetV2.
    else await super._onDragStart(event);
  }

  protected override async _onDropItem(event: DragEvent, item: Item): Promise<unknown> {
    const actor = this.document;
    if (!this.isEditable) return refuse("Notice.notOwner", { name: actor.name });
    if (item.parent?.uuid === actor.uuid) return reorder(actor, item, itemInRow(actor, event.target));
    this.keepMode();
    return (await import("./drop")).drop(this.model, item, event.shiftKey);
  }
}

export function redrawAims(): void {
  for (const window of foundry.applications.instances.values()) {
    if (window instanceof ForgeActorSheet) window.followAim();
  }
}
