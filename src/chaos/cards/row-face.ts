import { DEFENSE_FOR, highestDv, HOUSE_RULES, isHit, type ExplainedResult } from "../../rules/chaos";
import { actorAt, owns } from "../../platform/documents";
import { t } from "../../platform/text";
import { termLines, type Figure, type Line, type RowContent } from "../../exchange/card-content";
import { FighterModel } from "../models/fighter";
import { numberText } from "../text";
import type { AttackState, ChaosAttackModel } from "./attack";
import { blowFigures, blowDetails, damageFigure } from "./attack-face";
import type { RolledBlow } from "../play/rows";
import { answersSection, hitSection, type RowSection } from "./wound-face";

/** Which DV it met, and why. What the die needed gives away both sides' numbers, so it is for who owns both. */
function defenseSection(
  card: ChaosAttackModel,
  { row }: AttackState,
  { reason, dv, needed }: ExplainedResult,
): RowSection {
  const defense = DEFENSE_FOR[reason];
  // Every blow of a full attack would give the same reason.
  const isFirst = card.rows.find(({ uuid }) => uuid === row.uuid)?.id === row.id;
  const why: Line[] = isFirst ? [{ for: "all", label: t(`Chaos.Reason.${reason}`, { name: row.name }) }] : [];
  if (defense === "none") return { figures: [], notes: why, details: [] };
  const value = { label: t(`Chaos.Value.${defense}`), value: numberText(dv) };
  const needs: Figure = { for: "defender", label: t("Chaos.Card.needs"), value: numberText(needed) };
  return {
    figures: [
      { for: "defender", ...value },
      ...(owns(game.user, actorAt(card.attacker.uuid)) ? [needs] : []),
    ],
    notes: [...why, ...termLines(row.terms, "Chaos.Term", "attacker")],
    details: termLines(row.dvTerms, "Chaos.Term", "defender", value),
  };
}

/** With no target, the table can still tell what it would have hit. */
function noTargetSection({ rolls: { d20: roll }, attack: { av } }: RolledBlow): RowSection {
  const plain = roll !== null && roll > 1 && roll < 20;
  const figures: Figure[] = plain
    ? [{ for: "attacker", label: t("Chaos.Card.hitsDv"), value: numberText(highestDv({ roll, av })) }]
    : [];
  return { figures, notes: [], details: [] };
}

/** What befalls the attacker, for as long as the row stands. */
function attackerSection(card: ChaosAttackModel, { row }: AttackState, rolled: ExplainedResult): RowSection {
  const { name, brittle, skill, techniqueSkill } = card.blowAt(row.blow);
  const notes = [
    rolled.notch && t(brittle ? "Chaos.Card.breaks" : "Chaos.Card.notch", { name }),
    rolled.dropped && t("Chaos.Card.dropped", { name }),
    rolled.quills > 0 && t("Chaos.Card.quills", { name: card.attacker.name, damage: rolled.quills }),
  ];
  const credited = [rolled.credit && skill, rolled.techniqueCredit && techniqueSkill].flatMap(
    (id) => (id && row.uuid && card.attackerModel?.parent.items.get(id)?.name) || [],
  );
  return {
    figures: [],
    notes: notes.flatMap((label): Line[] => (label ? [{ for: "all", label, tone: "bad" }] : [])),
    details: credited.map((name) => ({
      for: "attacker",
      label: t("Chaos.Card.credit", { name }),
      value: "+1",
    })),
  };
}

export function rowContent(card: ChaosAttackModel, state: AttackState): RowContent {
  const { row, result, status, attempt, answer, ruling } = state;
  const blow = card.blowAt(row.blow);
  const rolled = card.resultWhenRolled(state);
  const stands = !attempt || !!answer || !!ruling;
  const hit = isHit(rolled);
  const parts = [row.uuid ? defenseSection(card, state, rolled) : noTargetSection(blow)];
  if (card.blows.length > 1) {
    const figures = [
      ...blowFigures(blow, blow.name).slice(0, 1),
      ...(hit || !row.uuid ? [damageFigure(rolled.total)] : []),
    ];
    parts.unshift({ figures, notes: [], details: blowDetails(blow) });
  } else if (ruling && hit) parts.unshift({ figures: [damageFigure(rolled.total)], notes: [], details: [] });
  if (status === "open" && state.defender instanceof FighterModel)
    parts.push(answersSection(card, state, state.defender));
  if (result) parts.push(hitSection(result, row.name));
  if (stands) parts.push(attackerSection(card, state, rolled));

  const changedBy = HOUSE_RULES.filter(
    (rule) => row.uuid && [rolled, result].some((one) => one?.changedBy.includes(rule)),
  );
  const house = changedBy.map((rule): Line => ({
    for: "all",
    label: t("Chaos.Card.house", { rule: t(`Chaos.House.${rule}`) }),
    tone: "aside",
  }));
  const told = row.uuid
    ? stands || status === "missed"
    : rolled.outcome === "critical" || rolled.outcome === "fumble";
  return {
    figures: parts.flatMap(({ figures }) => figures),
    notes: [...parts.flatMap(({ notes }) => notes), ...house],
    details: parts.flatMap(({ details }) => details),
    ...(told && { outcome: { label: t(`Chaos.Outcome.${rolled.outcome}`), tone: hit ? "hit" : "safe" } }),
  };
}
