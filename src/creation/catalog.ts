import { isLabeled, withoutPriceNote } from "../rules/samples";
import { nameKey } from "../rules/text/clean";
import { copyOf, packDocuments } from "../platform/drafts";
import type { Source } from "../platform/library";
import { modelOf } from "../platform/model";
import { isData } from "../platform/schema";
import type { Data } from "../platform/system";
import { ItemModel } from "../models/item";

export type ItemKey = (item: { name: string; type: string; system: object }) => string;

export const typeAndName: ItemKey = ({ type, name }) => `${type}\n${nameKey(name)}`;

/** The fields that make a thing what it is, as its price and weight do not. */
const NUMBERS = ["multiplier", "durability", "capacity", "damage", "cost", "action"];

const isGiven = (value: unknown): boolean =>
  isData(value) ? Object.values(value).some(isGiven) : value !== undefined;

/** A book's Pistol has its own numbers, and must not take the rest from a sample that happens to share its name. */
function isOnlyNamesake(item: Item, name: string, system: object): boolean {
  const isSample = isLabeled(item.name) || (!!item.pack && !!modelOf(item, ItemModel)?.sample);
  return isSample && !isLabeled(name) && NUMBERS.some((key) => isGiven(Reflect.get(system, key)));
}

/** The items to choose from: those of our packs, and the world's own, which replace pack items of the same name. */
export class Catalog {
  readonly #items: Map<string, Item>;
  /** The key that each translated pack item has now, by the key of its English name. */
  readonly #translated = new Map<string, string>();

  constructor(
    items: Item[],
    readonly keyOf: ItemKey,
  ) {
    this.#items = new Map(items.map((item) => [keyOf(item), item]));
    for (const item of items.filter(({ pack }) => pack)) {
      for (const name of modelOf(item, ItemModel)?.formerNames ?? [])
        this.#translated.set(keyOf({ type: item.type, name, system: item.system }), keyOf(item));
    }
  }

  static async load(packs: string[], keyOf = typeAndName): Promise<Catalog> {
    const ours = await Promise.all(packs.map(packDocuments<Item>));
    const own = game.items.filter((item) => item.testUserPermission(game.user, "OBSERVER"));
    // The last of one name is kept, so "Pistol" has to come after "Pistol (sample)".
    own.sort((a, b) => Number(isLabeled(b.name)) - Number(isLabeled(a.name)));
    return new Catalog([...ours.flat(), ...own], keyOf);
  }

  /** The models of one class, sorted by name. */
  of<M>(Model: abstract new () => M): M[] {
    return [...this.#items.values()]
      .filter((item) => modelOf(item, Model))
      .sort((a, b) => a.name.localeCompare(b.name))
      .flatMap((item) => modelOf(item, Model) ?? []);
  }

  find(type: string, name: string, system: object = {}): Item | undefined {
    const key = this.keyOf({ type, name, system });
    const item = this.#items.get(key) ?? this.#items.get(this.#translated.get(key) ?? "");
    return item && isOnlyNamesake(item, name, system) ? undefined : item;
  }

  /** As `make`, but the item has the catalog's name for it, which may be a translation. */
  copy(type: string, name: string, system: Data = {}): Source {
    const known = this.find(type, name, system);
    return known ? copyOf(known, system) : { type, name, system };
  }

  /** Builds an item's data. Fields missing from `system` come from the catalog's item of that name, if any. */
  make(type: string, name: string, system: Data = {}): Source {
    const item = { ...this.copy(type, name, system), name };
    const { notes } = item.system;
    if (system.price !== undefined && typeof notes === "string") item.system.notes = withoutPriceNote(notes);
    return item;
  }
}
