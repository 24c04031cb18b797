import { isPoolPath, type Change } from "../rules/changes";
import { trueValue, type Edit, type Total } from "../rules/edits";
import { clamp, toHundredths } from "../rules/numbers";
import type { Bounded } from "../rules/revision";
import { isSameData } from "../rules/same";
import { count, decimal, group, html, keyed, list, text, type TypedField } from "../platform/fields";
import { SystemModel, withFields, type StoredFields } from "../platform/model";
import { fieldAt, valueAt } from "../platform/schema";
import type { Data, GameId } from "../platform/system";

/** The option that marks a write as a receipt's, and so as no edit by hand and no restore. */
export const BOOKKEEPING = "forgeReceipt";

type PathsIn<T> = { [K in keyof T & string]: K | `${K}.${keyof T[K] & string}` }[keyof T & string];

/** The paths that a model really has, so that the compiler holds its `tracked` to its schema. */
export type TrackedIn<M> = PathsIn<StoredFields<M>>;

/** A number that cards can change, with its bounds. Its value may be above a maximum that has been lowered. */
export interface TrackedNumber extends Bounded {
  isWhole: boolean;
  isStock: boolean;
  /** Another number of the document that is part of the maximum, so that one entry can raise both. */
  raisedBy?: string;
  /** For the charges of gear: how many more of it there are, each of them full. */
  spares?: number;
}

/** What a blank counts as, so that an undo makes it blank again. */
const BLANK = -1;

/** A number's key under `typed`. Foundry would take one with a dot for a path. */
export const editKey = (path: string): string => path.replaceAll(".", "_");

export const changeFields = (): TypedField<Required<Change>[]> =>
  list(group({ item: text(), path: text(), delta: decimal() }));

/** The prepared maximum of the pool whose value is at this path. Null if it has none, or is no pool. */
function maximumOf(model: object, path: string): number | null {
  const max = isPoolPath(path) && valueAt(model, path.replace(".value", ".max"));
  return typeof max === "number" ? max : null;
}

