import { avoidChance } from "../../rules/iconoclast";
import { totalOf, type Term } from "../../rules/numbers";
import { evaluate } from "../../platform/chat";
import { t } from "../../platform/text";
import type { AnswerOptions, Offer } from "../../exchange/model";
import { ask } from "../../ui/dialog";
import type { IconModel } from "../models/icon";
import { WeaponModel } from "../models/weapon";
import { allTerms, field, modifierGroups, NEUTRAL, previewOf, working, type Choices } from "./options";
import { IconCheckRoll } from "./rolls";
import { ownSituation } from "./situation";
import { DODGING, skillFor, skillOptions, termsOf } from "./skills";

export type DefenseChoices = Choices & { held?: string };

/** What an icon could deflect with, the best first. */
export function heldItems(model: IconModel): WeaponModel[] {
  const skill = (weapon: WeaponModel): number => totalOf(termsOf(model, skillFor(model, weapon.arms)));
  return model
    .itemsOf(WeaponModel)
    .filter(({ equipped, isBroken }) => equipped && !isBroken)
    .sort((a, b) => skill(b) - skill(a));
}

/** The skill that stands for the tier of whichever item is held. */
const HELD = "held";

export function defaultDefense(model: IconModel, choice: string): DefenseChoices {
  const held = choice === "deflect" ? heldItems(model)[0] : undefined;
  const situation = ownSituation(model, true);
  return held
    ? { skill: skillFor(model, held.arms), held: held.parent.id ?? "", ...situation }
    : { skill: DODGING, ...situation };
}

/** A dodge, a deflect or the answer to a contest: it has to succeed, and be higher than `toBeat`. */
export interface Reaction {
  model: IconModel;
  kind: "defense" | "check";
  choices: DefenseChoices;
  toBeat: number;
}

export function offerOf(id: string, { model, kind, choices, toBeat }: Reaction): Offer {
  const terms = allTerms(model, kind, choices);
  const target = totalOf(terms);
  const hint = `${t("Icon.Card.needs", { target, toBeat })} ${working(terms)}`;
  return {
    id,
    label: t(`Icon.Answer.${id}`),
    chance: avoidChance({ target, damage: toBeat }),
    hint,
    configurable: true,
  };
}

async function configure(
  title: string,
  { model, kind, choices, toBeat }: Reaction,
): Promise<DefenseChoices | null> {
  const items = choices.held ? heldItems(model) : [];
  const settled = (chosen: DefenseChoices): DefenseChoices => {
    const item = items.find(({ parent }) => parent.id === chosen.held);
    return item && chosen.skill === HELD ? { ...chosen, skill: skillFor(model, item.arms) } : chosen;
  };
  const skills = {
    ...(choices.held && { [HELD]: t("Icon.Options.heldTier") }),
    ...skillOptions(model, choices.skill, kind === "defense"),
  };
  const held = field("held", {
    options: Object.fromEntries(items.map(({ parent }) => [parent.id, parent.name])),
    wide: true,
  });
  const chosen = await ask<DefenseChoices>({
    title: t("Card.summary", { name: model.parent.name, title }),
    confirm: title,
    values: { ...NEUTRAL, ...choices, ...(choices.held && { skill: HELD }) },
    groups: () => [
      { fields: [...(choices.held ? [held] : []), field("skill", { options: skills, wide: true })] },
      ...modifierGroups(),
    ],
    preview: (values) => {
      const terms = allTerms(model, kind, settled(values));
      return previewOf(terms, avoidChance({ target: totalOf(terms), damage: toBeat }));
    },
  });
  return chosen && settled(chosen);
}

/** What an answer's message stores of its roll. */
export interface Reacted {
  roll: number;
  terms: Term[];
  held?: string;
}

/** Null when the dialog was dismissed. */
export async function react(
  offer: Offer,
  reaction: Reaction,
  options: AnswerOptions,
): Promise<{ data: Reacted; rolls: IconCheckRoll[] } | null> {
  const choices = options.configure ? await configure(offer.label, reaction) : reaction.choices;
  if (!choices || options.isStillOpen?.() === false) return null;
  const terms = allTerms(reaction.model, reaction.kind, choices);
  const roll = await evaluate(IconCheckRoll.against(totalOf(terms)), options.interactive);
  return { data: { roll: roll.rolled, terms, held: choices.held }, rolls: [roll] };
}
