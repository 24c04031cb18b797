// Cuts a page, a chapter or a table into the stat blocks that it holds. A game's reader of one block does the rest.
import { asCsv, DELIMITERS, HEADER_WITHIN, parseRows, plainNumber } from "../table/csv";
import { PROSE, splitClauses } from "./clauses";
import { cleanText, squeeze, whyUnreadable } from "./clean";
import { type Notice, type Parsed, parseFailure } from "./notice";
import { isLabel, type Pattern, readFields, SECTION_HEADING } from "./patterns";
import { breaksOff, endsOpen, IN_WORDS, startsSentence, SUBHEADING } from "./prose";
import { foundNothing } from "./stat-block";

const MAX_BLOCKS = 1000;

/** How many lines after a name are read to tell whether a block begins there. It keeps the whole read linear. */
const LOOK_AHEAD = 60;

export interface BlockGrammar<Value> {
  patterns: Pattern<unknown>[];
  parse(text: string): Parsed<Value>;
  /** The fields that a block gives and can give only once. */
  keysOf(block: Value): string[];
  /** Whether it has enough to be somebody, unlike a line such as "Enraged: AV 7". */
  isWhole(block: Value): boolean;
}

export interface BlockText {
  text: string;
  /** The line or the row where it begins, from 1. */
  line: number;
  /** It was made from a table's row, so its own lines mean nothing to the user. */
  isRow?: boolean;
}

/** A block's notices, with the lines that they have in the whole text. */
export const placed = (notices: Notice[], { line, isRow }: BlockText): Notice[] =>
  notices.map((notice) => ({ ...notice, line: isRow ? line : line + (notice.line ?? 1) - 1 }));

const hasLabel = (text: string, { patterns }: BlockGrammar<unknown>): boolean =>
  isLabel(text, (clause) => readFields(clause, patterns));

const NAME_HEADING = /^(name|(monster|creature|npc|icon|character)( name)?)$/i;

const tidy = (cell = ""): string => squeeze(cleanText(cell).trim().replace(/\n+/g, "; "));

function rowText(cells: string[], headings: string[]): string {
  const lines = cells.map(tidy).flatMap((cell, place) => {
    const heading = headings[place] ?? "";
    if (/^(-*|n\/a|no|false)$/i.test(cell)) return [];
    if (/^(yes|true)$/i.test(cell)) return heading;
    if (!heading) return cell;
    return NAME_HEADING.test(heading) ? `Name: ${cell}` : `${heading}: ${plainNumber(cell)}`;
  });
  return lines.toSorted((a, b) => Number(b.startsWith("Name:")) - Number(a.startsWith("Name:"))).join("\n");
}

/** Each row of a table as a block of labeled lines. Null if the text is no such table. */
function tableBlocks(source: string, grammar: BlockGrammar<unknown>): Parsed<BlockText[]> | null {
  const text = asCsv(source);
  const isHeader = (cells: string[]): boolean =>
    cells.some((cell) => NAME_HEADING.test(tidy(cell))) &&
    cells.slice(0, 100).some((cell) => hasLabel(tidy(cell), grammar));
  for (const delimiter of DELIMITERS) {
    const at = parseRows(text, delimiter, HEADER_WITHIN).data.findIndex(isHeader);
    if (at < 0) continue;
    const { data, errors } = parseRows(text, delimiter);
    const broken = errors.find(({ row = 0 }) => row >= at);
    if (broken) return parseFailure({ key: "brokenQuote", line: (broken.row ?? 0) + 1 });
    const headings = (data[at] ?? []).map((cell) => tidy(cell).replace(/:$/, ""));
    const isRepeat = (cells: string[]): boolean => cells.every((cell, place) => cell === data[at]?.[place]);
    const rows = data.map((cells, index) => ({
      text: index > at && !isRepeat(cells) ? rowText(cells, headings) : "",
      line: index + 1,
      isRow: true,
    }));
    const value = rows.filter((row) => row.text);
    return value.length ? { ok: true, value, warnings: [] } : parseFailure({ key: "noRows" });
  }
  return null;
}

/** A line that holds a value or ends a sentence. */
const ENDED = new RegExp(`\\d|[.!?)"]\\s*$|(?:^|: ?)(?:${IN_WORDS}|none|n/a|-)\\s*$`, "i");