/** An actor or item with numbers that cards change. */
export abstract class TrackedModel extends withFields(SystemModel, () => ({
  notes: html(),
  /** The last receipt that the numbers include. `owner` is the `identity` that it was written for. */
  written: group({
    owner: text(),
    serial: count(),
    totals: list(group({ path: text(), total: decimal(), edit: text() })),
  }),
  /** The last edit by hand of each tracked number. Each is a list of one, which a token never mixes with its base actor's. */
  typed: keyed(list(group({ owner: text(), id: text(), value: decimal(), total: decimal() }))),
})) {
  /** Foundry labels each field from `<prefix>.FIELDS.<path>` in the language file. A later prefix wins. */
  static override LOCALIZATION_PREFIXES = ["FRG.Shared"];

  declare readonly parent: Actor | Item;

  abstract get game(): GameId;

  /** The paths of the numbers that cards may change. */
  get tracked(): string[] {
    return [];
  }

  /** Those of them that must never be made or lost by accident. */
  get stock(): string[] {
    return [];
  }

  /** The paths of the numbers that go up and down in play, where typing "-5" takes 5 away. */
  get counts(): string[] {
    return this.tracked;
  }

  /** The tracked number that is part of this one's maximum, if there is one. */
  protected raiserOf(_path: string): string | undefined {
    return undefined;
  }

  /** Whether a card can change this number while it is blank. Any other blank is full, or not counted at all. */
  protected countsBlank(_path: string): boolean {
    return false;
  }

  /** What a number holds when it is full. Null if it has no such limit. */
  fullAt(path: string): number | null {
    return maximumOf(this, path);
  }

  /** The paths of the numbers to roll at or above, which may be typed as they are shown: "12+". */
  get thresholds(): string[] {
    return [];
  }

  /** The paths of the numbers to multiply by, which may be typed as they are shown: "×14" or "x14". */
  get factors(): string[] {
    return [];
  }

  /** Why a value typed into a sheet cannot be stored at this path, or null if it can. */
  objection(_path: string, _value: unknown): string | null {
    return null;
  }

  /** The UUID, with a mark for each time that the document came back from a backup. */
  abstract get identity(): string;

  /** What has been written, or nothing if the record came with a copy, a backup or an unlinked token's base actor. */
  get ownWritten(): Omit<TrackedModel["written"], "owner"> {
    return this.written.owner === this.identity ? this.written : { serial: 0, totals: [] };
  }

  /** The stored data, without the record of what changed it. */
  get withoutBookkeeping(): Data {
    const { written: _, typed, ...rest } = this._source;
    return rest;
  }

  #totalAt(path: string): Total | undefined {
    return this.ownWritten.totals.find((total) => total.path === path);
  }

  #editAt(path: string): Edit | undefined {
    const edit = this.typed[editKey(path)]?.[0];
    return edit && edit.owner === this.identity ? edit : undefined;
  }

  /** A stored value as a number: a checkbox is 0 or 1. NaN if there is none. */
  #counted(path: string, value: unknown): number {
    if (value !== null) return Number(value);
    return this.countsBlank(path) ? BLANK : (this.fullAt(path) ?? NaN);
  }

  numberAt(path: string): TrackedNumber | undefined {
    if (!this.tracked.includes(path)) return undefined;
    const stored = valueAt(this._source, path);
    const value = this.#counted(path, stored);
    if (Number.isNaN(value)) return undefined;
    const field =
      typeof stored === "boolean" ? { min: 0, max: 1, integer: true } : fieldAt(this.schema, path);
    const [min, most] = [this.countsBlank(path) ? BLANK : (field?.min ?? -Infinity), field?.max ?? Infinity];
    return {
      value: clamp(trueValue(value, this.#totalAt(path), this.#editAt(path)), min, most),
      min,
      max: maximumOf(this, path) ?? most,
      isWhole: !!field?.integer,
      isStock: this.stock.includes(path),
      raisedBy: this.raiserOf(path),
    };
  }

  /** Whether a write has crossed an edit by hand, so that a number is stored wrong. */
  get hasCrossedEdit(): boolean {
    if (!this.written.owner) return false;
    return this.tracked.some((path) => {
      const number = this.#editAt(path) && this.numberAt(path);
      return number && number.value !== this.#counted(path, valueAt(this._source, path));
    });
  }

  /**
   * The update that stores what `next` makes of each number. It holds them all, with the serial, so that whichever
   * write lands last, they agree.
   */
  numbersUpdate(serial: number, next: (path: string, number: TrackedNumber) => number): Data {
    const changes: Data = {};
    const totals = this.tracked.flatMap((path) => {
      const number = this.numberAt(path);
      if (!number) return [];
      const value = next(path, number);
      const stored = typeof valueAt(this._source, path) === "boolean" ? !!value : value;
      changes[`system.${path}`] = this.countsBlank(path) && value === BLANK ? null : stored;
      const total = toHundredths((this.#totalAt(path)?.total ?? 0) + value - number.value);
      const edit = this.#editAt(path)?.id ?? "";
      return total || edit ? { path, total, edit } : [];
    });
    return { ...changes, "system.written": { owner: this.identity, serial, totals } };
  }

  /** What an input shows: the stored value, before any effect, and a pool's at or under its maximum. */
  inputAt(path: string): unknown {
    const value = valueAt(this._source, path);
    if (value === null) return this.fullAt(path);
    const max = this.tracked.includes(path) ? maximumOf(this, path) : null;
    return max !== null && Number(value) > max ? max : value;
  }

  /** Fills each blank count, and keeps each pool at or under its maximum. Call it last in preparation. */
  capPools(): void {
    for (const path of this.tracked) {
      const [value, max] = [valueAt(this, path), maximumOf(this, path)];
      if (value === null) foundry.utils.setProperty(this, path, this.fullAt(path));
      else if (max !== null && Number(value) > max) foundry.utils.setProperty(this, path, max);
    }
  }

  /** The stored data of a document that no receipt or edit has touched, so that its numbers stay as they were saved. */
  protected get untouched(): Data {
    return {
      written: { owner: "", serial: 0, totals: [] },
      typed: Object.fromEntries(this.tracked.map((path) => [editKey(path), []])),
    };
  }

  /** Adds to an update what follows from an edit by hand. */
  protected onEdit(_changes: Data): void {}

  /** Adds to an update that puts a backup over this document whatever keeps the log from acting on it. */
  protected abstract onRestore(changes: Data): void;

  /** Whether an update replaces everything, or brings bookkeeping of its own, as only a backup does. */
  #isRestore(changes: Data, options: Data): boolean {
    const differs = (key: string): boolean => {
      const brought = valueAt(changes, `system.${key}`);
      return !!brought && !isSameData(brought, this._source[key]);
    };
    return (options.recursive === false && !!changes.system) || ["written", "lastReceipt"].some(differs);
  }

  /** Stores each edit of a tracked number beside it, so that a write that crosses the edit lands on top of it. */
  #noteEdits(changes: Data): void {
    for (const path of this.tracked) {
      const typed = this.#counted(path, valueAt(changes, `system.${path}`));
      const value = fieldAt(this.schema, path)?.integer ? Math.round(typed) : toHundredths(typed);
      if (!Number.isFinite(value) || value === this.#counted(path, valueAt(this._source, path))) continue;
      const edit: Edit = { id: foundry.utils.randomID(8), value, total: this.#totalAt(path)?.total ?? 0 };
      foundry.utils.setProperty(changes, `system.typed.${editKey(path)}`, [
        { ...edit, owner: this.identity },
      ]);
    }
  }

  protected override async _preUpdate(
    changes: Data,
    options: Data,
    user: User,
  ): Promise<boolean | undefined> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    if (options[BOOKKEEPING]) return undefined;
    if (this.#isRestore(changes, options)) this.onRestore(changes);
    else {
      this.onEdit(changes);
      this.#noteEdits(changes);
    }
    return undefined;
  }
}
