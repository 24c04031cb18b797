export const isPlain = (value) =>
  value !== null && typeof value === "object" && Object.getPrototypeOf(value) === Object.prototype;

export function deepClone(value) {
  if (Array.isArray(value)) return value.map(deepClone);
  if (!isPlain(value)) return value;
  const copy = {};
  for (const key of Object.keys(value)) copy[key] = deepClone(value[key]);
  return copy;
}

const ALPHABET = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

export const randomID = (length = 16) => drawID(Math.random, length);

export const drawID = (random, length = 16) =>
  Array.from({ length }, () => ALPHABET[Math.floor(random() * ALPHABET.length)]).join("");

/** Objects merge and arrays replace. On the wire, both generations spell deletion "-=key" and replacement "==key". */
export function applyChanges(target, changes) {
  for (const [key, value] of Object.entries(changes)) {
    if (value === undefined) continue;
    if (key.startsWith("-=")) delete target[key.slice(2)];
    else if (key.startsWith("=="))
      target[key.slice(2)] = isPlain(value) ? applyChanges({}, value) : deepClone(value);
    else if (isPlain(value)) target[key] = applyChanges(isPlain(target[key]) ? target[key] : {}, value);
    else target[key] = deepClone(value);
  }
  return target;
}

function overlay(base = [], own = []) {
  const byId = new Map(base.map((entry) => [entry._id, entry]));
  for (const entry of own) byId.set(entry._id, entry);
  return deepClone([...byId.values()].filter((entry) => !entry._tombstone));
}

/** An unlinked token's actor: fields merge over the base, and an item or effect in the delta replaces the base's whole. */
export function applyDelta(base, delta) {
  const { items, effects, ...fields } = delta ?? {};
  const { items: baseItems, effects: baseEffects, ...rest } = base;
  const set = Object.entries(fields).filter(([key, value]) => value !== null && key !== "_id");
  const merged = applyChanges(deepClone(rest), Object.fromEntries(set));
  return { ...merged, items: overlay(baseItems, items), effects: overlay(baseEffects, effects) };
}
