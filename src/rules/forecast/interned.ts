/**
 * A copy of plain data in which equal texts are one text, as those in the code are. A text that has come from another
 * thread is compared letter by letter, and a fight compares thousands. What the data shares, the copy shares.
 */
export function interned<Data>(data: Data): Data {
  const copies = new Map<unknown, unknown>();
  const copyOf = (value: unknown): unknown => {
    if (!value || (typeof value !== "object" && typeof value !== "string")) return value;
    if (!copies.has(value)) copies.set(value, made(value));
    return copies.get(value);
  };
  const made = (value: object | string): unknown => {
    // JavaScript engines keep the name of a property only once.
    if (typeof value === "string") return Object.keys({ [value]: true })[0];
    if (Array.isArray(value)) return Array.from(value, copyOf);
    return Object.fromEntries(Object.entries(value).map(([key, one]) => [key, copyOf(one)]));
  };
  return copyOf(data) as Data; // It has the same shape.
}
