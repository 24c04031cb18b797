import { cleanStoredHTML } from "../html.js";
import { onlyOptions } from "../state.js";
import { deepClone, isPlain } from "../utils.js";

const COMMON = [
  "required",
  "nullable",
  "initial",
  "label",
  "hint",
  "validate",
  "validationError",
  "readonly",
  "gmOnly",
];

export class DataModelValidationError extends Error {}

class Failure {
  constructor(message) {
    this.message = message;
  }

  toString() {
    return this.message;
  }

  asError() {
    return new DataModelValidationError(this.message);
  }
}

const optionsByClass = new Map();

/** The defaults of a class of field, and the names of all its options. */
function optionsOf(Class) {
  if (!optionsByClass.has(Class)) {
    const defaults = Class._defaults;
    optionsByClass.set(Class, { defaults, names: [...COMMON, ...Object.keys(defaults)] });
  }
  return optionsByClass.get(Class);
}

export class DataField {
  static get _defaults() {
    return {
      required: false,
      nullable: false,
      initial: undefined,
      label: "",
      hint: "",
      validationError: "is not a valid value",
    };
  }

  constructor(options = {}, { name, parent } = {}) {
    const { defaults, names } = optionsOf(this.constructor);
    onlyOptions(this.constructor.name, options, names);
    const { validate: _validate, ...rest } = options;
    Object.assign(this, defaults, rest, { options, name, parent });
  }

  get fieldPath() {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  getInitialValue(data) {
    if (this.initial !== undefined)
      return typeof this.initial === "function" ? this.initial(data) : deepClone(this.initial);
    return this.required ? this._emptyValue() : undefined;
  }

  _emptyValue() {
    return this.nullable ? null : undefined;
  }

  /** Repairs silently, as Foundry does. With `options.strictKeys`, a key outside the schema throws. */
  clean(value, options = {}) {
    if (value === null && this.nullable) return null;
    if (value === undefined || value === null) {
      const initial = this.getInitialValue(options.source);
      return initial === undefined || initial === null
        ? initial
        : this._cleanType(this._cast(initial), options);
    }
    const cast = this._cast(value);
    return cast === null ? this.clean(null, options) : this._cleanType(cast, options);
  }

  _cast(value) {
    return value;
  }

  _cleanType(value) {
    return value;
  }

  /** Returns a failure, or nothing. */
  validate(value, options = {}) {
    if (value === undefined) return this.required ? new Failure("may not be undefined") : undefined;
    if (value === null) return this.nullable ? undefined : new Failure("may not be null");
    try {
      const verdict = this._validateType(value, options);
      if (verdict === true) return undefined;
      if (verdict === false || this.options.validate?.call(this, value, options) === false)
        return new Failure(this.validationError);
    } catch (error) {
      if (error.isViolation) throw error;
      return new Failure(error.message);
    }
  }

  _validateType() {}

  initialize(value) {
    return value;
  }

  _getField(path) {
    return path.length ? undefined : this;
  }

  _checkChoice(value) {
    const choices = typeof this.choices === "function" ? this.choices() : this.choices;
    if (choices && !(Array.isArray(choices) ? choices.includes(value) : String(value) in choices)) {
      throw new Error(`${value} is not a valid choice`);
    }
  }
}

export class BooleanField extends DataField {
  static get _defaults() {
    return { ...super._defaults, required: true, initial: false };
  }

  _cast(value) {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }

  _validateType(value) {
    if (typeof value !== "boolean") throw new Error("must be a boolean");
  }
}

export class NumberField extends DataField {
  static get _defaults() {
    const limits = { min: undefined, max: undefined, step: undefined, choices: undefined };
    return { ...super._defaults, ...limits, nullable: true, integer: false, positive: false };
  }

  constructor(options = {}, context) {
    super(options, context);
    if (this.choices) this.nullable = options.nullable ?? false;
  }

