import { cleanHTML, element, html, raw } from "../html.js";
import { game } from "../state.js";
import { mergeObject } from "../utils.js";
import { ApplicationV2 } from "./application.js";
import { FormDataExtended } from "./forms.js";

function buttonMarkup(button, isDefault) {
  const { action, label, icon, type = "submit", class: classes, disabled } = button;
  return html`<button
    type="${type}"
    data-action="${action}"
    class="${classes}"
    ${isDefault && "autofocus"}
    ${disabled && "disabled"}
  >
    ${icon && html`<i class="${icon}" aria-hidden="true"></i>`}<span>${game.i18n.localize(label)}</span>
  </button>`;
}

export class DialogV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
  };

  _initializeApplicationOptions(given) {
    const options = super._initializeApplicationOptions(given);
    if (!options.buttons?.length) throw new Error("You must define at least one entry in config.buttons");
    const { content = "" } = options;
    if (typeof content !== "string" && (content.tagName !== "DIV" || content.attributes.length)) {
      throw new Error("config.content must be a string or a <div> without attributes");
    }
    options.content = typeof content === "string" ? cleanHTML(content) : content.innerHTML;
    options.buttons = Object.fromEntries(options.buttons.map((button) => [button.action, button]));
    return options;
  }

  async _renderHTML() {
    const buttons = Object.values(this.options.buttons);
    const chosen = buttons.find((button) => button.default) ?? buttons[0];
    const form = element(
      html`<form class="dialog-form standard-form" autocomplete="off">
        <div class="dialog-content standard-form">${raw(this.options.content)}</div>
        <footer class="form-footer">
          ${buttons.map((button) => buttonMarkup(button, button === chosen))}
        </footer>
      </form>`,
    );
    form.addEventListener("submit", (event) => this._onSubmit(event.submitter, event));
    return form;
  }

  _replaceHTML(form, content) {
    content.replaceChildren(form);
  }

  _insertElement(dialog) {
    super._insertElement(dialog);
    if (this.options.modal) dialog.showModal();
    else dialog.show();
    dialog.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      event.stopPropagation();
      this.close();
    });
  }

  /** A click on a button skips the browser's own validation of the form. */
  _onClickAction(event, target) {
    if (target.closest(".form-footer") && target.dataset.action in this.options.buttons)
      this._onSubmit(target, event);
  }

  async _onSubmit(target, event) {
    event.preventDefault();
    const button = this.options.buttons[target?.dataset.action];
    const enabled = [...this.element.querySelectorAll(".form-footer button:enabled")];
    for (const control of enabled) control.disabled = true;
    try {
      await this.options.submit?.((await button?.callback?.(event, target, this)) ?? button?.action, this);
    } finally {
      for (const control of enabled) control.disabled = false;
    }
    return this.options.form.closeOnSubmit ? this.close({ submitted: true }) : this;
  }

  static wait({ rejectClose = false, close, render, ...config } = {}) {
    return new Promise((resolve, reject) => {
      const submit = async (result, dialog) => {
        await config.submit?.(result, dialog);
        resolve(result);
      };
      const dialog = new this({ ...config, submit });
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("The dialog was dismissed without a choice"));
        else resolve(result ?? null);
      });
      if (render) dialog.addEventListener("render", (event) => render(event, dialog));
      dialog.render({ force: true });
    });
  }

  static confirm({ yes = {}, no = {}, buttons = [], ...config } = {}) {
    const pair = [
      { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...yes },
      {
        action: "no",
        label: "No",
        icon: "fa-solid fa-xmark",
        default: !yes.default,
        callback: () => false,
        ...no,
      },
    ];
    return this.wait(mergeObject({ position: { width: 400 }, buttons: [...pair, ...buttons] }, config));
  }

  static prompt({ ok = {}, buttons = [], ...config } = {}) {
    const button = { action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...ok };
    return this.wait(mergeObject({ position: { width: 400 }, buttons: [button, ...buttons] }, config));
  }

  static input({ ok = {}, ...config } = {}) {
    return this.prompt({
      ...config,
      ok: { callback: (_event, button) => new FormDataExtended(button.form).object, ...ok },
    });
  }
}
