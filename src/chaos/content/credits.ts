import { type CreditRoll, rollCredits, spellPointGain } from "../../rules/chaos/advancement";
import { sum } from "../../rules/numbers";
import { update } from "../../platform/documents";
import { rollAll } from "../../platform/library";
import { modelOf } from "../../platform/model";
import type { AnyRoll } from "../../platform/roll";
import { refuse, t } from "../../platform/text";
import { type CardRow, postCard, storedRow } from "../../ui/content/card";
import { askParty } from "../../ui/content/party";
import { CharacterModel } from "../models/character";
import { SkillModel } from "../models/skill";
import { text } from "./items";

/** Foundry rolls no more dice than this at once. Any further credits wait for the next time. */
const MOST_DICE = 999;

const credited = (model: CharacterModel): SkillModel[] =>
  model.itemsOf(SkillModel).filter(({ credits, kind }) => credits && kind !== "basic");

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

async function improve(skill: SkillModel, owner: CharacterModel, dice: AnyRoll[]): Promise<CardRow[]> {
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
  return levels && skill.key === "magic" && !row.failed
    ? [row, await gainSpellPoints(owner, levels, dice)]
    : [row];
}

/** Rolls the credits of those who have any, and tells it all on one card. */
export async function endAdventure(actors: Actor[]): Promise<unknown> {
  const members = actors
    .flatMap((actor) => modelOf(actor, CharacterModel) ?? [])
    .filter((model) => credited(model).length);
  if (!members.length) return refuse("Content.chaos.noCredits");
  const answer = await askParty({
    title: text("endAdventure"),
    confirm: text("rollCredits"),
    members,
    label: (model) =>
      text("credits", { name: model.parent.name, count: sum(credited(model).map(({ credits }) => credits)) }),
    values: {},
  });
  if (!answer) return null;

  const [groups, rolls]: [{ name: string; rows: CardRow[] }[], AnyRoll[]] = [[], []];
  for (const { parent } of answer.members) {
    // The models are made anew with each change, and the question may have stood for a while.
    const rows: CardRow[] = [];
    const model = () => modelOf(parent, CharacterModel) as CharacterModel;
    for (const skill of credited(model())) rows.push(...(await improve(skill, model(), rolls)));
    if (rows.length) groups.push({ name: parent.name, rows });
  }
  if (!groups.length) return refuse("Content.chaos.noCredits");
  return postCard({ game: "chaos", title: text("endAdventure"), groups, rolls });
}
