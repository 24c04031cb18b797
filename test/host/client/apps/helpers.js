/* global Handlebars */
import { DataField } from "../data/fields.js";
import { game, isV14, onlyOptions, violation } from "../state.js";
import { isEmpty } from "../utils.js";
import { createFormGroup, createNumberInput, optionsMarkup } from "./inputs.js";

const safe = (markup) => new Handlebars.SafeString(markup.outerHTML ?? String(markup));
const operands = (args) => args.slice(0, -1);

function checkField(field) {
  if (!(field instanceof DataField)) throw violation(`a form helper was given ${field} instead of a field`);
  return field;
}

function numberFormat(value, { hash: { decimals = 0, sign = false } }) {
  const text = Number(value).toFixed(decimals);
  return sign && Number(value) >= 0 ? `+${text}` : text;
}

function formGroup(field, { hash: { label, hint, classes, stacked, units, rootId, ...input } }) {
  const group = {
    label,
    hint,
    classes: classes?.split(" "),
    stacked,
    units,
    rootId,
    localize: input.localize,
  };
  return safe(checkField(field).toFormGroup(group, input));
}

export function registerHelpers() {
  Handlebars.registerHelper({
    localize(key, { hash }) {
      const text = key instanceof Handlebars.SafeString ? String(key) : key;
      return isEmpty(hash) ? game.i18n.localize(text) : game.i18n.format(text, hash);
    },
    // Foundry's does not escape what it joins.
    concat: (...args) => safe(operands(args).join("")),
    checked: (value) => (value ? "checked" : ""),
    disabled: (value) => (value ? "disabled" : ""),
    ifThen: (test, yes, no) => (test ? yes : no),
    object: ({ hash }) => hash,
    numberFormat,
    numberInput: (value, { hash: { class: classes, ...config } }) =>
      safe(createNumberInput({ value, classes, ...config })),
    selectOptions(choices, { hash }) {
      onlyOptions("selectOptions", hash, ["selected", "blank", "localize", "sort", "valueAttr", "labelAttr"]);
      return safe(optionsMarkup(choices, hash));
    },
    formInput: (field, { hash }) => safe(checkField(field).toInput(hash)),
    formGroup,
    formField: formGroup,
    timeSince: (time) => `${Math.round((Date.now() - new Date(time)) / 60000)}m ago`,
    eq: (a, b) => a === b,
    ne: (a, b) => a !== b,
    lt: (a, b) => a < b,
    gt: (a, b) => a > b,
    gte: (a, b) => a >= b,
    not: (value) => !value,
    and: (...args) => operands(args).every(Boolean),
    or: (...args) => operands(args).some(Boolean),
    ...(isV14() ? {} : { lte: (a, b) => a <= b }),
  });
  Object.assign(DataField.prototype, {
    toFormGroup(group = {}, input = {}) {
      const { label = this.label || this.fieldPath, hint = this.hint } = group;
      const id = input.id ?? (group.rootId && `${group.rootId}-${input.name ?? this.fieldPath}`);
      return createFormGroup({ ...group, label, hint, input: this.toInput({ ...input, id }) });
    },
  });
}
