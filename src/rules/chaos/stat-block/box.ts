// A box copied from a PDF comes as its labels and then its values, or as the values alone. This pairs them up again.
import { MAX_CLAUSE } from "../../text/clauses";
import { cleanText, isDecoration, squeeze } from "../../text/clean";
import { DICE } from "../../text/patterns";
import { LABELS } from "./fields";

const REMARK = "(?: ?\\([^()\\t]*\\)| ?\\+ ?[a-z]{3}[a-z ]*?)?";
const BLANK = "-|none|n/a";
const series = (one: string) => `${one}${REMARK}(?:(?: ?[/,] ?| or )${one}${REMARK}){0,9}|${BLANK}`;
const NUMBER = series("[+-]?\\d+");

/** In the book's order. `shape` is what a value looks like. */
const ROWS = [
  { name: "Hit Points", label: LABELS.hp, shape: series(DICE) },
  { name: "Armor Rating", label: LABELS.ar, shape: NUMBER },
  { name: "Attack Value", label: LABELS.av, shape: NUMBER },
  { name: "No. of Attacks", label: LABELS.attackCount, shape: NUMBER },
  { name: "Weapon Type", label: LABELS.weaponType, shape: "[a-z][a-z /,'()-]*?|-", isList: true },
  { name: "Damage", label: LABELS.damage, shape: series(`${DICE}(?: actual)?`), isList: true },
  { name: "Saving Throws", label: LABELS.save, shape: series("\\d+\\+?") },
  { name: "Speed", label: LABELS.speed, shape: NUMBER },
];
type Row = (typeof ROWS)[number];

const LABEL = new RegExp(`(?:${ROWS.map(({ label }) => `(${label})`).join("|")})\\b ?:? ?`, "giy");
const IS_BLANK = new RegExp(`^(?:${BLANK})$`, "i");
/** Fewer labels in a row are no box. */
const FEWEST_LABELS = 3;
/** How many values may wrap onto another line. */
const WRAPS = 4;

interface Cell {
  text: string;
  line: number;
}

/** The rows that a text names, if it holds nothing but labels. */
function labelsIn(text: string): Row[] {
  const found = [...text.matchAll(LABEL)];
  if (found.map(([all]) => all).join("") !== text) return [];
  return found.flatMap((match) => ROWS.filter((_, index) => match[index + 1]));
}

const shapeOf = (rows: Row[], gap: string): RegExp =>
  new RegExp(`^${rows.map(({ shape }) => `(${shape})`).join(gap)}$`, "i");

function labeled({ name, isList }: Row, value = ""): string {
  if (IS_BLANK.test(value)) return "";
  return `${name}: ${isList ? value.replace(/,(?![^(]*\))/g, " /") : value}`;
}

/** Makes a function that labels the values at the start of some cells, and says whether they fitted these rows. */
function labeler(rows: Row[]): (cells: Cell[]) => boolean {
  const [exact, loose] = [shapeOf(rows, "\\t"), shapeOf(rows, " ")];
  const read = (shape: RegExp, cells: Cell[], gap: string) => {
    const text = cells.map((cell) => cell.text).join(gap);
    return text.length > MAX_CLAUSE ? undefined : shape.exec(text)?.slice(1);
  };
  return (cells) => {
    const own = cells.slice(0, rows.length);
    if (read(exact, own, "\t")) {
      rows.forEach((row, at) => Object.assign(own[at] ?? {}, { text: labeled(row, own[at]?.text) }));
      return true;
    }
    return cells.some((_, last) => {
      const used = cells.slice(0, last + 1);
      const values = read(loose, used, " ");
      if (!values) return false;
      const text = rows.map((row, at) => labeled(row, values[at])).join("; ");
      used.forEach((cell, at) => (cell.text = at ? "" : text));
      return true;
    });
  };
}

const labelInBookOrder = labeler(ROWS);

/** Rewrites a box as labeled fields, on the same lines. `guessedAt` is the line of values that had no labels. */
export function labelBox(source: string): { text: string; guessedAt?: number } {
  const lines = cleanText(source).split("\n");
  const cells = lines.flatMap((text, line) =>
    text
      .split(/[\t|]/)
      .map((cell) => ({ text: squeeze(cell.replaceAll("**", "")), line }))
      .filter((cell) => cell.text === "-" || !isDecoration(cell.text)),
  );
  const rewritten = (from: number, to: number): string => {
    const changed = new Map(cells.slice(from, to).map(({ line }): [number, string[]] => [line, []]));
    for (const { text, line } of cells) if (text) changed.get(line)?.push(text);
    return lines.map((text, line) => changed.get(line)?.join("; ") ?? text).join("\n");
  };
  for (const [start, first] of cells.entries()) {
    const rows: Row[] = [];
    let end = start;
    for (; rows.length < ROWS.length; end++) {
      const more = labelsIn(cells[end]?.text ?? "");
      if (!more.length) break;
      rows.push(...more);
    }
    const values = cells.slice(end, end + ROWS.length + WRAPS);
    const before = values.map(({ text }) => text);
    const untilChanged = () => end + 1 + values.findLastIndex(({ text }, at) => text !== before[at]);
    if (rows.length >= FEWEST_LABELS && rows.length <= ROWS.length) {
      const fitted = labeler(rows)(values);
      for (const cell of cells.slice(start, end)) cell.text = "";
      // As one note, the last label cannot take the first value for its own.
      if (!fitted) first.text = rows.map(({ name }) => name).join(" / ");
      return { text: rewritten(start, untilChanged()) };
    }
    if (!rows.length && /^\d/.test(first.text) && labelInBookOrder(values))
      return { text: rewritten(start, untilChanged()), guessedAt: first.line + 1 };
  }
  return { text: source };
}
