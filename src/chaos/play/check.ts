import {
  CHARACTERISTICS,
  characteristicTarget,
  SAVES,
  testChance,
  TRAITS,
  type CheckTarget,
} from "../../rules/chaos";
import { totalOf, type Term } from "../../rules/numbers";
import { evaluate } from "../../platform/chat";
import { modelOf } from "../../platform/model";
import { candidates, targetOf, tokenOf, type Target } from "../../platform/scene";
import { icon } from "../../platform/system";
import { percent, refuse, t } from "../../platform/text";
import { rowFor } from "../../exchange/model";
import { beginRoll, postExchange } from "../../exchange/post";
import { bonusTerms } from "../../models/effects";
import type { Posted, UseOptions } from "../../models/games";
import { ask } from "../../ui/dialog";
import { FighterModel } from "../models/fighter";
import type { SkillModel } from "../models/skill";
import { ChaosCheckRoll } from "./rolls";

/** Something to roll. The terms add up to its target. */
interface Check {
  kind: CheckTarget["kind"];
  title: string;
  terms: Term[];
  skill?: SkillModel;
}

type CheckChoices = { other: number; noRoll: boolean } & Record<`ally${number}`, boolean>;

/** A bonus lowers what a save needs, and raises what the other checks may roll. */
function termsWith({ kind, terms }: Check, other: number): Term[] {
  return other ? [...terms, { key: "other", value: kind === "save" ? -other : other }] : terms;
}

function saveCheck(model: FighterModel, key: string): Check {
  const save = SAVES.find((one) => one === key) ?? null;
  const { target, race } = model.saveAgainst(save);
  const bonuses = [{ key: "race", value: race }, ...bonusTerms(model, "bonus.save")].filter(
    ({ value }) => value,
  );
  return {
    kind: "save",
    title: save ? t("Chaos.Card.saveAgainst", { save: t(`Chaos.Save.${save}`) }) : t("Chaos.Save.save"),
    terms: [
      { key: model.characteristics ? "luck" : "save", value: target },
      ...bonuses.map((term) => ({ ...term, value: -term.value })),
    ],
  };
}

/** The leader and everyone on their side who can still fight. */
function alliesOf({ parent: leader }: FighterModel): Target[] {
  const token = tokenOf(leader);
  const side = (token ?? leader.prototypeToken).disposition;
  const allies = candidates().filter(
    (one) =>
      (token ? one.token : one.actor.prototypeToken)?.disposition === side &&
      modelOf(one.actor, FighterModel)?.dying.dead === false,
  );
  const all = [targetOf(leader) ?? [], allies].flat();
  return [...new Map(all.map((one) => [one.actor.uuid, one])).values()];
}

function configure(
  check: Check,
  values: CheckChoices,
  boon: string,
  helped: Target[],
  name: string,
): Promise<CheckChoices | null> {
  const allies = helped.map((ally, index) => ({ name: `ally${index}`, label: ally.name }));
  return ask({
    title: t("Card.summary", { name, title: check.title }),
    confirm: t("Chaos.Sheet.roll"),
    values,
    groups: () => [
      {
        fields: [
          { name: "other", label: t("Chaos.Options.other"), number: { min: -999, max: 999 } },
          ...(boon === "none" ? [] : [{ name: "noRoll", label: t("Chaos.Options.noRoll"), wide: true }]),
        ],
      },
      ...(boon === "leadership" ? [{ legend: t("Chaos.Options.circle"), fields: allies }] : []),
    ],
    preview: ({ other, noRoll }) => {
      const test = { kind: check.kind, target: totalOf(termsWith(check, other)) };
      const needs = { label: t("Chaos.Card.needs"), value: t(`Chaos.Test.${test.kind}`, test) };
      return {
        figures: noRoll ? [] : [needs, { label: t("Chaos.Card.chance"), value: percent(testChance(test)) }],
      };
    },
  });
}

async function roll(roller: FighterModel, subject: Item | string, check: Check, given?: UseOptions): Posted {
  const begun = beginRoll("check", roller, subject, given);
  if (!begun) return null;
  const { model, targets, options } = begun;
  const { kind, title, skill } = check;
  const boon = skill?.definition?.boon ?? "none";
  const helped = {
    none: [],
    tactics: [targetOf(model.parent) ?? []].flat(),
    leadership: given?.targets ? targets : alliesOf(model),
  }[boon];
  const wanted: CheckChoices = {
    ...Object.fromEntries(helped.map((_, index) => [`ally${index}`, true])),
    other: Math.round(Number(options.situation.other)) || 0,
    noRoll: boon !== "none" && !!options.situation.noRoll,
  };
  const choices = options.configure
    ? await configure(check, wanted, boon, helped, model.parent.name)
    : wanted;
  if (!choices) return null;

  const terms = termsWith(check, choices.other);
  const test = { kind, target: totalOf(terms) };
  const die = choices.noRoll ? null : await evaluate(ChaosCheckRoll.of(test));
  const rows = die?.success === false ? [] : helped.filter((_, index) => choices[`ally${index}`]).map(rowFor);
  return postExchange("check", model, {
    type: "chaosCheck",
    title,
    img: skill?.parent.img ?? icon("dice-twenty-faces-twenty"),
    rolls: die ? [die] : [],
    system: {
      ...test,
      terms,
      boon,
      roll: die?.rolled ?? null,
      skill: skill?.creditId ?? "",
      rows: rows.length ? rows : [rowFor()],
    },
  });
}

export function rollSkill(model: FighterModel, skill: SkillModel, options?: UseOptions): Posted {
  const terms = [{ key: "base", value: skill.currentBase }];
  return roll(model, skill.parent, { kind: "percent", title: skill.parent.name, terms, skill }, options);
}

/** Rolls a characteristic, a save or a skill, by its key or name. */
export async function rollCheck(model: FighterModel, given: string, options?: UseOptions): Posted {
  const key = String(given).trim().toLowerCase();
  const scores = model.characteristics;
  const score = [...CHARACTERISTICS, ...TRAITS].find((one) => one === key);
  if (scores && score) {
    const terms = [{ key: "score", value: characteristicTarget(scores[score]) }];
    return roll(
      model,
      key,
      { kind: "characteristic", title: t(`Chaos.Field.scores_${score}`), terms },
      options,
    );
  }
  if (key === "save" || SAVES.some((save) => save === key))
    return roll(model, key, saveCheck(model, key), options);
  const skill = model.skillNamed(key);
  return skill
    ? skill.use(options)
    : refuse("Chaos.Notice.unknownCheck", { name: model.parent.name, key: given });
}