/** Whether a line could be a name on a line of its own, or a name with fields after it. */
function mayBegin(lines: string[], at: number, grammar: BlockGrammar<unknown>): boolean {
  const [before = "", line = "", after = ""] = [lines[at - 1], lines[at], lines[at + 1]];
  const [first] = splitClauses(line);
  if (
    !first ||
    /[\\_│├└]/.test(first.lead ?? "") ||
    PROSE.test(first.text) ||
    SECTION_HEADING.test(first.text) ||
    SUBHEADING.test(first.text) ||
    startsSentence(first.text)
  )
    return false;
  if (/^name ?[:=]/i.test(first.text)) return true;
  const isApart = !before.trim();
  const hasEnded = isApart || ENDED.test(before);
  // A word that the game knows, such as Dwarf, is a name after a gap or over the bare labels of a box.
  if (readFields(first.text, grammar.patterns))
    return (
      !/\d/.test(line) &&
      (isApart || (hasEnded && /^\D{2,30}$/.test(after) && hasLabel(after.trim(), grammar)))
    );
  if (/[,;]\s*$/.test(before) || hasLabel(first.text, grammar)) return false;
  const isHeading =
    /^\P{Ll}/u.test(first.text) &&
    /^\p{L}[^:]{0,60}:?$/u.test(first.text) &&
    line.trim().split(/\s+/).length <= 6;
  if (isHeading && !/[.,;!?]\s*$/.test(line) && hasEnded) return true;
  const alone = /\d/.test(line) && grammar.parse(line);
  if (!alone || foundNothing(alone)) return false;
  // Values with no name belong to the words above them.
  if (!hasEnded && alone.ok && alone.warnings.some(({ key }) => key === "noName")) return false;
  // The rest of a sentence may mention a number, as in "flees below 6 Hit Points".
  if (!breaksOff(before) || /^\p{Lu}|:/u.test(first.text)) return true;
  return !endsOpen(before) && (!alone.ok || grammar.keysOf(alone.value).length > 1);
}

/** The indexes of the lines where blocks begin, and of those that could be a name but are taken for a heading. */
function beginnings<Value>(
  lines: string[],
  grammar: BlockGrammar<Value>,
): { starts: number[]; headings: number[] } {
  // From the end, so that the nearest name above a block is the one that it gets.
  const found: { at: number; keys: string[] | null }[] = [];
  for (let at = lines.length - 1, end = lines.length; at >= 0; at--) {
    const before = lines[at - 1] ?? "";
    if (at && !mayBegin(lines, at, grammar)) continue;
    const parsed = grammar.parse(lines.slice(at, Math.min(end, at + LOOK_AHEAD)).join("\n"));
    const keys = parsed.ok ? grammar.keysOf(parsed.value) : null;
    const isBlock = parsed.ok
      ? grammar.isWhole(parsed.value) || (!before.trim() && !!keys?.length)
      : !foundNothing(parsed);
    if (!isBlock) continue;
    found.push({ at, keys });
    end = at;
  }
  // What directly follows a block and repeats nothing of it, under a heading of its own, is more of that block.
  const starts: number[] = [];
  const headings: number[] = [];
  for (const [index, { at, keys }] of found.reverse().entries()) {
    const earlier = found[index - 1]?.keys;
    const isMore =
      earlier &&
      keys &&
      lines[at - 1]?.trim() &&
      !/\d/.test(lines[at] ?? "") &&
      !keys.some((key) => earlier.includes(key));
    (isMore ? headings : starts).push(at);
  }
  return { starts, headings };
}

/** The blocks in a text. One that holds no more than one is given back whole. */
export function splitBlocks<Value>(source: string, grammar: BlockGrammar<Value>): Parsed<BlockText[]> {
  const problem = whyUnreadable(source);
  if (problem) return parseFailure(problem);
  const split = tableBlocks(source, grammar) ?? pageBlocks(source, grammar);
  return split.ok && split.value.length > MAX_BLOCKS
    ? parseFailure({ key: "tooManyBlocks", data: { limit: "1,000" } })
    : split;
}

function pageBlocks<Value>(source: string, grammar: BlockGrammar<Value>): Parsed<BlockText[]> {
  const lines = cleanText(source).split("\n");
  const { starts, headings } = beginnings(lines, grammar);
  const warnings = headings.map((at) => ({
    key: "readAsHeading",
    data: { text: squeeze(lines[at] ?? "") },
    line: at + 1,
  }));
  if (starts.length < 2) return { ok: true, value: [{ text: source, line: 1 }], warnings };
  const text = squeeze(lines.slice(0, starts[0]).join(" "));
  return {
    ok: true,
    value: starts.map((at, index) => ({
      text: lines
        .slice(at, starts[index + 1])
        .join("\n")
        .trimEnd(),
      line: at + 1,
    })),
    warnings: text ? [{ key: "beforeFirstBlock", data: { text }, line: 1 }, ...warnings] : warnings,
  };
}

/** Reads every block in a text. If any cannot be read, the result has the problems of all. */
export function readStatBlocks<Value>(source: string, grammar: BlockGrammar<Value>): Parsed<Value[]> {
  const split = splitBlocks(source, grammar);
  if (!split.ok) return split;
  const read = split.value.map((block) => ({ block, parsed: grammar.parse(block.text) }));
  const problems = read.flatMap(({ block, parsed }) => (parsed.ok ? [] : placed(parsed.problems, block)));
  if (problems.length) return { ok: false, problems };
  return {
    ok: true,
    value: read.flatMap(({ parsed }) => (parsed.ok ? [parsed.value] : [])),
    warnings: [
      ...split.warnings,
      ...read.flatMap(({ block, parsed }) => (parsed.ok ? placed(parsed.warnings, block) : [])),
    ],
  };
}
