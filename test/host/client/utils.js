import { deepClone, isPlain, randomID } from "../shared/changes.js";
import { onlyOptions } from "./state.js";

export { deepClone, isPlain, randomID };

const splitPaths = new Map();

/** The parts of a dotted path. Remembered, because a freshly cut string is slow as a key. Do not change the list. */
export function partsOf(path) {
  let parts = splitPaths.get(path);
  if (!parts) splitPaths.set(path, (parts = path.split(".")));
  return parts;
}

export function getProperty(object, path) {
  if (!path || !object) return undefined;
  if (path in object) return object[path];
  let at = object;
  for (const key of partsOf(path)) {
    if (!at || typeof at !== "object" || !(key in at)) return undefined;
    at = at[key];
  }
  return at;
}

export const hasProperty = (object, path) => getProperty(object, path) !== undefined;

export function setProperty(object, path, value) {
  const keys = path.split(".");
  const last = keys.pop();
  const parent = keys.reduce((at, key) => (at[key] === undefined ? (at[key] = {}) : at[key]), object);
  const changed = parent[last] !== value;
  parent[last] = value;
  return changed;
}

/** Dotted keys expand at every depth, so a UUID makes a bad key. */
export function expandObject(value) {
  if (Array.isArray(value)) return value.map(expandObject);
  if (!isPlain(value)) return value;
  const expanded = {};
  for (const key of Object.keys(value)) {
    if (key.includes(".")) setProperty(expanded, key, expandObject(value[key]));
    else expanded[key] = expandObject(value[key]);
  }
  return expanded;
}

export function flattenObject(object) {
  const flat = {};
  for (const [key, value] of Object.entries(object)) {
    if (!isPlain(value) || isEmpty(value)) flat[key] = value;
    else for (const [path, leaf] of Object.entries(flattenObject(value))) flat[`${key}.${path}`] = leaf;
  }
  return flat;
}

export function isEmpty(value) {
  if (value === undefined || value === null) return true;
  if (Array.isArray(value)) return value.length === 0;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return isPlain(value) && Object.keys(value).length === 0;
}

export function mergeObject(original, other = {}, options = {}) {
  onlyOptions("mergeObject", options, ["inplace", "overwrite", "insertKeys", "insertValues", "recursive"]);
  const {
    inplace = true,
    overwrite = true,
    insertKeys = true,
    insertValues = true,
    recursive = true,
  } = options;
  const merge = (target, source, insert) => {
    for (const [key, value] of Object.entries(source)) {
      if (!(key in target) && !insert) continue;
      if (recursive && isPlain(value) && isPlain(target[key])) merge(target[key], value, insertValues);
      else if (overwrite || target[key] === undefined) target[key] = value;
    }
    return target;
  };
  return merge(inplace ? original : deepClone(original), expandObject(other), insertKeys);
}

export function equals(a, b) {
  if (a === b) return true;
  if (!a || !b || typeof a !== "object" || typeof b !== "object" || Array.isArray(a) !== Array.isArray(b))
    return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => equals(a[key], b[key]));
}

export function debounce(callback, delay) {
  let timer;
  return function (...args) {
    clearTimeout(timer);
    timer = setTimeout(() => callback.apply(this, args), delay);
  };
}

const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };
export const escapeHTML = (text) => String(text).replace(/[&<>"']/g, (character) => ENTITIES[character]);

export function isNewerVersion(version, than) {
  return String(version).localeCompare(String(than), "en", { numeric: true }) > 0;
}

/** A class and its ancestors, nearest first. */
export function lineage(Class) {
  const parent = Object.getPrototypeOf(Class);
  return parent.prototype ? [Class, ...lineage(parent)] : [Class];
}

/** A map that iterates over its values. */
export class Collection extends Map {
  [Symbol.iterator]() {
    return this.values();
  }

  get contents() {
    return [...this.values()];
  }

  get(key, { strict = false } = {}) {
    const value = super.get(key);
    if (strict && value === undefined) throw new Error(`The key ${key} does not exist in the collection`);
    return value;
  }

  getName(name) {
    return this.find((entry) => entry.name === name);
  }

  find(test) {
    for (const value of this.values()) if (test(value)) return value;
  }

  filter(test) {
    return this.contents.filter(test);
  }

  map(transform) {
    return this.contents.map(transform);
  }

  some(test) {
    return this.contents.some(test);
  }

  every(test) {
    return this.contents.every(test);
  }

  reduce(step, initial) {
    return this.contents.reduce(step, initial);
  }

  forEach(visit) {
    this.contents.forEach((value) => visit(value));
  }

  toJSON() {
    return this.map((value) => value.toJSON?.() ?? value);
  }
}
