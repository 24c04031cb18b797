import { violation } from "../state.js";
import { isPlain } from "../utils.js";
import { DataField, ObjectField, StringField } from "./fields.js";

const mapValues = (object, transform) =>
  object && Object.fromEntries(Object.entries(object).map(([key, value]) => [key, transform(value, key)]));

function adopt(field, parent, name) {
  if (!(field instanceof DataField)) throw violation(`"${name}" is not a DataField`);
  if (field.parent) throw violation(`the field "${name}" already belongs to another schema`);
  return Object.assign(field, { parent, name });
}

function check(key, field, value, options) {
  const failure = field.validate(value, options);
  if (failure) throw new Error(`${key}: ${failure.message}`);
}

export class SchemaField extends ObjectField {
  constructor(fields, options, context) {
    super(options, context);
    this.fields = mapValues(fields, (field, name) => adopt(field, this, name));
    this._entries = Object.entries(this.fields);
  }

  *[Symbol.iterator]() {
    yield* Object.values(this.fields);
  }

  keys() {
    return Object.keys(this.fields);
  }

  values() {
    return Object.values(this.fields);
  }

  entries() {
    return Object.entries(this.fields);
  }

  has(name) {
    return Object.hasOwn(this.fields, name);
  }

  get(name) {
    return Object.hasOwn(this.fields, name) ? this.fields[name] : undefined;
  }

  getField(path) {
    return this._getField(Array.isArray(path) ? path : path.split("."));
  }

  _getField([name, ...rest]) {
    return name === undefined ? this : this.get(name)?._getField(rest);
  }

  _emptyValue() {
    return this.clean({});
  }

  _cleanType(value, options) {
    const unknown =
      options.strictKeys &&
      Object.keys(value).find((key) => !Object.hasOwn(this.fields, key) && value[key] !== undefined);
    if (unknown)
      throw violation(`"${[this.fieldPath, unknown].filter(Boolean).join(".")}" is not in the schema`);
    const cleaned = {};
    for (const [name, field] of this._entries) {
      const result = field.clean(value[name], options);
      if (result !== undefined) cleaned[name] = result;
    }
    return cleaned;
  }

  _validateType(value, options) {
    super._validateType(value);
    for (const [name, field] of this._entries) check(name, field, value[name], options);
  }

  initialize(value, model) {
    if (!value) return value;
    const prepared = {};
    for (const [name, field] of this._entries) prepared[name] = field.initialize(value[name], model);
    return prepared;
  }
}

export class ArrayField extends DataField {
  static get _defaults() {
    return { ...super._defaults, required: true, empty: true, min: 0, max: Infinity };
  }

  constructor(element, options, context) {
    super(options, context);
    this.element = adopt(element, this, "element");
  }

  _emptyValue() {
    return [];
  }

  _cast(value) {
    if (Array.isArray(value) || value instanceof Set) return [...value];
    if (!isPlain(value)) return [value];
    // A form's indexed names arrive as an object, which replaces the whole array.
    const list = [];
    for (const [index, entry] of Object.entries(value)) if (/^\d+$/.test(index)) list[index] = entry;
    return [...list];
  }

  _cleanType(value, options) {
    return value.map((entry) => this.element.clean(entry, options));
  }

  _validateType(value, options) {
    if (!Array.isArray(value)) throw new Error("must be an Array");
    if (value.length < this.min || value.length > this.max)
      throw new Error(`cannot have ${value.length} elements`);
    value.forEach((entry, index) => check(index, this.element, entry, options));
  }

  initialize(value, model) {
    return value && value.map((entry) => this.element.initialize(entry, model));
  }

  _getField([name, ...rest]) {
    return name === undefined ? this : this.element._getField(rest);
  }
}

export class SetField extends ArrayField {
  initialize(value, model) {
    return value && new Set(super.initialize(value, model));
  }
}

export class TypedObjectField extends ObjectField {
  static get _defaults() {
    return { ...super._defaults, validateKey: undefined };
  }

  constructor(element, options, context) {
    super(options, context);
    this.element = adopt(element, this, "element");
  }

  _cleanType(value, options) {
    const kept = Object.entries(value).filter(([key]) => this.validateKey?.(key) !== false);
    return Object.fromEntries(kept.map(([key, entry]) => [key, this.element.clean(entry, options)]));
  }

  _validateType(value, options) {
    super._validateType(value);
    for (const [key, entry] of Object.entries(value)) check(key, this.element, entry, options);
  }

  initialize(value, model) {
    return mapValues(value, (entry) => this.element.initialize(entry, model));
  }

  _getField([name, ...rest]) {
    return name === undefined ? this : this.element._getField(rest);
  }
}

export class EmbeddedDataField extends SchemaField {
  constructor(model, options, context) {
    super(model.defineSchema(), options, context);
    this.model = model;
  }

  initialize(value, parent) {
    return value && new this.model(value, { parent, cleaned: true });
  }
}

export class TypedSchemaField extends ObjectField {
  constructor(types, options, context) {
    super(options, context);
    this.types = mapValues(types, (schema, type) => {
      const tag = () => new StringField({ required: true, blank: false, initial: type });
      if (isPlain(schema)) return adopt(new SchemaField({ type: tag(), ...schema }), this, type);
      return adopt(schema instanceof DataField ? schema : new EmbeddedDataField(schema), this, type);
    });
  }

  _emptyValue() {
    return this.nullable ? null : undefined;
  }

  _cleanType(value, options) {
    return this.types[value.type]?.clean(value, options) ?? value;
  }

  _validateType(value, options) {
    if (!this.types[value.type]) throw new Error("does not have a valid type");
    check(value.type, this.types[value.type], value, options);
  }

  initialize(value, model) {
    return value && this.types[value.type].initialize(value, model);
  }
}
