import { t } from "../platform/text";
import type { Cards, Control } from "./controls";

export interface Command {
  name: string;
  label: string;
  icon?: string;
  /** Small print, which makes the button a card. */
  detail?: string;
  run(): unknown;
}

export interface Figure {
  label: string;
  value: string | number;
  hint?: string;
}

export interface Row {
  key: string;
  label: string;
  img?: string;
  detail?: string;
  /** A word at the end of the row. */
  tag?: string;
  depth?: number;
  /** Stands out from the rows that were not chosen. */
  chosen?: boolean;
  toggle?: Control;
  controls?: Control[];
}

/** One part of a window, for `templates/content/section.hbs`, which draws these in this order. */
export interface Section {
  title?: string;
  hint?: string;
  cards?: Cards;
  /** A grid of controls, each with small print. */
  tiles?: (Control & { hint?: string; note?: string })[];
  figures?: Figure[];
  controls?: Control[];
  commands?: Command[];
  rows?: Row[];
  lines?: string[];
}

export const MAX_SHOWN = 150;

/** The start of a long list, and a line that says how much is left out. */
export const capped = (rows: Row[]): Pick<Section, "rows" | "lines"> => ({
  rows: rows.slice(0, MAX_SHOWN),
  lines: rows.length > MAX_SHOWN ? [t("Content.more", { count: rows.length - MAX_SHOWN })] : [],
});

/** A titled list, or nothing if it is empty. */
export const listed = (title: string, rows: Row[]): Section[] =>
  rows.length ? [{ title, ...capped(rows) }] : [];
