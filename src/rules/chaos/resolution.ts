import { requireInteger } from "../arguments";
import { nonZero, type Change } from "../changes";
import { defend, type Defended } from "../defenses";
import { diceCount } from "../dice";
import type { Term } from "../numbers";
import {
  defenseReason,
  techniqueObstacle,
  techniqueOf,
  type AttackProfile,
  type AttackRolls,
} from "./attack";
import { countedDice, splitDamage, totalDamage } from "./damage";
import {
  DEFENSE_FOR,
  defenseValue,
  rollNeeded,
  usesBareRating,
  type Defender,
  type DefenseReason,
} from "./defense";
import { HOUSE_RULES, type HouseRule, type HouseRules } from "./house-rules";
import { immunity } from "./skills";
import { wearRating } from "./wear-rating";

export type AttackOutcome = "fumble" | "miss" | "hit" | "critical";

/** The defender's choice, and anything that the GM has ruled. */
export interface DefenderChoice {
  shield: boolean;
  hits?: boolean | null;
  total?: number | null;
}

/** One line of the card's details: a key under `Chaos.Step`, and the numbers that it prints. */
export interface DamageStep {
  key: string;
  values?: Record<string, number>;
}

export interface AttackResult {
  outcome: AttackOutcome;
  reason: DefenseReason;
  dv: number;
  needed: number;
  total: number;
  /** What the defender loses. */
  hp: number;
  armor: number;
  shield: number;
  armorRating: number;
  shieldRating: number;
  /** Set if their defenses changed the loss of HP. */
  defended: Defended | undefined;
  slain: boolean;
  bleeding: boolean;
  /** Whether the shield could have taken some of this. */
  mayShield: boolean;
  /** What happens to the attacker. `credit` is for the weapon's skill, or Magic. */
  notch: boolean;
  dropped: boolean;
  quills: number;
  credit: boolean;
  techniqueCredit: boolean;
}

/** Works out one attack on one defender, and changes nothing. Pass `steps` to collect an explanation. */
export function resolveAttack(
  attack: AttackProfile,
  rolls: AttackRolls,
  defender: Defender,
  choice: DefenderChoice,
  rules: HouseRules,
  steps?: DamageStep[],
): AttackResult {
  const reason = defenseReason(attack, defender.facing, rules);
  const defense = DEFENSE_FOR[reason];
  const dv = defenseValue(defender, defense, rules);
  const needed = rollNeeded({ av: attack.av, dv });
  const outcome = outcomeOf(reason === "automatic" ? null : (rolls.d20 ?? NaN), needed, choice.hits);
  const hit = isHit({ outcome });
  const technique = techniqueOf(attack);
  const result: AttackResult = {
    outcome,
    reason,
    dv,
    needed,
    total: choice.total ?? totalDamage(attack, rolls),
    hp: 0,
    armor: 0,
    shield: 0,
    armorRating: 0,
    shieldRating: 0,
    defended: undefined,
    slain: false,
    bleeding: false,
    mayShield: false,
    notch: outcome === "critical" && attack.notches,
    dropped: outcome === "fumble" && attack.held,
    // Where no die was rolled for Quills, as in working out odds, they deal their least.
    quills: hit && attack.contact && defender.quills ? (rolls.quills ?? 1) : 0,
    credit: hit && !technique?.takesCredit,
    techniqueCredit: false,
  };
  if (!hit) return result;

  const bareRating = usesBareRating(defender, rules);
  const shieldPoints = defense === "dv1" && !bareRating ? (defender.shield?.points ?? 0) : 0;
  const { actual, share, shield, armor, overflow } = splitDamage({
    total: result.total,
    dice: countedDice(attack, rolls),
    armorPoints: defender.armor?.points ?? 0,
    shieldPoints: choice.shield ? shieldPoints : 0,
    piercing: attack.piercing,
    allActual: attack.allActual,
    natural20: outcome === "critical",
  });
  result.hp = actual;
  steps?.push({ key: splitKey(attack, outcome), values: { actual, total: result.total } });

  if (bareRating) wearRating(result, share, attack, rolls, defender, steps);
  else {
    result.mayShield = share > 0 && shieldPoints > 0;
    result.shield = shield;
    result.armor = armor;
    result.hp += overflow;
    if (shield) steps?.push({ key: "shield", values: { shield, left: shieldPoints - shield } });
    if (armor) steps?.push({ key: "armor", values: { armor, left: (defender.armor?.points ?? 0) - armor } });
    if (overflow) steps?.push({ key: "overflow", values: { overflow } });
  }
  addSkillDamage(result, attack, defender, rules, steps);
  applyDefenses(result, attack, defender);
  // Our ruling: a blow that defenses make harmless cannot kill outright.
  if (technique?.kills && result.techniqueCredit && result.defended?.to !== 0)
    rollToKill(result, attack, rolls, defender, rules, steps);
  return result;
}

