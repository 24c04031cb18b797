import type { Change } from "../rules/ledger";
import type { Term } from "../rules/numbers";
import { tIfPresent, signed, termLabel } from "../platform/text";
import type { ActorModel } from "../models/actor";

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
export interface CardContent {
  subtitle?: string;
  figures?: Figure[];
  /** Always in view. */
  notes?: Line[];
  /** One click away. */
  details?: Line[];
}

export interface RowContent extends Omit<CardContent, "subtitle"> {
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

/** Each change that has a label at `FRG.Number.<path>`, with dots as underscores. */
export function changeLines(changes: readonly Change[], model: ActorModel | null): Line[] {
  return changes.flatMap(({ item, path, delta }): Line[] => {
    const label = tIfPresent(`Number.${path.replaceAll(".", "_")}`);
    const name = item && model?.parent.items.get(item)?.name;
    return label
      ? [{ for: "defender", label: name ? `${name}: ${label}` : label, value: signed(delta) }]
      : [];
  });
}
