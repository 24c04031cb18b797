import type { Data } from "./system";

// The published types accept only the subtypes and classes that are declared to them.
const config = CONFIG as unknown as Record<string, Data & { dataModels: Data }> & { statusEffects: Data[] };

export function registerDocument(name: string, documentClass: unknown): void {
  Object.assign(config[name] ?? {}, { documentClass });
}

export function registerModels(name: string, models: Data): void {
  Object.assign(config[name]?.dataModels ?? {}, models);
}

export function registerBars(type: string, bar: string[]): void {
  Object.assign(config.Actor?.trackableAttributes ?? {}, { [type]: { bar, value: [] } });
}

export function registerRolls(rolls: readonly unknown[]): void {
  (CONFIG.Dice.rolls as unknown[]).push(...rolls);
}

/** Sets the token conditions. It assigns a whole list, the one way that works on both generations. */
export function registerConditions(conditions: readonly { id: string; img: string }[]): void {
  config.statusEffects = conditions.map(({ id, img }) => ({ id, img, name: `FRG.Condition.${id}` }));
}
