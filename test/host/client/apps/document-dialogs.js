import { html } from "../html.js";
import { CONFIG, game } from "../state.js";
import { DialogV2 } from "./dialog.js";
import { optionsMarkup } from "./inputs.js";

export async function promptCreation(Class, data, createOptions, { types }) {
  const { documentName: kind } = Class;
  const all = (game.documentTypes[kind] ?? []).filter((type) => type !== "base");
  if (types?.length === 0) throw new Error("The array of sub-types to restrict to must not be empty");
  const unknown = types?.find((type) => !all.includes(type));
  if (unknown) throw new Error(`Invalid ${kind} sub-type: "${unknown}"`);
  const choices = Object.fromEntries((types ?? all).map((type) => [type, CONFIG[kind].typeLabels[type]]));
  const options = optionsMarkup(choices, { selected: data.type, localize: true, sort: true });
  const title = `Create ${game.i18n.localize(Class.metadata.label)}`;
  const content = html`<label class="form-group"
      >Name <input type="text" name="name" value="${data.name}" autofocus
    /></label>
    ${
      all.length > 0 &&
      html`<label class="form-group"
        >Type
        <select name="type">
          ${options}
        </select></label
      >`
    }`;
  const answer = await DialogV2.input({ window: { title }, content: String(content), ok: { label: title } });
  if (!answer) return null;
  const name = answer.name.trim() || Class.defaultName(answer);
  return Class.create({ ...data, ...answer, name }, { renderSheet: true, ...createOptions });
}

export async function promptDeletion(document) {
  const content = String(html`<p>Delete ${document.name} for good?</p>`);
  const title = `Delete ${game.i18n.localize(document.constructor.metadata.label)}`;
  return (await DialogV2.confirm({ window: { title }, content })) ? document.delete() : null;
}
