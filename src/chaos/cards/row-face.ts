import { DEFENSE_FOR, highestDv, HOUSE_RULES, isHit, type Resolution } from "../../rules/chaos";
import { actorAt, owns } from "../../platform/documents";
import { t } from "../../platform/text";
import { termLines, type Figure, type Line, type RowContent } from "../../exchange/card-content";
import { FighterModel } from "../models/fighter";
import { figure } from "../words";
import type { AttackState, ChaosAttackModel } from "./attack";
import { blowFigures, blowWorking, damageFigure } from "./attack-face";
import type { RolledBlow } from "../play/rows";
import { choiceFace, woundFace, type Part } from "./wound-face";

/** Which DV it met, and why. What the die needed gives away both sides' numbers, so it is for who owns both. */
function defenseFace(card: ChaosAttackModel, { row }: AttackState, { reason, dv, needed }: Resolution): Part {
  const defense = DEFENSE_FOR[reason];
  // Every blow of a full attack would give the same reason.
  const isFirst = card.rows.find(({ uuid }) => uuid === row.uuid)?.id === row.id;
  const why: Line[] = isFirst ? [{ for: "all", label: t(`Chaos.Reason.${reason}`, { name: row.name }) }] : [];
  if (defense === "none") return { figures: [], notes: why, details: [] };
  const value = { label: t(`Chaos.Value.${defense}`), value: figure(dv) };
  const needs: Figure = { for: "defender", label: t("Chaos.Card.needs"), value: figure(needed) };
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
function reachFace({ rolls: { d20: roll }, attack: { av } }: RolledBlow): Part {
  const plain = roll !== null && roll > 1 && roll < 20;
  const figures: Figure[] = plain
    ? [{ for: "attacker", label: t("Chaos.Card.hitsDv"), value: figure(highestDv({ roll, av })) }]
    : [];
  return { figures, notes: [], details: [] };
}

/** What befalls the attacker, for as long as the row stands. */
function attackerFace(card: ChaosAttackModel, { row }: AttackState, judged: Resolution): Part {
  const { name, brittle, skill, techniqueSkill } = card.blowAt(row.blow);
  const notes = [
    judged.notch && t(brittle ? "Chaos.Card.breaks" : "Chaos.Card.notch", { name }),
    judged.dropped && t("Chaos.Card.dropped", { name }),
    judged.quills > 0 && t("Chaos.Card.quills", { name: card.attacker.name, damage: judged.quills }),
  ];
  const credited = [judged.credit && skill, judged.techniqueCredit && techniqueSkill].flatMap(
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

export function rowFace(card: ChaosAttackModel, state: AttackState): RowContent {
  const { row, result, status, attempt, answer, ruling } = state;
  const blow = card.blowAt(row.blow);
  const judged = card.judge(state);
  const stands = !attempt || !!answer || !!ruling;
  const hit = isHit(judged);
  const parts = [row.uuid ? defenseFace(card, state, judged) : reachFace(blow)];
  if (card.blows.length > 1) {
    const figures = [
      ...blowFigures(blow, blow.name).slice(0, 1),
      ...(hit || !row.uuid ? [damageFigure(judged.total)] : []),
    ];
    parts.unshift({ figures, notes: [], details: blowWorking(blow) });
  } else if (ruling && hit) parts.unshift({ figures: [damageFigure(judged.total)], notes: [], details: [] });
  if (status === "open" && state.defender instanceof FighterModel)
    parts.push(choiceFace(card, state, state.defender));
  if (result) parts.push(woundFace(result, row.name));
  if (stands) parts.push(attackerFace(card, state, judged));

  const changedBy = HOUSE_RULES.filter(
    (rule) => row.uuid && [judged, result].some((one) => one?.changedBy.includes(rule)),
  );
  const house = changedBy.map((rule): Line => ({
    for: "all",
    label: t("Chaos.Card.house", { rule: t(`Chaos.House.${rule}`) }),
    tone: "aside",
  }));
  const told = row.uuid
    ? stands || status === "missed"
    : judged.outcome === "critical" || judged.outcome === "fumble";
  return {
    figures: parts.flatMap(({ figures }) => figures),
    notes: [...parts.flatMap(({ notes }) => notes), ...house],
    details: parts.flatMap(({ details: working }) => working),
    ...(told && { outcome: { label: t(`Chaos.Outcome.${judged.outcome}`), tone: hit ? "hit" : "safe" } }),
  };
}
