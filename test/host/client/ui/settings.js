import { ApplicationV2 } from "../apps/application.js";
import { MarkupMixin } from "../apps/core-sheets.js";
import { DialogV2 } from "../apps/dialog.js";
import { createFormGroup } from "../apps/inputs.js";
import { BooleanField, DataField, NumberField, StringField } from "../data/fields.js";
import { html, icon, raw } from "../html.js";
import { game, host, ui } from "../state.js";
import { SidebarTab } from "./tab.js";

const configurable = () =>
  [...game.settings.settings.values()].filter(
    ({ config, scope }) => config && (scope !== "world" || game.user.can("SETTINGS_MODIFY")),
  );

function settingRow({ id, namespace, key, name, hint, type, choices }) {
  const Field = type === Boolean ? BooleanField : type === Number ? NumberField : StringField;
  const field = type instanceof DataField ? type : new Field(choices ? { choices } : {});
  const input = field.toInput({
    name: id,
    id: `settings-config-${id}`,
    value: game.settings.get(namespace, key),
    localize: true,
  });
  return raw(
    createFormGroup({ label: name ?? field.label, hint: hint ?? field.hint, input, localize: true })
      .outerHTML,
  );
}

async function save(_event, _form, { object: values }) {
  const changed = configurable().filter(
    ({ id, namespace, key }) => values[id] !== game.settings.get(namespace, key),
  );
  for (const { id, namespace, key } of changed) await game.settings.set(namespace, key, values[id]);
  if (!changed.some(({ requiresReload }) => requiresReload)) return;
  const content = "<p>Some of these settings take effect after a reload. Reload now?</p>";
  DialogV2.confirm({ window: { title: "Reload" }, content }).then((yes) => yes && location.reload());
}

class SettingsConfig extends MarkupMixin(ApplicationV2) {
  static DEFAULT_OPTIONS = {
    id: "settings-config",
    tag: "form",
    position: { width: 600 },
    window: { title: "Game Settings", contentClasses: ["standard-form"] },
    form: { handler: save, closeOnSubmit: true },
    actions: {
      openSubmenu: (_event, { dataset }) =>
        new (game.settings.menus.get(dataset.key).type)().render({ force: true }),
    },
  };

  async _renderHTML() {
    const menus = [...game.settings.menus].filter(([, { restricted }]) => !restricted || game.user.isGM);
    const menuRow = ([key, { name, label }]) =>
      html`<div class="form-group">
        ${game.i18n.localize(name)}
        <button type="button" data-action="openSubmenu" data-key="${key}">
          ${game.i18n.localize(label)}
        </button>
      </div>`;
    return html`<div class="standard-form scrollable">
        ${menus.map(menuRow)}${configurable().map(settingRow)}
      </div>
      <footer class="form-footer"><button type="submit">Save Changes</button></footer>`;
  }
}

export function applyTheme(theme) {
  for (const name of ["light", "dark"]) document.body.classList.toggle(`theme-${name}`, name === theme);
}

export class Settings extends SidebarTab {
  static tabName = "settings";
  static DEFAULT_OPTIONS = {
    actions: {
      openApp: () => ui.settings.sheet.render({ force: true }),
      toggleTheme: () =>
        game.settings.set("core", "theme", game.settings.get("core", "theme") === "dark" ? "light" : "dark"),
    },
  };

  sheet = new SettingsConfig();

  async _renderHTML() {
    return html`<section class="info">
        <p>Test host, as generation ${host.generation}. This is not Foundry.</p>
        <p class="system">${game.system.title} ${game.system.version}</p>
        <p>You are ${game.user.name}.</p>
      </section>
      <section class="settings flexcol">
        <button type="button" data-action="openApp" data-app="configure">
          ${icon("gears")} Game Settings
        </button>
        <button type="button" data-action="toggleTheme">${icon("circle-half-stroke")} Switch Theme</button>
      </section>
      <section class="documentation flexcol"></section>`;
  }
}
