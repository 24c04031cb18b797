import { clamp } from "../rules/numbers";
import { confirm } from "../platform/applications";
import { templatePath, type Data, type GameId } from "../platform/system";
import { closest, partialsLoaded } from "../platform/templates";
import { notify, refuse, t } from "../platform/text";
import { readInput, type LabeledValue } from "./field";
import { ForgeWindow } from "./window";
import { checkboxField, type Section, type ToolButton, type ToolField } from "./section";

/** All that a tool window shows, for `templates/tools/window.hbs`. */
export interface ToolView {
  steps?: (ToolButton & { current: boolean; broken: boolean })[];
  /** A box to paste text into. Redraws leave it alone. */
  source?: { label: string; example: string; file?: boolean };
  sections: Section[];
  /** Groups of numbers, listed at the side. */
  summary?: LabeledValue[][];
  /** Problems block the tool's action, and warnings do not. */
  problems?: string[];
  warnings?: string[];
  status?: string;
  progress?: { value: number; max: number };
  overrule?: ToolField;
  footer?: ToolButton[];
}

/** The base of the creators and importers. A subclass returns a view, whose fields and buttons change its state. */
export abstract class ToolWindow extends ForgeWindow {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["frg-content-window"],
    window: { resizable: true },
    position: { width: 720, height: 660 },
  };

  static override PARTS = {
    body: {
      template: templatePath("tools/window"),
      templates: [templatePath("tools/section")],
    },
  };

  #busy = false;
  #asking = false;
  /** The number field that is being typed in, with the value that it had before. */
  #typing?: { name: string; before: unknown };

  /** Whether the user has set a field or pressed one of a section's buttons. */
  protected isTouched = false;

  constructor(readonly gameId: GameId) {
    super();
  }

  protected abstract view(): ToolView;

  /** Whether closing would lose something. The window then asks first. */
  protected get hasUnsavedWork(): boolean {
    return false;
  }

  override async close(options?: Data): Promise<this> {
    if (this.#asking) return this;
    if (this.rendered && this.hasUnsavedWork) {
      this.#asking = true;
      const discards = await confirm(this.title, t("Content.discard")).finally(() => (this.#asking = false));
      if (!discards) return this;
    }
    return super.close(options);
  }

  /** Closes without asking, once the work is stored. */
  protected async finish(): Promise<void> {
    await super.close();
  }

  protected override async _prepareContext(): Promise<object> {
    await partialsLoaded;
    return { ...this.view(), game: this.gameId, id: this.id };
  }

  protected override async _onFirstRender(context: object, options: Data): Promise<void> {
    await super._onFirstRender(context, options);
    // Only inputs and selects send these two events.
    this.element.addEventListener("input", ({ target }) => this.#read(target as HTMLInputElement, false));
    this.element.addEventListener("change", ({ target }) => this.#read(target as HTMLInputElement, true));
    this.element.addEventListener("focusout", () => (this.#typing = undefined));
    this.element.addEventListener("click", (event) => void this.#click(event));
    this.element.addEventListener("keydown", (event) => this.#arrow(event));
    this.element.addEventListener("keydown", (event) => this.#enter(event));
    this.element.querySelector<HTMLElement>(".frg-content :is(textarea, input, button)")?.focus();
  }

  #field(name: string | undefined): ToolField | undefined {
    const { sections, overrule } = this.view();
    const inSections = sections.flatMap(({ radios, tiles = [], fields = [], rows = [] }) => [
      radios,
      ...tiles,
      ...fields,
      ...rows.flatMap((row) => [row.toggle, ...(row.fields ?? [])]),
    ]);
    return [overrule, ...inSections].find((field) => field && field.name === name);
  }

  #set(field: ToolField, value: unknown): void {
    // Each kind of field is built with a setter for the type that `readInput` gives it.
    field.set(value as never);
    this.isTouched = true;
    void this.render();
  }

  #read(input: HTMLInputElement, done: boolean): void {
    // A radio button's `name` must be unique in the page, so its field is named in `data-name`.
    const field = this.#field(input.dataset.name ?? input.name);
    if (!field || (done && !field.number)) return;
    const before = this.#typing?.name === field.name ? this.#typing.before : field.value;
    this.#typing = done ? undefined : { name: field.name, before };
    const typed = readInput(input, field.number);
    if ("value" in typed) return this.#set(field, typed.value);
    // An invalid number may be half typed, so it is refused only when the field is left.
    if (!done) return;
    refuse("Field.refused", { label: field.label, problem: typed.problem });
    // Its first digits may have been valid, as the 3 of 30 is.
    input.value = String(before);
    if (before !== field.value) this.#set(field, before);
  }

  #step(name: string | undefined, by: number): number | undefined {
    const field = this.#field(name);
    if (!field?.stepper) return undefined;
    const value = clamp(Number(field.value) + by, field.number?.min ?? 0, field.number?.max ?? Infinity);
    this.#typing = undefined;
    this.#set(field, value);
    return value;
  }

  #arrow(event: KeyboardEvent): void {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    const input = closest(event.target, ".frg-stepper input");
    if (!by || !input) return;
    event.preventDefault();
    // Sets the text here, because a redraw skips the field that has the focus.
    Object.assign(input, { value: this.#step(input.getAttribute("name") ?? "", by) });
  }

  #enter(event: KeyboardEvent): void {
    // The selector matches only inputs.
    const input = closest(event.target, "input") as HTMLInputElement | null;
    if (!input || event.key !== "Enter" || event.repeat || event.isComposing) return;
    const action = this.#field(input.name)?.onEnter;
    if (!action) return;
    event.preventDefault();
    // Marks the typing as finished, so that a redraw may replace the text.
    input.defaultValue = input.value;
    this.element.querySelector<HTMLElement>(`button[data-action="${action}"]`)?.click();
  }

  async #click(event: MouseEvent): Promise<void> {
    const { action, step, name } = closest(event.target, ".frg button")?.dataset ?? {};
    if (step) this.#step(name, Number(step));
    if (!action || this.#busy || event.detail > 1) return;

    const { steps = [], sections, footer = [] } = this.view();
    const buttons = [
      ...steps,
      ...sections.flatMap(({ buttons = [] }) => buttons),
      ...footer.filter((each) => !each.disabled),
    ];
    this.isTouched ||= sections.some(({ buttons }) => buttons?.some((button) => button.action === action));
    this.#busy = true;
    try {
      await buttons.find((button) => button.action === action)?.run();
    } catch (error) {
      notify(
        "error",
        t("Content.failed", { reason: error instanceof Error ? error.message : String(error) }),
      );
    } finally {
      this.#busy = false;
    }
    if (this.rendered) await this.render();
  }
}

/** The checkbox that lets a GM go on despite broken limits. Players do not get it. */
export const overruleBox = (
  broken: readonly unknown[],
  value: boolean,
  set: (value: boolean) => unknown,
): ToolField | undefined =>
  broken.length && game.user.isGM ? checkboxField("overrule", t("Content.overrule"), value, set) : undefined;
