import { avoidChance } from "../../rules/iconoclast";
import { totalOf, type Term } from "../../rules/numbers";
import { evaluate } from "../../platform/chat";
import { t } from "../../platform/text";
import type { AnswerOptions, Offer } from "../../exchange/model";
import { ask } from "../../ui/dialog";
import type { IconModel } from "../models/icon";
import { WeaponModel } from "../models/weapon";
import {
  allTerms,
  optionField,
  modifierGroups,
  NO_MODIFIERS,
  previewOf,
  termsText,
  type RollChoices,
} from "./options";
import { IconCheckRoll } from "./rolls";
import { ownSituation } from "./situation";
import { DODGING, skillFor, skillOptions, termsOf } from "./skills";

export type DefenseChoices = RollChoices & { held?: string };

/** What an icon could deflect with, the best first. */
export function heldItems(model: IconModel): WeaponModel[] {
  const skill = (weapon: WeaponModel): number => totalOf(termsOf(model, skillFor(model, weapon.profile)));
  return model
    .itemsOf(WeaponModel)
    .filter(({ equipped, isBroken }) => equipped && !isBroken)
    .sort((a, b) => skill(b) - skill(a));
}

/** The dialog's skill option that means "the tier of whichever item I deflect with". */
const HELD = "held";

export function defaultDefense(model: IconModel, choice: string): DefenseChoices {
  const held = choice === "deflect" ? heldItems(model)[0] : undefined;
  const situation = ownSituation(model, true);
  return held
    ? { skill: skillFor(model, held.profile), held: held.parent.id ?? "", ...situation }
    : { skill: DODGING, ...situation };
}

/** A dodge, a deflect or the answer to a contest: it has to succeed, and be higher than `toBeat`. */
export interface Reaction {
  model: IconModel;
  kind: "defense" | "check";
  choices: DefenseChoices;
  toBeat: number;
}

/** Its odds are worked out only when they are read, as most readers of a row ask only whether it has offers. */
export function offerOf(id: string, { model, kind, choices, toBeat }: Reaction): Offer {
  let known: Term[] | undefined;
  const terms = (): Term[] => (known ??= allTerms(model, kind, choices));
  return {
    id,
    label: t(`Icon.Answer.${id}`),
    get chance() {
      return avoidChance({ target: totalOf(terms()), damage: toBeat });
    },
    get hint() {
      return `${t("Icon.Card.needs", { target: totalOf(terms()), toBeat })} ${termsText(terms())}`;
    },
    configurable: true,
  };
}

async function configure(
  title: string,
  { model, kind, choices, toBeat }: Reaction,
): Promise<DefenseChoices | null> {
  const items = choices.held ? heldItems(model) : [];
  const withHeldSkill = (chosen: DefenseChoices): DefenseChoices => {
    const item = items.find(({ parent }) => parent.id === chosen.held);
    return item && chosen.skill === HELD ? { ...chosen, skill: skillFor(model, item.profile) } : chosen;
  };
  const skills = {
    ...(choices.held && { [HELD]: t("Icon.Options.heldTier") }),
    ...skillOptions(model, choices.skill, kind === "defense"),
  };
  const held = optionField("held", {
    options: Object.fromEntries(items.map(({ parent }) => [parent.id, parent.name])),
    wide: true,
  });
  const chosen = await ask<DefenseChoices>({
    title: t("Card.summary", { name: model.parent.name, title }),
    confirm: title,
    values: { ...NO_MODIFIERS, ...choices, ...(choices.held && { skill: HELD }) },
    groups: () => [
      { fields: [...(choices.held ? [held] : []), optionField("skill", { options: skills, wide: true })] },
      ...modifierGroups(),
    ],
    preview: (values) => {
      const terms = allTerms(model, kind, withHeldSkill(values));
      return previewOf(terms, avoidChance({ target: totalOf(terms), damage: toBeat }));
    },
  });
  return chosen && withHeldSkill(chosen);
}

/** What an answer's message stores of its roll. */
export interface ReactionRoll {
  roll: number;
  terms: Term[];
  held?: string;
}

/** Rolls a reaction, after its dialog if one was asked for. Null if that was dismissed, or is too late. */
export async function rollReaction(
  offer: Offer,
  reaction: Reaction,
  options: AnswerOptions,
): Promise<{ data: ReactionRoll; rolls: IconCheckRoll[] } | null> {
  const choices = options.configure ? await configure(offer.label, reaction) : reaction.choices;
  if (!choices || options.isStillOpen?.() === false) return null;
  const terms = allTerms(reaction.model, reaction.kind, choices);
  const roll = await evaluate(IconCheckRoll.against(totalOf(terms)), options.interactive);
  return { data: { roll: roll.rolled, terms, held: choices.held }, rolls: [roll] };
}
