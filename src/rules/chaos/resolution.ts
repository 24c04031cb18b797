import { requireInteger } from "../arguments";
import { rating } from "./armor";
import type { AttackProfile, AttackRolls } from "./attack";
import { countedDice, splitDamage, totalDamage } from "./damage";
import {
  DEFENSE_FOR,
  defenseReason,
  defenseValue,
  usesBareRating,
  ratingOf,
  rollNeeded,
  type Defender,
  type DefenseReason,
} from "./defense";
import type { HouseRules } from "./house-rules";
import { backstabDamage } from "./skills";
import { backstabBar, immunity } from "./techniques";

export type AttackOutcome = "fumble" | "miss" | "hit" | "critical";

/** The defender's choice, and anything that the GM has ruled. */
export interface DefenderChoice {
  shield: boolean;
  hits?: boolean | null;
  total?: number | null;
}

/** One line of the working: a translation's key, and the numbers that it prints. */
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
  slain: boolean;
  bleeding: boolean;
  /** Whether the shield could have taken some of this. */
  mayShield: boolean;
  /** What befalls the attacker. `credit` is for the weapon's skill, or Magic. */
  notch: boolean;
  dropped: boolean;
  quills: number;
  credit: boolean;
  techniqueCredit: boolean;
}

/** One attack on one defender. It changes nothing, and builds its working only when given `steps`. */
export function resolveAttack(
  attack: AttackProfile,
  rolls: AttackRolls,
  defender: Defender,
  choice: DefenderChoice,
  rules: HouseRules,
  steps?: DamageStep[],
): AttackResult {
  const reason = defenseReason(attack, defender.facing, rules);
  const dv = defenseValue(defender, DEFENSE_FOR[reason], rules);
  const needed = rollNeeded({ av: attack.av, dv });
  const outcome = outcomeOf(reason === "automatic" ? null : (rolls.d20 ?? NaN), needed, choice.hits);
  const hit = outcome === "hit" || outcome === "critical";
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
    slain: false,
    bleeding: false,
    mayShield: false,
    notch: outcome === "critical" && attack.notches,
    dropped: outcome === "fumble" && attack.held,
    // A target chosen after the roll had no die rolled for its Quills, which then deal their least.
    quills: hit && attack.contact && defender.quills ? (rolls.quills ?? 1) : 0,
    credit: hit && attack.technique !== "assassination",
    techniqueCredit: false,
  };
  if (!hit) return result;

  const bareRating = usesBareRating(defender, rules);
  const shieldPoints = DEFENSE_FOR[reason] === "dv1" && !bareRating ? (defender.shield?.points ?? 0) : 0;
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
  steps?.push({
    key:
      outcome === "critical"
        ? outcome
        : attack.allActual
          ? "allActual"
          : attack.piercing
            ? "piercing"
            : "actual",
    values: { actual, total: result.total },
  });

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
  addSkills(result, attack, defender, steps);
  if (attack.technique === "assassination") assassinate(result, attack, rolls, defender, rules, steps);
  return result;
}

function outcomeOf(d20: number | null, needed: number, ruled: DefenderChoice["hits"]): AttackOutcome {
  if (d20 !== null) requireInteger("d20", d20, 1, 20);
  const hits = ruled ?? (d20 === null || d20 === 20 || (d20 > 1 && d20 >= needed));
  if (hits) return d20 === 20 ? "critical" : "hit";
  return d20 === 1 ? "fumble" : "miss";
}

/** The NPC armor rule: any rating stops the armor's whole share, and may drop by 1. */
function wearRating(
  result: AttackResult,
  share: number,
  attack: AttackProfile,
  { wear }: AttackRolls,
  { armor, shield }: Defender,
  steps?: DamageStep[],
): void {
  const critical = result.outcome === "critical";
  const current = ratingOf(armor, true) + ratingOf(shield, true);
  if (!current) {
    if (critical || !share) return;
    result.hp += share;
    steps?.push({ key: "overflow", values: { overflow: share } });
    return;
  }
  if (!critical) {
    if (share) steps?.push({ key: "ignored", values: { share } });
    if (wear === null || attack.piercing || attack.allActual) return;
    const original = rating(armor?.max ?? 0) + rating(shield?.max ?? 0);
    steps?.push({ key: wear > original ? "wearBeats" : "wearFails", values: { wear, original } });
    if (wear <= original) return;
  }
  if (ratingOf(armor, true)) result.armorRating = 1;
  else result.shieldRating = 1;
  steps?.push({ key: "ratingDrops", values: { from: current, to: current - 1 } });
}

function addSkills(
  result: AttackResult,
  attack: AttackProfile,
  defender: Defender,
  steps?: DamageStep[],
): void {
  const { mastery, technique, techniqueLevel } = attack;
  result.hp += mastery;
  if (mastery) steps?.push({ key: "mastery", values: { extra: mastery } });
  if (!technique) return;
  const bar = technique === "backstabbing" && backstabBar(attack.kind, DEFENSE_FOR[result.reason], defender);
  if (bar) {
    steps?.push({ key: `noBackstab.${bar}` });
    return;
  }
  const extra = technique === "backstabbing" ? backstabDamage(techniqueLevel) : techniqueLevel;
  result.hp += extra;
  result.techniqueCredit = true;
  steps?.push({ key: technique, values: { extra } });
}

function assassinate(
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
