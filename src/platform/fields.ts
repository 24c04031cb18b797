import type { Term } from "../rules/numbers";
import { isSameData } from "../rules/same";
import { isData, type FieldInfo } from "./schema";

export type DataField = foundry.data.fields.DataField.Any;

/** A Foundry field, tagged with the type of its value so that a model's type follows from its schema. */
export interface TypedField<T> {
  field: DataField;
  value?: T;
}

export type Schema = Record<string, TypedField<unknown>>;
export type Values<S extends Schema> = { [K in keyof S]: S[K] extends TypedField<infer T> ? T : never };

/**
 * A number whose input takes text. A browser's own number input would drop "+5", "1,5" or "x14" without a word, where
 * we read them, or say what is wrong.
 */
class TypedNumberField extends foundry.data.fields.NumberField {
  override toInput(config: { name?: string; value?: unknown } = {}): HTMLElement {
    const { name = this.fieldPath, value } = config;
    return foundry.applications.fields.createTextInput({ ...config, name, value: String(value ?? "") });
  }
}

type Kind =
  `${"Number" | "String" | "Boolean" | "HTML" | "Object" | "Schema" | "Array" | "TypedObject"}Field`;

function make<T>(kind: Kind, ...args: unknown[]): TypedField<T> {
  const chosen: unknown = kind === "NumberField" ? TypedNumberField : foundry.data.fields[kind];
  // The published types infer a value from its options, at a great cost to the compiler. `TypedField` does it here.
  const Class = chosen as new (...args: unknown[]) => DataField;
  return { field: new Class(...args) };
}

const REQUIRED = { required: true, nullable: false };
const OPTIONAL = { required: false, initial: undefined };

export const foundryFields = (schema: Schema): Record<string, DataField> =>
  Object.fromEntries(Object.entries(schema).map(([key, { field }]) => [key, field]));

interface Bounds {
  min?: number;
  max?: number;
}

export const decimal = (initial = 0, bounds: Bounds = {}): TypedField<number> =>
  make("NumberField", { ...REQUIRED, initial, ...bounds });

export const integer = (initial = 0, bounds: Bounds = {}): TypedField<number> =>
  make("NumberField", { ...REQUIRED, integer: true, initial, ...bounds });

export const count = (initial = 0): TypedField<number> => integer(initial, { min: 0 });

/** A whole number that may be left blank. */
export const optionalInteger = (bounds: Bounds = { min: 0 }): TypedField<number | null> =>
  make("NumberField", { required: true, nullable: true, integer: true, initial: null, ...bounds });

/** Data that only the migration reads. It is kept where it is stored, and never written. */
export const retired = (): TypedField<object | null | undefined> =>
  make("ObjectField", { ...OPTIONAL, nullable: true });

export const boolean = (initial = false): TypedField<boolean> =>
  make("BooleanField", { ...REQUIRED, initial });

/** Text. Where `T` narrows it, only the compiler holds it to that. */
export const text = <T extends string = string>(initial = ""): TypedField<NoInfer<T>> =>
  make("StringField", { ...REQUIRED, blank: true, initial });

export const html = (): TypedField<string> => make("HTMLField", { ...REQUIRED, blank: true, initial: "" });

/** One of `keys`, each labeled `FRG.<prefix>.<key>`. The first is the default. */
export function choice<const K extends string>(
  keys: readonly K[],
  prefix: string,
  initial = keys[0],
): TypedField<K> {
  const choices = Object.fromEntries(keys.map((key) => [key, `FRG.${prefix}.${key}`]));
  return make("StringField", { ...REQUIRED, blank: false, choices, initial });
}

/** What draws the inputs of a window, which stores nothing. A select is given its options when it is drawn. */
export const INPUT_FIELDS = {
  text: text().field,
  checkbox: boolean().field,
  select: make("StringField", { ...REQUIRED, blank: false }).field,
};

/** Plain JSON that no schema checks, for what our own code writes and reads back. */
export const json = <T extends object>(): TypedField<T | null> =>
  make("ObjectField", { required: true, nullable: true, initial: null });

export const group = <S extends Schema>(schema: S): TypedField<Values<S>> =>
  make("SchemaField", foundryFields(schema));

