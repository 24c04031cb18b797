import type { Term } from "../rules/numbers";

/** Translates a key under `FRG.`. The result is plain text. */
export function t(key: string, data?: Record<string, string | number>): string {
  if (!data) return game.i18n.localize(`FRG.${key}`);
  const strings = Object.entries(data).map(([name, value]) => [name, String(value)]);
  return game.i18n.format(`FRG.${key}`, Object.fromEntries(strings));
}

/** Translates a text that counts something. Its singular has the same key with "One" added. */
export const tCount = (key: string, count: number, data: Record<string, string | number> = {}): string =>
  t(count === 1 ? `${key}One` : key, { ...data, count });

/** The translation, if there is one. */
export const tIfPresent = (key: string): string => (game.i18n.has(`FRG.${key}`) ? t(key) : "");

export const typeLabel = (document: { documentName: string; type: string }): string =>
  game.i18n.localize(`TYPES.${document.documentName}.${document.type}`);

/** Joins short texts with dots, leaving out the empty ones. */
export const joined = (...parts: (string | false | null | undefined)[]): string =>
  parts.filter(Boolean).join(" · ");

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

/** Such as "12 gold" or "300 credits". */
export const moneyText = (game: string, amount: number): string => tCount(`Money.${game}`, amount);

export const percent = (chance: number): string => `${Number((chance * 100).toFixed(2))}%`;

export const termLabel = (term: Term, prefix: string): string => term.name || t(`${prefix}.${term.key}`);

/** A total's terms on one line, such as "Combat 10 + PA 12 − Running 20". */
export function sumText(terms: readonly Term[], prefix: string): string {
  const parts = terms.map(
    (term) => `${term.value < 0 ? "−" : "+"} ${termLabel(term, prefix)} ${Math.abs(term.value)}`,
  );
  return parts.join(" ").replace(/^\+ /, "");
}

/** Foundry would make [[1d6]] a roll and @UUID[...] a link. A word joiner, which has no width, breaks both. */
export const withoutEnrichers = (html: string): string => html.replace(/(?<=[[\w])\[/g, "\u2060[");

/** Shows a notification. The text is escaped, as Foundry shows it as HTML and it may hold a user's names. */
export function notify(level: "info" | "warn" | "error", text: string): void {
  ui.notifications[level](foundry.utils.escapeHTML(text));
}

/** Warns, and returns null for the caller to hand on as "nothing happened". */
export function warn(text: string): null {
  notify("warn", text);
  return null;
}

/** As `warn`, for the key of a text. */
export const refuse = (key: string, data?: Record<string, string | number>): null => warn(t(key, data));
