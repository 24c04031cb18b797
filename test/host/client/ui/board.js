import { later, tracked } from "../activity.js";
import { followPointer } from "../apps/frame.js";
import { TextEditor } from "../apps/text-editor.js";
import { fromUuid } from "../documents/uuid.js";
import { Hooks } from "../hooks.js";
import { element, html, iconButton } from "../html.js";
import { canvas, CONFIG, game, host, isV14, ui } from "../state.js";
import { escapeHTML } from "../utils.js";
import { applyTargets, setTargets, Token } from "./token.js";

const tokens = new Map();
let board;
let hud = null;
/** The scene that was active at the last look. A change of it takes every user along. */
let active = null;
let loads = 0;

const LOADING_MS = 100;

const tokenAt = (target) => tokens.get(target?.closest("[data-token-id]")?.dataset.tokenId);
const inScenePixels = (pixels) => (pixels * canvas.scene.width) / board.clientWidth;
const toggleTarget = (token, { shiftKey }) =>
  token.setTarget(!token.isTargeted, { releaseOthers: !shiftKey });

const layer = {
  get placeables() {
    return [...tokens.values()];
  },
  get controlled() {
    return this.placeables.filter((token) => token.controlled);
  },
  get: (id) => tokens.get(id),
  releaseAll: () => layer.controlled.forEach((token) => token.release()),
  setTargets: (ids) => setTargets([...ids]),
};

function showHud(token) {
  hud?.node.remove();
  hud = null;
  if (!token || !tokens.has(token.id)) return;
  const status = ({ id, name, img }) => {
    const label = game.i18n.localize(name);
    return html`<button
      type="button"
      class="icon effect-control"
      data-action="effect"
      data-status-id="${id}"
      aria-label="${label}"
      aria-pressed="${String(token.actor.statuses.has(id))}"
      data-tooltip-text="${label}"
    >
      <img src="${img}" alt="" />
    </button>`;
  };
  const node = element(
    html`<div id="token-hud" data-token-id="${token.id}">
      <div>
        ${iconButton("target", "bullseye", "Target (T)")}
        ${token.isOwner && iconButton("combat", "shield-halved", token.inCombat ? "Leave Combat" : "Join Combat")}
        ${game.user.isGM && iconButton("delete", "trash", "Delete Token")}
      </div>
      <div class="status-effects">${token.isOwner && token.actor && statusesInOrder().map(status)}</div>
    </div>`,
  );
  board.append(node);
  const { offsetLeft, offsetTop, offsetWidth } = token._element;
  const fitsRight = offsetLeft + offsetWidth + node.offsetWidth < board.clientWidth;
  node.style.left = `${Math.max(0, fitsRight ? offsetLeft + offsetWidth + 4 : offsetLeft - node.offsetWidth - 4)}px`;
  node.style.top = `${Math.max(0, Math.min(offsetTop, board.clientHeight - node.offsetHeight))}px`;
  hud = { token, node };
  Hooks.callAll("renderTokenHUD", { object: token }, node);
}

const HUD_ACTIONS = {
  target: toggleTarget,
  effect: (token, _event, { statusId }) => token.actor.toggleStatusEffect(statusId),
  delete: (token) => token.document.delete(),
  combat(token) {
    const joining = token.inCombat
      ? token.document.toggleCombatant()
      : CONFIG.Token.documentClass.createCombatants(layer.controlled.map((t) => t.document));
    return joining.catch((error) => ui.notifications.warn(escapeHTML(error.message)));
  },
};

function onPointerDown(event) {
  if (event.target.closest("#token-hud") || event.button !== 0) return;
  const token = tokenAt(event.target);
  showHud(null);
  if (!token) return layer.releaseAll();
  if (!token.control({ releaseOthers: !event.shiftKey })) return;
  const { style } = token._element;
  const snap = (from, moved, limit) => {
    const { size } = canvas.grid;
    return Math.clamp(from + Math.round(inScenePixels(moved) / size) * size, 0, limit - size);
  };
  followPointer(
    event,
    (x, y) => (style.translate = `${x}px ${y}px`),
    (x, y) => {
      style.translate = "";
      const { document, scene } = token;
      if (Math.hypot(x, y) > 4)
        document.update({ x: snap(document.x, x, scene.width), y: snap(document.y, y, scene.height) });
    },
  );
}

async function onDrop(event) {
  const { type, uuid } = TextEditor.getDragEventData(event);
  if (type !== "Actor") return;
  if (!game.user.can("TOKEN_CREATE"))
    return ui.notifications.warn("You do not have permission to create tokens.");
  const { left, top } = board.getBoundingClientRect();
  const snap = (pixels) => Math.floor(inScenePixels(pixels) / canvas.grid.size) * canvas.grid.size;
  let actor = await fromUuid(uuid);
  if (actor.pack) actor = await game.actors.importFromCompendium(actor.compendium, actor.id);
  const token = await actor.getTokenDocument(
    { x: snap(event.clientX - left), y: snap(event.clientY - top) },
    { parent: canvas.scene },
  );
  await token.constructor.create(token, { parent: canvas.scene });
}

