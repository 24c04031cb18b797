import { CATALOG } from "../../shared/catalog.js";
import { applyChanges } from "../../shared/changes.js";
import { promptCreation, promptDeletion } from "../apps/document-dialogs.js";
import { sheetClassOf } from "../apps/sheet-config.js";
import { DataModel, hide, TypeDataModel } from "../data/model.js";
import { ForcedDeletion } from "../data/updates.js";
import { CONFIG, CONST, game, host, isV14, violation } from "../state.js";
import { deepClone, getProperty, isPlain } from "../utils.js";
import { createDocuments, deleteDocuments, updateDocuments } from "./operations.js";
import { Reference } from "./schema.js";
import { fromUuid } from "./uuid.js";

const LEVELS = CONST.DOCUMENT_OWNERSHIP_LEVELS;

function checkScope(scope) {
  if (!["core", "world", game.system.id].includes(scope))
    throw violation(`the flag scope "${scope}" is not valid`);
}

export class Document extends DataModel {
  static documentName;

  static get implementation() {
    return CONFIG[this.documentName].documentClass;
  }

  static get metadata() {
    const { documentName: name } = this;
    return { name, collection: CATALOG[name].collection, label: `DOCUMENT.${name}` };
  }

  static get TYPES() {
    return [...game.documentTypes[this.documentName]];
  }

  static _migrate(data, type = data.type) {
    const migrated = this.migrateData(data);
    const Model = CONFIG[this.documentName].dataModels?.[type];
    if (!Model || !isPlain(migrated.system)) return migrated;
    const system = Model.migrateData(migrated.system);
    if (!system) throw violation(`${Model.name}.migrateData must return its argument`);
    return { ...migrated, system };
  }

  _configure({ pack = null, stored }) {
    const own = {
      pack: pack ?? this.parent?.pack ?? null,
      _stored: stored,
      collections: {},
      apps: {},
      _sheet: null,
    };
    for (const [key, value] of Object.entries(own)) hide(this, key, value);
  }

  /** A `deferred` document is prepared later, by its parent or with the rest of the world. */
  _initialize({ deferred = false } = {}) {
    super._initialize();
    if (deferred) return;
    const outer = host.preparing;
    host.preparing = true;
    // An item is prepared as it is initialized, and again by its actor, with no reset between.
    for (const item of this.collections.items ?? []) item._safePrepareData();
    this._safePrepareData();
    host.preparing = outer;
  }

  _candidate(wire, strictKeys) {
    const copy = {};
    for (const [key, value] of Object.entries(this._source))
      copy[key] = key in this.collections ? value : deepClone(value);
    return this.constructor.cleanData(applyChanges(copy, wire), { strictKeys });
  }

  toObject(source = true) {
    const data = super.toObject(source);
    if (!source)
      for (const field of this.schema)
        if (field instanceof Reference) data[field.name] = this._source[field.name];
    return data;
  }

  _safePrepareData() {
    try {
      this.prepareData();
    } catch (error) {
      console.error(`Failed to prepare ${this.uuid}: ${error.stack}`);
    }
  }

  get _model() {
    return this.system instanceof TypeDataModel ? this.system : null;
  }

