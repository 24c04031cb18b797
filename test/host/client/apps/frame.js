import { element, fragment, html, iconButton } from "../html.js";
import { game } from "../state.js";

/** Calls `move` with the pointer's offset until the button is released. */
export function followPointer(start, move, end) {
  const stop = new AbortController();
  const offset = (event) => [event.clientX - start.clientX, event.clientY - start.clientY];
  addEventListener("pointermove", (event) => move(...offset(event)), { signal: stop.signal });
  addEventListener("pointerup", (event) => (stop.abort(), end?.(...offset(event))), { signal: stop.signal });
}

export function buildFrame(app, frame) {
  const { resizable, contentTag, contentClasses } = app.options.window;
  frame.append(
    fragment(html`<header class="window-header">
        <i class="window-icon" aria-hidden="true"></i>
        <h1 class="window-title"></h1>
        ${iconButton("toggleControls", "ellipsis-vertical", "Toggle Controls")}${iconButton("close", "xmark", "Close Window")}
      </header>
      <menu class="controls-dropdown" hidden></menu>
      <${contentTag} class="${["window-content", ...contentClasses].join(" ")}"></${contentTag}>
      ${resizable && html`<div class="window-resize-handle"></div>`}`),
  );
  const find = (selector) => frame.querySelector(selector);
  const parts = {
    header: find(".window-header"),
    icon: find(".window-icon"),
    title: find(".window-title"),
    controls: find("[data-action=toggleControls]"),
    close: find("[data-action=close]"),
    controlsDropdown: find(".controls-dropdown"),
    content: find(".window-content"),
    resize: find(".window-resize-handle"),
  };
  parts.header.addEventListener("pointerdown", (event) => {
    const { left, top } = app.position;
    if (!event.target.closest("button"))
      followPointer(event, (x, y) => app.setPosition({ left: left + x, top: top + y }));
  });
  parts.header.addEventListener("dblclick", (event) => {
    if (!event.target.closest("button")) void (app.minimized ? app.maximize() : app.minimize());
  });
  parts.resize?.addEventListener("pointerdown", (event) => {
    const { offsetWidth, offsetHeight } = frame;
    event.preventDefault();
    followPointer(event, (x, y) => app.setPosition({ width: offsetWidth + x, height: offsetHeight + y }));
  });
  return parts;
}

export function fillControls(app, controls) {
  const shown = controls.filter(({ visible = true }) =>
    typeof visible === "function" ? visible.call(app) : visible,
  );
  const items = shown.map(({ action, icon, label, onClick }) => {
    const item = element(
      html`<li class="header-control" data-action="${action}">
        <button type="button" class="control">
          <i class="${icon}" aria-hidden="true"></i> ${game.i18n.localize(label)}
        </button>
      </li>`,
    );
    if (onClick) item.addEventListener("click", onClick);
    return item;
  });
  app.window.controlsDropdown.replaceChildren(...items);
  app.window.controls.hidden = !items.length;
}

const SIDEBAR_WIDTH = 300;

export function place(frame, position) {
  const { style } = frame;
  for (const side of ["width", "height"])
    style[side] = typeof position[side] === "number" ? `${position[side]}px` : "";
  style.maxHeight = "var(--host-window-limit, 100vh)";
  const { offsetWidth: width, offsetHeight: height } = frame;
  const fit = (value, room) => Math.max(0, Math.min(value, room));
  const left = fit(
    position.left ?? Math.min((innerWidth - width) / 2, innerWidth - SIDEBAR_WIDTH - width),
    innerWidth - width,
  );
  const top = fit(position.top ?? (innerHeight - height) / 2, innerHeight - height);
  Object.assign(style, {
    left: `${left}px`,
    top: `${top}px`,
    maxHeight: `min(var(--host-window-limit, 100vh), 100vh - ${top}px)`,
  });
  return { ...position, left, top };
}
