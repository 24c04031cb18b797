import { isSameData } from "../same";
import { type Clause, splitClauses } from "./clauses";
import { whyUnreadable } from "./clean";
import { setAside, setAsideProse, takeName, unwrap } from "./layout";
import { type Notice, type Parsed, parseFailure } from "./notice";
import { type ClauseReader, isLabel, type Pattern, readFields, type ParsedClause } from "./patterns";

/** Collects the warnings, problems and leftover clauses while a game assembles a stat block. */
export interface ParseLog {
  warn(notice: Notice): void;
  fail(notice: Notice): void;
  /** Copies a clause to the notes, because it could not be used in full. */
  keep(clause: ParsedClause<unknown>): void;
}

export interface Grammar<Field, Value> {
  patterns: Pattern<Field>[];
  /** Whether these fields name something that the game knows. If so, a name split over two lines is joined. */
  known(fields: Field[]): boolean;
  assemble(clauses: ParsedClause<Field>[], log: ParseLog): Value;
}

export interface NameAndNotes {
  name: string;
  /** Everything that was not understood. */
  notes: string[];
}

/** Names the first value that has one of the game's labels, as in "HP: l2", if there is one. */
function whyNoField<Field>(clauses: Clause[], read: ClauseReader<Field>): Notice {
  const bad = clauses.find(({ text }) => {
    const [, label] = /^([^:]{1,30}?)(?:: ?\S| \S*\d\S*$)/.exec(text) ?? [];
    return label && isLabel(label, read);
  });
  return bad ? { key: "badValue", data: { text: bad.text }, line: bad.line } : { key: "nothingUnderstood" };
}

/** Whether a text was refused for having no field at all, unlike a stat block with a fault. */
export const foundNothing = (parsed: Parsed<unknown>): boolean =>
  !parsed.ok && parsed.problems.every(({ key }) => ["nothingUnderstood", "badValue", "empty"].includes(key));

export function readStatBlock<Field, Value>(
  text: string,
  grammar: Grammar<Field, Value>,
): Parsed<NameAndNotes & Value> {
  const problem = whyUnreadable(text);
  if (problem) return parseFailure(problem);
  const seen = new Map<string, Field[] | null>();
  const read = (clause: string) => {
    if (!seen.has(clause)) seen.set(clause, readFields(clause, grammar.patterns));
    return seen.get(clause) ?? null;
  };
  let clauses: ParsedClause<Field>[] = splitClauses(text).map((clause) =>
    Object.assign(clause, { fields: read(clause.text) }),
  );
  const firstLine = clauses[0]?.line;
  const name = takeName(clauses, read);
  clauses = unwrap(
    clauses.filter((clause) => clause.text),
    read,
    grammar.known,
  );
  setAside(clauses, read);
  setAsideProse(clauses, firstLine);
  if (!clauses.some(({ fields }) => fields?.length)) return parseFailure(whyNoField(clauses, read));

  const warnings: Notice[] = name ? [] : [{ key: "noName" }];
  const problems: Notice[] = [];
  const kept = new Set<ParsedClause<unknown>>();
  const value = grammar.assemble(clauses, {
    warn: (notice) => warnings.push(notice),
    fail: (notice) => problems.push(notice),
    keep: (clause) => kept.add(clause),
  });
  if (problems.length) return { ok: false, problems };

  // Neighbors on a line are one note, so that a sentence with commas stays a sentence.
  const notes: ParsedClause<Field>[] = [];
  let open: ParsedClause<Field> | undefined;
  for (const clause of clauses) {
    if (clause.fields && !kept.has(clause)) open = undefined;
    else if (open?.line !== clause.line) notes.push((open = { ...clause }));
    else
      Object.assign(open, {
        text: `${open.text}${open.end} ${clause.text}`,
        end: clause.end,
        fields: open.fields ?? clause.fields,
      });
  }
  for (const { text, line, fields } of notes)
    warnings.push({ key: fields ? "partlyUnderstood" : "notUnderstood", data: { text }, line });
  return { ok: true, value: { name, ...value, notes: notes.map((note) => note.text) }, warnings };
}

/** Records a field that a block may give once. A second, different value is a problem: we do not guess. */
export function recordOnce<Value>(
  record: Partial<Record<string, Value>>,
  key: string,
  value: Value,
  { text, line }: Clause,
  log: ParseLog,
): void {
  if (!isSameData((record[key] ??= value), value)) {
    log.fail({ key: "givenTwice", data: { text }, line });
  }
}

export function checkRange(value: number, min: number, max: number, clause: Clause, log: ParseLog): void {
  if (value >= min && value <= max) return;
  log.fail({ key: "outOfRange", data: { text: clause.text, min, max }, line: clause.line });
}
