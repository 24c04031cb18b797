import { type CreditRoll, rollCredits, spellPointGain } from "../../rules/chaos/advancement";
import { sum } from "../../rules/numbers";
import { update } from "../../platform/documents";
import { rollAll } from "../../platform/library";
import { modelOf } from "../../platform/model";
import type { AnyRoll } from "../../platform/roll";
import { refuse, t } from "../../platform/text";
import { type CardRow, postCard, storedRow } from "../../ui/report-card";
import { askParty } from "../../party/ask";
import { CharacterModel } from "../models/character";
import { SkillModel } from "../models/skill";
import { text } from "../creation/items";

/** Foundry rolls no more dice than this at once. Any further credits wait for the next time. */
const MOST_DICE = 999;

/** It starts from the actor, whose models are made anew with each change. */
const credited = (actor: Actor): SkillModel[] =>
  (modelOf(actor, CharacterModel)?.itemsOf(SkillModel) ?? []).filter(
    ({ credits, kind }) => credits && kind !== "basic",
  );

const rollsText = (rolls: CreditRoll[]): string =>
  rolls.map(({ roll, against }) => text("rolled", { roll, against })).join(", ");

/** Each new level of Magic adds Power + 1d6. */
async function gainSpellPoints(model: CharacterModel, levels: number, dice: AnyRoll[]): Promise<CardRow> {
  const { roll, results } = await rollAll(levels, 6);
  dice.push(roll);
  const { scores, spellPoints, spellPointsGained, parent } = model;
  const gain = sum(results.map((die) => spellPointGain(scores.power, die)));
  const row = {
    label: t("Pool.spellPoints"),
    value: `${spellPoints.max} → ${spellPoints.max + gain}`,
    detail: results.map((die) => text("spellPoints", { power: scores.power, die })).join(", "),
    notable: true,
  };
  const changes = {
    "system.spellPointsGained": spellPointsGained + gain,
    "system.spellPoints.value": spellPoints.value + gain,
  };
  return storedRow(row, update(parent, changes));
}

async function improve(skill: SkillModel, actor: Actor, dice: AnyRoll[]): Promise<CardRow[]> {
  const { parent: item, kind, level, currentBase: from, startingBase, credits } = skill;
  const { roll, results } = await rollAll(Math.min(credits, MOST_DICE), 100);
  dice.push(roll);
  const after = rollCredits({ kind, level, base: from, startingBase }, results);
  const levels = after.level - level;
  const gained = after.rolls.some(({ result }) => result !== "none");
  const value = levels
    ? text("levelNow", { from: level, level: after.level, base: after.base })
    : text(gained ? "baseNow" : "baseStays", { from, to: after.base });
  // A base that has not improved goes on following the characteristics.
  const system = {
    credits: credits - results.length,
    ...(gained && { base: after.base, level: after.level }),
  };
  const row = await storedRow(
    { label: item.name, value, detail: rollsText(after.rolls), notable: gained },
    update(item, { system }),
  );
  const caster = levels && skill.key === "magic" && !row.failed && modelOf(actor, CharacterModel);
  return caster ? [row, await gainSpellPoints(caster, levels, dice)] : [row];
}

/** Rolls the credits of those who have any, and tells it all on one card. */
export async function endAdventure(actors: Actor[]): Promise<unknown> {
  const members = actors.filter((actor) => credited(actor).length);
  if (!members.length) return refuse("Content.chaos.noCredits");
  const answer = await askParty({
    title: text("endAdventure"),
    confirm: text("rollCredits"),
    members,
    label: (actor) =>
      text("credits", { name: actor.name, count: sum(credited(actor).map(({ credits }) => credits)) }),
    values: {},
  });
  if (!answer) return null;

  const groups: { name: string; rows: CardRow[] }[] = [];
  const rolls: AnyRoll[] = [];
  for (const actor of answer.members) {
    const rows: CardRow[] = [];
    for (const skill of credited(actor)) rows.push(...(await improve(skill, actor, rolls)));
    if (rows.length) groups.push({ name: actor.name, rows });
  }
  if (!groups.length) return refuse("Content.chaos.noCredits");
  return postCard({ game: "chaos", title: text("endAdventure"), groups, rolls });
}
