import { later } from "../activity.js";
import { cleanHTML, element, html } from "../html.js";
import { game, host, onlyOptions } from "../state.js";
import { escapeHTML } from "../utils.js";

const LIFETIME = 5000;

/** A message is HTML. Only the values in `format` are escaped. */
function compose(message, { localize, format, escape = true }) {
  if (!format) return localize ? game.i18n.localize(message) : message;
  const values = Object.entries(format).map(([key, value]) => [key, escape ? escapeHTML(value) : value]);
  return game.i18n.format(message, Object.fromEntries(values));
}

export class Notifications {
  #list = document.querySelector("#notifications");

  notify(message, type = "info", options = {}) {
    onlyOptions("ui.notifications", options, [
      "localize",
      "format",
      "escape",
      "clean",
      "permanent",
      "progress",
      "console",
    ]);
    const item = element(html`<li class="notification ${type}"><p></p></li>`);
    const record = { type, text: "" };
    const notification = {
      type,
      pct: 0,
      element: item,
      remove: () => item.remove(),
      update({ message: text, pct, ...rest }) {
        if (text) {
          this.message = compose(text instanceof Error ? text.message : String(text), rest);
          item.firstChild.innerHTML = cleanHTML(this.message);
          record.text = item.textContent;
        }
        if (pct === undefined) return;
        item.style.setProperty("--pct", `${100 * (this.pct = pct)}%`);
        if (pct >= 1) later(this.remove, 500);
      },
    };
    notification.update({ message, ...options });
    host.notifications.push(record);
    this.#list.append(item);
    if (options.permanent) item.classList.add("permanent");
    item.addEventListener("click", notification.remove);
    if (!options.permanent && !options.progress) later(notification.remove, LIFETIME);
    return notification;
  }

  info(message, options) {
    return this.notify(message, "info", options);
  }

  success(message, options) {
    return this.notify(message, "success", options);
  }

  warn(message, options) {
    return this.notify(message, "warning", options);
  }

  error(message, options) {
    return this.notify(message, "error", options);
  }

  remove(notification) {
    notification.remove();
  }

  clear() {
    this.#list.replaceChildren();
  }
}