  prepareData() {
    this._model?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this._model?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData() {}

  prepareEmbeddedDocuments() {
    for (const collection of Object.values(this.collections))
      for (const child of collection) child._safePrepareData();
  }

  prepareDerivedData() {}

  get id() {
    return this._source._id;
  }

  get documentName() {
    return this.constructor.documentName;
  }

  get uuid() {
    const start = this.parent ? `${this.parent.uuid}.` : this.pack ? `Compendium.${this.pack}.` : "";
    return `${start}${this.documentName}.${this.id}`;
  }

  get link() {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  get _ancestors() {
    return this.parent ? [this.parent, ...this.parent._ancestors] : [];
  }

  get isEmbedded() {
    return Boolean(this.parent);
  }

  get inCompendium() {
    return Boolean(this.pack);
  }

  get compendium() {
    return game.packs.get(this.pack) ?? null;
  }

  get collection() {
    return (
      this.parent?.collections[CATALOG[this.documentName].collection] ??
      this.compendium ??
      game.collections.get(this.documentName)
    );
  }

  get folder() {
    return (this.compendium?.folders ?? game.folders).get(this._source.folder) ?? null;
  }

  getUserLevel(user = game.user) {
    if (this.pack) return this.compendium.getUserLevel(user);
    if (this.parent && this.documentName !== "Actor") return this.parent.getUserLevel(user);
    return this.ownership?.[user.id] ?? this.ownership?.default ?? LEVELS.NONE;
  }

  testUserPermission(user, permission, { exact = false } = {}) {
    const wanted = typeof permission === "string" ? LEVELS[permission] : permission;
    if (wanted === undefined) throw violation(`"${permission}" is not an ownership level`);
    const level = user.isGM ? LEVELS.OWNER : this.getUserLevel(user);
    return exact ? level === wanted : level >= wanted;
  }

  canUserModify(user) {
    return this.testUserPermission(user, "OWNER");
  }

  static canUserCreate(user) {
    return user.isGM;
  }

  get permission() {
    return game.user.isGM ? LEVELS.OWNER : this.getUserLevel(game.user);
  }

  get isOwner() {
    return this.testUserPermission(game.user, "OWNER");
  }

  get limited() {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }

  get visible() {
    return this.testUserPermission(game.user, "LIMITED");
  }

  get hasPlayerOwner() {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  get sheet() {
    const Sheet = this._sheet ? null : sheetClassOf(this);
    if (Sheet) this._sheet = new Sheet({ document: this });
    return this._sheet;
  }

  render(force = false, context = {}) {
    for (const app of Object.values(this.apps)) app.render({ ...context, force });
  }

  getFlag(scope, key) {
    checkScope(scope);
    return getProperty(this.flags[scope], key);
  }

  async setFlag(scope, key, value) {
    checkScope(scope);
    return this.update({ flags: { [scope]: { [key]: value } } });
  }

  async unsetFlag(scope, key) {
    checkScope(scope);
    const path = `flags.${scope}.${key}`;
    return this.update(
      isV14() ? { [path]: new ForcedDeletion() } : { [path.replace(/[^.]+$/, "-=$&")]: null },
    );
  }

  clone(changes = {}, { save = false, keepId = false, addSource = false, ...context } = {}) {
    const extra = {
      ...(keepId ? {} : { _id: null }),
      ...(addSource ? { "_stats.duplicateSource": this.uuid } : {}),
    };
    const copy = super.clone({ ...changes, ...extra }, { pack: this.pack, ...context });
    return save ? this.constructor.create(copy, { parent: this.parent, keepId }) : copy;
  }

  toCompendium(_pack, { clearSort = true, clearOwnership = true, keepId = false } = {}) {
    const data = this.toObject();
    if (!keepId) delete data._id;
    if (clearSort) delete data.sort;
    if (clearOwnership) delete data.ownership;
    return data;
  }

  /** Export Data. The file's text goes to `testHost.savedFile`. */
  exportToJSON(options) {
    host.savedFile = JSON.stringify(this.toCompendium(null, options));
  }

  /** Import Data: one update that replaces everything, embedded documents too, but the document's place in the world. */
  async importFromJSON(json) {
    const data = new this.constructor(JSON.parse(json), { parent: this.parent, stored: true }).toObject();
    for (const key of ["_id", "_stats", "sort", "folder", "ownership", "active"]) delete data[key];
    await this.update(data, { diff: false, recursive: false, noHook: true });
    return this;
  }

  toDragData() {
    return this.id
      ? { type: this.documentName, uuid: this.uuid }
      : { type: this.documentName, data: this.toObject() };
  }

  static async fromDropData({ uuid, data }) {
    const document = data ? new this.implementation(data) : await fromUuid(uuid);
    if (document?.documentName !== this.documentName)
      throw new Error(`Failed to resolve a ${this.documentName} from the drop`);
    return document;
  }

  static defaultName({ type } = {}) {
    const label = CONFIG[this.documentName].typeLabels?.[type];
    return game.i18n.localize(label && game.i18n.has(label) ? label : this.metadata.label);
  }

  static createDialog(data = {}, createOptions = {}, options = {}) {
    return promptCreation(this, data, createOptions, options);
  }

  deleteDialog() {
    return promptDeletion(this);
  }

  static createDocuments(list = [], operation = {}) {
    return createDocuments(this, list, operation);
  }

  static updateDocuments(list = [], operation = {}) {
    return updateDocuments(this, list, operation);
  }

  static deleteDocuments(ids = [], operation = {}) {
    return deleteDocuments(this, ids, operation);
  }

  static async create(data, operation) {
    const created = await this.implementation.createDocuments(Array.isArray(data) ? data : [data], operation);
    return Array.isArray(data) ? created : created[0];
  }

  async update(changes = {}, operation = {}) {
    const context = { ...operation, parent: this.parent, pack: this.pack };
    return (await this.constructor.updateDocuments([{ ...changes, _id: this.id }], context))[0];
  }

  async delete(operation = {}) {
    return (
      await this.constructor.deleteDocuments([this.id], {
        ...operation,
        parent: this.parent,
        pack: this.pack,
      })
    )[0];
  }

  getEmbeddedCollection(name) {
    const collection = this.collections[CATALOG[name]?.collection ?? name];
    if (!collection) throw violation(`${name} is not embedded in ${this.documentName}`);
    return collection;
  }

  getEmbeddedDocument(name, id, options) {
    return this.getEmbeddedCollection(name).get(id, options);
  }

  async createEmbeddedDocuments(name, list, operation) {
    return this.getEmbeddedCollection(name).documentClass.createDocuments(list, {
      ...operation,
      parent: this,
    });
  }

  async updateEmbeddedDocuments(name, list, operation) {
    return this.getEmbeddedCollection(name).documentClass.updateDocuments(list, {
      ...operation,
      parent: this,
    });
  }

  async deleteEmbeddedDocuments(name, ids, operation) {
    return this.getEmbeddedCollection(name).documentClass.deleteDocuments(ids, {
      ...operation,
      parent: this,
    });
  }

  async _preCreate(data, options, user) {
    return this._model?._preCreate(data, options, user);
  }

  async _preUpdate(changed, options, user) {
    return this._model?._preUpdate(changed, options, user);
  }

  async _preDelete(options, user) {
    return this._model?._preDelete(options, user);
  }

  _onCreate(data, options, userId) {
    if (options.renderSheet && userId === game.user.id) this.sheet?.render({ force: true });
    this._model?._onCreate(data, options, userId);
  }

  _onUpdate(changed, options, userId) {
    if (options.render)
      this.render(false, { renderContext: `update${this.documentName}`, renderData: changed });
    this._model?._onUpdate(changed, options, userId);
  }

  _onDelete(options, userId) {
    this._closeApps();
    this._model?._onDelete(options, userId);
  }

  _closeApps() {
    for (const app of Object.values(this.apps)) app.close();
    for (const collection of Object.values(this.collections))
      for (const child of collection) child._closeApps();
  }

  _onCreateDescendantDocuments(_parent, collection, _documents, data, options) {
    if (options.render) this.render(false, { renderContext: `create${collection}`, renderData: data });
  }

  _onUpdateDescendantDocuments(_parent, collection, _documents, changed, options) {
    if (options.render) this.render(false, { renderContext: `update${collection}`, renderData: changed });
  }

  _onDeleteDescendantDocuments(_parent, collection, _documents, ids, options) {
    if (options.render) this.render(false, { renderContext: `delete${collection}`, renderData: ids });
  }
}
