import {
  totalAt,
  type Book,
  type Change,
  type Edit,
  type Entry,
  type Ledger,
  type Tally,
  type TrackedPath,
} from "../rules/ledger";
import { update } from "../platform/documents";
import { count, decimal, group, html, json, keyed, list, text, type TypedField } from "../platform/fields";
import { SystemModel, withFields, type StoredFields } from "../platform/model";
import { fieldAt, valueAt } from "../platform/schema";
import type { Data, GameId } from "../platform/system";

/** The update option that marks a write as the ledger's own. */
const BOOKKEEPING = "forgeLedger";

export interface StoredEntry extends Entry {
  /** The exchange's own record of how it was settled. */
  memo?: Data | null;
}

type PathsIn<T> = { [K in keyof T & string]: K | `${K}.${keyof T[K] & string}` }[keyof T & string];

/** The tracked paths that a model really has, so that the compiler holds its `tracked` to its schema. */
export type TrackedIn<M> = Extract<TrackedPath, PathsIn<StoredFields<M>>>;

const editKey = (path: string): string => path.replaceAll(".", "_");

export const changeFields = (): TypedField<Required<Change>[]> =>
  list(group({ item: text(), path: text<TrackedPath>(), delta: decimal() }));

/** An actor or item with numbers that exchanges change. */
export abstract class LedgeredModel extends withFields(SystemModel, () => ({
  notes: html(),
  ledger: group({
    owner: text(),
    horizon: count(),
    entries: list(
      group({
        key: text(),
        time: count(),
        changes: changeFields(),
        lapsed: changeFields(),
        memo: json<Data>(),
      }),
    ),
    totals: list(group({ path: text<TrackedPath>(), total: decimal(), edit: text(), peak: decimal() })),
  }),
  edits: keyed(group({ owner: text(), id: text(), value: decimal(), total: decimal() })),
})) {
  declare readonly parent: Actor | Item;

  abstract get game(): GameId;

  /** The paths of the numbers that exchanges may change. */
  get tracked(): TrackedPath[] {
    return [];
  }

  /** Why a value typed into a sheet cannot be stored at this path, or null if it can. */
  objection(_path: string, _value: unknown): string | null {
    return null;
  }

  /** A copy of a document, or an unlinked token, inherits a ledger that is not its own. */
  get ownLedger(): Ledger<StoredEntry> {
    return this.ledger.owner === this.parent.uuid ? this.ledger : { ...this.ledger, entries: [], totals: [] };
  }

  get book(): Book<StoredEntry> {
    return { tallies: this.tracked.flatMap((path) => this.tally(path) ?? []), ledger: this.ownLedger };
  }

  tally(path: TrackedPath): Tally | undefined {
    const value = valueAt(this._source, path);
    if (typeof value !== "number" || !this.tracked.includes(path)) return undefined;
    const { min = -Infinity, max = Infinity } = fieldAt(this.schema, path) ?? {};
    const full = path.endsWith(".value") ? valueAt(this, path.replace(/value$/, "max")) : null;
    const edit = this.edits[editKey(path)];
    return {
      path,
      value,
      min,
      max: typeof full === "number" ? full : max,
      edit: edit?.owner === this.parent.uuid ? edit : undefined,
    };
  }

  /** Stores the numbers and the ledger whole, so that whichever write lands last, they agree. */
  write({ tallies, ledger }: Book): Promise<boolean> {
    const numbers = Object.fromEntries(tallies.map(({ path, value }) => [`system.${path}`, value]));
    const changes = { ...numbers, "system.ledger": { ...structuredClone(ledger), owner: this.parent.uuid } };
    return update(this.parent, changes, { diff: false, [BOOKKEEPING]: true });
  }

  /** The place to add what follows from an edit by hand. */
  protected onEdit(_changes: Data): void {}

  protected override async _preUpdate(
    changes: Data,
    options: Data,
    user: User,
  ): Promise<boolean | undefined> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    if (options[BOOKKEEPING]) return undefined;
    const set = (path: string, value: unknown): unknown =>
      foundry.utils.setProperty(changes, `system.${path}`, value);

    // An imported backup must not bring its old ledger, or every exchange since would apply again.
    for (const key of ["ledger", "edits"]) {
      if (valueAt(changes, `system.${key}`)) set(key, structuredClone(this._source[key]));
    }
    this.onEdit(changes);
    for (const path of this.tracked) {
      const typed = valueAt(changes, `system.${path}`);
      const value = Math.round(Number(typed ?? NaN));
      if (!Number.isFinite(value) || value === valueAt(this._source, path)) continue;
      const edit: Edit = { id: foundry.utils.randomID(8), value, total: totalAt(this.ownLedger, path) };
      set(`edits.${editKey(path)}`, { ...edit, owner: this.parent.uuid });
    }
    return undefined;
  }
}
