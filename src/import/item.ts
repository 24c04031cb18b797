// The one way from a name and its fields to an item, for a table's row and for a thing in a pasted block.
import { nameKey } from "../rules/text/clean";
import type { Source } from "../platform/library";
import { modelOf } from "../platform/model";
import { fieldAt, isData, valueAt } from "../platform/schema";
import type { Data } from "../platform/system";
import { t } from "../platform/text";
import { ItemModel } from "../models/item";
import type { Catalog } from "../creation/catalog";
import type { Option } from "../ui/field";
import { type Corrections, type PreviewRow, RowGuesses } from "./corrections";
import { type Origin, type StoredField, storedFields } from "./stored";

export interface ItemContext {
  catalog: Catalog;
  corrections: Corrections;
  /** Whether the name is that of an item which the catalog has under another name now. */
  isKnown?(type: string, name: string): boolean;
  /** Whether the user has such an item in the world, under its present or a former name. */
  isOwn?(type: string, name: string): boolean;
  /** Whether the same text has another thing of this name. */
  isTaken?(name: string): boolean;
}

/** Leaves out the fields that are undefined, at every depth. */
export function givenIn(data: Data): Data {
  return Object.fromEntries(
    Object.entries(data).flatMap(([key, value]) => {
      if (value === undefined) return [];
      if (!isData(value) || Array.isArray(value) || !Object.keys(value).length) return [[key, value]];
      const inner = givenIn(value);
      return Object.keys(inner).length ? [[key, inner]] : [];
    }),
  );
}

/** The fields in which an item differs from a blank one. */
export function ownFields(item?: Item): Data {
  const model = modelOf(item, ItemModel);
  if (!model) return {};
  const isOwn = ({ path, value }: StoredField) =>
    path !== "linkNames" && `${value ?? ""}` !== `${fieldAt(model.schema, path)?.initial ?? ""}`;
  const fields = storedFields(["copied", model._source]).filter(isOwn);
  return Object.fromEntries(fields.map(({ path, value }) => [path, value]));
}

/** The known armor or shield that an unknown name probably means: "Leather" is Leather Armor. */
export function nearName(type: string, name: string, catalog: Catalog): string | undefined {
  if (!/armor|shield/i.test(type) || catalog.find(type, name)) return undefined;
  const stem = nameKey(name).replace(/(?<=.)(armor|shield|mail)$/, "");
  // The shield that is also a weapon has "(shield)" after its name.
  const ends = ["armor", "shield", "mail", "(shield)", ""];
  return ends.map((end) => catalog.find(type, stem + end)).find(Boolean)?.name;
}

/** One option for each different value. */
export const distinct = (options: Option[]): Option[] => [
  ...new Map(options.map((one) => [one.value, one])).values(),
];

/** An item in the making. What the text gives wins over what is filled in, and that over its namesake's values. */
export class ItemReading {
  readonly guesses: RowGuesses;
  readonly #filled: [Origin, Data][] = [];
  /** A summary, for the preview. */
  detail = "";
  img?: string;

  /** A field of `given` is undefined where the text says nothing. The GM's corrections are kept under `key`. */
  constructor(
    public type: string,
    public name: string,
    public given: Data,
    readonly context: ItemContext,
    key = nameKey(name),
  ) {
    this.guesses = new RowGuesses(key, context.corrections);
    const near = nearName(type, name, context.catalog);
    if (!near || context.isKnown?.(type, name) || context.isTaken?.(near)) return;
    const names = [near, name].map((value) => ({ value, label: value }));
    this.name = this.pick("name", t("Content.Table.guess.name", { name }), near, names);
  }

  get namesake(): Item | undefined {
    return this.context.catalog.find(this.type, this.name, this.given);
  }

  /** Only such an item has anything to be guessed from its name. */
  get isUnknown(): boolean {
    return !this.namesake && !this.context.isOwn?.(this.type, this.name);
  }

  /** Adds values that only a new item gets. */
  fill(origin: Origin, values: Data): void {
    this.#filled.push([origin, givenIn(values)]);
  }

  /** The guess, or what the GM has picked instead. `valuesOf` gives what that choice stores. */
  pick(
    part: string,
    label: string,
    guess: string,
    options: Option[],
    valuesOf?: (value: string) => Data,
  ): string {
    const value = this.guesses.pick(part, label, guess, options);
    if (valuesOf) this.fill(this.guesses.all.at(-1)?.isGuess ? "guessed" : "given", valuesOf(value));
    return value;
  }

  /** What was filled in, and then `more`. */
  filled(more: Data = {}): Data {
    const system = {};
    for (const { path, value } of storedFields(...this.#filled))
      foundry.utils.setProperty(system, path, structuredClone(value));
    return foundry.utils.mergeObject(system, more);
  }

  /** The whole of what it will store, but for the defaults of its type. */
  get system(): Data {
    const own = structuredClone(this.namesake && valueAt(this.namesake._source, "system"));
    return foundry.utils.mergeObject(isData(own) ? own : {}, this.filled(givenIn(this.given)));
  }

  get stored(): StoredField[] {
    return storedFields(["copied", ownFields(this.namesake)], ...this.#filled, ["given", this.given]);
  }

  source(): Source {
    const { type, name, img } = this;
    return {
      ...this.context.catalog.make(type, name, this.filled(givenIn(this.given))),
      ...(img && { img }),
    };
  }

  row(): PreviewRow {
    return { ...this.guesses.row(this.name, this.detail, this.stored), type: this.type };
  }
}