/** One field for each key. `Object.fromEntries` forgets which keys it was given. */
export const each = <K extends string, T>(
  keys: readonly K[],
  field: (key: K) => TypedField<T>,
): TypedField<Values<Record<K, TypedField<T>>>> =>
  group(Object.fromEntries(keys.map((key) => [key, field(key)])) as Record<K, TypedField<T>>);

/** An update replaces a list whole. For entries that users edit one by one, use `keyed`. */
export const list = <T>({ field }: TypedField<T>): TypedField<T[]> => make("ArrayField", field);

export const keyed = <T>({ field }: TypedField<T>): TypedField<Record<string, T>> =>
  make("TypedObjectField", field);

export interface Pool {
  value: number;
  max: number;
}

/** A pool that counts down, past zero if need be. */
export const pool = (initial = 0): TypedField<Pool> =>
  group({ value: integer(initial), max: count(initial) });

/** A pool whose maximum is derived. That has a field only so that effects can change it. */
export const derivedPool = (initial: number, bounds: Bounds = {}): TypedField<Pool> =>
  group({ value: integer(initial, bounds), max: integer() });

/** Points that wear away, and stop at zero. */
export const points = (initial = 0): TypedField<Pool> =>
  group({ value: count(initial), max: count(initial) });

/** How JSON is stored without its usual parts, and read whole again. */
export interface Packing<T> {
  pack(whole: T): object;
  unpack(stored: Partial<T>): T;
}

interface Usual {
  value: unknown;
  packing?: Packing<object>;
}

/** By sparse field. */
const usuals = new WeakMap<object, Usual>();

function makeSparse<T>(kind: Kind, usual: Usual, options = {}, ...inner: DataField[]): TypedField<T> {
  const made = make<T>(kind, ...inner, { ...OPTIONAL, nullable: usual.value === null, ...options });
  usuals.set(made.field, usual);
  return made;
}

/** Text that is neither stored nor read until it is set. */
export const optionalText = (): TypedField<string | undefined> => make("StringField", OPTIONAL);

/**
 * A message's fields that need not be stored while they have their defaults, as it is stored for good. `withoutUsual`
 * leaves them out, and after `fillUsual` each reads as the plain field of its name does.
 */
export const sparse = {
  boolean: (): TypedField<boolean> => makeSparse("BooleanField", { value: false }),
  text: (): TypedField<string> => makeSparse("StringField", { value: "" }, { blank: true }),
  count: (): TypedField<number> => makeSparse("NumberField", { value: 0 }, { integer: true, min: 0 }),
  optionalInteger: (): TypedField<number | null> =>
    makeSparse("NumberField", { value: null }, { integer: true, min: 0 }),
  list: <T>({ field }: TypedField<T>): TypedField<T[]> => makeSparse("ArrayField", { value: [] }, {}, field),
  json: <T extends object>(packing?: Packing<T>): TypedField<T | null> =>
    makeSparse("ObjectField", { value: null, packing }),
};

/** A field's data, less what its sparse fields would read anyway. */
export function withoutUsual(field: FieldInfo | undefined, data: unknown): unknown {
  if (!field || !isData(data)) return data;
  if (Array.isArray(data)) return data.map((one: unknown) => withoutUsual(field.element, one));
  const { fields } = field;
  if (!fields) return usuals.get(field)?.packing?.pack(data) ?? data;
  const isUsual = (key: string): boolean => {
    const usual = usuals.get(fields[key] ?? {});
    return !!usual && isSameData(usual.value, data[key]);
  };
  const kept = Object.keys(data).filter((key) => !isUsual(key));
  return Object.fromEntries(kept.map((key) => [key, withoutUsual(fields[key], data[key])]));
}

/** Puts that back into a model or a part of one. Its source stays as it is stored. */
export function fillUsual({ fields, element }: FieldInfo, data: unknown): void {
  if (!isData(data)) return;
  if (element) for (const one of Object.values(data)) fillUsual(element, one);
  for (const key in fields) {
    const [field = {}, read] = [fields[key], data[key]];
    const { value, packing } = usuals.get(field) ?? {};
    if (read === undefined) data[key] = Array.isArray(value) ? [] : value;
    else if (packing && isData(read)) data[key] = packing.unpack(read);
    else fillUsual(field, read);
  }
}

export const termList = (): TypedField<Term[]> =>
  sparse.list(group({ key: text(), name: sparse.text(), value: decimal() }));
