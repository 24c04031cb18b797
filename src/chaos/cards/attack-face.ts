import { fixedDamage, isHit, totalDamage } from "../../rules/chaos";
import { printDice } from "../../rules/dice";
import { t } from "../../platform/text";
import { termLines, type CardContent, type Figure, type Line } from "../../exchange/card-content";
import { numberText, joined } from "../text";
import type { ChaosAttackModel } from "./attack";
import { backfireOf, type Cast } from "./costs";
import type { RolledBlow } from "../play/rows";

/** The terms that the sheet's own AV already shows. The rest are worth a line in view. */
const EVERYDAY = ["level", "av", "dexterity", "race", "weapon"];

/** The d20 for everyone, and the AV for the attacker. */
export function blowFigures({ rolls, attack }: RolledBlow, label: string): Figure[] {
  if (rolls.d20 === null) return [];
  return [
    { for: "all", label, value: rolls.d20, tone: "die" },
    { for: "attacker", label: t("Chaos.Value.av"), value: numberText(attack.av) },
  ];
}

export const damageFigure = (value: number): Figure => ({ for: "all", label: t("Chaos.Card.damage"), value });

function blowNotes({ terms, early, rolls }: RolledBlow): Line[] {
  const modifiers = rolls.d20 === null ? [] : terms.filter(({ key }) => !EVERYDAY.includes(key));
  return [
    ...termLines(modifiers, "Chaos.Term", "attacker"),
    ...(early ? [{ for: "attacker" as const, label: t("Chaos.Card.notReady", { round: early }) }] : []),
  ];
}

/** How the AV and the damage add up. */
export function blowDetails({ attack, rolls, terms, damageTerms, name }: RolledBlow): Line[] {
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
    { ...damageFigure(totalDamage(attack, rolls)), strong: true },
    ...(rolls.wear === null ? [] : [{ for: "all" as const, label: t("Chaos.Card.wear"), value: rolls.wear }]),
  ];
}

function castNotes(cast: Cast | null): Line[] {
  if (!cast) return [];
  const { cost, risk } = cast;
  const damage = backfireOf(cast);
  const notes: Line[] = [{ for: "attacker", label: t("Pool.spellPoints"), value: cost ? `−${cost}` : 0 }];
  if (risk)
    notes.push({ for: "all", label: t("Chaos.Card.risk", { chance: risk.chance }), value: risk.roll });
  if (damage !== null) notes.push({ for: "all", label: t("Chaos.Card.backfire", { damage }), tone: "bad" });
  return notes;
}

/** A single blow's dice head the card. Those of a full attack stand in its rows. */
export function attackContent(card: ChaosAttackModel): CardContent {
  const first = card.blowAt(0);
  const { attack, rolls } = first;
  const blows = card.blows.map((_, index) => card.blowAt(index));
  const single = blows.length === 1;
  const lands = card.rows.some(
    (row) => !row.withdrawn && (!row.uuid || isHit(card.resultWhenRolled({ row, ruling: null }))),
  );
  const damage = lands ? [damageFigure(totalDamage(attack, rolls))] : [];
  const kinds = [...new Map(blows.map((blow) => [blow.item, blow])).values()];
  const notes = new Map(kinds.flatMap(blowNotes).map((line) => [line.label, line]));
  return {
    subtitle: joined(
      attack.technique && t(`Chaos.Technique.${attack.technique}`),
      !!card.cast?.pumps && t("Chaos.Card.pumps", { pumps: card.cast.pumps }),
    ),
    figures: single ? [...blowFigures(first, t("Chaos.Card.roll")), ...damage] : [],
    notes: [...notes.values(), ...castNotes(card.cast)],
    details: single ? blowDetails(first) : [],
  };
}