  _cast(value) {
    return value === "" && this.nullable ? null : Number(value);
  }

  _cleanType(value) {
    if (this.integer) value = Math.round(value);
    if (this.step) value = Number((Math.round(value / this.step) * this.step).toFixed(8));
    return Math.min(Math.max(value, this.min ?? -Infinity), this.max ?? Infinity);
  }

  _validateType(value) {
    if (!Number.isFinite(value)) throw new Error("must be a finite number");
    if (this.integer && !Number.isInteger(value)) throw new Error("must be an integer");
    if (this.positive && value <= 0) throw new Error("must be a positive number");
    if (value < this.min) throw new Error(`cannot be less than ${this.min}`);
    if (value > this.max) throw new Error(`cannot be greater than ${this.max}`);
    this._checkChoice(value);
  }
}

export class StringField extends DataField {
  static get _defaults() {
    return { ...super._defaults, blank: true, trim: true, choices: undefined, textSearch: false };
  }

  constructor(options = {}, context) {
    super(options, context);
    if (this.choices)
      Object.assign(this, { nullable: options.nullable ?? false, blank: options.blank ?? false });
  }

  _emptyValue() {
    return this.blank ? "" : super._emptyValue();
  }

  _cast(value) {
    const text = this.trim ? String(value).trim() : String(value);
    return text === "" && !this.blank && this.nullable ? null : text;
  }

  _validateType(value) {
    if (typeof value !== "string") throw new Error("must be a string");
    if (value === "" && !this.blank) throw new Error("may not be a blank string");
    return value === "" ? true : this._checkChoice(value);
  }
}

export class HTMLField extends StringField {
  static get _defaults() {
    return { ...super._defaults, required: true };
  }
}

/** Core's own HTML fields, which the server sanitizes. */
export class SanitizedField extends HTMLField {
  _cleanType(value, { strictKeys }) {
    return strictKeys ? cleanStoredHTML(value) : value;
  }
}

export class FilePathField extends StringField {
  static get _defaults() {
    return {
      ...super._defaults,
      categories: [],
      base64: false,
      wildcard: false,
      nullable: true,
      blank: false,
      initial: null,
    };
  }

  _validateType(value) {
    if (super._validateType(value)) return true;
    if (
      this.categories.join() === "IMAGE" &&
      !/\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i.test(value)
    ) {
      throw new Error("does not have a valid file extension");
    }
  }
}

export class DocumentIdField extends StringField {
  static get _defaults() {
    return { ...super._defaults, required: true, blank: false, nullable: true, initial: null };
  }

  _cast(value) {
    return super._cast(value._id ?? value);
  }

  _validateType(value) {
    if (!/^[a-zA-Z0-9]{16}$/.test(value)) throw new Error("must be a valid 16-character alphanumeric ID");
  }
}

export class DocumentUUIDField extends StringField {
  static get _defaults() {
    return {
      ...super._defaults,
      required: true,
      blank: false,
      nullable: true,
      initial: null,
      type: undefined,
      embedded: undefined,
    };
  }

  _validateType(value) {
    if (super._validateType(value)) return true;
    const parts = value.replace(/^Compendium\.[^.]+\.[^.]+\./, "");
    if (!/^([A-Z]\w+\.[a-zA-Z0-9]{16}(\.|$))+$/.test(parts)) throw new Error("must be a valid UUID");
    if (this.type && parts.split(".").at(-2) !== this.type)
      throw new Error(`must be the UUID of a ${this.type}`);
  }
}

export class ObjectField extends DataField {
  static get _defaults() {
    return { ...super._defaults, required: true };
  }

  _emptyValue() {
    return {};
  }

  _cast(value) {
    return isPlain(value) ? value : (value.toObject?.() ?? {});
  }

  _validateType(value) {
    if (!isPlain(value)) throw new Error("must be an object");
  }

  initialize(value) {
    return deepClone(value);
  }
}
