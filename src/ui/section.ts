import type { Notice } from "../rules/text/notice";
import { t } from "../platform/text";
import type { Button, FieldView, NumberLimits, Option, LabeledValue } from "./field";

/** A field of a tool window, which calls `set` with each valid value that is entered. */
export interface ToolField extends FieldView {
  set(value: never): unknown;
  /** The action of the button that Enter presses from this field. */
  onEnter?: string;
}

/** A button of a tool window, which calls `run` when it is clicked. */
export interface ToolButton extends Button {
  run(): unknown;
}

export interface ListRow {
  key: string;
  label: string;
  img?: string;
  detail?: string;
  /** A word at the end of the row. */
  tag?: string;
  depth?: number;
  /** Highlights the row. */
  chosen?: boolean;
  /** A checkbox that a click anywhere on the row's label toggles. */
  toggle?: ToolField;
  fields?: ToolField[];
}

/** One part of a tool window, for `templates/tools/section.hbs`, which draws these in this order. */
export interface Section {
  title?: string;
  hint?: string;
  /** A `selectField`, drawn as large radio buttons. */
  radios?: ToolField;
  /** A grid of fields, each with small print. */
  tiles?: (ToolField & { tooltip?: string; note?: string })[];
  figures?: LabeledValue[];
  fields?: ToolField[];
  buttons?: ToolButton[];
  rows?: ListRow[];
  lines?: string[];
}

type Setter<Value> = (value: Value) => unknown;

export function textField(name: string, label: string, value: string, set: Setter<string>): ToolField {
  return { name, label, value, set };
}

export function checkboxField(name: string, label: string, value: boolean, set: Setter<boolean>): ToolField {
  return { name, label, value, set, checkbox: true };
}

export function numberField(
  name: string,
  label: string,
  value: number,
  set: Setter<number>,
  { stepper, ...limits }: NumberLimits & { stepper?: boolean },
): ToolField {
  return { name, label, value, set, stepper, number: { min: 0, ...limits } };
}

export function selectField<Value extends string>(
  name: string,
  label: string,
  value: Value,
  options: Option<Value>[],
  set: Setter<Value>,
): ToolField {
  return { name, label, value, options, set };
}

export const MAX_SHOWN = 150;

/** Cuts a long list short, and adds a line that says how many rows are left out. */
export const cappedRows = (rows: ListRow[]): Pick<Section, "rows" | "lines"> => ({
  rows: rows.slice(0, MAX_SHOWN),
  lines: rows.length > MAX_SHOWN ? [t("Content.more", { count: rows.length - MAX_SHOWN })] : [],
});

/** A titled list, or nothing if it is empty. */
export const listSection = (title: string, rows: ListRow[]): Section[] =>
  rows.length ? [{ title, ...cappedRows(rows) }] : [];

const LONGEST_QUOTE = 200;

function noticeText({ key, data = {} }: Notice): string {
  const quoted = String(data.text ?? "");
  const text = quoted.length > LONGEST_QUOTE ? `${quoted.slice(0, LONGEST_QUOTE)}…` : quoted;
  return t(`Content.Notice.${key}`, { ...data, text });
}

/** Turns notices into sentences, each starting with its line or row number if it has one. */
export function noticeTexts(notices: readonly Notice[], place: "line" | "row" = "line"): string[] {
  const texts = notices
    .slice(0, MAX_SHOWN)
    .map((notice) =>
      notice.line
        ? t(`Content.${place}`, { line: notice.line, text: noticeText(notice) })
        : noticeText(notice),
    );
  return notices.length > MAX_SHOWN
    ? [...texts, t("Content.more", { count: notices.length - MAX_SHOWN })]
    : texts;
}
