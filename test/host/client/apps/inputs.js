import { BooleanField, DataField, HTMLField, NumberField, StringField } from "../data/fields.js";
import { element, html } from "../html.js";
import { game, violation } from "../state.js";

const translate = (text, localize) => (localize && text ? game.i18n.localize(text) : text);

/** The options' values are the keys of `choices`, or an array's indexes. Only an array's entries may have a `value`. */
export function optionsMarkup(
  choices,
  {
    selected,
    blank,
    localize,
    sort,
    valueAttr = Array.isArray(choices) ? "value" : undefined,
    labelAttr = "label",
  } = {},
) {
  const chosen = (selected instanceof Set ? [...selected] : [selected].flat()).map(String);
  const options = Object.entries(choices).map(([key, choice]) => {
    const entry = typeof choice === "object" ? choice : { [labelAttr]: String(choice) };
    const label = translate(String(entry[labelAttr]), localize);
    return {
      value: String(entry[valueAttr] ?? key),
      label,
      group: entry.group,
      disabled: entry.disabled,
      selected: entry.selected,
    };
  });
  if (sort) options.sort((a, b) => a.label.localeCompare(b.label));
  if (typeof blank === "string") options.unshift({ value: "", label: translate(blank, localize) });
  const one = ({ value, label, disabled, selected }) =>
    html`<option
      value="${value}"
      ${(selected || chosen.includes(value)) && "selected"}
      ${disabled && "disabled"}
    >
      ${label}
    </option>`;
  const groups = [...Map.groupBy(options, ({ group }) => group)];
  return html`${groups.map(([group, members]) =>
    group
      ? html`<optgroup label="${translate(group, localize)}">${members.map(one)}</optgroup>`
      : members.map(one),
  )}`;
}

function configure(control, { name, id, placeholder, classes, dataset = {}, aria = {}, ...config }) {
  const attributes = { name, id, class: classes, placeholder: translate(placeholder, config.localize) };
  for (const [key, value] of Object.entries(attributes)) if (value) control.setAttribute(key, value);
  for (const key of ["disabled", "readonly", "required", "autofocus"])
    control.toggleAttribute(key, Boolean(config[key]));
  for (const [key, value] of Object.entries(aria)) control.setAttribute(`aria-${key}`, value);
  Object.assign(control.dataset, dataset);
  return control;
}

export const createTextInput = (config) =>
  configure(element(html`<input type="text" value="${config.value}" />`), config);
export const createTextareaInput = (config) =>
  configure(element(html`<textarea>${config.value}</textarea>`), config);
export const createCheckboxInput = (config) =>
  configure(element(html`<input type="checkbox" ${config.value && "checked"} />`), config);

export function createNumberInput({ min, max, step = "any", ...config }) {
  const input = element(html`<input type="number" value="${config.value}" step="${step}" />`);
  for (const [key, value] of Object.entries({ min, max }))
    if (value !== undefined) input.setAttribute(key, value);
  return configure(input, config);
}

export function createSelectInput({ options, ...config }) {
  return configure(
    element(
      html`<select>
        ${optionsMarkup(options, { ...config, selected: config.value })}
      </select>`,
    ),
    config,
  );
}

export function createFormGroup({ label, hint, input, classes = [], stacked, units, localize }) {
  const group = element(
    html`<div class="${["form-group", stacked && "stacked", ...classes].filter(Boolean).join(" ")}">
      <label
        >${translate(label, localize)}${units && html` <span class="units">(${translate(units, localize)})</span>`}</label
      >
      <div class="form-fields"></div>
      ${hint && html`<p class="hint">${translate(hint, localize)}</p>`}
    </div>`,
  );
  if (input.id) group.firstElementChild.htmlFor = input.id;
  group.querySelector(".form-fields").append(input);
  return group;
}

DataField.prototype.toInput = function (given = {}) {
  const config = { name: this.fieldPath, ...given };
  const choices =
    config.options ?? config.choices ?? (typeof this.choices === "function" ? this.choices() : this.choices);
  if (choices) {
    const select = createSelectInput({
      blank: this.blank || this.nullable ? "" : undefined,
      ...config,
      options: choices,
    });
    if (this instanceof NumberField) select.dataset.dtype = "Number";
    return select;
  }
  if (this instanceof BooleanField) return createCheckboxInput(config);
  if (this instanceof NumberField) {
    return createNumberInput({
      min: this.min,
      max: this.max,
      step: this.step ?? (this.integer ? 1 : "any"),
      ...config,
    });
  }
  if (this instanceof HTMLField)
    return configure(element(html`<prose-mirror value="${config.value}"></prose-mirror>`), config);
  if (this instanceof StringField)
    return config.elementType === "textarea" ? createTextareaInput(config) : createTextInput(config);
  throw violation(`${this.constructor.name} has no input`);
};
