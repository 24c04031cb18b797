import {
  DEFENSE_FOR,
  fixedDamage,
  HOUSE_RULES,
  isHit,
  rating,
  type AttackRolls,
  type DamageStep,
  type ExplainedResult,
} from "../../rules/chaos";
import { printDice } from "../../rules/dice";
import { isUndone } from "../../rules/decision";
import { joined, t } from "../../platform/text";
import {
  costsStand,
  isWearOutdated,
  lossOf,
  termLines,
  type CardContent,
  type Figure,
  type Line,
  type RowContent,
  type Sentence,
} from "../../exchange";
import { defendedLines, defendedTerms } from "../../cards/defenses";
import { numberText } from "../text";
import { riskFacts } from "../play/backfire";
import { ChaosAttackRoll, ChaosDamageRoll } from "../play/rolls";
import { attackOn, type RolledBlow } from "../play/rows";
import { FighterModel } from "../models/fighter";
import { AttackExchange, type AttackState } from "./attack-exchange";
import { damageText, type HitSummary, type Wear } from "./hit-effect";
import { isMine } from "../../ui/cards/audience";

/** The d20 for everyone, and the AV for the attacker. Whoever is told the roll needed can do without the AV. */
function blowFigures({ rolls, attack }: RolledBlow, label: string, seesNeeds = false): Figure[] {
  if (rolls.d20 === null) return [];
  return [
    { for: "all", label, value: rolls.d20, tone: "die" },
    { for: "attacker", label: t("Chaos.Value.av"), value: numberText(attack.av), minor: seesNeeds },
  ];
}

const damageFigure = (value: number): Figure => ({
  for: "all",
  label: t("Chaos.Card.damage"),
  value,
  minor: true,
});

const earlyNotes = ({ early }: RolledBlow): Line[] =>
  early ? [{ for: "attacker", label: t("Chaos.Card.notReady", { round: early }) }] : [];

const misfitNotes = ({ misfit, name }: RolledBlow): Line[] =>
  misfit ? [{ for: "all", label: t(`Chaos.Sheet.${misfit}`, { name }), tone: "bad" }] : [];

/** The dice that only some defenders call for. */
const defenderDice = ({ wear = null, quills = null }: Partial<AttackRolls>): Line[] =>
  Object.entries({ wear, quillsDice: quills }).flatMap(([key, value]) =>
    value === null ? [] : { for: "all", label: t(`Chaos.Card.${key}`), value },
  );

/** How the AV and the damage add up. */
function blowDetails({ attack, rolls, terms, damageTerms, name }: RolledBlow): Line[] {
  const formula = printDice(attack.dice);
  const av = { label: t("Chaos.Card.avOf", { name }), value: numberText(attack.av) };
  return [
    ...(rolls.d20 === null ? [] : termLines(terms, "Chaos.Term", "attacker", av)),
    {
      for: "all",
      label: rolls.damage === null ? t("Chaos.Card.fixed", { formula }) : formula,
      value: rolls.damage ?? fixedDamage(attack.dice),
    },
    ...termLines(damageTerms, "Chaos.Term", "attacker"),
    { ...damageFigure(ChaosDamageRoll.of({ attack, rolls }).damage), strong: true },
    ...defenderDice(rolls),
  ];
}

function castNotes(card: AttackExchange): Line[] {
  const { cast, pointsSpent: cost } = card;
  if (!cast) return [];
  const { description = "", facts = [] } = cast;
  const lines = (all: typeof facts): Line[] =>
    all.map((one) => ({ for: "all", ...one, tone: one.tone || undefined }));
  const about: Line[] = description ? [{ for: "all", label: description, tone: "aside" }] : [];
  const spent: Line = { for: "attacker", label: t("Pool.spellPoints"), value: cost ? `−${cost}` : 0 };
  return [...about, ...lines(facts), ...(costsStand(card) ? [spent, ...lines(riskFacts(cast))] : [])];
}

/** The top of the card. It shows the dice of a single blow; a full attack shows them in its rows. */
function attackContent(card: AttackExchange): CardContent {
  const first = card.blowAt(0);
  const { attack, rolls } = first;
  const blows = card.allBlows;
  const { rules } = card.context;
  const usesTechnique =
    !first.automatic ||
    card.rows.some(
      ({ guard, withdrawn }) => guard && !withdrawn && attackOn(first, [], guard, rules).technique,
    );
  const single = blows.length === 1;
  const lands = card.rows.some(
    (row) => !row.withdrawn && (!row.uuid || isHit(card.resultWhenRolled({ row, ruling: null }))),
  );
  const damage = lands ? [damageFigure(ChaosDamageRoll.of({ attack, rolls }).damage)] : [];
  const kinds = [...new Map(blows.map((blow) => [blow.item, blow])).values()];
  const notes = new Map(kinds.flatMap(earlyNotes).map((line) => [line.label, line]));
  const seesNeeds = card.rows.every((row) => row.uuid && isMine(row.uuid));
  return {
    sentence: { key: single ? "attacksWith" : "attacksAlone" },
    subtitle: joined(
      !!first.thrown && t("Chaos.Card.thrown"),
      usesTechnique && attack.technique && t(`Chaos.Technique.${attack.technique}`),
      !!card.cast?.pumps && t("Chaos.Card.pumps", { pumps: card.cast.pumps }),
    ),
    figures: single ? [...blowFigures(first, t("Chaos.Card.roll"), seesNeeds), ...damage] : [],
    notes: [...notes.values(), ...kinds.flatMap(misfitNotes), ...castNotes(card)],
    details: single ? blowDetails(first) : [],
  };
}

