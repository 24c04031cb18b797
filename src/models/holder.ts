import type { Change } from "../rules/changes";
import { actorAt } from "../platform/documents";
import { count, group, json, keyed, optionalText, text } from "../platform/fields";
import { modelOf, withFields } from "../platform/model";
import { valueAt } from "../platform/schema";
import type { Data } from "../platform/system";
import { markIfRecreated, markUpdate, restoreMarks } from "./restoring";
import { BOOKKEEPING, TrackedModel } from "./tracked";

/** What an entry leaves on its actor for the rest of a fight. Each kind of card adds fields of its own. */
export interface Note {
  /** The id of the combat. */
  combat: string;
  /** It is kept until this time on the world's clock, even with no combat. */
  until?: number;
}

/** What each model has worked out, by its key, for as long as `keepingLists` runs. */
const keptValues = new WeakMap<HolderModel, Map<unknown, unknown>>();

/** An actor of any kind, be it a fighter or a stash: it has a purse and items, and receipts are written to it. */
export abstract class HolderModel extends withFields(TrackedModel, () => ({
  /**
   * The last receipt that is written whole, to this actor and to its items and effects. `begun` is the id of the last
   * that was about to delete another of its actors.
   */
  lastReceipt: group({ owner: text(), serial: count(), id: text(), begun: optionalText() }),
  /** By the entry that left each. */
  fightNotes: keyed(json<Note & { tag: string; serial: number }>()),
})) {
  declare readonly parent: Actor;

  abstract get pursePath(): string;

  get money(): number {
    return Number(valueAt(this, this.pursePath));
  }

  override get tracked(): string[] {
    return [this.pursePath];
  }

  override get stock(): string[] {
    return [this.pursePath];
  }

  /** Whether it has served its purpose, and should be deleted, once these changes that are yet to be written are. */
  isSpentAfter(_coming: Change[]): boolean {
    return false;
  }

  /** The actor's present model. An update replaces the model, so use this after any `await`. */
  get latest(): this {
    // An actor keeps its subtype, and so the class of its model.
    return (modelOf(this.parent, HolderModel) as this | null) ?? this;
  }

  override get identity(): string {
    return this.parent.uuid + restoreMarks(this.parent);
  }

  /** A short form of the identity, for messages to store. */
  get tag(): string {
    return String((this.parent.token ?? this.parent).id).slice(-4) + restoreMarks(this.parent);
  }

  get ownLastReceipt(): { serial: number; id: string } {
    return this.lastReceipt.owner === this.identity ? this.lastReceipt : { serial: 0, id: "" };
  }

  /** The notes that this actor's entries have left, oldest first. Their reader knows which fields are its own. */
  notesOf<Fields>(): (Note & Partial<Fields>)[] {
    const notes = Object.values(this.fightNotes).flatMap((note) => (note?.tag === this.tag ? note : []));
    // Each kind of card stores the fields that it reads back.
    return notes.sort((a, b) => a.serial - b.serial) as Note[] as (Note & Partial<Fields>)[];
  }

  /** Models of one kind among the actor's items, in the order of the sheet. */
  itemsOf<M>(Model: abstract new () => M): M[] {
    return this.kept(Model, () =>
      this.parent.items
        .filter((item) => item.system instanceof Model)
        .sort((a, b) => a.sort - b.sort)
        .map((item) => modelOf(item, Model))
        .filter((model) => model !== null),
    ).slice();
  }

  /** Inside `keepingLists`, a key's value is worked out once and shared, so nobody may change it. */
  kept<Value>(key: object, compute: () => Value): Value {
    const values = keptValues.get(this);
    if (!values) return compute();
    if (!values.has(key)) values.set(key, compute());
    // Each key has one caller, and so one type.
    return values.get(key) as Value;
  }

  /**
   * Runs a synchronous read in which `itemsOf` and `kept` work each thing out once, as a sheet asks again in every row.
   * Nothing can change meanwhile, and nothing is kept afterward.
   */
  keepingLists<Result>(read: () => Result): Result {
    if (keptValues.has(this)) return read();
    keptValues.set(this, new Map());
    try {
      return read();
    } finally {
      keptValues.delete(this);
    }
  }

  /** The fields that change when an item comes to this actor, such as whether it is in use. */
  arrivalOf(_item: Item): Data {
    return {};
  }

  /** The items to create when one is dropped on the sheet, the dropped one last. Empty when it was refused. */
  async receive(item: Item): Promise<object[]> {
    const data = item.toObject();
    return [{ ...data, system: { ...data.system, ...this.arrivalOf(item) } }];
  }

  /** What follows once a dropped item is on the actor, such as filling a pool whose maximum it raised. */
  async received(_item: Item): Promise<void> {}

  protected override onRestore(changes: Data): void {
    markUpdate(this.parent, changes);
  }

  protected override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | undefined> {
    if (!options[BOOKKEEPING]) markIfRecreated(this.parent, options);
    return super._preCreate(data, options, user);
  }
}

export const holderAt = (uuid: string): HolderModel | null => modelOf(actorAt(uuid), HolderModel);

/** The model that has a change's number: the actor's own, or that of its item with this id. */
export const partOf = (model: HolderModel, item = ""): TrackedModel | null =>
  item ? modelOf(model.parent.items.get(item), TrackedModel) : model;

/** One of an actor's numbers, or of its item's, as its sheet shows it, with a pile's spare charges. 0 if it has none. */
export function stockOf(model: HolderModel, path: string, item = ""): number {
  const number = partOf(model, item)?.numberAt(path);
  if (!number) return 0;
  return Math.min(number.value, number.max) + (number.spares ? number.spares * number.max : 0);
}
