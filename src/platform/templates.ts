import { templatePath } from "./system";

/** Foundry does not wait for `init`, so the log can be drawn before the partials are in. */
export let partialsLoaded: Promise<unknown> = Promise.resolve();

/** Registers partials by their path. */
export function loadPartials(names: readonly string[]): void {
  partialsLoaded = foundry.applications.handlebars.loadTemplates(names.map(templatePath));
}

export async function render(name: string, context: object): Promise<string> {
  await partialsLoaded;
  return foundry.applications.handlebars.renderTemplate(templatePath(name), { ...context });
}

/** Finds an ancestor without `instanceof`, which fails for elements of a detached window. */
export const closest = (target: EventTarget | null, selector: string): HTMLElement | null =>
  (target as Partial<HTMLElement> | null)?.closest?.<HTMLElement>(selector) ?? null;
