// A redraw works out every row's values again, and draws only the lists and rows whose values differ from what they show.
import { isData } from "../../platform/schema";
import type { Data } from "../../platform/system";
import { closest } from "../../platform/templates";

const ROW = "li[data-item-id]";

/** Its key names the values that it is drawn from (`templates/parts/items.hbs`). */
const LIST = ".frg-items";

/** Remembers what each of a sheet's lists and item rows was drawn from. */
export class DrawnRows {
  readonly #shown = new WeakMap<HTMLElement, string>();

  /** These may show text that was refused, so they are always drawn. */
  readonly #typedIn = new WeakSet<HTMLElement>();

  /** The values of the redraw that is under way, as text: each row's by its item's id, and each list's by its name. */
  #coming = { rows: new Map<unknown, string>(), lists: new Map<string, string>(), shared: "" };

  /** The lists that the redraw leaves as they are. */
  #staying: HTMLElement[] = [];

  /**
   * The keys of the lists and rows that can stay as they are. `values` holds the lists of rows, and `shared` must be
   * all else that their templates read.
   */
  unchanged(sheet: HTMLElement | undefined, values: object, shared: unknown): Record<string, boolean> {
    const [rows, lists] = [new Map<unknown, string>(), new Map<string, string>()];
    const noteRow = (row: Data): string => {
      const text = JSON.stringify(row);
      rows.set(row.id, text);
      return text;
    };
    for (const [name, list] of Object.entries(values)) {
      if (Array.isArray(list)) lists.set(name, list.filter(isData).map(noteRow).join());
    }
    this.#coming = { rows, lists, shared: JSON.stringify(shared) };
    const stays = (element: HTMLElement): boolean =>
      !this.#typedIn.has(element) && this.#shown.get(element) === this.#textOf(element);
    this.#staying = [...(sheet?.querySelectorAll<HTMLElement>(LIST) ?? [])].filter(stays);
    const staying = [...this.#staying, ...this.#rowsToDraw(sheet).filter(stays)];
    return Object.fromEntries(staying.map(({ dataset }) => [dataset.key, true]));
  }

  /** Call this once the redraw is in the window. */
  remember(sheet: HTMLElement): void {
    const drawn = [...sheet.querySelectorAll<HTMLElement>(LIST), ...this.#rowsToDraw(sheet)];
    for (const element of drawn) this.#shown.set(element, this.#textOf(element) ?? "");
    this.#staying = [];
    sheet.addEventListener("input", this.#onInput);
  }

  #rowsToDraw(sheet?: HTMLElement): HTMLElement[] {
    const rows = [...(sheet?.querySelectorAll<HTMLElement>(ROW) ?? [])];
    return rows.filter(({ parentElement: list }) => !list || !this.#staying.includes(list));
  }

  /** Null for what is not among the values. */
  #textOf(element: HTMLElement): string | null {
    const { rows, lists, shared } = this.#coming;
    const key = element.dataset.key ?? "";
    const texts = element.matches(LIST) ? key.split(" ").map((name) => lists.get(name)) : [rows.get(key)];
    return texts.includes(undefined) ? null : shared + texts.join("\n");
  }

  readonly #onInput = ({ target }: Event): void => {
    for (const element of [closest(target, ROW), closest(target, LIST)])
      if (element) this.#typedIn.add(element);
  };
}
