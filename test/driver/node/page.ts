import { EventEmitter } from "node:events";
import type { VirtualClock } from "./clock.ts";
import { Input } from "./input.ts";
import { NodeLocator } from "./locator.ts";
import { Tab, type TabOptions } from "./tab.ts";

/** The part of Playwright's Page that needs no layout. */
export class NodePage extends EventEmitter {
  tab!: Tab;
  input!: Input;
  readonly #document = new NodeLocator(this, "page", (root) => [root]);

  readonly locator = this.#document.locator.bind(this.#document);
  readonly getByText = this.#document.getByText.bind(this.#document);
  readonly getByLabel = this.#document.getByLabel.bind(this.#document);
  readonly getByRole = this.#document.getByRole.bind(this.#document);
  readonly keyboard = {
    down: async (modifier: string) => void this.input.held.add(modifier),
    up: async (modifier: string) => void this.input.held.delete(modifier),
    press: async (key: string) => this.input.press(this.tab.window.document.activeElement, key),
  };

  constructor(
    readonly clock: VirtualClock,
    /** The selector of everything that the style sheets hide. */
    readonly hidden: string,
  ) {
    super();
  }

  load(options: Omit<TabOptions, "clock" | "onError" | "onConsole">) {
    this.close();
    this.tab = new Tab({
      ...options,
      clock: this.clock,
      onError: (error) => this.emit("pageerror", error),
      onConsole: (type, text) => this.emit("console", { type: () => type, text: () => text }),
    });
    this.input = new Input(this.tab.window, this.clock);
  }

  /** Each call from a test takes a millisecond, so that the page gets on with its work as a browser's would. */
  async turn() {
    await this.clock.advance(1);
    if (this.tab.closed) throw new Error("The page was closed");
  }

  async evaluate(code: unknown, argument?: unknown) {
    await this.turn();
    return this.tab.evaluate(code, argument);
  }

  /** The only other address is the blank page. */
  async goto() {
    this.close();
  }

  close() {
    if (this.tab && !this.tab.closed) this.tab.close();
  }
}
