import {
  HEADING,
  modifierTerms,
  MODIFIER_TABLES,
  type Situation,
  type ModifierTable,
} from "../../rules/iconoclast";
import { totalOf, type Term } from "../../rules/numbers";
import { percent, signed, t, sumText } from "../../platform/text";
import { bonusTerms } from "../../models/effects";
import { ask, type Preview, type Question } from "../../ui/dialog";
import { optionsOf, type FieldGroup, type FieldView } from "../../ui/field";
import type { IconModel } from "../models/icon";
import { termsOf } from "./skills";

/** What a dialog chooses for a roll: the skill, and everything that modifies it. */
export type RollChoices = Situation & { skill: string };

export const NO_MODIFIERS: Required<Situation> = {
  difficulty: "normal",
  aim: "torso",
  range: "short",
  closeness: "none",
  darkness: "none",
  glare: "none",
  movement: "combat",
  foeMovement: "combat",
  drinks: 0,
  cover: 0,
  throughCover: false,
  other: 0,
  speed: 0,
  heading: "approaching",
  foeSpeed: 0,
  foeHeading: "approaching",
};

export type RollKind = "attack" | "defense" | "check";

/** The terms of a target number before the situation: tiers, attribute and bonuses from effects. */
export const baseTerms = (model: IconModel, kind: RollKind, skill: string): Term[] => [
  ...termsOf(model, skill),
  ...bonusTerms(model, `bonus.${kind}`),
];

export const allTerms = (model: IconModel, kind: RollKind, choices: RollChoices): Term[] => [
  ...baseTerms(model, kind, choices.skill),
  ...modifierTerms(choices, model.attributes.pe),
];

/**
 * Opens a roll's dialog, whose starting values follow the world. Resolves to only what the user
 * changed, so that the rest can be read when the dice are rolled, and for each target.
 */
export async function askForChanges<V extends object>(
  start: () => V,
  question: Omit<Question<V>, "values" | "follow">,
): Promise<Partial<V> | null> {
  let values = start();
  const chosen = await ask({ ...question, values, follow: () => (values = start()) });
  if (!chosen) return null;
  const changed = Object.entries(chosen).filter(([key, value]) => value !== Reflect.get(values, key));
  return Object.fromEntries(changed) as Partial<V>; // `Object.entries` forgets which keys it was given.
}

export const optionField = (name: string, more: Partial<FieldView> = {}): FieldView => ({
  name,
  label: t(`Icon.Options.${name}`),
  ...more,
});

/** Both sides' movement share one set of names. */
const rowName = (table: string, row: string): string =>
  t(`Icon.Table.${table === "foeMovement" ? "movement" : table}.${row}`);

export function tableField(name: ModifierTable): FieldView {
  const options = Object.entries(MODIFIER_TABLES[name]).map(([row, value]) => [
    row,
    rowName(name, row) + (value ? ` (${signed(value)})` : ""),
  ]);
  return optionField(name, { options: Object.fromEntries(options) });
}

/** The modifiers that any roll can have. */
export function modifierGroups({ parent: actor }: IconModel): FieldGroup[] {
  const headings = optionsOf(Object.keys(HEADING), "Icon.Table.heading");
  const tables: ModifierTable[] = ["difficulty", "movement", "range", "closeness", "darkness", "glare"];
  return [
    {
      legend: t("Icon.Options.modifiers"),
      fields: [
        ...tables.map(tableField),
        ...(actor.statuses.has("drunk") ? [optionField("drinks", { number: { min: 0 } })] : []),
        optionField("other", { number: {} }),
      ],
    },
    {
      legend: t("Icon.Options.vehicles"),
      folded: true,
      fields: [
        optionField("speed", { number: { min: 0 } }),
        optionField("heading", { options: headings }),
        optionField("foeSpeed", { number: { min: 0 } }),
        optionField("foeHeading", { options: headings }),
      ],
    },
  ];
}

/** Gives each modifier that comes from a table a name to show, such as "Range: Medium". */
export function withTableNames(terms: readonly Term[]): Term[] {
  return terms.map((term) => {
    const [table = "", row] = term.key.split(".");
    if (!row) return term;
    return { ...term, name: `${t(`Icon.Options.${table}`)}: ${rowName(table, row)}` };
  });
}

export const termsText = (terms: readonly Term[]): string => sumText(withTableNames(terms), "Icon.Term");

export const previewOf = (terms: readonly Term[], chance: number): Preview => ({
  figures: [
    { label: t("Icon.Card.target"), value: totalOf(terms) },
    { label: t("Icon.Card.chance"), value: percent(chance) },
  ],
  lines: [termsText(terms)],
});
