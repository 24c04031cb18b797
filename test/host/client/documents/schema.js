import { CATALOG } from "../../shared/catalog.js";
import { SchemaField } from "../data/containers.js";
import {
  BooleanField,
  DataField,
  DocumentIdField,
  FilePathField,
  NumberField,
  ObjectField,
  StringField,
} from "../data/fields.js";
import { CONFIG, game, violation } from "../state.js";
import { Collection, randomID } from "../utils.js";

export const text = (options) => new StringField({ required: true, ...options });
export const optionalText = () =>
  new StringField({ required: true, nullable: true, blank: false, initial: null });
export const name = () => text({ blank: false });
export const flag = (initial = false) => new BooleanField({ initial });
export const number = (initial = null, options) =>
  new NumberField({ required: true, nullable: initial === null, initial, ...options });
export const image = (initial = null) =>
  new FilePathField({ required: true, categories: ["IMAGE"], initial });
export const group = (fields) => new SchemaField(fields);
export const ownership = () => new ObjectField({ initial: { default: 0 } });

export const stats = () =>
  group({
    coreVersion: optionalText(),
    systemId: optionalText(),
    systemVersion: optionalText(),
    createdTime: number(),
    modifiedTime: number(),
    lastModifiedBy: optionalText(),
    compendiumSource: optionalText(),
    duplicateSource: optionalText(),
    exportSource: new ObjectField({ nullable: true, initial: null }),
  });

export const common = () => ({ _id: new DocumentIdField(), flags: new ObjectField(), _stats: stats() });
export const filed = () => ({
  folder: new Reference(),
  sort: number(0, { integer: true }),
  ownership: ownership(),
});

/** An id in the source. The document's class has the getter that resolves it. */
export class Reference extends DocumentIdField {
  install() {}
}

export const authorField = () => new Reference({ initial: () => game.user?.id ?? null });

/** `system`, which the model registered for the document's subtype governs. */
export class TypeDataField extends ObjectField {
  constructor(kind) {
    super();
    this.kind = kind;
  }

  #model(source) {
    return CONFIG[this.kind].dataModels[source.type ?? "base"];
  }

  _cleanType(value, options) {
    return this.#model(options.source)?.cleanData(value, options) ?? value;
  }

  _validateType(value, { source }) {
    this.#model(source)?._check(value);
  }

  initialize(value, parent) {
    const Model = this.#model(parent._source);
    return Model ? new Model(value, { parent, cleaned: true }) : super.initialize(value);
  }
}

export function typed(kind, initial) {
  // A module's subtypes carry its prefix, and stay readable.
  const validate = (type) => type.includes(".") || game.documentTypes[kind].includes(type);
  const validationError = `is not a ${kind} subtype that system.json declares`;
  return {
    type: text({ blank: false, initial, validate, validationError }),
    system: new TypeDataField(kind),
  };
}

/** A collection that sets aside the stored documents that do not validate. */
export class DocumentCollection extends Collection {
  invalidDocumentIds = new Set();

  constructor(documentName) {
    super();
    this.documentName = documentName;
  }

  get documentClass() {
    return CONFIG[this.documentName].documentClass;
  }

  _load(data, context) {
    try {
      const document = new this.documentClass(data, { deferred: true, ...context });
      this.set(document.id, document);
      return document;
    } catch (error) {
      if (!context.stored || error.isViolation) throw error;
      this.invalidDocumentIds.add(data._id);
      console.warn(`${this.documentName} [${data._id}] is invalid: ${error.message}`);
    }
  }
}

export class EmbeddedCollectionField extends DataField {
  constructor(kind) {
    super({ required: true, initial: () => [] });
    this.kind = kind;
  }

  _cast(value) {
    if (!(Symbol.iterator in value)) throw violation(`"${this.name}" must be an array`);
    return [...value].map((entry) => entry.toObject?.() ?? entry);
  }

  /** Brings the collection in line with the parent's source, keeping the identity of its documents. */
  install(parent) {
    const collection = (parent.collections[this.name] ??= new DocumentCollection(this.kind));
    parent[this.name] = collection;
    const known = new Map(collection.entries());
    collection.clear();
    parent._source[this.name] = parent._source[this.name].map((data) => {
      const child = known.get(data._id);
      if (!child)
        return (
          collection._load({ ...data, _id: data._id ?? randomID() }, { parent, stored: parent._stored })
            ?._source ?? data
        );
      if (child._source !== data) child._adopt(child._initializeSource(data, { stored: true }));
      child._initialize({ deferred: true });
      collection.set(child.id, child);
      return child._source;
    });
  }
}

export const embedded = (kind) =>
  Object.fromEntries(
    CATALOG[kind].embeds.map((child) => [CATALOG[child].collection, new EmbeddedCollectionField(child)]),
  );
