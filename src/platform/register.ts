import { alwaysShown, storedChanges, type PortableChange } from "./effects";
import type { FieldInfo } from "./schema";
import type { Data } from "./system";

// The published types accept only the subtypes and classes that are declared to them.
const config = CONFIG as unknown as Record<string, Data & { dataModels: Data }> & { statusEffects: Data[] };

export function registerDocument(name: string, documentClass: unknown): void {
  Object.assign(config[name] ?? {}, { documentClass });
}

const ours = new Set<unknown>();

export function registerModels(name: string, models: Data): void {
  for (const Model of Object.values(models)) ours.add(Model);
  Object.assign(config[name]?.dataModels ?? {}, models);
}

/** Puts what `replace` makes of each of our models in its place. Only the caller knows their class, hence the cast. */
export function replaceModels<M>(name: string, replace: (Model: M, type: string) => unknown): void {
  const models = config[name]?.dataModels ?? {};
  for (const [type, Model] of Object.entries(models))
    if (ours.has(Model)) models[type] = replace(Model as M, type);
}

/** The schema of a subtype's model. */
export const schemaOf = (name: string, type: string): FieldInfo | undefined =>
  (config[name]?.dataModels[type] as { schema?: FieldInfo } | undefined)?.schema;

export function registerBars(type: string, bar: string[]): void {
  Object.assign(config.Actor?.trackableAttributes ?? {}, { [type]: { bar, value: [] } });
}

export function registerRolls(rolls: readonly unknown[]): void {
  (CONFIG.Dice.rolls as unknown[]).push(...rolls);
}

/** Core's statuses that are plain markers in either game. */
const MARKERS = ["sleep", "restrain", "fear", "burning", "silence", "deaf", "disease"];

interface Status {
  id: string;
  img: string;
  /** Without this, it is labeled `FRG.Condition.<id>`. */
  name?: string;
  changes?: PortableChange[];
}

/** The statuses of core and of modules that one of ours stands in for, by the ids of all of ours. */
let replaced = new Map<unknown, Data | undefined>();

/** Drops those of core's statuses that mean nothing here. Its special ones stay, as vision and modules act on them. */
export function trimCoreStatuses(): void {
  const kept: unknown[] = [...Object.values(CONFIG.specialStatusEffects), ...MARKERS];
  config.statusEffects = config.statusEffects.filter(({ id }) => kept.includes(id));
}

/**
 * Sets our token conditions, ahead of core's and modules'. It assigns a whole list, the one way that works on both
 * generations.
 */
export function registerConditions(conditions: readonly Status[]): void {
  const others = config.statusEffects
    .map((status) => (replaced.has(status.id) ? replaced.get(status.id) : status))
    .filter((status) => !!status);
  replaced = new Map(conditions.map(({ id }) => [id, others.find((status) => status.id === id)]));
  const listed = conditions.map(({ id, img, name = `FRG.Condition.${id}`, changes }, at) => ({
    id,
    img,
    name,
    // v14 sorts by this, and then by name. Below zero, ours come before those that have none.
    order: at - conditions.length,
    ...(changes && storedChanges(changes)),
    ...alwaysShown(),
  }));
  config.statusEffects = [...listed, ...others.filter(({ id }) => !replaced.has(id))];
}

/** The name of a status, whoever registered it. */
export const statusLabel = (id: string): string =>
  game.i18n.localize(String(config.statusEffects.find((status) => status.id === id)?.name ?? id));

/** Names the pool that modules take for an actor's health. The manifest can name only one game's. */
export function registerHealth(pool: string): void {
  Reflect.set(game.system, "primaryTokenAttribute", pool);
}
