import { type Clause, isProse, MAX_CLAUSE, splitClauses } from "./clauses";
import { squeeze, titleCase, unreadable } from "./clean";
import { type Notice, type Parsed, refuse } from "./notice";

/** One way to write a field. `read` gets the groups of `source`, and may still decline them. */
export type Pattern<Field> = [regex: RegExp, read: (groups: string[]) => Field | undefined];

export const pattern = <Field>(source: string, read: Pattern<Field>[1]): Pattern<Field> => [
  new RegExp(source, "iy"),
  read,
];

/** What may stand between a label and its value. */
export const IS = "\\.? ?(?:[:=]|- )? ?";

export interface Reading<Field> extends Clause {
  /** Null unless every word of the clause was understood. */
  fields: Field[] | null;
}

/** What a game does with the clauses once they are read. */
export interface Report {
  warn(notice: Notice): void;
  fail(notice: Notice): void;
  /** Gives up on a clause: it goes to the notes. */
  keep(clause: Reading<unknown>): void;
}

export interface Grammar<Field, Value> {
  patterns: Pattern<Field>[];
  /** Whether these fields name something that the game knows, which settles a name that wraps. */
  known(fields: Field[]): boolean;
  assemble(readings: Reading<Field>[], report: Report): Value;
}

export interface Named {
  name: string;
  /** Everything that was not understood. */
  notes: string[];
}

type Read<Field> = (clause: string) => Field[] | null;

const HEADING =
  /^(?:skills|attributes|physical|mental|characteristics|stats|gear|equipment|weapons|armou?r)(?: ?: ?|$)/i;

const FILLER = /^((and|with|wearing|carries|carrying|wielding|an?) )+/i;

function readFields<Field>(clause: string, patterns: Pattern<Field>[]): Field[] | null {
  if (clause.length > MAX_CLAUSE || isProse(clause)) return null;
  const fields: Field[] = [];
  let rest = clause.replace(HEADING, "");
  while (rest) {
    const before = (rest = rest.replace(FILLER, ""));
    for (const [regex, read] of patterns) {
      regex.lastIndex = 0;
      const match = regex.exec(rest);
      if (!match) continue;
      const [all, ...groups] = match;
      // A field may not end in the middle of a number or a word.
      if (/^(\d\.?\d|[a-z]{2})/i.test(rest.slice(all.length - 1))) continue;
      const field = read(groups.map((group) => group?.trim() ?? ""));
      if (!field) continue;
      fields.push(field);
      rest = rest.slice(all.length).replace(/^[ .,/]*/, "");
      break;
    }
    if (rest === before) return null;
  }
  return fields;
}

/** Takes the name off the front: "Rahl", "Rahl: ...", "Rahl - ...", "Grak, the Red, ..." or "Name: Rahl". */
function takeName<Field>(readings: Reading<Field>[], read: Read<Field>): string {
  const label = /^name ?[:=] ?/i;
  const from = Math.max(
    0,
    readings.findIndex(({ text }) => label.test(text)),
  );
  const parts: string[] = [];
  for (const reading of readings.slice(from, from + 5)) {
    const text = reading.text.replace(label, "");
    // Even a word that the game knows, such as Dwarf, is a name when it comes first.
    const plain = !parts.length && /^[^\d:]+(:?$| - \D)/.test(text) && !HEADING.test(text);
    if ((reading.fields && !plain) || isProse(text)) break;
    const head = text.slice(0, 100);
    const gaps = [/:/g, / - /g, / /g].flatMap((gap) => [...head.matchAll(gap)]);
    const after = (gap: RegExpExecArray) => text.slice(gap.index + gap[0].length).trim();
    const gap =
      gaps.find((gap) => /\d/.test(after(gap)) && read(after(gap))) ?? gaps.find((gap) => gap[0] === ":");
    if (!gap && text !== head) break;
    parts.push(text.slice(0, gap?.index));
    reading.text = gap ? after(gap) : "";
    reading.fields = read(reading.text);
    if (gap || reading.end !== ",") break;
  }
  return titleCase(squeeze(parts.join(", ")));
}

