import { avoidChance } from "../../rules/iconoclast";
import { totalOf, type Term } from "../../rules/numbers";
import { evaluate } from "../../platform/chat";
import { inOrder } from "../../platform/queue";
import { refuse, t } from "../../platform/text";
import type { AnswerOptions, Offer } from "../../exchange";
import type { IconModel } from "../models/icon";
import { WeaponModel } from "../models/weapon";
import {
  allTerms,
  askForChanges,
  optionField,
  modifierGroups,
  NO_MODIFIERS,
  previewOf,
  termsText,
  type RollChoices,
} from "./options";
import { IconCheckRoll } from "./rolls";
import { ownSituation } from "./situation";
import { DODGING, skillFor, skillOptions, sourced, termsOf } from "./skills";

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
  let chance: number | undefined;
  return {
    id,
    label: t(`Icon.Answer.${id}`),
    get chance() {
      return (chance ??= avoidChance({ target: totalOf(terms()), damage: toBeat }));
    },
    get hint() {
      return `${t("Icon.Card.needs", { target: totalOf(terms()), toBeat })} ${termsText(terms())}`;
    },
    configurable: true,
  };
}

/** A reaction's choices as its dialog starts them: a deflect uses the tier of whichever item is chosen. */
const startingChoices = ({ choices }: Reaction): DefenseChoices => ({
  ...NO_MODIFIERS,
  ...choices,
  ...(choices.held && { skill: HELD }),
});

const heldItem = (model: IconModel, { held }: DefenseChoices): WeaponModel | undefined =>
  heldItems(model).find(({ parent }) => parent.id === held);

function termsFor({ model, kind }: Reaction, choices: DefenseChoices): Term[] {
  const item = choices.skill === HELD && heldItem(model, choices);
  return allTerms(model, kind, item ? { ...choices, skill: skillFor(model, item.profile) } : choices);
}

function configure(title: string, now: () => Reaction): Promise<Partial<DefenseChoices> | null> {
  return askForChanges(() => startingChoices(now()), {
    title: t("Card.summary", { name: now().model.parent.name, title }),
    confirm: title,
    groups: () => {
      const { model, kind, choices } = now();
      const skills = {
        ...(choices.held && { [HELD]: t("Icon.Options.heldTier") }),
        ...skillOptions(model, choices.skill, kind === "defense"),
      };
      const skill = optionField("skill", { options: skills, wide: true });
      const held = optionField("held", {
        options: Object.fromEntries(heldItems(model).map(({ parent }) => [parent.id, parent.name])),
        wide: true,
      });
      return [{ fields: choices.held ? [held, skill] : [skill] }, ...modifierGroups(model)];
    },
    preview: (values) => {
      const terms = termsFor(now(), values);
      return previewOf(terms, avoidChance({ target: totalOf(terms), damage: now().toBeat }));
    },
  });
}

/** What an answer's message stores of its roll. */
export interface ReactionRoll {
  roll: number;
  terms: Term[];
  held?: string;
}

/** The roll that an answer stores. Null for one that was not rolled. */
export const answerRollOf = ({ roll, terms = [] }: Partial<ReactionRoll> = {}): IconCheckRoll | null =>
  roll ? IconCheckRoll.showing(roll, { target: totalOf(terms) }) : null;

/**
 * Rolls a reaction as the defender is after its dialog, if one was asked for, and after any field that is being saved.
 * Null if the dialog was dismissed, or is too late.
 */
export async function rollReaction(
  offer: Offer,
  now: () => Reaction,
  options: AnswerOptions,
): Promise<{ data: ReactionRoll; rolls: IconCheckRoll[] } | null> {
  const changed = options.configure ? await configure(offer.label, now) : {};
  const reaction = changed && (await inOrder(now().model.parent, now));
  if (!reaction || options.isStillOpen?.() === false) return null;
  const { model } = reaction;
  const choices = { ...startingChoices(reaction), ...changed };
  if (offer.id === "deflect" && !heldItem(model, choices))
    return refuse("Icon.Notice.notHeld", { name: model.parent.name });
  const terms = sourced(model, termsFor(reaction, choices));
  const roll = await evaluate(IconCheckRoll.against(totalOf(terms)), options.interactive);
  return { data: { roll: roll.rolled, terms, held: choices.held }, rolls: [roll] };
}
