/**
 * Copies plain data into the realm that this module runs in. Another context's objects have other prototypes, so they
 * would fail `instanceof` and every test for a plain object.
 */
export function copy(value) {
  if (typeof value === "function") return undefined;
  if (value === null || typeof value !== "object") return value;
  if (Array.isArray(value)) return Array.from(value, copy);
  const kind = Object.prototype.toString.call(value);
  if (kind === "[object Date]") return new Date(value.getTime());
  if (kind === "[object Set]") return new Set(copy([...value]));
  if (kind === "[object Map]") return new Map(copy([...value]));
  const result = {};
  for (const key of Object.keys(value)) result[key] = copy(value[key]);
  return result;
}
