import type { VirtualClock } from "./clock.ts";

const FOCUSABLE = "a[href], button, input, select, textarea, summary, [tabindex], [contenteditable=true]";
const BUBBLING = { bubbles: true, cancelable: true, composed: true };

function dataTransfer() {
  const data = new Map<string, string>();
  return {
    setData: (type: string, text: string) => void data.set(type, text),
    getData: (type: string) => data.get(type) ?? "",
    setDragImage() {},
    get types() {
      return [...data.keys()];
    },
    get items() {
      return [...data.keys()].map((type) => ({ kind: "string", type }));
    },
  };
}

/** One user's mouse and keyboard: sends the events that Chromium would, in its order. */
export class Input {
  /** The modifier keys that are down. */
  readonly held = new Set<string>();
  /** The field that was typed in, and is owed a `change` event when the user leaves it. */
  #typing?: { field: any; before: string; typed: string };

  constructor(
    readonly window: any,
    readonly clock: VirtualClock,
  ) {
    window.addEventListener("blur", () => this.#finishTyping(), { capture: true });
  }

  #finishTyping() {
    if (!this.#typing) return;
    const { field, before, typed } = this.#typing;
    this.#typing = undefined;
    if (field.value === typed && typed !== before) this.#send(field, "Event", "change");
  }

  /** Returns false if a listener prevented the default. */
  #send(target: any, kind: string, type: string, details: object = {}, extras: object = {}): boolean {
    const event = new this.window[kind](type, {
      ...BUBBLING,
      shiftKey: this.held.has("Shift"),
      ctrlKey: this.held.has("Control"),
      altKey: this.held.has("Alt"),
      metaKey: this.held.has("Meta"),
      ...details,
    });
    return target.dispatchEvent(Object.assign(event, extras));
  }

  hover(element: any) {
    for (const type of ["pointerover", "mouseover"]) this.#send(element, "MouseEvent", type);
  }

  #pressButton(element: any, details: object = {}) {
    this.#send(element, "MouseEvent", "pointerdown", details);
    if (!this.#send(element, "MouseEvent", "mousedown", details)) return;
    const focusable = element.closest(FOCUSABLE);
    if (focusable) focusable.focus();
    else this.window.document.activeElement?.blur();
  }

  #activate(element: any, details: object) {
    const disclosure = element.closest("summary")?.parentElement;
    const wasOpen = disclosure?.open;
    this.#send(element, "MouseEvent", "click", details);
    // jsdom sends this on a real timer, which may be many steps of the test later.
    if (disclosure?.open !== wasOpen) this.#send(disclosure, "Event", "toggle", { bubbles: false });
  }

  async click(element: any, { count = 1, modifiers = [] as string[] } = {}) {
    const added = modifiers.filter((key) => !this.held.has(key));
    for (const key of added) this.held.add(key);
    for (let detail = 1; detail <= count; detail++) {
      this.#pressButton(element, { detail });
      await this.clock.advance(0);
      // A click is lost if the page replaces the element while the button is down.
      if (!element.isConnected) break;
      for (const type of ["pointerup", "mouseup"]) this.#send(element, "MouseEvent", type, { detail });
      if (!element.matches(":disabled")) this.#activate(element, { detail });
      if (detail === 2) this.#send(element, "MouseEvent", "dblclick", { detail });
      await this.clock.advance(0);
    }
    for (const key of added) this.held.delete(key);
  }

  fill(field: any, text: string) {
    const isRichText = field.matches("[contenteditable=true]");
    if (!isRichText && (!field.matches("input, textarea") || field.readOnly))
      throw new Error(`Nobody can type in ${field.outerHTML}`);
    field.focus();
    if (isRichText) field.textContent = text;
    else {
      const isTyping = this.#typing?.field === field && this.#typing!.typed === field.value;
      const before = isTyping ? this.#typing!.before : field.value;
      field.value = text;
      this.#typing = { field, before, typed: field.value };
    }
    this.#send(field, "InputEvent", "input");
  }

  /** Announces a choice that has been made in a list or a file picker. */
  choose(field: any) {
    for (const type of ["input", "change"]) this.#send(field, "Event", type);
  }

  press(element: any, name: string) {
    if (!/^(Enter|Space|Escape|Arrow\w+)$/.test(name))
      throw new Error(`Pressing ${name} needs a real browser. Put the test in test/browser.`);
    const key = name === "Space" ? " " : name;
    element.focus();
    if (this.#send(element, "KeyboardEvent", "keydown", { key, code: name })) {
      if (["Enter", " "].includes(key) && element.matches("button, summary")) this.#activate(element, {});
      else if (key === "Enter" && element.matches("input")) {
        this.#finishTyping();
        element.form?.querySelector("[type=submit]")?.click();
      }
    }
    this.#send(element, "KeyboardEvent", "keyup", { key, code: name });
  }

  /** Nothing is dropped unless the source can be dragged and the target accepts it. */
  drag(from: any, to: any) {
    const extras = { dataTransfer: dataTransfer() };
    const send = (target: any, type: string) => this.#send(target, "MouseEvent", type, {}, extras);
    this.#pressButton(from);
    const source = from.closest("[draggable=true], img:not([draggable=false])");
    if (!source || !send(source, "dragstart")) return;
    send(to, "dragenter");
    send(to, send(to, "dragover") ? "dragleave" : "drop");
    send(source, "dragend");
  }
}
