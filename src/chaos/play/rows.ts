import {
  circumstanceTerm,
  defenderAfter,
  DEFENSE_FOR,
  defenseReason,
  type AttackProfile,
  type AttackRolls,
  type Defender,
  type HouseRules,
  type Risk,
} from "../../rules/chaos";
import { totalOf, type Term } from "../../rules/numbers";
import { modelOf } from "../../platform/model";
import type { Target } from "../../platform/scene";
import { rowFor, type TargetRow } from "../../exchange/model";
import { FighterModel } from "../models/fighter";
import type { PreparedBlow } from "./blow";
import { defenderOf, defenseTerms } from "./defender";
import { facingOf } from "./combat-history";

export interface RolledBlow extends PreparedBlow {
  rolls: AttackRolls;
  /** Its weapon counts ammunition. */
  ammo: boolean;
  /** One more notch breaks its weapon. */
  brittle: boolean;
  /** The round that its weapon should have waited for. */
  early: number | null;
}

/** One blow against one defender. */
export interface AttackRow extends TargetRow {
  blow: number;
  /** What this defender does to the AV. */
  terms: Term[];
  /** The defender's numbers when the dice were rolled, so that later wear never turns a miss into a hit. */
  guard: Defender | null;
  dvTerms: Term[];
}

export interface RowContext {
  attackerUuid: string;
  rules: HouseRules;
  /** The attacker is on foot, and has not overridden what a rider does to the AV. */
  onFoot: boolean;
}

const riderTerms = ({ kind }: AttackProfile, { actor }: Target, onFoot: boolean): Term[] =>
  onFoot && actor.statuses.has("mounted") ? [circumstanceTerm("againstRider", kind)] : [];

export const attackWith = (attack: AttackProfile, terms: readonly Term[]): AttackProfile => ({
  ...attack,
  av: attack.av + totalOf(terms),
});

/** Makes a row for each blow at a target. Each blow meets the armor that the earlier ones left. */
export function rowsAgainst(
  target: Target | null,
  blows: [index: number, blow: RolledBlow][],
  { attackerUuid, rules, onFoot }: RowContext,
): AttackRow[] {
  const model = modelOf(target?.actor, FighterModel);
  if (!target || !model)
    return blows.map(([blow]) => ({ ...rowFor(), blow, terms: [], guard: null, dvTerms: [] }));
  const shield = model.standing ? model.standing !== "armor" : null;
  let defender = defenderOf(model, facingOf(model, attackerUuid));
  return blows.map(([blow, { attack, rolls }]) => {
    const terms = riderTerms(attack, target, onFoot);
    const guard = defender;
    const defense = DEFENSE_FOR[defenseReason(attack, guard.facing, rules)];
    defender = defenderAfter(attackWith(attack, terms), rolls, guard, shield, rules);
    return { ...rowFor(target), blow, terms, guard, dvTerms: defenseTerms(model, guard, defense, rules) };
  });
}

/** What casting a spell cost, hit or miss. */
export interface Cast {
  cost: number;
  pumps: number;
  risk: (Risk & { roll: number }) | null;
}