function removeTokens(gone) {
  for (const token of gone) {
    for (const user of game.users)
      applyTargets(
        user,
        user.targets.ids.filter((id) => id !== token.id),
      );
    token._element.remove();
    tokens.delete(token.id);
  }
}

/** A scene takes a while to load, but for the first, which is there before `ready`. The board shows all its levels. */
async function load(scene, level) {
  const turn = ++loads;
  removeTokens(layer.placeables);
  Object.assign(canvas, { scene, ready: false, loading: Boolean(scene), grid: scene?.grid ?? null });
  if (isV14())
    canvas.level =
      scene?.levels.get(level ?? scene._source.initialLevel ?? scene._source.levels[0]?._id) ?? null;
  board.hidden = true;
  if (!scene) return;
  if (game.ready) await tracked(new Promise((resolve) => later(resolve, LOADING_MS)));
  if (turn !== loads) return;
  Object.assign(canvas, { ready: true, loading: false });
  drawBoard();
  if (game.ready) ui.combat._renderSoon();
  Hooks.callAll("canvasReady", canvas);
}

async function viewScene(scene, level) {
  if (canvas.loading) ui.notifications.warn("The scene cannot be changed while another is loading.");
  else if (board) await load(scene, level);
}

export function drawBoard() {
  if (!board) return;
  const [before, { scene }] = [active, canvas];
  active = game.scenes.active ?? null;
  const isGone = scene && !game.scenes.has(scene.id);
  if (isGone || (active !== before && active !== scene)) return void load(active);
  if (!canvas.ready) return;
  removeTokens(layer.placeables.filter(({ id }) => !scene.tokens.has(id)));
  canvas.grid = scene.grid;
  board.hidden = false;
  board.style.cssText = `--columns: ${scene.width / scene.grid.size}; --rows: ${scene.height / scene.grid.size}`;
  const { src } = (scene._source.levels?.[0] ?? scene._source).background ?? {};
  if (src) board.style.setProperty("--map", `url("${new URL(src, location.href)}")`);
  for (const document of scene.tokens) {
    if (!tokens.has(document.id))
      board.append(tokens.set(document.id, new Token(document)).get(document.id)._element);
    tokens.get(document.id)._draw();
  }
  showHud(hud?.token);
}

/** Resolves when the text has faded, which is at once where nothing can be animated. It hides nothing. */
async function createScrollingText({ x, y }, text, { duration = 2000, fill = 0xffffff } = {}) {
  const node = Object.assign(document.createElement("span"), { className: "scrolling-text" });
  const { width, height } = canvas.scene;
  node.dataset.text = text;
  node.style.cssText = `left: ${(100 * x) / width}%; top: ${(100 * y) / height}%; color: #${fill.toString(16).padStart(6, "0")}`;
  board.append(node);
  // Foundry draws it on the canvas, so it must not make the browser lay out the page in every frame.
  await node.animate?.(
    { transform: ["translateY(-20px)", "translateY(-60px)"], opacity: [1, 1, 0] },
    duration,
  ).finished;
  node.remove();
}

export function activateBoard() {
  board = document.querySelector("#board");
  canvas.tokens = layer;
  host.viewScene = viewScene;
  canvas.interface = { createScrollingText };
  // The board shows the whole scene, so it only notes where it was asked to look.
  canvas.animatePan = async ({ x, y }) => void (board.dataset.pan = `${x},${y}`);
  board.onpointerdown = onPointerDown;
  board.ondragover = (event) => event.preventDefault();
  board.ondrop = onDrop;
  board.onclick = (event) => {
    const { dataset } = event.target.closest("[data-action]") ?? {};
    if (dataset) HUD_ACTIONS[dataset.action](tokenAt(event.target), event, dataset);
  };
  board.ondblclick = ({ target }) => {
    const actor = tokenAt(target.closest(".token"))?.actor;
    if (actor?.visible) actor.sheet?.render({ force: true });
  };
  board.oncontextmenu = (event) => {
    event.preventDefault();
    const token = tokenAt(event.target);
    token?.control({ releaseOthers: !token.controlled });
    showHud(token);
  };
  document.addEventListener("keydown", (event) => {
    if (event.target.closest("input, textarea, select, [contenteditable]")) return;
    const token = tokenAt(board.querySelector(".token:hover") ?? board.querySelector(".token:focus"));
    if (token && event.key.toLowerCase() === "t") toggleTarget(token, event);
    if (token && event.key === "Delete" && game.user.isGM) token.document.delete();
  });
  drawBoard();
}

/** v13 lists the statuses as they were given. v14 sorts them by `order`, and then by name (GURPS issue 2888). */
function statusesInOrder() {
  const statuses = CONFIG.statusEffects.map((status) => status);
  if (!isV14()) return statuses;
  const nameOf = ({ name }) => game.i18n.localize(name);
  return statuses.sort((a, b) => (a.order ?? 0) - (b.order ?? 0) || nameOf(a).localeCompare(nameOf(b)));
}
