/* global Handlebars */
import { tracked } from "../activity.js";
import { violation } from "../state.js";

const loading = new Map();

async function compile(path) {
  if (!/\.(hbs|html)$/.test(path)) throw violation(`"${path}" is not a template file`);
  const response = await fetch(path);
  if (!response.ok) throw violation(`the template "${path}" does not exist`);
  return Handlebars.compile(await response.text(), { preventIndent: true });
}

export async function getTemplate(path, id = path) {
  if (Object.hasOwn(Handlebars.partials, id)) return Handlebars.partials[id];
  if (!loading.has(path)) loading.set(path, tracked(compile(path)));
  const template = await loading.get(path);
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths) {
  const entries = Array.isArray(paths) ? paths.map((path) => [path, path]) : Object.entries(paths);
  return Promise.all(entries.map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path, data = {}) {
  const template = await getTemplate(path);
  return template(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}
