import { clamp } from "../rules/numbers";
import { templatePath, type Data, type GameId } from "../platform/system";
import { closest, partialsLoaded } from "../platform/templates";
import { notify, refuse, t } from "../platform/text";
import { readTyped } from "./field";
import { ForgeWindow } from "./window";
import type { Control } from "./controls";
import type { Command, Figure, Section } from "./section";

export interface View {
  steps?: (Command & { current: boolean; broken: boolean })[];
  /** Text to paste into. The window reads it, and never redraws it. */
  source?: { label: string; example: string; file?: boolean };
  sections: Section[];
  summary?: Figure[][];
  /** What stands in the way, and what is only worth knowing. */
  problems?: string[];
  warnings?: string[];
  status?: string;
  progress?: { value: number; max: number };
  overrule?: Control;
  footer?: (Command & { primary?: boolean; disabled?: boolean })[];
}

type Settable = Pick<Control, "name" | "set"> & Partial<Omit<Control, "options">>;

/** The frame of every creator and importer. A subclass describes a view, whose controls change its state. */
export abstract class ContentWindow extends ForgeWindow {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["frg-content-window"],
    window: { resizable: true },
    position: { width: 720, height: 660 },
  };

  static override PARTS = {
    body: {
      template: templatePath("content/window"),
      templates: ["section", "control", "command"].map((name) => templatePath(`content/${name}`)),
    },
  };

  #busy = false;

  constructor(readonly gameId: GameId) {
    super();
  }

  protected abstract view(): View;

  protected override async _prepareContext(): Promise<object> {
    await partialsLoaded;
    return { ...this.view(), game: this.gameId, id: this.id };
  }

  protected override async _onFirstRender(context: object, options: Data): Promise<void> {
    await super._onFirstRender(context, options);
    // Only inputs and selects send these two events.
    this.element.addEventListener("input", ({ target }) => this.#read(target as HTMLInputElement, false));
    this.element.addEventListener("change", ({ target }) => this.#read(target as HTMLInputElement, true));
    this.element.addEventListener("click", (event) => void this.#click(event));
    this.element.addEventListener("keydown", (event) => this.#arrow(event));
    this.element.querySelector<HTMLElement>(".frg-content :is(textarea, input, button)")?.focus();
  }

  #control(name: string | undefined): Settable | undefined {
    const { sections, overrule } = this.view();
    const inSections = sections.flatMap(({ cards, tiles = [], controls = [], rows = [] }) => [
      cards,
      ...tiles,
      ...controls,
      ...rows.flatMap((row) => [row.toggle, ...(row.controls ?? [])]),
    ]);
    return [overrule, ...inSections].find((control) => control && control.name === name);
  }

  #set(control: Settable, value: unknown): void {
    // Each kind of control is built with a setter for the value that its input gives.
    control.set(value as never);
    void this.render();
  }

  #read(input: HTMLInputElement, done: boolean): void {
    const control = input.dataset.name === undefined ? undefined : this.#control(input.dataset.name);
    if (!control) return;
    if (control.type !== "number") {
      if (!done) this.#set(control, control.type === "checkbox" ? input.checked : input.value);
      return;
    }
    const typed = readTyped(input.value, { ...control, integer: !control.fractions });
    if ("value" in typed) return this.#set(control, typed.value);
    // A half-typed number is let be. Once the field is left, the last good one comes back.
    if (!done) return;
    refuse("Field.refused", { label: control.label ?? "", problem: typed.problem });
    input.value = String(control.value);
  }

  #step(name: string | undefined, by: number): number | undefined {
    const control = this.#control(name);
    if (!control?.stepper) return undefined;
    const value = clamp(Number(control.value) + by, control.min ?? 0, control.max ?? Infinity);
    this.#set(control, value);
    return value;
  }

  #arrow(event: KeyboardEvent): void {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    const input = closest(event.target, ".frg-stepper input");
    if (!by || !input) return;
    event.preventDefault();
    // A redraw leaves the text of a field alone while it has the focus.
    Object.assign(input, { value: this.#step(input.dataset.name, by) });
  }

  async #click(event: MouseEvent): Promise<void> {
    const { command: name, step, name: stepped } = closest(event.target, "button")?.dataset ?? {};
    if (step) this.#step(stepped, Number(step));
    if (!name || this.#busy || event.detail > 1) return;

    const { steps = [], sections, footer = [] } = this.view();
    const commands = [
      ...steps,
      ...sections.flatMap(({ commands = [] }) => commands),
      ...footer.filter((each) => !each.disabled),
    ];
    this.#busy = true;
    try {
      await commands.find((command) => command.name === name)?.run();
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

/** The box with which a GM overrules broken limits. Nobody else gets one. */
export const overruleBox = (
  broken: readonly unknown[],
  value: boolean,
  set: (value: boolean) => unknown,
): Control | undefined =>
  broken.length && game.user.isGM
    ? { type: "checkbox", name: "overrule", label: t("Content.overrule"), value, set }
    : undefined;
