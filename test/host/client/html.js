/* global DOMPurify */
import { host } from "./state.js";
import { escapeHTML } from "./utils.js";

class Markup {
  constructor(text) {
    this.text = text;
  }

  toString() {
    return this.text;
  }
}

export const raw = (text) => new Markup(text);

function print(value) {
  if (Array.isArray(value)) return value.map(print).join("");
  if (value === null || value === undefined || value === false) return "";
  return value instanceof Markup ? value.text : escapeHTML(value);
}

/** A template literal that escapes what it is given. */
export const html = (strings, ...values) =>
  raw(strings.reduce((text, next, i) => text + print(values[i - 1]) + next));

export function fragment(markup) {
  const template = document.createElement("template");
  template.innerHTML = String(markup);
  return document.adoptNode(template.content);
}

export const element = (markup) => fragment(markup).firstElementChild;

export const icon = (name) => html`<i class="fa-solid fa-${name}" aria-hidden="true"></i>`;

export const iconButton = (action, name, label) =>
  html`<button
    type="button"
    class="icon"
    data-action="${action}"
    aria-label="${label}"
    data-tooltip-text="${label}"
  >
    ${icon(name)}
  </button>`;

const CUSTOM = { tagNameCheck: /^prose-mirror$/, attributeNameCheck: /^(name|value|toggled)$/ };

export const cleanHTML = (text, options) =>
  text.includes("<")
    ? DOMPurify.sanitize(text, { SANITIZE_DOM: false, CUSTOM_ELEMENT_HANDLING: CUSTOM, ...options })
    : text;

/** What the server would keep of stored HTML. */
export const cleanStoredHTML = (text) =>
  cleanHTML(
    text,
    host.quirks.sanitizer === "stripsControls"
      ? { FORBID_TAGS: ["form", "input", "select", "svg", "style"] }
      : {},
  );
