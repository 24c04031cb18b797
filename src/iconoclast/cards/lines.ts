import { totalOf, type Term } from "../../rules/numbers";
import { t } from "../../platform/text";
import { termLines, type Audience, type Figure, type Line } from "../../exchange/card-content";
import { withTableNames } from "../play/options";

export const targetLines = (
  terms: readonly Term[],
  audience: Audience,
  label = t("Icon.Card.target"),
): Line[] => termLines(withTableNames(terms), "Icon.Term", audience, { label, value: totalOf(terms) });

/** A die for everyone, and its target for the side that rolled it. */
export const rollFigures = (label: string, roll: number, target: number, audience: Audience): Figure[] => [
  { for: "all", label, value: roll, tone: "die" },
  { for: audience, label: t("Icon.Card.target"), value: target },
];
