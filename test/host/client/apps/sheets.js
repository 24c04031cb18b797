import { fromUuid } from "../documents/uuid.js";
import { Hooks } from "../hooks.js";
import { html } from "../html.js";
import { CONFIG, CONST, game, isV14 } from "../state.js";
import { expandObject, mergeObject } from "../utils.js";
import { ApplicationV2 } from "./application.js";
import { DialogV2 } from "./dialog.js";
import { DragDrop, TextEditor } from "./text-editor.js";

async function editImage(_event, image) {
  if (image.tagName !== "IMG") throw new Error("The editImage action is available only for IMG elements.");
  const content = html`<label class="form-group"
    >Path <input type="text" name="path" value="${image.getAttribute("src")}"
  /></label>`;
  const answer = await DialogV2.input({ window: { title: "Image Browser" }, content: String(content) });
  if (!answer) return;
  image.src = answer.path;
  if (this.options.form.submitOnChange) this.form.dispatchEvent(new Event("submit", { cancelable: true }));
}

async function submitDocument(event, form, formData, { updateData, ...options } = {}) {
  if (!this.isEditable) return;
  return this._processSubmitData(
    event,
    form,
    this._prepareSubmitData(event, form, formData, updateData),
    options,
  );
}

export class DocumentSheetV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    document: null,
    viewPermission: 1,
    editPermission: 3,
    canCreate: false,
    sheetConfig: true,
    actions: { editImage },
    form: { handler: submitDocument },
  };

  _initializeApplicationOptions(given) {
    const uniqueId = `${this.constructor.name}-${given.document.uuid.replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(given), uniqueId };
  }

  get document() {
    return this.options.document;
  }

  get title() {
    const { documentName, type, name } = this.document;
    const label = type && type !== "base" ? CONFIG[documentName].typeLabels?.[type] : undefined;
    return `${game.i18n.localize(label ?? `DOCUMENT.${documentName}`)}: ${name ?? this.document.id}`;
  }

  get isVisible() {
    return this.document.testUserPermission(game.user, this.options.viewPermission);
  }

  get isEditable() {
    return !this.document.pack && this.document.testUserPermission(game.user, this.options.editPermission);
  }

  _canRender() {
    if (!this.isVisible)
      throw new Error(`You do not have permission to view this ${this.document.documentName} sheet.`);
  }

  _configureRenderOptions(options) {
    super._configureRenderOptions(options);
    if (options.renderData?.name) options.window = { ...options.window, title: this.title };
  }

  async _prepareContext(options) {
    const { document } = this;
    const own = {
      document,
      source: document._source,
      fields: document.schema.fields,
      editable: this.isEditable,
    };
    return { ...(await super._prepareContext(options)), ...own, user: game.user, rootId: this.id };
  }

  async _onFirstRender(context, options) {
    await super._onFirstRender(context, options);
    this.document.apps[this.id] = this;
  }

  async _onRender(context, options) {
    await super._onRender(context, options);
    if (!this.isEditable) this._toggleDisabled(true);
  }

  _toggleDisabled(disabled) {
    for (const control of this.form?.elements ?? [])
      if (control.closest(".window-content")) control.disabled = disabled;
  }

  _onClose(options) {
    super._onClose(options);
    delete this.document.apps[this.id];
  }

  _processFormData(_event, _form, formData) {
    return expandObject(formData.object);
  }

  _prepareSubmitData(event, form, formData, updateData = {}) {
    const changes = mergeObject(this._processFormData(event, form, formData), updateData);
    this.document.validate({ changes, clean: true, fallback: false });
    return changes;
  }

  async _processSubmitData(_event, _form, changes, options) {
    await this.document.update(changes, options);
  }
}

function bindDragDrop(sheet) {
  const permissions = {
    dragstart: (selector) => sheet._canDragStart(selector),
    drop: (selector) => sheet._canDragDrop(selector),
  };
  const callbacks = {
    dragstart: (event) => sheet._onDragStart(event),
    dragover: (event) => sheet._onDragOver(event),
    drop: (event) => sheet._onDrop(event),
  };
  new DragDrop({ dragSelector: ".draggable", permissions, callbacks }).bind(sheet.element);
}

class DroppableSheet extends DocumentSheetV2 {
  _canDragStart() {
    return this.isEditable;
  }

  _canDragDrop() {
    return this.isEditable;
  }

  _onDragOver() {}

  async _onDragStart(event) {
    const { itemId, effectId } = event.currentTarget.dataset;
    if ("link" in event.target.dataset) return;
    const dragged = itemId ? this.document.items.get(itemId) : this.document.effects.get(effectId);
    if (dragged) event.dataTransfer.setData("text/plain", JSON.stringify(dragged.toDragData()));
  }

  async _onDrop(event) {
    const data = TextEditor.getDragEventData(event);
    if (
      this.document.documentName === "Actor" &&
      !Hooks.call("dropActorSheetData", this.document, this, data)
    )
      return;
    const dropped = await CONFIG[data.type]?.documentClass?.fromDropData(data);
    return dropped && this._onDropDocument(event, dropped);
  }

  async _onDropDocument(event, dropped) {
    return (await this[`_onDrop${dropped.documentName}`]?.(event, dropped)) ?? null;
  }

  async _onDropActiveEffect(_event, effect) {
    if (!this.document.isOwner || effect.parent === this.document || effect.target === this.document)
      return null;
    return CONFIG.ActiveEffect.documentClass.create(effect.toObject(), { parent: this.document });
  }
}

export class ActorSheetV2 extends DroppableSheet {
  static DEFAULT_OPTIONS = { position: { width: 600 } };

  get actor() {
    return this.document;
  }

  get token() {
    return this.document.token;
  }

  async _onRender(context, options) {
    await super._onRender(context, options);
    bindDragDrop(this);
  }

  async _onDropActor() {
    return null;
  }

  async _onDropFolder() {
    return null;
  }

  async _onDropItem(event, item) {
    if (!this.actor.isOwner) return null;
    if (item.parent === this.actor) return (await this._onSortItem(event, item))?.length ? item : null;
    const keepId = !this.actor.items.has(item.id);
    const data = item.pack ? game.items.fromCompendium(item, { clearFolder: true, keepId }) : item.toObject();
    return (await CONFIG.Item.documentClass.create(data, { parent: this.actor, keepId })) ?? null;
  }

  async _onSortItem(event, item) {
    const row = event.target.closest("[data-item-id]");
    const target = this.actor.items.get(row?.dataset.itemId);
    if (!target || target === item) return undefined;
    const listed = [...row.parentElement.children].map((sibling) =>
      this.actor.items.get(sibling.dataset.itemId),
    );
    const siblings = listed.filter((sibling) => sibling && sibling !== item);
    const updates = performIntegerSort(item, { target, siblings }).map((move) => ({
      _id: move.target.id,
      ...move.update,
    }));
    return this.actor.updateEmbeddedDocuments("Item", updates);
  }
}

export class ItemSheetV2 extends DroppableSheet {
  static DEFAULT_OPTIONS = { position: { width: 480 } };

  get item() {
    return this.document;
  }

  get actor() {
    return this.document.actor;
  }

  async _onRender(context, options) {
    await super._onRender(context, options);
    if (isV14()) bindDragDrop(this);
  }
}

export function performIntegerSort(
  source,
  { target = null, siblings = [], sortKey = "sort", sortBefore } = {},
) {
  const order = siblings.toSorted((a, b) => a[sortKey] - b[sortKey]);
  const before = sortBefore ?? source[sortKey] > target?.[sortKey];
  order.splice(target ? order.indexOf(target) + (before ? 0 : 1) : order.length, 0, source);
  return order.map((entry, i) => ({
    target: entry,
    update: { [sortKey]: (i + 1) * CONST.SORT_INTEGER_DENSITY },
  }));
}

export async function openSheet(uuid) {
  const found = await fromUuid(uuid);
  const document = found?.documentName === "JournalEntryPage" ? found.parent : found;
  return document?.sheet?.render({ force: true });
}
