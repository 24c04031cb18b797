import { type Clause, splitClauses } from "./clauses";
import { unreadable } from "./clean";
import { setAside, takeName, unwrap } from "./layout";
import { type Notice, type Parsed, refuse } from "./notice";
import { type Pattern, readFields, type Reading } from "./patterns";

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
