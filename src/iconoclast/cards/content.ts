import { damageSteps } from "../../rules/iconoclast";
import { totalOf, type Term } from "../../rules/numbers";
import { t } from "../../platform/text";
import {
  termLines,
  type CardContent,
  type Figure,
  type Line,
  type RowContent,
  type Audience,
} from "../../exchange/card-content";
import { withTableNames, termsText } from "../play/options";
import type { IconAttackState, AttackResult, IconAttackData } from "./attack-data";

export const targetLines = (
  terms: readonly Term[],
  audience: Audience,
  label = t("Icon.Card.target"),
): Line[] => termLines(withTableNames(terms), "Icon.Term", audience, { label, value: totalOf(terms) });

/** The figures of a roll: the die, which everyone sees, and the target number, which only `audience` sees. */
export const rollFigures = (label: string, roll: number, target: number, audience: Audience): Figure[] => [
  { for: "all", label, value: roll, tone: "die" },
  { for: audience, label: t("Icon.Card.target"), value: target },
];

/** The attack's row if it has just one, in which case the card shows its target number beside the die. */
const onlyRow = ({ rows }: IconAttackData) => {
  const [first, ...others] = rows.filter(({ withdrawn, uuid }) => !withdrawn && (uuid || rows.length === 1));
  return others.length ? undefined : first;
};

export function attackContent(attack: IconAttackData): CardContent {
  const { roll, multiplier, maxDamage, multiplierName, situation } = attack;
  const { tens, uncapped, damage } = damageSteps({ roll, multiplier, maxDamage });
  const row = onlyRow(attack);
  const aim =
    situation?.aim &&
    situation.aim !== "torso" &&
    t("Icon.Card.aimed", { part: t(`Icon.Table.aim.${situation.aim}`) });
  const lands = attack.rows.some((one) => !one.withdrawn && roll <= attack.targetOf(one));
  const figures: Figure[] = rollFigures(
    t("Icon.Card.roll"),
    roll,
    row ? attack.targetOf(row) : 0,
    "attacker",
  ).slice(0, row ? 2 : 1);
  if (lands) figures.push({ for: "all", label: t("Icon.Card.damage"), value: damage, tone: "bad" });
  const lines: Line[] = [
    ...(row ? targetLines([...attack.terms, ...row.terms], "attacker") : []),
    ...termLines(attack.multiplierTerms, "Icon.Term", "attacker").map((line) => ({
      ...line,
      value: t("Icon.Card.toMultiplier", { bonus: line.value ?? 0 }),
    })),
    {
      for: "attacker",
      label: t(tens ? "Icon.Card.tens" : "Icon.Card.half", { tens, multiplier }),
      value: uncapped,
      strong: true,
    },
  ];
  if (damage < uncapped)
    lines.push({ for: "attacker", label: t("Icon.Card.capped"), value: damage, strong: true });
  return {
    subtitle: [multiplierName, aim, situation?.throughCover && t("Icon.Card.throughCover")]
      .filter(Boolean)
      .join(" · "),
    figures,
    notes: termLines(withTableNames(row?.terms ?? []), "Icon.Term", "attacker"),
    details: lines,
  };
}

function resultLines({ avoided, trauma, layers }: AttackResult, damage: number): Line[] {
  const stopped = layers.map(({ name, stopped, left }): Line => ({
    for: "defender",
    label: name ? t("Icon.Card.stopped", { name, left }) : t("Icon.Card.coverStopped"),
    value: `−${stopped}`,
  }));
  if (avoided) return stopped;
  return [
    { for: "defender", label: t("Icon.Card.damage"), value: damage },
    ...stopped,
    { for: "defender", label: t("Icon.Card.lost"), value: trauma, strong: true },
  ];
}

function outcomeOf(attack: IconAttackData, state: IconAttackState): RowContent["outcome"] {
  if (!attack.hits(state)) return { label: t("Icon.Outcome.miss"), tone: "safe" };
  if (state.status !== "settled") return undefined;
  if (state.result?.avoided)
    return {
      label: t(`Icon.Outcome.${state.answer?.choice === "deflect" ? "deflected" : "dodged"}`),
      tone: "safe",
    };
  return {
    label: t(state.answer?.choice === "absorb" ? "Icon.Outcome.absorbed" : "Icon.Outcome.hit"),
    tone: "hit",
  };
}

export function attackRowContent(attack: IconAttackData, state: IconAttackState): RowContent {
  const { row, answer, result } = state;
  const { roll, terms = [] } = answer?.data ?? {};
  const content: Required<Omit<RowContent, "outcome">> = { figures: [], notes: [], details: [] };
  if (!onlyRow(attack)) {
    const modifiers = row.terms.length ? ` (${termsText(row.terms)})` : "";
    content.notes.push({
      for: "attacker",
      label: `${t("Icon.Card.attackTarget")} ${attack.targetOf(row)}${modifiers}`,
    });
    content.details.push(
      ...targetLines([...attack.terms, ...row.terms], "attacker", t("Icon.Card.attackTarget")),
    );
  }
  if (answer && roll) {
    content.figures.push(
      ...rollFigures(
        t(`Icon.Answer.${answer.choice === "deflect" ? "deflect" : "dodge"}`),
        roll,
        totalOf(terms),
        "defender",
      ),
    );
    content.details.push(...targetLines(terms, "defender"));
  }
  if (result) {
    if (!result.avoided)
      content.figures.push({
        for: "defender",
        label: t("Pool.trauma"),
        value: result.trauma ? `−${result.trauma}` : 0,
        tone: "bad",
      });
    const broken = result.layers.filter(({ name, stopped, left }) => name && stopped && !left);
    content.notes.push(
      ...broken.map(({ name }): Line => ({ for: "defender", label: t("Icon.Card.broke", { name }) })),
    );
    content.details.push(...resultLines(result, attack.damageTo(state)));
  }
  return { ...content, outcome: outcomeOf(attack, state) };
}
