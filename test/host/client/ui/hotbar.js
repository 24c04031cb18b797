import { ApplicationV2 } from "../apps/application.js";
import { MarkupMixin } from "../apps/core-sheets.js";
import { TextEditor } from "../apps/text-editor.js";
import { fromUuid } from "../documents/uuid.js";
import { Hooks } from "../hooks.js";
import { html } from "../html.js";
import { CONFIG, game } from "../state.js";

const macroIn = (slot) => game.macros.get(game.user.hotbar[slot]);
const slotAt = (target) => target.closest("[data-slot]")?.dataset.slot;

export class Hotbar extends MarkupMixin(ApplicationV2) {
  static DEFAULT_OPTIONS = {
    id: "hotbar",
    tag: "aside",
    window: { frame: false, positioned: false },
    actions: { execute: (_event, target) => macroIn(slotAt(target))?.execute() },
  };

  async _renderHTML() {
    const slots = Array.from({ length: 10 }, (_, i) => [i + 1, macroIn(i + 1)]);
    const button = ([slot, macro]) =>
      html`<button
        type="button"
        class="slot ${macro ? "full" : "open"}"
        data-slot="${slot}"
        data-action="execute"
        aria-label="${macro?.name ?? `Empty slot ${slot}`}"
        data-tooltip-text
      >
        ${macro ? html`<img src="${macro.img}" alt="" />` : slot}
      </button>`;
    return html`${slots.map(button)}`;
  }

  async _onFirstRender() {
    this.element.ariaLabel = "Hotbar";
    this.element.ondragover = (event) => event.preventDefault();
    this.element.ondrop = (event) => this.#onDrop(TextEditor.getDragEventData(event), slotAt(event.target));
    this.element.oncontextmenu = (event) => {
      event.preventDefault();
      if (slotAt(event.target)) game.user.assignHotbarMacro(null, slotAt(event.target));
    };
  }

  /** What the system does not claim becomes a macro that opens its sheet. */
  async #onDrop(data, slot) {
    if (!slot || !Hooks.call("hotbarDrop", this, data, slot)) return;
    const dropped = await fromUuid(data.uuid);
    if (!dropped) return;
    const command = `(await fromUuid(${JSON.stringify(dropped.uuid)}))?.sheet.render({ force: true });`;
    const opener = () =>
      CONFIG.Macro.documentClass.create({ name: `Display ${dropped.name}`, type: "script", command });
    await game.user.assignHotbarMacro(dropped.documentName === "Macro" ? dropped : await opener(), slot);
  }
}
