import { Hooks } from "../hooks.js";
import { element, fragment, html } from "../html.js";
import { send } from "../socket.js";
import { canvas, game } from "../state.js";

/** Sets a user's targets on this client. */
export function applyTargets(user, ids) {
  for (const token of canvas.tokens?.placeables ?? []) {
    const targeted = ids.includes(token.id);
    if (user.targets.has(token) === targeted) continue;
    user.targets[targeted ? "add" : "delete"](token);
    token._draw();
    Hooks.callAll("targetToken", user, token, targeted);
  }
}

export function setTargets(ids) {
  applyTargets(game.user, ids);
  send({ activity: { targets: ids } });
}

/** The effects that a token or a tracker row shows. v14's `showIcon` is 0 for never and 2 for always. */
export const iconsOf = (actor) =>
  actor?.appliedEffects.filter(
    ({ img, isTemporary, _source: { showIcon = 1 } }) =>
      img && (showIcon === 1 ? isTemporary : showIcon === 2),
  ) ?? [];

/** A token on the stand-in for the canvas. */
export class Token {
  controlled = false;
  /** Every write redraws the board, and most change no token. */
  #drawn = "";

  constructor(document) {
    this.document = document;
    this._element = element(
      html`<button type="button" class="token" data-token-id="${document.id}"></button>`,
    );
  }

  get renderFlags() {
    return { set: () => this._draw() };
  }

  /** The board has no light or vision to draw. */
  initializeSources() {}

  get id() {
    return this.document.id;
  }

  get name() {
    return this.document.name;
  }

  get actor() {
    return this.document.actor;
  }

  get scene() {
    return this.document.parent;
  }

  get isOwner() {
    return this.document.isOwner;
  }

  get combatant() {
    return this.document.combatant;
  }

  get inCombat() {
    return this.document.inCombat;
  }

  get visible() {
    return !this.document.hidden || game.user.isGM;
  }

  get isVisible() {
    return this.visible;
  }

  get center() {
    const { x, y } = this.document.getCenterPoint();
    return { x, y };
  }

  get isTargeted() {
    return game.user.targets.has(this);
  }

  setTarget(targeted = true, { releaseOthers = true } = {}) {
    const others = releaseOthers ? [] : game.user.targets.ids.filter((id) => id !== this.id);
    setTargets(targeted ? [...others, this.id] : others);
  }

  _onHoverIn(_event, { hoverOutOthers = false } = {}) {
    if (hoverOutOthers)
      for (const other of canvas.tokens.placeables) other._element.classList.remove("hovered");
    this._element.classList.add("hovered");
  }

  _onHoverOut() {
    this._element.classList.remove("hovered");
  }

  #setControlled(controlled) {
    if (this.controlled === controlled) return;
    this.controlled = controlled;
    this._draw();
    Hooks.callAll("controlToken", this, controlled);
  }

  control({ releaseOthers = true } = {}) {
    if (!this.isOwner) return false;
    if (releaseOthers) for (const other of canvas.tokens.controlled) if (other !== this) other.release();
    this.#setControlled(true);
    return true;
  }

  release() {
    this.#setControlled(false);
    return true;
  }

  _draw() {
    const { document, scene, _element: node } = this;
    const { width, height } = document.getSize();
    const [across, down] = [scene.width, scene.height].map((whole) => (part) => `${(100 * part) / whole}%`);
    const box = {
      left: across(document.x),
      top: down(document.y),
      width: across(width),
      height: down(height),
    };
    for (const [side, length] of Object.entries(box))
      if (node.style[side] !== length) node.style[side] = length;
    node.hidden = !this.visible;
    node.classList.toggle("controlled", this.controlled);
    node.classList.toggle("targeted", this.isTargeted);
    const showBars =
      document.displayBars === 50 ||
      document.displayBars === 30 ||
      (document.displayBars > 0 && this.isOwner);
    const bars = showBars
      ? ["bar1", "bar2"].map((name) => [name, document.getBarAttribute(name)]).filter(([, bar]) => bar?.max)
      : [];
    const effects = iconsOf(this.actor);
    const content = String(
      html`<img src="${document.texture.src ?? "icons/svg/mystery-man.svg"}" alt="" draggable="false" />
        <span class="token-statuses"
          >${effects.map(({ img, name }) => html`<img src="${img}" alt="${name}" draggable="false" />`)}</span
        >
        ${bars.map(([name, { value, max }]) => html`<span class="token-bar ${name}" style="--fill: ${Math.clamp((100 * value) / max, 0, 100)}%"></span>`)}
        <span class="token-label">${this.name}</span>`,
    );
    if (content !== this.#drawn) node.replaceChildren(fragment(content));
    this.#drawn = content;
  }
}
