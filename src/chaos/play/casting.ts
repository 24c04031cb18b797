// What every casting has, whether or not it attacks: a cost, warnings, and facts for its card.
import { castingFaults, pumpCount, SCHOOLS, type Gains } from "../../rules/chaos";
import { t, tCount } from "../../platform/text";
import { available } from "../../exchange";
import type { Preview } from "../../ui/dialog";
import type { FighterModel } from "../models/fighter";
import type { SpellModel } from "../models/spell";
import { castingOf, pumpsOf, type PumpChoices } from "./pumps";
import { gainsText, pumpProblem } from "./pumping";
import type { Cast } from "./rows";
import { type Fact, fact } from "./backfire";

/** Why a caster cannot cast with these pumps, so many times over, or null if they can. */
export function castProblem(
  caster: FighterModel,
  spell: SpellModel,
  choices: PumpChoices,
  times = 1,
): string | null {
  const problem = pumpProblem(spell, choices);
  if (problem) return problem;
  const cost = Math.max(1, times) * castingOf(spell, choices).cost;
  const left = Math.max(0, available(caster, { path: "spellPoints.value" }));
  return cost > left ? t("Chaos.Notice.noPoints", { name: spell.parent.name, cost, left }) : null;
}

/** What the rules hold against this casting. The table may allow it, so nothing is refused. */
function warningsOf(caster: FighterModel, spell: SpellModel): string[] {
  const own = caster.school;
  const armor = caster.armor?.points.max ?? 0;
  return castingFaults({ school: own, armor, magic: caster.race.magic }, spell.school).map((fault) =>
    t(`Chaos.Fault.${fault}`, {
      school: t(`Chaos.School.${spell.school}`),
      own: own ? t(`Chaos.School.${own}`) : "",
    }),
  );
}

/** A spell's range, duration, side effect and casting time, what its pumps add, and any warnings. */
export function spellFacts(caster: FighterModel, spell: SpellModel, gains: Gains): Fact[] {
  const minutes = (SCHOOLS[spell.school].minutesPerLevel ?? 0) * spell.level;
  const facts = [
    ...(["range", "duration", "sideEffect"] as const).map((key) =>
      fact(t(`Chaos.FIELDS.${key}.label`), spell.own[key]),
    ),
    fact(t("Chaos.Card.castingTime"), minutes ? tCount("Time.minutes", minutes) : ""),
    fact(t("Chaos.Card.pumped"), gainsText(gains)),
  ];
  return [
    ...facts.filter(({ value }) => value),
    ...warningsOf(caster, spell).map((text) => fact(text, "", "bad")),
  ];
}

/** What a dialog shows of a casting whose pumps have no `pumpProblem`. */
export function castPreview(
  caster: FighterModel,
  spell: SpellModel,
  choices: PumpChoices,
): Required<Omit<Preview, "problem">> {
  const { cost, gains, risk } = castingOf(spell, choices);
  const facts = spellFacts(caster, spell, gains).map(({ label, value }) =>
    value ? `${label}: ${value}` : label,
  );
  return {
    figures: [{ label: t("Chaos.FIELDS.cost.label"), value: String(cost) }],
    lines: [...(risk ? [t("Chaos.Options.risk", { ...risk })] : []), ...facts],
  };
}

/** Rolls the risk of a casting's pumps. `percent` rolls a d100 against a chance. */
export async function rollCast(
  spell: SpellModel,
  choices: PumpChoices,
  percent: (chance: number) => Promise<number>,
): Promise<Cast> {
  const { cost, risk } = castingOf(spell, choices);
  const pumps = pumpCount(pumpsOf(spell, choices));
  return { cost, pumps, risk: risk && { ...risk, roll: await percent(risk.chance) } };
}
