import { PROSE } from "./clauses";
import { squeeze, titleCase } from "./clean";
import { isLabel, SECTION_HEADING, type ClauseReader, type ParsedClause } from "./patterns";
import { endsOpen, startsSentence } from "./prose";
import { readDefense } from "./special";

/** Takes the name off the front: "Rahl", "Rahl: ...", "Rahl - ...", "Grak, the Red, ..." or "Name: Rahl". */
export function takeName<Field>(clauses: ParsedClause<Field>[], read: ClauseReader<Field>): string {
  const label = /^name ?[:=] ?/i;
  const from = Math.max(
    0,
    clauses.findIndex(({ text }) => label.test(text)),
  );
  const parts: string[] = [];
  const taken = clauses.slice(from, from + 5).map((clause) => ({ ...clause }));
  for (const clause of taken) {
    const text = clause.text.replace(label, "");
    // Even a word that the game knows, such as Dwarf, is a name when it comes first.
    const plain = !parts.length && /^[^\d:]+(:?$| - \D)/.test(text) && !SECTION_HEADING.test(text);
    if ((clause.fields && !plain) || PROSE.test(text)) break;
    const head = text.slice(0, 100);
    const gaps = [/:/g, / - /g, / /g].flatMap((gap) => [...head.matchAll(gap)]);
    const after = (gap: RegExpExecArray) => text.slice(gap.index + gap[0].length).trim();
    const gap =
      gaps.find((gap) => /\d/.test(after(gap)) && read(after(gap))) ?? gaps.find((gap) => gap[0] === ":");
    if (!gap && text !== head) break;
    // A field with a typo, such as "HP: l2", is no name either.
    if (
      gap?.[0] === ":" &&
      /^\S*\d\S*$/.test(after(gap)) &&
      !read(after(gap)) &&
      isLabel(text.slice(0, gap.index), read)
    )
      break;
    parts.push(text.slice(0, gap?.index));
    // "...or once brought down to 6 Hit Points" names nobody.
    if (gap?.[0] === " " && endsOpen(parts.join(" "))) return "";
    clause.text = gap ? after(gap) : "";
    clause.fields = read(clause.text);
    if (gap || clause.end !== ",") break;
  }
  clauses.splice(from, taken.length, ...taken);
  return titleCase(squeeze(parts.join(", ")));
}

/** Joins the halves of a field that a narrow column broke across two lines, or a table across two cells. */
export function unwrap<Field>(
  clauses: ParsedClause<Field>[],
  read: ClauseReader<Field>,
  known: (fields: Field[]) => boolean,
): ParsedClause<Field>[] {
  const whole: ParsedClause<Field>[] = [];
  for (const next of clauses) {
    const last = whole.at(-1);
    const broken = last?.end === (last?.line === next.line ? "|" : "") && !(last.fields && next.fields);
    const text = broken && `${last.text} ${next.text}`.replace(/([a-z])- (?=[a-z])/, "$1");
    const fields = text && !next.lead?.includes("_") && read(text);
    if (fields && (!next.fields || known(fields))) Object.assign(last, { text, fields, end: next.end });
    else whole.push(next);
  }
  return whole;
}

/** Marks a line such as "Enraged: AV 7, Damage 2d6" as not understood, since its numbers are not the usual ones. */
export function setAside<Field>(clauses: ParsedClause<Field>[], read: ClauseReader<Field>): void {
  let line = 0;
  for (const clause of clauses) {
    const [, rest = ""] = /^[^:]+: ?(\D*\d.*)/.exec(clause.text) ?? [];
    if (!clause.fields && clause.lead !== undefined && read(rest)?.length) line = clause.line;
    if (clause.line === line) clause.fields = null;
  }
}

type Prose = "sentence" | "list";

function proseOpenedBy(text: string): Prose | undefined {
  if (startsSentence(text) && !readDefense(text)) return "sentence";
  return /^\D+:\D+$/.test(text) ? "list" : undefined;
}

/**
 * Marks what only looks like a field as not understood: the rest of a sentence, also where it wraps, and the words
 * of a list under a label that the game does not have, such as "Enemies: Orc, Dwarf".
 */
export function setAsideProse<Field>(clauses: ParsedClause<Field>[], nameLine?: number): void {
  let within: Prose | undefined;
  for (const [index, clause] of clauses.entries()) {
    const { text, line, fields } = clause;
    const last = clauses[index - 1];
    if (last?.line !== line) {
      const goesOn =
        /^\p{Ll}\D*$/u.test(text) ||
        (within === "sentence" && endsOpen(last?.text ?? "") && !text.includes(":"));
      const hasWrapped = within && last?.line === line - 1 && !/[.!?]$/.test(last.text) && goesOn;
      if (!hasWrapped) within = undefined;
      if (!fields && line !== nameLine && !SECTION_HEADING.test(text)) within ??= proseOpenedBy(text);
    }
    if (within === "list" && /[\d:]/.test(text) && fields) within = undefined;
    if (within) clause.fields = null;
  }
}
