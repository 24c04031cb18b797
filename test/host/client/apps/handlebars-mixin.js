import { fragment } from "../html.js";
import { onlyOptions, violation } from "../state.js";
import { deepClone } from "../utils.js";
import { watchClasses, watchOverrides } from "../watch.js";
import { FormDataExtended } from "./forms.js";
import { loadTemplates, renderTemplate } from "./templates.js";

const within = (root, selector) => (selector ? root.querySelector(selector) : root);

function parsePart(app, id, part, markup) {
  const { children } = fragment(markup);
  if (!part.root && children.length !== 1)
    throw violation(`the part "${id}" must render a single HTML element`);
  const root = part.root ? document.createElement("div") : children[0];
  if (part.root) root.append(...children);
  const inForm = app.options.tag === "form" || app.options.window.contentTag === "form";
  if (inForm && (root.matches("form") || root.querySelector("form")))
    throw violation(`the part "${id}" nests a form in a form`);
  root.dataset.applicationPart = id;
  if (part.id) root.id = `${app.id}-${part.id}`;
  root.classList.add(...(part.classes ?? []));
  return root;
}

const mix = (Base) =>
  class HandlebarsApplication extends Base {
    static PARTS = {};
    #descriptors = {};
    #parts = {};

    constructor(options) {
      super(options);
      watchOverrides(new.target);
    }

    get parts() {
      return this.#parts;
    }

    _configureRenderParts() {
      return deepClone(this.constructor.PARTS);
    }

    _configureRenderOptions(options) {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    async _preRender(context, options) {
      await super._preRender(context, options);
      const parts = options.parts.map((id) => this.#descriptors[id] ?? {});
      await loadTemplates(
        parts.flatMap(({ template = [], templates = [] }) => [template, ...templates].flat()),
      );
    }

    async _preparePartContext(partId, context) {
      context.partId = `${this.id}-${partId}`;
      return context;
    }

    async _renderHTML(context, options) {
      const rendered = {};
      for (const id of options.parts) {
        const part = this.#descriptors[id];
        if (!part) throw violation(`"${id}" is not a part of ${this.constructor.name}`);
        onlyOptions(`the part "${id}"`, part, [
          "template",
          "templates",
          "scrollable",
          "classes",
          "id",
          "root",
          "forms",
        ]);
        const markup = await renderTemplate(
          part.template,
          await this._preparePartContext(id, context, options),
        );
        rendered[id] = parsePart(this, id, part, markup);
      }
      return rendered;
    }

    _replaceHTML(result, content, options) {
      for (const [id, fresh] of Object.entries(result)) {
        const { root } = this.#descriptors[id];
        const prior = this.#parts[id];
        const state = {};
        if (prior) this._preSyncPartState(id, fresh, prior, state);
        if (root) content.replaceChildren(...fresh.children);
        else if (prior) prior.replaceWith(fresh);
        else content.append(fresh);
        this.#parts[id] = root ? content : fresh;
        if (prior) this._syncPartState(id, this.#parts[id], prior, state);
        this._attachPartListeners(id, this.#parts[id], options);
      }
    }

    /** Only focus and scrolling survive a render: text that was typed but not yet saved does not. */
    _preSyncPartState(partId, _fresh, prior, state) {
      const focused = prior.querySelector(":focus");
      if (focused?.id) state.focus = `#${CSS.escape(focused.id)}`;
      else if (focused?.name) state.focus = `${focused.tagName}[name="${focused.name}"]`;
      state.scrollPositions = (this.#descriptors[partId].scrollable ?? []).flatMap((selector) => {
        const node = within(prior, selector);
        return node ? [[selector, node.scrollTop, node.scrollLeft]] : [];
      });
    }

    _syncPartState(_partId, fresh, _prior, state) {
      if (state.focus) fresh.querySelector(state.focus)?.focus();
      for (const [selector, scrollTop, scrollLeft] of state.scrollPositions) {
        Object.assign(within(fresh, selector) ?? {}, { scrollTop, scrollLeft });
      }
    }

    _attachPartListeners(partId, root) {
      for (const [selector, { handler }] of Object.entries(this.#descriptors[partId].forms ?? {})) {
        const form = root.matches(selector) ? root : root.querySelector(selector);
        form.addEventListener("submit", (event) => {
          event.preventDefault();
          handler.call(this, event, form, new FormDataExtended(form));
        });
      }
    }

    _tearDown(options) {
      super._tearDown(options);
      this.#parts = {};
    }
  };

export function HandlebarsApplicationMixin(Base) {
  const Mixed = mix(Base);
  watchClasses([Mixed]);
  return Mixed;
}
