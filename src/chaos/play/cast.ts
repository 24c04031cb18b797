// Casts a spell that makes no attack, by performing its action.
import type { Gains } from "../../rules/chaos";
import { nonZero } from "../../rules/changes";
import { evaluate } from "../../platform/chat";
import { modelOf } from "../../platform/model";
import type { AnyRoll } from "../../platform/roll";
import { targetOf, type Target } from "../../platform/scene";
import { percent, t, warn } from "../../platform/text";
import { act, type Moment } from "../../exchange";
import type { Performance } from "../../cards/action/perform";
import { actionRules, type KnownTest } from "../../cards/action/rules";
import { findTest } from "../../cards/action/tests";
import { gameOf, type Posted, type UseOptions } from "../../models/games";
import { hasAction, reachOf } from "../../models/item-action";
import { firstChecked, isUnclear, mostTargetsOf, performItem } from "../../ui/actions/item";
import { countProblem, whoFields } from "../../ui/actions/who";
import { mayKnowOdds } from "../../ui/aim";
import { ask, type Preview } from "../../ui/dialog";
import { FighterModel } from "../models/fighter";
import { creditTo } from "../models/skill";
import { SpellModel } from "../models/spell";
import { castPreview, castProblem, rollCast, spellFacts } from "./casting";
import { backfireOf, fact, riskFacts } from "./backfire";
import { castingOf, startingPumps, type PumpChoices } from "./pumps";
import { pumpedAction, pumpFields, pumpProblem } from "./pumping";
import { ChaosCheckRoll } from "./rolls";

interface CastChoices {
  pumps: PumpChoices;
  targets: Target[];
}

/** Whether it falls on its caster, whoever is targeted. */
const isOnCaster = (spell: SpellModel): boolean =>
  spell.delivery === "quills" || !hasAction(spell) || reachOf(spell) === "self";

const chanceOf = (spell: SpellModel, gains: Gains): number => Math.min(100, spell.chance + gains.chance);

/** The chance to resist of each target whose odds this user may know. */
function oddsLines(targets: Target[], test: KnownTest & { modifier?: number }): string[] {
  return targets.flatMap(({ actor, name }) => {
    const foe = mayKnowOdds(actor) && modelOf(actor, FighterModel);
    if (!foe) return [];
    return t("Chaos.Options.resists", {
      name,
      chance: percent(actionRules(foe.game).attempt(foe, test).chance),
    });
  });
}

function preview(
  model: FighterModel,
  spell: SpellModel,
  { pumps, targets }: CastChoices,
  test?: KnownTest,
): Preview {
  const problem = castProblem(model, spell, pumps) ?? countProblem(targets.length, mostTargetsOf(spell));
  if (pumpProblem(spell, pumps)) return { figures: [], problem };
  const { gains } = castingOf(spell, pumps);
  const { action } = pumpedAction(spell, gains);
  const { figures, lines } = castPreview(model, spell, pumps);
  if (spell.chance < 100)
    figures.unshift({ label: t("Chaos.Card.chance"), value: `${chanceOf(spell, gains)}%` });
  if (action.damage) figures.unshift({ label: t("Chaos.Card.damage"), value: action.damage });
  return {
    figures,
    lines: [...(test ? oddsLines(targets, { ...action.test, ...test }) : []), ...lines],
    problem,
  };
}

/** Asks for the pumps and the targets. Null when it was dismissed. */
async function askToCast(now: () => Moment<FighterModel>): Promise<CastChoices | null> {
  const { model, item, targets, options } = now();
  const [spell, playing, own] = [modelOf(item, SpellModel), gameOf(model), targetOf(model.parent)];
  if (!spell || !playing || !own) return null;
  const { test: asked } = spell.action;
  const test = asked.key ? await findTest(playing.id, asked.key, [model]) : undefined;
  const who = isOnCaster(spell)
    ? null
    : whoFields(playing, firstChecked(spell, own, now()), [own, ...targets]);
  const choicesOf = (values: PumpChoices): CastChoices => ({
    pumps: values,
    targets: who?.chosen(values) ?? [own],
  });
  const latest = (): SpellModel => modelOf(now().item, SpellModel) ?? spell;
  const chosen = await ask<PumpChoices>({
    title: t("Card.summary", { name: own.name, title: spell.parent.name }),
    confirm: t("Chaos.Sheet.cast"),
    values: { ...who?.values, ...startingPumps(options.situation) },
    groups() {
      const fields = pumpFields(latest());
      return [...(fields.length ? [{ fields }] : []), ...(who?.groups ?? [])];
    },
    preview: (values) => preview(now().model, latest(), choicesOf(values), test),
  });
  return chosen && choicesOf(chosen);
}

/** Rolls the chance of success and then the pumps' risk, and gives what follows for the caster. */
function castingRolls(model: FighterModel, spell: SpellModel, pumps: PumpChoices): Performance["extras"] {
  return async (rolls: AnyRoll[]) => {
    const d100 = async (target: number): Promise<number> => {
      const roll = await evaluate(ChaosCheckRoll.of({ kind: "percent", target }));
      rolls.push(roll);
      return roll.rolled;
    };
    const { gains } = castingOf(spell, pumps);
    const chance = chanceOf(spell, gains);
    const roll = chance < 100 ? await d100(chance) : 0;
    const fails = roll > chance;
    const cast = await rollCast(spell, pumps, d100);
    return {
      fails,
      facts: [
        ...(roll ? [fact(t("Chaos.Card.success", { chance }), String(roll))] : []),
        ...(fails ? [fact(t("Chaos.Card.spellFails"), "", "bad")] : []),
        ...spellFacts(model, spell, gains),
        ...riskFacts(cast),
      ],
      consequences: nonZero([
        ...creditTo(model.skillWith("magic")?.creditId ?? ""),
        { path: model.lifePath, delta: -(backfireOf(cast) ?? 0) },
      ]),
    };
  };
}

async function post(
  { model, item, targets: aimed, options }: Moment<FighterModel>,
  chosen?: CastChoices,
): Posted {
  const spell = modelOf(item, SpellModel);
  if (!spell) return null;
  const pumps = chosen?.pumps ?? startingPumps(options.situation);
  const problem = castProblem(model, spell, pumps);
  if (problem) return warn(problem);
  const { cost, gains } = castingOf(spell, pumps);
  const source = pumpedAction(spell, gains);
  if (spell.delivery === "quills")
    source.action.conditions = [...new Set(["quills", ...(source.action.conditions ?? [])])];
  const own = source.action.radius ? aimed : [targetOf(model.parent) ?? []].flat();
  const targets = isOnCaster(spell) ? own : (chosen?.targets ?? aimed);
  return performItem(
    spell,
    { model, targets },
    {
      ...source,
      cost: nonZero([{ path: "spellPoints.value", delta: -cost }]),
      extras: castingRolls(model, spell, pumps),
    },
  );
}

export const castSpell = (model: FighterModel | null, spell: SpellModel, options?: UseOptions): Posted =>
  act<FighterModel, CastChoices>({
    kind: "check",
    model,
    subject: spell.parent,
    options,
    alwaysAsks: !isOnCaster(spell) && isUnclear(spell, options),
    ask: askToCast,
    post,
  });
