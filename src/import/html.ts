import { withoutEnrichers } from "../platform/text";

/** Users' text as HTML for a notes field, where it stays text. */
export const paragraphs = (lines: readonly string[]): string =>
  lines.map((line) => `<p>${withoutEnrichers(foundry.utils.escapeHTML(line))}</p>`).join("");
