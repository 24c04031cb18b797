import { checkChance, automaticResult } from "../../rules/iconoclast";
import { totalOf } from "../../rules/numbers";
import { evaluate } from "../../platform/chat";
import { icon } from "../../platform/system";
import { refuse, t } from "../../platform/text";
import { modelOf } from "../../platform/model";
import { rowFor } from "../../exchange/model";
import { beginRoll, mayTarget, postExchange } from "../../exchange/post";
import type { UseOptions, Posted } from "../../models/games";
import { ActorModel } from "../../models/actor";
import { ask } from "../../ui/dialog";
import { rollAttack } from "./attack";
import type { IconModel } from "../models/icon";
import { unarmed } from "../models/weapon";
import type { TierModel } from "../models/tier";
import { allTerms, optionField, modifierGroups, NO_MODIFIERS, previewOf, type RollChoices } from "./options";
import { IconCheckRoll } from "./rolls";
import { ownSituation } from "./situation";
import { isAttribute, isSkill, skillOptions, tierFor } from "./skills";

type CheckChoices = RollChoices & { contest: boolean };

function configure(model: IconModel, values: CheckChoices, rivals: string[]): Promise<CheckChoices | null> {
  const contest = {
    name: "contest",
    label: t("Icon.Options.contest", { names: rivals.join(", ") }),
    wide: true,
  };
  return ask({
    title: t("Card.summary", { name: model.parent.name, title: t("Icon.Options.check") }),
    confirm: t("Icon.Sheet.roll"),
    values,
    groups: () => [
      {
        fields: [
          optionField("skill", { options: skillOptions(model, values.skill, false), wide: true }),
          ...(rivals.length ? [contest] : []),
        ],
      },
      ...modifierGroups(),
    ],
    preview: (choices) => {
      const terms = allTerms(model, "check", choices);
      return previewOf(terms, checkChance(totalOf(terms)));
    },
  });
}

/** Rolls an attribute or a tier, alone or as a contest with the targets. The key "unarmed" attacks instead. */
export async function rollCheck(roller: IconModel, key: string, given?: UseOptions): Posted {
  if (key === "unarmed") return rollAttack(roller, unarmed(), given);
  if (!isSkill(roller, key)) return refuse("Icon.Notice.unknownSkill", { name: roller.parent.name, key });
  const begun = beginRoll("check", roller, key, given);
  if (!begun) return null;
  const { model, targets, options } = begun;
  const skill = tierFor(model, key)?.parent.id ?? key;
  const start = {
    ...NO_MODIFIERS,
    skill,
    contest: !!given?.targets,
    ...ownSituation(model, false),
    ...options.situation,
  };
  const choices = options.configure
    ? await configure(
        model,
        start,
        targets.map(({ name }) => name),
      )
    : start;
  const rivals = choices?.contest ? targets : [];
  if (!choices || !rivals.every((rival) => mayTarget(model, rival))) return null;

  const terms = allTerms(model, "check", choices);
  const target = totalOf(terms);
  // A contest is always rolled, because the number matters.
  const roll =
    rivals.length || automaticResult(target) === null ? await evaluate(IconCheckRoll.against(target)) : null;
  const tier = tierFor(model, choices.skill);
  return postExchange("check", model, {
    type: "iconCheck",
    title: tier?.parent.name ?? t(`Icon.Attribute.${choices.skill}`),
    img: tier?.parent.img ?? icon("rolling-dices"),
    rolls: roll ? [roll] : [],
    system: {
      roll: roll?.rolled ?? null,
      terms,
      path: tier?.path ?? [],
      attribute: tier?.attribute ?? (isAttribute(choices.skill) ? choices.skill : "pa"),
      rows: (rivals.length ? rivals : [null]).map(rowFor),
    },
  });
}

export async function useTier({ parent: item }: TierModel, options?: UseOptions): Posted {
  const owner = modelOf(item.parent, ActorModel);
  return owner ? owner.check(item.id ?? "", options) : refuse("Notice.notAtTable");
}
