import { isV14, violation } from "../state.js";
import { deepClone, equals, expandObject, isEmpty, isPlain } from "../utils.js";

export class ForcedDeletion {}

export class ForcedReplacement {
  constructor(value) {
    this.value = value;
  }

  static create(value) {
    return new ForcedReplacement(value);
  }
}

const isSpecial = (key) => key.startsWith("-=") || key.startsWith("==");

/** Turns a generation's own spelling of deletion and replacement into the wire's. */
export function toWire(changes) {
  const wire = {};
  for (const [key, value] of Object.entries(changes)) {
    if (isSpecial(key) && isV14())
      throw violation(`the key "${key}" is deprecated in v14: use _del or _replace`);
    if (key.startsWith("-=") && value !== null) throw violation(`the deletion "${key}" must be null`);
    if (value instanceof ForcedDeletion) wire[`-=${key}`] = null;
    else if (value instanceof ForcedReplacement) wire[`==${key}`] = expandObject(value.value);
    else if (value !== undefined) wire[key] = isPlain(value) ? toWire(value) : value;
  }
  return wire;
}

export function fromWire(wire) {
  if (!isV14() || !isPlain(wire)) return wire;
  return Object.fromEntries(
    Object.entries(wire).map(([key, value]) => {
      if (!isSpecial(key)) return [key, fromWire(value)];
      return [key.slice(2), key.startsWith("-=") ? new ForcedDeletion() : new ForcedReplacement(value)];
    }),
  );
}

/** The requested changes with their cleaned values. With `diff`, it leaves out whatever equals the old value. */
export function project(changes, before, after, diff) {
  const result = {};
  for (const [key, value] of Object.entries(changes)) {
    const name = isSpecial(key) ? key.slice(2) : key;
    if (!(name in after)) {
      if (key.startsWith("-=") && (!diff || name in before)) result[key] = null;
    } else if (key === name && [value, before[name], after[name]].every(isPlain)) {
      const inner = project(value, before[name], after[name], diff);
      if (!isEmpty(inner)) result[key] = inner;
    } else if (!diff || !equals(before[name], after[name])) {
      result[key === name ? key : `==${name}`] = deepClone(after[name]);
    }
  }
  return result;
}
