import { readFileSync } from "node:fs";
import { basename } from "node:path";
import type { NodePage } from "./page.ts";
import { byLabel, byRole, bySelector, byText, isDisabled, isVisible, matchesText } from "./queries.ts";
import type { Text } from "./queries.ts";

type Filter = { has?: NodeLocator; hasText?: Text };
type Need = "attached" | "visible" | "enabled";
type Upload = { name: string; mimeType?: string; buffer: Buffer };

/**
 * The part of Playwright's Locator that needs no layout. Like Playwright's, it waits for its element, refuses to pick
 * one of several, and acts only on what a user could reach.
 */
export class NodeLocator {
  readonly #page: NodePage;
  readonly #find: (root: any) => any[];

  constructor(
    page: NodePage,
    readonly description: string,
    find: (root: any) => any[],
  ) {
    this.#page = page;
    this.#find = find;
  }

  page() {
    return this.#page;
  }

  #narrow(description: string, change: (found: any[]) => any[]) {
    return new NodeLocator(this.#page, `${this.description} > ${description}`, (root) =>
      change(this.#find(root)),
    );
  }

  #inside(description: string, find: (parent: any) => any[]) {
    return this.#narrow(description, (parents) => [...new Set(parents.flatMap(find))]);
  }

  locator(selector: string, filter?: Filter): NodeLocator {
    const found = this.#inside(selector, (parent) => bySelector(parent, selector, this.#page.hidden));
    return filter ? found.filter(filter) : found;
  }

  getByText(text: Text, { exact = false } = {}) {
    return this.#inside(`text ${text}`, (parent) => byText(parent, text, exact));
  }

  getByLabel(text: Text, { exact = false } = {}) {
    return this.#inside(`label ${text}`, (parent) => byLabel(parent, text, exact));
  }

  getByRole(role: string, options: { name?: Text; exact?: boolean } = {}) {
    const description = `role ${role} ${options.name ?? ""}`;
    return this.#inside(description, (parent) => byRole(parent, role, options, this.#page.hidden));
  }

  filter({ has, hasText, ...others }: Filter) {
    if (Object.keys(others).length) throw new Error(`In Node, a filter takes only "has" and "hasText"`);
    const passes = (element: any) =>
      (!has || has.#find(element).length > 0) && (!hasText || matchesText(element.textContent, hasText));
    return this.#narrow(`with (${has?.description ?? hasText})`, (found) => found.filter(passes));
  }

  nth(index: number) {
    return this.#narrow(`number ${index}`, (found) => [found.at(index)].filter(Boolean));
  }

  first = () => this.nth(0);
  last = () => this.nth(-1);

  #elements() {
    return this.#find(this.#page.tab.window.document);
  }

  async #all() {
    await this.#page.turn();
    return this.#elements();
  }

  #only(found: any[]) {
    if (found.length > 1) throw new Error(`${this.description} matches ${found.length} elements`);
    return found[0];
  }

  /** What keeps the element from meeting the need, if anything does. */
  #obstacle(element: any, need: Need) {
    if (!element) return "does not exist";
    if (need !== "attached" && !isVisible(element, this.#page.hidden)) return "is hidden";
    return need === "enabled" && isDisabled(element) ? "is disabled" : null;
  }

  /** Waits for the element. The error is made here so that its stack leads to the test. */
  async #one(need: Need = "attached") {
    const { clock } = this.#page;
    const deadline = clock.now() + 20_000;
    for (let pause = 1; ; pause = Math.min(pause * 2, 500)) {
      const element = this.#only(await this.#all());
      const obstacle = this.#obstacle(element, need);
      if (!obstacle) return element;
      if (clock.now() > deadline) throw new Error(`${this.description} ${obstacle}`);
      await clock.advance(pause);
    }
  }

  async waitFor({ state = "visible" }: { state?: Need } = {}) {
    if (!["attached", "visible"].includes(state)) throw new Error(`In Node, nothing waits for "${state}"`);
    await this.#one(state);
  }

  count = async () => (await this.#all()).length;
  all = async () => (await this.#all()).map((_, index) => this.nth(index));
  allTextContents = async () => (await this.#all()).map((element) => element.textContent);
  textContent = async () => (await this.#one()).textContent;
  inputValue = async () => (await this.#one()).value;
  getAttribute = async (name: string) => (await this.#one()).getAttribute(name);
  isChecked = async () => (await this.#one()).checked;
  isDisabled = async () => isDisabled(await this.#one());
  isVisible = async () => !this.#obstacle(this.#only(await this.#all()), "visible");

  async evaluate(code: unknown, argument?: unknown) {
    const element = await this.#one();
    return this.#page.tab.evaluate(code, argument, element);
  }

  async evaluateAll(code: unknown, argument?: unknown) {
    const elements = await this.#all();
    return this.#page.tab.evaluate(code, argument, elements);
  }

  async elementHandle() {
    const element = await this.#one();
    return new NodeLocator(this.#page, this.description, () => [element]);
  }

  async click({ modifiers = [], ...others }: { modifiers?: string[] } = {}) {
    if (Object.keys(others).length) throw new Error(`In Node, a click takes only "modifiers"`);
    await this.#page.input.click(await this.#one("enabled"), { modifiers });
  }

  dblclick = async () => this.#page.input.click(await this.#one("enabled"), { count: 2 });
  hover = async () => this.#page.input.hover(await this.#one("visible"));
  focus = async () => (await this.#one()).focus();
  blur = async () => (await this.#one()).blur();
  fill = async (text: string) => this.#page.input.fill(await this.#one("enabled"), text);
  press = async (key: string) => this.#page.input.press(await this.#one("enabled"), key);
  check = () => this.setChecked(true);
  uncheck = () => this.setChecked(false);

  async dragTo(target: NodeLocator) {
    this.#page.input.drag(await this.#one("visible"), await target.#one("visible"));
  }

  async setChecked(checked: boolean) {
    const box = await this.#one("enabled");
    if (box.checked !== checked) await this.#page.input.click(box);
    if (box.checked !== checked) throw new Error(`A click did not change ${this.description}`);
  }

  async selectOption(wanted: string | { label: string }) {
    const list = await this.#one("enabled");
    const option = [...list.options].find(({ value, label }) =>
      typeof wanted === "string" ? [value, label].includes(wanted) : label === wanted.label,
    );
    if (!option || option.disabled)
      throw new Error(`${this.description} offers no ${JSON.stringify(wanted)}`);
    option.selected = true;
    this.#page.input.choose(list);
  }

  async setInputFiles(given: string | Upload) {
    const { name, mimeType, buffer }: Upload =
      typeof given === "string" ? { name: basename(given), buffer: readFileSync(given) } : given;
    // Node's own File is read in real time, which the virtual clock does not wait for.
    const file = {
      name,
      type: mimeType ?? "",
      size: buffer.length,
      text: async () => new TextDecoder().decode(buffer),
      arrayBuffer: async () => new Uint8Array(buffer).buffer,
    };
    const picker = await this.#one();
    Object.defineProperty(picker, "files", { value: [file], configurable: true });
    this.#page.input.choose(picker);
  }
}
