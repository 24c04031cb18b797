/** A page's name decides its id, which worlds link to. Never change a released one. */
export interface Page {
  name: string;
  html: string;
}

export const page = (name: string, ...parts: string[]): Page => ({ name, html: parts.join("\n") });

export const p = (text: string): string => `<p>${text}</p>`;

export const list = (...items: string[]): string =>
  `<ul>${items.map((item) => `<li>${item}</li>`).join("")}</ul>`;

const row = (tag: string, cells: (string | number)[]): string =>
  `<tr>${cells.map((cell) => `<${tag}>${cell}</${tag}>`).join("")}</tr>`;

export const table = (head: string[], ...rows: (string | number)[][]): string =>
  `<table><thead>${row("th", head)}</thead><tbody>${rows.map((cells) => row("td", cells)).join("")}</tbody></table>`;

/** Marks what this system decided or inferred, as against what the game prints. */
export const ours = (text: string): string => `<em>Our ruling:</em> ${text}`;

/** Says what a click does, above the first links that roll or harm. */
export const LINKS_ARE_LIVE = p(
  "The links in this journal are live. A player's click is for their own character, and a GM's for their targets, or else the whole party. The card in the chat can undo it.",
);

export const about = (game: string): string =>
  p(
    `An unofficial summary for the table, in our own words. It does not replace the rules of ${game}. Where those are silent or unclear, what this system does is marked as our ruling or as inferred.`,
  );