/** One section of a row's content. */
type RowSection = Required<Pick<RowContent, "figures" | "notes" | "details">>;

/** Steps about the defender's armor, which only its owner sees. Everyone sees the others. */
const OF_ARMOR = ["shield", "armor", "overflow", "ignored", "wearBeats", "wearFails", "ratingDrops"];

/** Steps that are also shown outside the folded details. A key with a dot says why a technique failed. */
const NOTABLE = /\.|^(kill|drops|wear|ratingDrops)/;

const stepLine = ({ key, values }: DamageStep): Line => ({
  for: OF_ARMOR.includes(key) ? "defender" : "all",
  label: t(`Chaos.Step.${key}`, values),
});

function wearNotes({ kind, name, lost, left }: Wear): Line[] {
  if (!left) return [{ for: "defender", label: t("Chaos.Card.destroyed", { name }), tone: "bad" }];
  const [from, to] = [rating(left + lost), rating(left)];
  return from === to
    ? []
    : [{ for: "defender", label: name, value: `${t(`Chaos.Rating.${kind}`)} ${from} → ${to}` }];
}

const lossesOf = ({ hp, wear }: HitSummary): Figure[] => [
  lossOf(t("Chaos.Card.hp"), hp),
  ...wear.map(({ kind, lost }) => lossOf(t(`Chaos.Card.${kind}`), lost)),
];

function hitSection(
  { hp, wear, steps, defended }: HitSummary,
  name: string,
  isOutdated: boolean,
): RowSection {
  const lines = [...steps.map(stepLine), ...defendedTerms(defended)];
  return {
    figures: [],
    notes: [
      ...defendedLines(name, defended),
      ...(isOutdated ? [] : wear.flatMap(wearNotes)),
      ...steps.filter(({ key }) => NOTABLE.test(key)).map(stepLine),
    ],
    details: [...lines, { for: "defender", label: t("Chaos.Card.hpLost"), value: hp, strong: true }],
  };
}

/** What each answer would cost the defender as they are now. */
function answersSection(card: AttackExchange, state: AttackState, defender: FighterModel): RowSection {
  const notes = state.offers
    .filter(({ id }) => id === "shield" || id === "armor")
    .map(({ id, label }): Line => {
      const hit = card.resultNow(state, defender, id === "shield");
      const losses = (["hp", "shield", "armor"] as const).map(
        (key) => !!hit[key] && `${t(`Chaos.Card.${key}`)} −${hit[key]}`,
      );
      return { for: "defender", label, value: joined(...losses) };
    });
  return { figures: [], notes, details: [] };
}

/** Shows which DV applied, and why. The roll needed reveals both sides' numbers, so only an owner of both sees it. */
function defenseSection(
  card: AttackExchange,
  { row, answer }: AttackState,
  { reason, dv, needed, dvTerms }: ExplainedResult,
): RowSection {
  const defense = DEFENSE_FOR[reason];
  // Every blow of a full attack would give the same reason.
  const isFirst = card.rows.find(({ uuid }) => uuid === row.uuid)?.id === row.id;
  const why: Line[] = isFirst ? [{ for: "all", label: t(`Chaos.Reason.${reason}`, { name: row.name }) }] : [];
  if (defense === "none") return { figures: [], notes: [], details: why };
  const value = { label: t(`Chaos.Value.${defense}`), value: numberText(dv) };
  const terms = answer?.data.guard || !row.dvTerms.length ? dvTerms : row.dvTerms;
  const needs: Figure = { for: "defender", label: t("Chaos.Card.needs"), value: numberText(needed) };
  const seesNeeds = isMine(card.attacker.uuid);
  return {
    figures: [{ for: "defender", ...value, minor: seesNeeds }, ...(seesNeeds ? [needs] : [])],
    notes: [],
    details: [
      ...termLines(row.terms, "Chaos.Term", "attacker"),
      ...why,
      ...termLines(terms, "Chaos.Term", "defender", value),
    ],
  };
}

