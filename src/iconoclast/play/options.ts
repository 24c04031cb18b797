import { HEADING, modifierTerms, TABLES, type Situation, type Table } from "../../rules/iconoclast";
import { totalOf, type Term } from "../../rules/numbers";
import { percent, signed, t, sumText } from "../../platform/text";
import { bonusTerms } from "../../models/effects";
import type { Preview } from "../../ui/dialog";
import { optionsOf, type FieldGroup, type FieldView } from "../../ui/field";
import type { IconModel } from "../models/icon";
import { termsOf } from "./skills";

/** What a dialog chooses for a roll: the skill, and everything that modifies it. */
export type Choices = Situation & { skill: string };

export const NEUTRAL: Required<Situation> = {
  ...{
    difficulty: "normal",
    aim: "torso",
    range: "short",
    closeness: "none",
    darkness: "none",
    glare: "none",
  },
  ...{ movement: "combat", foeMovement: "combat", drinks: 0, cover: 0, throughCover: false, other: 0 },
  ...{ speed: 0, heading: "approaching", foeSpeed: 0, foeHeading: "approaching" },
};

export type RollKind = "attack" | "defense" | "check";

/** The tiers, the attribute and what effects add. */
export const baseTerms = (model: IconModel, kind: RollKind, skill: string): Term[] => [
  ...termsOf(model, skill),
  ...bonusTerms(model, `bonus.${kind}`),
];

export const allTerms = (model: IconModel, kind: RollKind, choices: Choices): Term[] => [
  ...baseTerms(model, kind, choices.skill),
  ...modifierTerms(choices, model.attributes.pe),
];

export const field = (name: string, more: Partial<FieldView> = {}): FieldView => ({
  name,
  label: t(`Icon.Options.${name}`),
  ...more,
});

export function tableField(name: Table): FieldView {
  const rows = name === "foeMovement" ? "movement" : name;
  const label = ([row, value]: [string, number]): string =>
    t(`Icon.Table.${rows}.${row}`) + (value ? ` (${signed(value)})` : "");
  return field(name, {
    options: Object.fromEntries(Object.entries(TABLES[name]).map((row) => [row[0], label(row)])),
  });
}

/** The modifiers that any roll can have. */
export function modifierGroups(): FieldGroup[] {
  const headings = optionsOf(Object.keys(HEADING), "Icon.Table.heading");
  const tables: Table[] = ["difficulty", "movement", "range", "closeness", "darkness", "glare"];
  return [
    {
      legend: t("Icon.Options.modifiers"),
      fields: [
        ...tables.map(tableField),
        field("drinks", { number: { min: 0 } }),
        field("other", { number: {} }),
      ],
    },
    {
      legend: t("Icon.Options.vehicles"),
      folded: true,
      fields: [
        field("speed", { number: { min: 0 } }),
        field("heading", { options: headings }),
        field("foeSpeed", { number: { min: 0 } }),
        field("foeHeading", { options: headings }),
      ],
    },
  ];
}

/** A modifier from a table is named for its table and row, such as "Range: Medium". */
export function named(terms: readonly Term[]): Term[] {
  return terms.map((term) => {
    const [table, row] = term.key.split(".");
    if (!row) return term;
    const rows = table === "foeMovement" ? "movement" : table;
    return { ...term, name: `${t(`Icon.Options.${table}`)}: ${t(`Icon.Table.${rows}.${row}`)}` };
  });
}

export const working = (terms: readonly Term[]): string => sumText(named(terms), "Icon.Term");

export const previewOf = (terms: readonly Term[], chance: number): Preview => ({
  figures: [
    { label: t("Icon.Card.target"), value: totalOf(terms) },
    { label: t("Icon.Card.chance"), value: percent(chance) },
  ],
  lines: [working(terms)],
});
