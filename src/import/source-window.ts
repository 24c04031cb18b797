import { MAX_BYTES, TOO_LARGE } from "../rules/text/clean";
import { type Parsed, parseFailure } from "../rules/text/notice";
import type { Data } from "../platform/system";
import { ToolWindow } from "../ui/tool-window";

/** A window that reads pasted text, or a file, and previews it. */
export abstract class SourceWindow<Value> extends ToolWindow {
  /** Absent while there is nothing to read. */
  protected parsed?: Parsed<Value>;
  #timer?: ReturnType<typeof setTimeout>;

  protected abstract parse(text: string): Parsed<Value>;

  get #box(): HTMLTextAreaElement | null {
    return this.element.querySelector("textarea");
  }

  /** Parses the text again. Call it before acting, since the text may have changed after the last preview. */
  protected reread(): void {
    clearTimeout(this.#timer);
    const text = this.#box?.value ?? "";
    this.parsed = text.trim() ? this.parse(text) : undefined;
  }

  #preview(): void {
    if (!this.rendered) return;
    this.reread();
    void this.render();
  }

  async #open(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    const box = this.#box;
    if (!file || !box) return;
    if (file.size > MAX_BYTES) {
      this.parsed = parseFailure(TOO_LARGE);
      void this.render();
    } else {
      box.value = await file.text();
      this.#preview();
    }
    // Clears the input, or choosing the same file after correcting it would send no event.
    input.value = "";
  }

  protected override async _onFirstRender(context: object, options: Data): Promise<void> {
    await super._onFirstRender(context, options);
    this.#box?.addEventListener("input", () => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#preview(), 120);
    });
    const picker = this.element.querySelector<HTMLInputElement>("[type=file]");
    picker?.addEventListener("change", () => void this.#open(picker));
  }
}
