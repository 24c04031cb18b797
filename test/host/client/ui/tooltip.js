import { later } from "../activity.js";
import { cleanHTML } from "../html.js";
import { game } from "../state.js";

const SOURCES = "[data-tooltip], [data-tooltip-text], [data-tooltip-html]";

function show(tip, source) {
  const { tooltip, tooltipText, tooltipHtml } = source.dataset;
  if (tooltipHtml) tip.innerHTML = cleanHTML(tooltipHtml);
  else if (tooltip && !tooltipText) tip.innerHTML = cleanHTML(game.i18n.localize(tooltip));
  else tip.textContent = tooltipText || source.ariaLabel;
  tip.hidden = !tip.textContent;
  const { left, width, top, bottom } = source.getBoundingClientRect();
  tip.style.left = `${Math.max(0, Math.min(left + (width - tip.offsetWidth) / 2, innerWidth - tip.offsetWidth))}px`;
  tip.style.top = `${bottom + tip.offsetHeight + 6 < innerHeight ? bottom + 6 : top - tip.offsetHeight - 6}px`;
}

export function activateTooltips() {
  const tip = document.querySelector("#tooltip");
  let hovered = null;
  const hover = (source) => {
    if (source === hovered) return;
    hovered = source;
    tip.hidden = true;
    if (source) later(() => hovered === source && source.isConnected && show(tip, source), 500);
  };
  document.addEventListener("pointerover", (event) => hover(event.target.closest(SOURCES)));
  document.addEventListener("pointerdown", () => hover(null));
}
