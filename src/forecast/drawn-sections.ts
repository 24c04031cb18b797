// The window is redrawn as the fights start and again as they end, and most of it is the same each time.
import { closest } from "../platform/templates";
import { FormField } from "../ui/form-field";

/** An option may also hold what it stands for, such as an actor. */
const shownOf = ({ config, options }: FormField): object => ({
  ...config,
  options: options?.map(({ value, label }) => [value, label]),
});

const textOf = (values: unknown): string =>
  JSON.stringify(values ?? null, (_key, value: unknown) =>
    value instanceof FormField ? shownOf(value) : value,
  );

const sectionsIn = (root?: HTMLElement): HTMLElement[] => [
  ...(root?.querySelectorAll<HTMLElement>("[data-section]") ?? []),
];

/** Remembers what each element with `data-section` was drawn from, so that a redraw can leave it as it is. */
export class DrawnSections {
  readonly #shown = new WeakMap<HTMLElement, string>();
  /** Those in which a field has been set since the last redraw. They may show a value that was refused. */
  readonly #changed = new Set<HTMLElement | null>();
  /** The values of the redraw that is under way, by section. */
  #coming = new Map<string, string>();

  /** The names of the sections that can stay. Each one's values must be all that its template reads. */
  unchanged(root: HTMLElement | undefined, values: Record<string, unknown>): Record<string, boolean> {
    this.#coming = new Map(Object.entries(values).map(([name, own]) => [name, textOf(own)]));
    const staying = sectionsIn(root).filter(
      (section) => !this.#changed.has(section) && this.#shown.get(section) === this.#comingIn(section),
    );
    this.#changed.clear();
    return Object.fromEntries(staying.map(({ dataset }) => [dataset.section, true]));
  }

  /** Call this once the redraw is in the window. */
  remember(root: HTMLElement): void {
    for (const section of sectionsIn(root)) this.#shown.set(section, this.#comingIn(section));
    root.addEventListener("change", this.#onChange);
  }

  #comingIn({ dataset: { section = "" } }: HTMLElement): string {
    return this.#coming.get(section) ?? "";
  }

  readonly #onChange = ({ target }: Event): void => void this.#changed.add(closest(target, "[data-section]"));
}
