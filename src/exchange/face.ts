import type { Term } from "../rules/numbers";
import { signed, termLabel } from "../platform/text";

/** Who may see a part of a card: everyone, or the owners of one side. A GM owns both. */
export type Audience = "all" | "attacker" | "defender";

export interface Line {
  for: Audience;
  label: string;
  value?: string | number;
  /** Sets a total off from its terms. */
  strong?: boolean;
  tone?: "good" | "bad" | "die" | "aside";
}

/** A number that reads at a glance, such as a die or the damage. */
export type Figure = Line;

/** What a game has to say about a roll. The card decides who sees which part. */
export interface Face {
  subtitle?: string;
  figures?: Figure[];
  /** Always in view. */
  notes?: Line[];
  /** One click away. */
  working?: Line[];
}

export interface RowFace extends Omit<Face, "subtitle"> {
  /** Public. Left out while the row is undecided. */
  outcome?: { label: string; tone: "hit" | "safe" };
}

/** A total's terms, one a line, and then the total. */
export function termLines(
  terms: readonly Term[],
  prefix: string,
  audience: Audience,
  total?: Omit<Line, "for">,
): Line[] {
  const lines = terms.map((term) => ({
    for: audience,
    label: termLabel(term, prefix),
    value: signed(term.value),
  }));
  return total ? [...lines, { for: audience, strong: true, ...total }] : lines;
}