/** The step that says why so much of the damage is actual. */
function splitKey({ allActual, piercing }: AttackProfile, outcome: AttackOutcome): string {
  if (outcome === "critical") return "critical";
  if (allActual) return "allActual";
  return piercing ? "piercing" : "actual";
}

/** `d20` is null for an attack that cannot miss. */
export function outcomeOf(d20: number | null, needed: number, ruled?: DefenderChoice["hits"]): AttackOutcome {
  if (d20 !== null) requireInteger("d20", d20, 1, 20);
  const hits = ruled ?? (d20 === null || d20 === 20 || (d20 > 1 && d20 >= needed));
  if (hits) return d20 === 20 ? "critical" : "hit";
  return d20 === 1 ? "fumble" : "miss";
}

function addSkillDamage(
  result: AttackResult,
  attack: AttackProfile,
  defender: Defender,
  rules: HouseRules,
  steps?: DamageStep[],
): void {
  const { mastery } = attack;
  result.hp += mastery;
  if (mastery) steps?.push({ key: "mastery", values: { extra: mastery } });
  const technique = techniqueOf(attack);
  if (!technique) return;
  const obstacle = techniqueObstacle(attack, defender, rules);
  if (obstacle) return void steps?.push({ key: obstacle });
  const extra = technique.damage(attack.techniqueLevel);
  result.hp += extra;
  result.techniqueCredit = true;
  steps?.push({ key: technique.id, values: { extra } });
}

/** Our ruling: they work on all that reaches HP, a skill's extra damage included. A part rounds down. */
function applyDefenses(result: AttackResult, { kinds, dice }: AttackProfile, { defenses }: Defender): void {
  if (!kinds || !defenses?.length) return;
  const defended = defend({ life: result.hp, dice: diceCount(dice), kinds }, defenses, Math.floor);
  if (!defended) return;
  result.defended = defended;
  result.hp = defended.to;
}

function rollToKill(
  result: AttackResult,
  { killChance: chance }: AttackProfile,
  rolls: AttackRolls,
  defender: Defender,
  rules: HouseRules,
  steps?: DamageStep[],
): void {
  const immune = immunity(defender);
  if (immune) {
    steps?.push({ key: `immune.${immune}` });
    return;
  }
  const roll = rolls.kill ?? NaN;
  requireInteger("kill", roll, 1, 100);
  const key = roll > chance ? "killFails" : rules.assassinationDrops ? "drops" : "kills";
  steps?.push({ key, values: { roll, chance } });
  result.slain = key === "kills";
  result.bleeding = key === "drops";
  if (result.bleeding) result.hp = Math.max(result.hp, defender.hp);
}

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

/** `resolveAttack` with its explanation, for a card. The forecast skips the explanation for speed. */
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
    if (!rules[rule]) return false;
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

/** A result's losses other than HP, as changes to a defender and to the suit and shield with these ids. */
export function lossChanges(result: AttackResult, worn: { armor?: string; shield?: string }): Change[] {
  const wear = (item: string | undefined, points: number, rating: number): Change[] =>
    item
      ? [
          { item, path: "points.value", delta: -points },
          { item, path: "ratingLost", delta: rating },
        ]
      : [];
  return nonZero([
    { path: "marks.slain", delta: Number(result.slain) },
    { path: "marks.bleeding", delta: Number(result.bleeding) },
    ...wear(worn.shield, result.shield, result.shieldRating),
    ...wear(worn.armor, result.armor, result.armorRating),
  ]);
}

/**
 * A copy of the defender after a blow, for the next blow of a full attack. If `shield` is null they have not
 * chosen yet, so this assumes the choice that leaves the better DV1.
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
  const [shielded, unshielded] = [after(true), after(false)];
  return defenseValue(unshielded, "dv1", rules) > defenseValue(shielded, "dv1", rules)
    ? unshielded
    : shielded;
}
