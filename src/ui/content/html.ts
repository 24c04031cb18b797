/** Foundry would make [[1d6]] a roll and @UUID[...] a link. A word joiner, which has no width, breaks both. */
export const inert = (html: string): string => html.replace(/(?<=[[\w])\[/g, "\u2060[");

/** Users' text as HTML for a notes field, where it stays text. */
export const paragraphs = (lines: readonly string[]): string =>
  lines.map((line) => `<p>${inert(foundry.utils.escapeHTML(line))}</p>`).join("");
