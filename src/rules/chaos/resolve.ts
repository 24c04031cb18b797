import type { Change } from "../ledger";
import type { Term } from "../numbers";
import type { AttackProfile, AttackRolls } from "./attack";
import { DEFENSE_FOR, defenseValue, type Defender } from "./defense";
import { HOUSE_RULES, type HouseRule, type HouseRules } from "./house-rules";
import { resolveAttack, type DefenderChoice, type AttackResult, type DamageStep } from "./resolution";

export interface ExplainedResult extends AttackResult {
  dvTerms: Term[];
  steps: DamageStep[];
  /** The house rules without which this would have gone differently. */
  changedBy: HouseRule[];
}

const CONSEQUENCES = [
  "outcome",
  "hp",
  "armor",
  "shield",
  "armorRating",
  "shieldRating",
  "slain",
  "bleeding",
] as const;

/** `strike` with its explanation, for a card. A simulation calls `strike` itself. */
export function explainAttack(
  attack: AttackProfile,
  rolls: AttackRolls,
  defender: Defender,
  choice: DefenderChoice,
  rules: HouseRules,
): ExplainedResult {
  const steps: DamageStep[] = [];
  const dvTerms: Term[] = [];
  const result = resolveAttack(attack, rolls, defender, choice, rules, steps);
  defenseValue(defender, DEFENSE_FOR[result.reason], rules, dvTerms);

  const changedBy = HOUSE_RULES.filter((rule) => {
    // Fixed damage leaves no dice to compare with, so it counts whenever it is dealt.
    if (rule === "fixedDamage") return rolls.damage === null && isHit(result);
    const without = resolveAttack(attack, rolls, defender, choice, { ...rules, [rule]: false });
    return CONSEQUENCES.some((key) => without[key] !== result[key]);
  });
  return { ...result, dvTerms, steps, changedBy };
}

export const isHit = ({ outcome }: Pick<AttackResult, "outcome">): boolean =>
  outcome === "hit" || outcome === "critical";

/** Takes a result's losses off a defender, in place, for playing a fight on plain data. */
export function applyLosses(defender: Defender, result: AttackResult): void {
  const { armor, shield } = defender;
  defender.hp -= result.hp;
  if (armor) {
    armor.points -= result.armor;
    armor.ratingLost += result.armorRating;
  }
  if (shield) {
    shield.points -= result.shield;
    shield.ratingLost += result.shieldRating;
  }
}

/** The same losses, but for HP, as changes to a defender and to the suit and shield with these ids. */
export function lossChanges(result: AttackResult, worn: { armor?: string; shield?: string }): Change[] {
  const wear = (item: string | undefined, points: number, rating: number): Change[] =>
    item
      ? [
          { item, path: "points.value", delta: -points },
          { item, path: "ratingLost", delta: rating },
        ]
      : [];
  return [
    { path: "marks.slain", delta: Number(result.slain) },
    { path: "marks.bleeding", delta: Number(result.bleeding) },
    ...wear(worn.shield, result.shield, result.shieldRating),
    ...wear(worn.armor, result.armor, result.armorRating),
  ].filter(({ delta }) => delta);
}

/**
 * The defender as the next blow of a full attack finds them. With `shield` null they have yet to choose, and get
 * the benefit of the doubt: whichever choice leaves the better DV1.
 */
export function defenderAfter(
  attack: AttackProfile,
  rolls: AttackRolls,
  defender: Defender,
  shield: boolean | null,
  rules: HouseRules,
): Defender {
  const after = (shield: boolean): Defender => {
    const { armor, shield: held } = defender;
    const next = { ...defender, armor: armor && { ...armor }, shield: held && { ...held } };
    applyLosses(next, resolveAttack(attack, rolls, defender, { shield }, rules));
    return next;
  };
  if (shield !== null) return after(shield);
  const [shielded, spared] = [after(true), after(false)];
  return defenseValue(spared, "dv1", rules) > defenseValue(shielded, "dv1", rules) ? spared : shielded;
}
