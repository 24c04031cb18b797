import {
  attackDice,
  circumstanceTerm,
  defenderAfter,
  defenseAgainst,
  defenseValue,
  techniqueObstacle,
  type AttackProfile,
  type AttackRolls,
  type Defender,
  type HouseRules,
  type Risk,
} from "../../rules/chaos";
import { printDice } from "../../rules/dice";
import { totalOf, type Term } from "../../rules/numbers";
import { isSameData } from "../../rules/same";
import { evaluate } from "../../platform/chat";
import { modelOf } from "../../platform/model";
import type { Target } from "../../platform/scene";
import type { RolledAction } from "../../cards/action/prepare";
import { rowFor, type CardRow } from "../../exchange";
import { FighterModel } from "../models/fighter";
import type { AttackChoices, PreparedBlow } from "./blow";
import { defenderOf, defenseTerms } from "./defender";
import { facingOf } from "./combat-history";
import { sourced } from "./sources";

export interface RolledBlow extends PreparedBlow {
  rolls: AttackRolls;
  /** What pays for the shot: true for its weapon's own count, or else one of its `ammoSources`. */
  ammo: boolean | string;
  /** One more notch breaks its weapon. */
  brittle: boolean;
  /** Its notch limit, if it is brittle and its stack has another to take its place. */
  breaksOneAt?: number;
  /** The round that its weapon should have waited for. */
  early: number | null;
  /** It dropped or broke its weapon, whose later blows in this full attack were not struck. */
  cutsShort?: true;
  /** What follows a hit. Only a weapon's first blow stores it, for all of that weapon's blows. */
  rider?: RolledAction;
}

/** One blow against one defender. */
export interface AttackRow extends CardRow {
  blow: number;
  /** What this defender does to the AV. */
  terms: Term[];
  /** The defender's numbers when the dice were rolled, so that later wear never turns a miss into a hit. */
  guard: Defender | null;
  /** How the DV adds up. Empty where those numbers tell it all, with no skill or effect to name. */
  dvTerms: Term[];
  /** The dice that only this defender calls for, if they became the target after the roll. */
  lateRolls: Partial<AttackRolls> | null;
}

export interface RowContext {
  attackerUuid: string;
  rules: HouseRules;
  /** The attacker is on foot, and has not overridden what a mounted target does to the AV. */
  onFoot: boolean;
}

export const isOnFoot = ({ mounted, againstRider }: AttackChoices): boolean =>
  !mounted && againstRider === undefined;

export const mountedTerms = ({ kind }: AttackProfile, { actor }: Target, onFoot: boolean): Term[] =>
  onFoot && actor.statuses.has("mounted") ? [circumstanceTerm("againstRider", kind)] : [];

/** A blow as it meets one defender: with what they do to the AV, and without an automatic technique that fails on them. */
export function attackOn(
  { attack, automatic }: PreparedBlow,
  terms: readonly Term[],
  defender: Defender,
  rules: HouseRules,
): AttackProfile {
  const fails = automatic && techniqueObstacle(attack, defender, rules);
  return { ...attack, av: attack.av + totalOf(terms), technique: fails ? null : attack.technique };
}

export const isFullAttack = (blows: RolledBlow[]): boolean => blows.length > 1 || !!blows[0]?.cutsShort;

/** The blows for the target at one place among several. A single blow attacks them all; a full attack takes them in turn. */
export const blowsFor = (blows: RolledBlow[], place: number, targets: number): [number, RolledBlow][] =>
  [...blows.entries()].filter(([index]) => !isFullAttack(blows) || index % targets === place);

/** Makes a row for each blow at a target. Each blow meets the armor that the earlier ones left. */
export function rowsAgainst(
  target: Target | null,
  blows: [index: number, blow: RolledBlow][],
  { attackerUuid, rules, onFoot }: RowContext,
): AttackRow[] {
  const model = modelOf(target?.actor, FighterModel);
  if (!target || !model)
    return blows.map(([blow]) => ({
      ...rowFor(),
      blow,
      terms: [],
      guard: null,
      dvTerms: [],
      lateRolls: null,
    }));
  const shield = model.automaticDefense ? model.automaticDefense !== "armor" : null;
  // Defenses decide no hit, so the card need not carry them.
  const { defenses: _, ...first } = defenderOf(model, facingOf(model, attackerUuid));
  let defender: Defender = first;
  return blows.map(([blow, rolled]) => {
    const { attack, rolls } = rolled;
    const terms = mountedTerms(attack, target, onFoot);
    const guard = defender;
    const defense = defenseAgainst(attack, guard, rules);
    defender = defenderAfter(attackOn(rolled, terms, guard, rules), rolls, guard, shield, rules);
    const named = sourced(model, defenseTerms(model, guard, defense, rules));
    const plain: Term[] = [];
    defenseValue(guard, defense, rules, plain);
    return {
      ...rowFor(target),
      blow,
      terms,
      guard,
      dvTerms: isSameData(named, plain) ? [] : named,
      lateRolls: null,
    };
  });
}

/** The rows of an attack: one for each blow at each of its targets, or for each blow alone if there is none. */
export function dealOut(blows: RolledBlow[], targets: Target[], context: RowContext): AttackRow[] {
  if (!targets.length) return rowsAgainst(null, [...blows.entries()], context);
  return targets.flatMap((target, place) =>
    rowsAgainst(target, blowsFor(blows, place, targets.length), context),
  );
}

/** Rolls the dice that a defender calls for and a blow lacks: for their Quills, and for an NPC's armor to wear. */
async function rollLate(
  { attack, rolls }: RolledBlow,
  target: Target,
  rules: HouseRules,
): Promise<AttackRow["lateRolls"]> {
  const model = modelOf(target.actor, FighterModel);
  const needed = model && attackDice(attack, defenderOf(model), rules);
  const late: Partial<AttackRolls> = {};
  for (const key of ["wear", "quills"] as const) {
    const dice = rolls[key] === null && needed?.[key];
    if (dice) late[key] = (await evaluate(new Roll(printDice(dice)), false)).total;
  }
  return Object.keys(late).length ? late : null;
}

export const withLateRolls = (blow: RolledBlow, late: AttackRow["lateRolls"]): RolledBlow => ({
  ...blow,
  rolls: { ...blow.rolls, ...late },
});

/** `rowsAgainst` for someone who becomes the target after the roll. */
export async function lateRowsAgainst(
  target: Target,
  blows: [index: number, blow: RolledBlow][],
  context: RowContext,
): Promise<AttackRow[]> {
  const late = await Promise.all(blows.map(([, blow]) => rollLate(blow, target, context.rules)));
  const completed = blows.map(([index, blow], place): [number, RolledBlow] => [
    index,
    withLateRolls(blow, late[place] ?? null),
  ]);
  return rowsAgainst(target, completed, context).map((row, place) => ({
    ...row,
    lateRolls: late[place] ?? null,
  }));
}

/** What casting a spell cost, hit or miss. */
export interface Cast {
  cost: number;
  pumps: number;
  risk: (Risk & { roll: number }) | null;
  /** What an attack's card says of its spell. A warning has the tone "bad". */
  facts?: { label: string; value: string; tone: "" | "bad" }[];
  description?: string;
}
