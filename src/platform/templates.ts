import { templatePath } from "./system";

/** Foundry does not wait for `init`, so the log can be drawn before the partials are in. */
export let partialsLoaded: Promise<unknown> = Promise.resolve();

/** Registers templates as partials: "parts/field" as `frg.field`, and "chaos/weapons" as `frg.chaos.weapons`. */
export function loadPartials(names: readonly string[]): void {
  const idOf = (name: string): string => `frg.${name.replace(/^parts\//, "").replace("/", ".")}`;
  const paths = Object.fromEntries(names.map((name) => [idOf(name), templatePath(name)]));
  partialsLoaded = foundry.applications.handlebars.loadTemplates(paths);
}

export async function render(name: string, context: object): Promise<string> {
  await partialsLoaded;
  return foundry.applications.handlebars.renderTemplate(templatePath(name), { ...context });
}

/** Finds an ancestor without `instanceof`, which fails for elements of a detached window. */
export const closest = (target: EventTarget | null, selector: string): HTMLElement | null =>
  (target as Partial<HTMLElement> | null)?.closest?.<HTMLElement>(selector) ?? null;
