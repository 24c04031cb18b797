import { applyChanges } from "../../shared/changes.js";
import { game } from "../state.js";
import { deepClone, expandObject, getProperty, isPlain } from "../utils.js";
import { SchemaField } from "./containers.js";
import { DataModelValidationError } from "./fields.js";
import { fromWire, project, toWire } from "./updates.js";

const schemas = new WeakMap();

export const hide = (object, key, value) =>
  Object.defineProperty(object, key, { value, writable: true, configurable: true });

function plainCopy(value) {
  if (value instanceof DataModel) return value.toObject(false);
  if (value instanceof Set || value instanceof Map || Array.isArray(value)) return [...value].map(plainCopy);
  return value;
}

function prepared(field, value) {
  if (!field.fields || !value || value instanceof DataModel) return deepClone(plainCopy(value));
  return Object.fromEntries(field.entries().map(([name, inner]) => [name, prepared(inner, value[name])]));
}

/** A model owns the data that it was made from, and cleans it in place (issue 7796). */
function cleanInPlace(given, source) {
  for (const [key, value] of Object.entries(source)) {
    const nested = [isPlain, Array.isArray].some((is) => is(value) && is(given[key]));
    if (nested) cleanInPlace(given[key], value);
    else given[key] = deepClone(value);
  }
}

export class DataModel {
  static LOCALIZATION_PREFIXES = [];

  /** `stored` data may hold keys of another version, which are dropped. `cleaned` data is a part of its parent's source. */
  constructor(data = {}, { parent = null, stored = false, cleaned = false, ...options } = {}) {
    hide(this, "parent", parent);
    hide(
      this,
      "_source",
      cleaned ? data : this._initializeSource(data instanceof DataModel ? data.toObject() : data, { stored }),
    );
    this._configure({ stored, ...options });
    if (!cleaned) this.constructor._check(this._source);
    this._initialize(options);
    if (!cleaned && !stored && isPlain(data)) cleanInPlace(data, this._source);
  }

  static defineSchema() {
    throw new Error(`${this.name} must define its schema`);
  }

  static get schema() {
    if (!schemas.has(this)) {
      const name = this.prototype instanceof TypeDataModel ? "system" : undefined;
      schemas.set(this, new SchemaField(this.defineSchema(), {}, { name }));
    }
    return schemas.get(this);
  }

  get schema() {
    return this.constructor.schema;
  }

  static migrateData(source) {
    return source;
  }

  static validateJoint() {}

  static cleanData(source = {}, options = {}) {
    return this.schema.clean(source, { ...options, source });
  }

  static fromSource(source, options) {
    return new this(source, options);
  }

  static _check(source) {
    const failure = this.schema.validate(source, { source });
    if (failure) throw new DataModelValidationError(`${this.name} validation errors: ${failure.message}`);
    try {
      this.validateJoint(source);
    } catch (error) {
      throw new DataModelValidationError(`${this.name} validation errors: ${error.message}`);
    }
  }

  static _migrate(data) {
    return this.migrateData(data);
  }

  _initializeSource(data, { stored }) {
    const migrated = this.constructor._migrate(stored ? data : expandObject(data));
    return this.constructor.cleanData(migrated, { strictKeys: !stored });
  }

  _configure() {}

  _initialize() {
    for (const [name, field] of this.schema._entries) {
      if (field.install) field.install(this);
      else this[name] = field.initialize(this._source[name], this);
    }
  }

  reset() {
    this._initialize();
  }

  /** The source as these changes would leave it. */
  _candidate(wire, strictKeys) {
    return this.constructor.cleanData(applyChanges(deepClone(this._source), wire), { strictKeys });
  }

  /** Cleans and validates changes without applying them. */
  _plan(changes, { diff = true, recursive = true } = {}) {
    let wire = toWire(this.constructor._migrate(expandObject(changes), this._source.type));
    if (!recursive)
      wire = Object.fromEntries(
        Object.entries(wire).map(([key, value]) => [/^[-=]=|^_id$/.test(key) ? key : `==${key}`, value]),
      );
    const after = this._candidate(wire, true);
    this.constructor._check(after);
    return { after, wire: project(wire, this._source, after, diff) };
  }

  _adopt(source) {
    for (const key of Object.keys(this._source)) if (!(key in source)) delete this._source[key];
    Object.assign(this._source, source);
  }

  validate({ changes, strict = true } = {}) {
    try {
      this._plan(changes ?? {});
      return true;
    } catch (error) {
      if (strict) throw error;
      return false;
    }
  }

  updateSource(changes = {}, options = {}) {
    const { after, wire } = this._plan(changes, options);
    if (!options.dryRun) {
      this._adopt(after);
      this._initialize();
    }
    return fromWire(wire);
  }

  clone(changes = {}, context = {}) {
    return new this.constructor(applyChanges(this.toObject(), toWire(expandObject(changes))), {
      parent: this.parent,
      ...context,
    });
  }

  toObject(source = true) {
    if (source) return deepClone(this._source);
    return Object.fromEntries(
      this.schema.entries().map(([name, field]) => [name, prepared(field, this[name])]),
    );
  }

  toJSON() {
    return this.toObject();
  }
}

export class TypeDataModel extends DataModel {
  prepareBaseData() {}
  prepareDerivedData() {}
  async _preCreate() {}
  async _preUpdate() {}
  async _preDelete() {}
  _onCreate() {}
  _onUpdate() {}
  _onDelete() {}
}

/** Gives each field the label and hint that the language file holds under `<prefix>.FIELDS.<path>`. */
export function localizeDataModel(model, { prefixes = model.LOCALIZATION_PREFIXES } = {}) {
  const visit = (field, path) => {
    for (const prefix of prefixes) {
      const strings = getProperty(game.i18n.translations, [prefix, "FIELDS", ...path].join("."));
      for (const key of ["label", "hint"]) if (typeof strings?.[key] === "string") field[key] = strings[key];
    }
    for (const [name, inner] of Object.entries(field.fields ?? {})) visit(inner, [...path, name]);
    if (field.element) visit(field.element, [...path, "element"]);
  };
  visit(model.schema, []);
}