/** Shows the highest DV that an attack with no target would have hit. */
function noTargetSection(blow: RolledBlow): RowSection {
  const roll = ChaosAttackRoll.of(blow);
  const plain = roll.rolled > 1 && roll.rolled < 20;
  const figures: Figure[] = plain
    ? [{ for: "attacker", label: t("Chaos.Card.hitsDv"), value: numberText(roll.highestDv) }]
    : [];
  return { figures, notes: [], details: [] };
}

/** Shows what happens to the attacker: notches, a dropped weapon, Quills and credits. */
function attackerSection(card: AttackExchange, { row }: AttackState, rolled: ExplainedResult): RowSection {
  const { name, brittle, cutsShort, skill, techniqueSkill } = card.blowAt(row.blow);
  const notes = [
    rolled.notch && t(brittle ? "Chaos.Card.breaks" : "Chaos.Card.notch", { name }),
    rolled.dropped && t("Chaos.Card.dropped", { name }),
    cutsShort && t("Chaos.Card.cutShort", { name }),
    rolled.quills > 0 &&
      !row.withdrawn &&
      t("Chaos.Card.quills", { name: card.attacker.name, damage: rolled.quills }),
  ];
  const credited = [rolled.credit && skill, rolled.techniqueCredit && techniqueSkill].flatMap(
    (id) => (id && row.uuid && !row.withdrawn && card.attackerModel?.parent.items.get(id)?.name) || [],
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

/** `isDecided` is false for a row with no target, and for a hit that has been undone. */
function sentenceOf(
  { row, result: hit }: AttackState,
  rolled: ExplainedResult,
  isDecided: boolean,
): Sentence {
  const { outcome, total: damage } = rolled;
  const lands = isHit(rolled) || (!row.uuid && outcome !== "fumble");
  const natural = (outcome === "critical" || outcome === "fumble") && t(`Chaos.Card.${outcome}`);
  const steps = row.uuid ? (hit ?? rolled).steps : [];
  const result = [lands && damageText(damage, steps), natural].filter(Boolean).join(", ");
  if (!row.uuid) return { key: "attacksAlone", result };
  return { key: lands ? (isDecided ? "hits" : "attacks") : "misses", result };
}

function rowContent(card: AttackExchange, state: AttackState): RowContent {
  const { row, result, status, ruling } = state;
  const blow = card.blowAt(row.blow);
  const rolled = card.resultWhenRolled(state);
  const stands = !isUndone(state);
  const hit = isHit(rolled);
  const parts = [row.uuid ? defenseSection(card, state, rolled) : noTargetSection(blow)];
  if (card.blows.length > 1) {
    const figures = [
      ...blowFigures(blow, blow.name).slice(0, 1),
      ...(hit || !row.uuid ? [damageFigure(rolled.total)] : []),
    ];
    parts.unshift({ figures, notes: [], details: blowDetails(blow) });
  } else if (ruling && hit) parts.unshift({ figures: [damageFigure(rolled.total)], notes: [], details: [] });
  if (row.lateRolls) parts.push({ figures: [], notes: [], details: defenderDice(row.lateRolls) });
  // Only the defender's owners are shown these, and they cost the most to work out.
  if (status === "open" && state.defender instanceof FighterModel && isMine(row.uuid))
    parts.push(answersSection(card, state, state.defender));
  if (result) parts.push(hitSection(result, row.name, isWearOutdated(state)));
  if (stands && status !== "held" && (!row.withdrawn || card.blowStands(row.blow)))
    parts.push(attackerSection(card, state, rolled));

  const changedBy = HOUSE_RULES.filter(
    (rule) => row.uuid && [rolled, result].some((one) => one?.changedBy?.includes(rule)),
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
    sentence: sentenceOf(state, rolled, told),
    losses: result ? lossesOf(result) : [],
    figures: parts.flatMap(({ figures }) => figures),
    notes: parts.flatMap(({ notes }) => notes),
    details: [...parts.flatMap(({ details }) => details), ...house],
    ...(told && { outcome: { label: t(`Chaos.Outcome.${rolled.outcome}`), kind: hit ? "hit" : "safe" } }),
  };
}

/** The chat card of an attack. This file has what it shows, and `AttackExchange` what it does. */
export class ChaosAttackModel extends AttackExchange {
  override struckWith(row: AttackState["row"]): { natural: number | null; weapon: string } {
    const { rolls, item } = this.blowOf(row);
    return { natural: rolls.d20, weapon: item };
  }

  override describe(): CardContent {
    return attackContent(this);
  }

  override describeRow(state: AttackState): RowContent {
    return rowContent(this, state);
  }
}

declare module "../../exchange" {
  interface CardModels {
    chaosAttack: ChaosAttackModel;
  }
}
