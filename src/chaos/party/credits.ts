import { type CreditRoll, rollCredits, spellPointGain } from "../../rules/chaos/advancement";
import { sum } from "../../rules/numbers";
import { update } from "../../platform/documents";
import { rollAll } from "../../platform/library";
import { modelOf } from "../../platform/model";
import type { AnyRoll } from "../../platform/roll";
import { refuse, t } from "../../platform/text";
import { type ReportRow, postReport, rowAfterWrite } from "../../ui/report-card";
import { askParty } from "../../party/ask";
import { CharacterModel } from "../models/character";
import { SkillModel } from "../models/skill";
import { toolText } from "../creation/items";

/** Foundry rolls no more dice than this at once. Any further credits wait for the next time. */
const MOST_DICE = 999;

/** The skills that have credits to roll. It takes the actor, because each update replaces the models. */
export const credited = (actor: Actor): SkillModel[] =>
  (modelOf(actor, CharacterModel)?.itemsOf(SkillModel) ?? []).filter(
    ({ credits, kind }) => credits && kind !== "basic",
  );

/** A percentage skill improves on a high roll, and a leveled one on a low roll. */
const rollsText = (kind: SkillModel["kind"], rolls: CreditRoll[]): string =>
  rolls.map(({ roll, against }) => toolText(`rolled.${kind}`, { roll, against })).join(" ");

/** Each new level of Magic adds Power + 1d6. */
async function gainSpellPoints(model: CharacterModel, levels: number, dice: AnyRoll[]): Promise<ReportRow> {
  const { roll, results } = await rollAll(levels, 6);
  dice.push(roll);
  const { scores, spellPoints, spellPointsGained, parent } = model;
  const gain = sum(results.map((die) => spellPointGain(scores.power, die)));
  const row = {
    label: t("Pool.spellPoints"),
    value: `${spellPoints.max} → ${spellPoints.max + gain}`,
    detail: results.map((die) => toolText("spellPoints", { power: scores.power, die })).join(", "),
    notable: true,
  };
  const changes = {
    "system.spellPointsGained": spellPointsGained + gain,
    "system.spellPoints.value": spellPoints.value + gain,
  };
  return rowAfterWrite(row, update(parent, changes));
}

async function improve(skill: SkillModel, actor: Actor, dice: AnyRoll[]): Promise<ReportRow[]> {
  const { parent: item, kind, level, currentBase: from, startingBase, credits } = skill;
  const { roll, results } = await rollAll(Math.min(credits, MOST_DICE), 100);
  dice.push(roll);
  const after = rollCredits({ kind, level, base: from, startingBase }, results);
  const levels = after.level - level;
  const gained = after.rolls.some(({ result }) => result !== "none");
  const value = levels
    ? toolText("levelNow", { from: level, level: after.level, base: after.base })
    : toolText(gained ? "baseNow" : "baseStays", { from, to: after.base });
  // Stores the base only if it improved, so that it otherwise keeps following the characteristics.
  const system = {
    credits: credits - results.length,
    ...(gained && { base: after.base, level: after.level }),
  };
  const row = await rowAfterWrite(
    { label: item.name, value, detail: rollsText(kind, after.rolls), notable: gained },
    update(item, { system }),
  );
  const caster = levels && skill.key === "magic" && !row.failed && modelOf(actor, CharacterModel);
  return caster ? [row, await gainSpellPoints(caster, levels, dice)] : [row];
}

/** Rolls the credits of the actors who have any, and reports the results on one card. */
export async function endAdventure(actors: Actor[]): Promise<unknown> {
  const members = actors.filter((actor) => credited(actor).length);
  if (!members.length) return refuse("Content.chaos.noCredits");
  const answer = await askParty({
    title: toolText("endAdventure"),
    confirm: toolText("rollCredits"),
    members,
    label: (actor) =>
      toolText("credits", { name: actor.name, count: sum(credited(actor).map(({ credits }) => credits)) }),
    values: {},
  });
  if (!answer) return null;

  const groups: { name: string; rows: ReportRow[] }[] = [];
  const rolls: AnyRoll[] = [];
  for (const actor of answer.members) {
    const rows: ReportRow[] = [];
    for (const skill of credited(actor)) rows.push(...(await improve(skill, actor, rolls)));
    if (rows.length) groups.push({ name: actor.name, rows });
  }
  if (!groups.length) return refuse("Content.chaos.noCredits");
  return postReport({ game: "chaos", title: toolText("endAdventure"), groups, rolls });
}
