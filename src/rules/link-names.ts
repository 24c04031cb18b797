// An item's link names: the names that it has had, by which weapons, tiers and the creators still find it.
// They are stored as one line that a user can edit, oldest first.

export const readLinkNames = (line: string): string[] =>
  line
    .split(";")
    .map((name) => name.trim())
    .filter(Boolean);

export const withLinkName = (line: string, name: string): string =>
  [...new Set(readLinkNames(`${line};${name}`))].join("; ");
