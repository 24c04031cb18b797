import { fromUuid } from "../documents/uuid.js";
import { fragment, html, icon } from "../html.js";
import { CONFIG } from "../state.js";

const LINK = /@UUID\[([^\]]+)\](?:{([^}]+)})?/g;

async function linkMarkup([, uuid, label]) {
  const target = await fromUuid(uuid.replace(/#.*/, ""));
  if (!target) return html`<a class="content-link broken">${icon("link-slash")}${label ?? uuid}</a>`;
  const data = html`data-link data-uuid="${target.uuid}" data-type="${target.documentName}"`;
  return html`<a class="content-link" draggable="true" ${data}
    >${icon("file-lines")}${label ?? target.name}</a
  >`;
}

/** Holds what an enricher made, and calls its `onRender` each time that it enters a page. */
export class EnrichedContentElement extends HTMLElement {
  connectedCallback() {
    CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender(this);
  }
}

function wrapped(id, content) {
  const element = document.createElement("enriched-content");
  element.setAttribute("enricher", id);
  element.append(content);
  return element;
}

/** Like Foundry's, this does not sanitize. */
export async function enrichHTML(content, { secrets = false } = {}) {
  if (!/@UUID|secret|\[\[/.test(content ?? "")) return content ?? "";
  const holder = document.createElement("template");
  holder.innerHTML = content;
  if (!secrets)
    for (const secret of holder.content.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  const links = { pattern: LINK, enricher: async (match) => fragment(await linkMarkup(match)) };
  for (const { id, pattern, enricher, onRender } of [links, ...CONFIG.TextEditor.enrichers]) {
    const walker = document.createTreeWalker(holder.content, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes) {
      for (const match of [...node.data.matchAll(pattern)].reverse()) {
        const replacement = await enricher(match, { secrets });
        if (!replacement) continue;
        const text = node.splitText(match.index);
        text.splitText(match[0].length);
        text.replaceWith(onRender ? wrapped(id, replacement) : replacement);
      }
    }
  }
  return holder.innerHTML;
}

export class TextEditor {
  static get implementation() {
    return TextEditor;
  }

  static enrichHTML(content, options) {
    return enrichHTML(content, options);
  }

  static getDragEventData(event) {
    try {
      return JSON.parse(event.dataTransfer.getData("text/plain"));
    } catch {
      return {};
    }
  }
}

export class DragDrop {
  static get implementation() {
    return DragDrop;
  }

  constructor({ dragSelector = null, dropSelector = null, permissions = {}, callbacks = {} } = {}) {
    Object.assign(this, { dragSelector, dropSelector, permissions, callbacks });
  }

  can(action, selector) {
    return this.permissions[action]?.(selector) ?? true;
  }

  bind(root) {
    const canDrag = Boolean(this.dragSelector) && this.can("dragstart", this.dragSelector);
    const start = (event) => {
      this.callbacks.dragstart?.(event);
      if (event.dataTransfer.items.length) event.stopPropagation();
    };
    for (const source of this.dragSelector ? root.querySelectorAll(this.dragSelector) : []) {
      Object.assign(source, {
        draggable: canDrag,
        ondragstart: canDrag ? start : null,
        ondragend: this.callbacks.dragend ?? null,
      });
    }
    const canDrop = this.can("drop", this.dropSelector);
    const zones =
      !this.dropSelector || root.matches(this.dropSelector)
        ? [root]
        : root.querySelectorAll(this.dropSelector);
    for (const zone of zones) {
      for (const type of ["dragover", "dragenter", "dragleave", "drop"]) {
        const handle = (event) => {
          event.preventDefault();
          this.callbacks[type]?.(event);
        };
        zone[`on${type}`] = canDrop ? handle : null;
      }
    }
    return this;
  }
}