/** Joins the halves of a field that a narrow column broke across two lines, or a table across two cells. */
function unwrap<Field>(
  readings: Reading<Field>[],
  read: Read<Field>,
  known: (fields: Field[]) => boolean,
): Reading<Field>[] {
  const whole: Reading<Field>[] = [];
  for (const next of readings) {
    const last = whole.at(-1);
    const broken = last?.end === (last?.line === next.line ? "|" : "") && !(last.fields && next.fields);
    const text = broken && `${last.text} ${next.text}`.replace(/([a-z])- (?=[a-z])/, "$1");
    const fields = text && !next.lead?.includes("_") && read(text);
    if (fields && (!next.fields || known(fields))) Object.assign(last, { text, fields, end: next.end });
    else whole.push(next);
  }
  return whole;
}

/** A line such as "Enraged: AV 7, Damage 2d6" is about something else, or someone else, to its end. */
function setAside<Field>(readings: Reading<Field>[], read: Read<Field>): void {
  let line = 0;
  for (const reading of readings) {
    const [, rest = ""] = /^[^:]+: ?(\D*\d.*)/.exec(reading.text) ?? [];
    if (!reading.fields && reading.lead !== undefined && read(rest)?.length) line = reading.line;
    if (reading.line === line) reading.fields = null;
  }
}

export function readStatBlock<Field, Value>(
  text: string,
  grammar: Grammar<Field, Value>,
): Parsed<Named & Value> {
  const problem = unreadable(text);
  if (problem) return refuse(problem);
  const seen = new Map<string, Field[] | null>();
  const read = (clause: string) => {
    if (!seen.has(clause)) seen.set(clause, readFields(clause, grammar.patterns));
    return seen.get(clause) ?? null;
  };
  let readings: Reading<Field>[] = splitClauses(text).map((clause) =>
    Object.assign(clause, { fields: read(clause.text) }),
  );
  const name = takeName(readings, read);
  readings = unwrap(
    readings.filter((reading) => reading.text),
    read,
    grammar.known,
  );
  setAside(readings, read);
  if (!readings.some(({ fields }) => fields?.length)) return refuse({ key: "nothingUnderstood" });

  const warnings: Notice[] = name ? [] : [{ key: "noName" }];
  const problems: Notice[] = [];
  const kept = new Set<Reading<unknown>>();
  const value = grammar.assemble(readings, {
    warn: (notice) => warnings.push(notice),
    fail: (notice) => problems.push(notice),
    keep: (reading) => kept.add(reading),
  });
  if (problems.length) return { ok: false, problems };

  // Neighbors on a line are one note, so that a sentence with commas stays a sentence.
  const notes: Clause[] = [];
  let open: Clause | undefined;
  for (const reading of readings) {
    if (reading.fields && !kept.has(reading)) open = undefined;
    else if (open?.line !== reading.line) notes.push((open = { ...reading }));
    else Object.assign(open, { text: `${open.text}${open.end} ${reading.text}`, end: reading.end });
  }
  for (const { text, line } of notes) warnings.push({ key: "notUnderstood", data: { text }, line });
  return { ok: true, value: { name, ...value, notes: notes.map((note) => note.text) }, warnings };
}

/** Fields that a block may give once. A second, different value is a problem: we do not pick one. */
export function recordOnce<Value>(
  record: Partial<Record<string, Value>>,
  key: string,
  value: Value,
  { text, line }: Clause,
  report: Report,
): void {
  if (JSON.stringify((record[key] ??= value)) !== JSON.stringify(value)) {
    report.fail({ key: "givenTwice", data: { text }, line });
  }
}

export function checkRange(value: number, min: number, max: number, clause: Clause, report: Report): void {
  if (value >= min && value <= max) return;
  report.fail({ key: "outOfRange", data: { text: clause.text, min, max }, line: clause.line });
}
