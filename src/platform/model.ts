import { count, foundryFields, type DataField, type Schema, type Values } from "./fields";
import { fieldInfo, isData, repairNumbers } from "./schema";
import { FORMAT, type Data } from "./system";
import { refuse } from "./text";

/** Stored numbers that could not be read. The GM is told of them at start-up. */
export const unreadable = new Set<string>();

/** The base of every model. The published class takes no schema, as `withFields` types the fields at less cost. */
export class SystemModel extends foundry.abstract.TypeDataModel<
  Record<never, never>,
  foundry.abstract.Document.Any
> {
  declare format: number;
  declare readonly _source: Data;

  static override defineSchema(): Record<string, DataField> {
    return foundryFields({ format: count(FORMAT) });
  }

  static override migrateData(source: Data): Data {
    for (const junk of repairNumbers(fieldInfo(this.schema), source)) unreadable.add(junk);
    return super.migrateData(source);
  }

  /** Whether a later release stored this. It is then read-only, as saving it here could lose fields. */
  get isNewer(): boolean {
    return this.format > FORMAT;
  }

  protected override async _preUpdate(
    changes: Data,
    options: Data,
    user: User,
  ): Promise<boolean | undefined> {
    if (this.isNewer) return refuse("Notice.newerDocument") ?? false;
    // A macro or a module may send text, and what follows from an update is worked out from its numbers.
    const junk = isData(changes.system) ? repairNumbers(fieldInfo(this.schema), changes.system) : [];
    if (junk.length) refuse("Notice.notNumbers", { values: junk.join("; ") });
    return (await super._preUpdate(changes, options as never, user)) ?? undefined;
  }

  // These two, like `_preUpdate`, hand their arguments on unchanged. Subclasses see plain data, as they add options of their own,
  // and the casts give it back the published types.
  protected override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | undefined> {
    return (await super._preCreate(data as never, options as never, user)) ?? undefined;
  }

  protected override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options as never, userId);
  }
}

type ModelClass = (abstract new () => SystemModel) & Pick<typeof SystemModel, "defineSchema">;

type Extended<B extends ModelClass, S extends Schema> = Pick<B, keyof B> &
  (abstract new () => InstanceType<B> & Values<S> & { readonly [STORED]?: Values<S> });

/** Only a type's key: it carries a model's fields apart from its methods. */
declare const STORED: unique symbol;

/** The fields that a model stores. */
export type StoredFields<M> = M extends { readonly [STORED]?: infer Fields } ? Fields : never;

/** A subclass of a model with more fields, typed from their schema. */
export function withFields<B extends ModelClass, S extends Schema>(Base: B, schema: () => S): Extended<B, S> {
  // TypeScript cannot extend a generic class without `any`, nor see the properties that Foundry adds from a schema.
  const Parent = Base as unknown as typeof SystemModel;
  return class extends Parent {
    static override defineSchema(): Record<string, DataField> {
      return { ...super.defineSchema(), ...foundryFields(schema()) };
    }
  } as unknown as Extended<B, S>;
}

/** A document's model, if it is of this class. */
export function modelOf<M>(
  document: { system?: unknown } | null | undefined,
  Model: abstract new () => M,
): M | null {
  return document?.system instanceof Model ? document.system : null;
}
