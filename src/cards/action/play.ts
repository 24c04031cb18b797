// Plays a rolled action against one target. A card of its own and an attack that carries one both go through here.
import type { ContestRoll, Share } from "../../rules/action";
import {
  exemptionOf,
  kindsOf,
  outcomeOf,
  type Body,
  type Exemption,
  type PlayedAction,
  type Subject,
} from "../../rules/action-outcome";
import { defensesAgainst, kindKeys, type Defended, type Defense } from "../../rules/defenses";
import { diceCount, readDice } from "../../rules/dice";
import { nonZero, type Change } from "../../rules/changes";
import type { Term } from "../../rules/numbers";
import { evaluate } from "../../platform/chat";
import { actorAt } from "../../platform/documents";
import { inOrder } from "../../platform/queue";
import type { AnyRoll } from "../../platform/roll";
import { joined, sumText, t } from "../../platform/text";
import type { ActorModel } from "../../models/actor";
import { gameOf } from "../../models/games";
import { sideOf } from "../../models/sides";
import type { AnswerOptions, CardRow, Offer, Effect, RowState } from "../../exchange";
import { gearMet, wearChanges, type GearMet } from "./gear";
import { endingOf, grantsOf, splitConditions, type Ending } from "./lasting";
import { hasEffect, type RolledAction } from "./prepare";
import { actionRules, type ArmorHit, type Attempt } from "./rules";

/** What a target's answer stores of its roll. */
export interface TestRoll extends ContestRoll {
  roll: number;
  needs: string;
  terms: Term[];
  credit?: string;
  /** Their try at avoiding a gaze. If it works, there is no other roll. */
  averting: { roll: number; needs: number };
}

type Inability = "dead" | "unconscious";

export interface ActionResult {
  share: Share;
  /** Why it passed the target by. */
  exempt?: Exemption;
  defended?: Defended;
  /** The defenses that kept conditions off. */
  shrugged?: Defense[];
  gear?: GearMet;
  ending?: Ending;
  /** It was only healing, and the target was dead. */
  dead?: true;
  /** It was only first aid, and the target was not bleeding. */
  unneeded?: true;
  /** Why the target made no roll. */
  unable?: Inability;
  /** The skill that a blind roll may have credited, so that the sheet does not give the roll away. */
  blind?: string[];
}

export type ActionState = RowState<CardRow, Partial<TestRoll>, ActionResult>;

/** Why a target cannot roll. Our ruling: the unconscious still save and endure, but use no skill. */
function inabilityOf({ test }: RolledAction, { dying }: ActorModel): Inability | null {
  if (!test) return null;
  return dying.dead ? "dead" : dying.unconscious && test.skill ? "unconscious" : null;
}

/** The target's try at the action's test. Null if there is nothing for them to roll. */
function attemptOf(action: RolledAction, defender: ActorModel | null): Attempt | null {
  const { test } = action;
  if (!test || !defender || inabilityOf(action, defender)) return null;
  const attempt = actionRules(defender.game).attempt(defender, test);
  return test.trained && attempt.isUntrained ? null : attempt;
}

/** `user` is whoever does the action. */
export const subjectOf = (model: ActorModel, user: Actor | null): Subject => ({
  defenses: model.defenses,
  isUndead: model.isUndead,
  isAlly: !!user && sideOf(user) === sideOf(model.parent),
  isBlind: model.parent.statuses.has("blind") || model.isDown,
});

/** What matters to an action of its target: as they are now or, for a ruling, as its row first met them. */
function subjectMet(
  action: RolledAction,
  { entry, attempt, exchange }: ActionState,
  model: ActorModel,
): Subject {
  // Only `actionEffect` stores it.
  const met = entry?.decision?.attempt === attempt && (entry.subject as Subject | undefined);
  if (met) return met;
  const now = subjectOf(model, actorAt(exchange.attacker.uuid));
  const keys = kindKeys([...kindsOf(action), ...(action.conditions ?? [])]);
  return { ...now, defenses: defensesAgainst(now.defenses, keys) };
}

export const chanceRollFor = ({ chanceRolls = [] }: RolledAction, uuid: string): number | undefined =>
  (chanceRolls.find(([target]) => target === uuid) ?? chanceRolls[0])?.[1];

/** The action as the rules take it against a target. Armor guards only life. `ruled` is the damage that the GM has set. */
export function playedOf(
  action: Omit<RolledAction, "text">,
  { pools }: ActorModel,
  ruled?: number | null,
): PlayedAction {
  const reading = readDice(action.damage?.formula ?? "");
  const damage = {
    total: ruled ?? action.damage?.total ?? 0,
    dice: reading.ok ? diceCount(reading.value) : 1,
  };
  return { ...action, damage, armor: action.armor && (!action.pool || action.pool === pools[0]) };
}

export function bodyOf(
  { damage }: Pick<RolledAction, "damage">,
  model: ActorModel,
  state: RowState | null,
): Body<ArmorHit> {
  const rules = actionRules(model.game);
  return {
    throughArmor: (total) => rules.throughArmor(state, model, { formula: damage?.formula ?? "0", total }),
    round: rules.roundWound,
  };
}

/** A GM who forces the outcome overrules it, and a target who has rolled is past it. */
const exemptionFor = (action: RolledAction, state: ActionState, model: ActorModel): Exemption | null =>
  state.ruling?.outcome || state.answer?.choice === "roll"
    ? null
    : exemptionOf(
        playedOf(action, model),
        subjectMet(action, state, model),
        chanceRollFor(action, state.row.uuid),
      );

const evasionOf = ({ gaze }: RolledAction, defender: ActorModel | null): number =>
  (gaze && defender && actionRules(defender.game).gazeEvasion?.(defender)) || 0;

/** Those of the holds that it frees from which are still on. */
const holdsLeft = ({ frees = [] }: RolledAction, { parent }: ActorModel): string[] =>
  frees.filter((id) => parent.appliedEffects.some((one) => one.id === id));

export function actionOffers(action: RolledAction, state: ActionState): Offer[] | null {
  const { defender, ruling, answer } = state;
  if (ruling?.outcome) return ruling.outcome === "miss" ? null : [];
  const roll = { id: "roll", label: t("Action.roll") };
  // An answer stays legal whatever becomes of the skill that it was rolled with.
  if (answer?.choice === "roll" && ((action.test && !action.test.trained) || action.gaze)) return [roll];
  if (action.frees && defender && !holdsLeft(action, defender).length) return null;
  if (defender && exemptionFor(action, state, defender)) return [];
  const [attempt, evasion] = [attemptOf(action, defender), evasionOf(action, defender)];
  if (!attempt && !evasion) return action.test && !defender ? [roll] : [];
  const hint = joined(
    evasion > 0 && t("Action.averts", { chance: evasion }),
    !!attempt && `${t("Action.needs")} ${attempt.needs}: ${sumText(attempt.terms, "")}`,
  );
  const chance = 1 - (1 - Math.min(1, evasion / 100)) * (1 - (attempt?.chance ?? 0));
  // In a contest, a sure success still has its margin to roll for.
  const isSure = chance === 0 || (chance === 1 && !action.test?.contest);
  return [{ ...roll, chance, hint, automatic: isSure || !!action.test?.secret }];
}

const hasAverted = ({ averting }: Partial<TestRoll> = {}): boolean =>
  !!averting && averting.roll <= averting.needs;

/** Rolls a target's test, after any field of theirs that is being saved. Averting their eyes comes first. */
export async function rollTest(
  action: RolledAction,
  { defender }: ActionState,
  { interactive, isStillOpen }: AnswerOptions,
): Promise<{ data: Partial<TestRoll>; rolls: AnyRoll[] } | null> {
  const attempt = defender && (await inOrder(defender.parent, () => attemptOf(action, defender.latest)));
  const evasion = evasionOf(action, defender?.latest ?? null);
  if ((!attempt && !evasion) || isStillOpen?.() === false) return null;
  const glance = evasion ? await evaluate(new Roll("1d100"), interactive) : null;
  const first = glance ? { averting: { roll: glance.total ?? 0, needs: evasion } } : {};
  const rolls: AnyRoll[] = glance ? [glance] : [];
  if (!attempt || hasAverted(first)) return { data: first, rolls };
  const roll = await evaluate(attempt.newRoll(), interactive);
  const { needs, terms, credit } = attempt;
  const data = {
    ...first,
    roll: roll.rolled,
    needs,
    terms,
    passed: roll.success,
    margin: roll.margin,
    credit,
  };
  // Dice on a message, or a credit on a sheet, would tell the players of a secret roll.
  if (action.test?.secret) return { data: { ...data, credit: undefined }, rolls: [] };
  return { data, rolls: [...rolls, roll] };
}

/** Whether the target passed, or averted their eyes in time. Null if they did not roll, or the GM forced the outcome. */
export const hasPassed = ({ answer, ruling }: ActionState): boolean | null =>
  ruling?.outcome ? null : hasAverted(answer?.data) || (answer?.data.passed ?? null);

export const wasAverted = ({ answer, ruling }: ActionState): boolean =>
  !ruling?.outcome && hasAverted(answer?.data);

/** Whether the target escaped, by their roll or by the GM's ruling. Null if neither has decided it. */
export const hasEscaped = (state: ActionState): boolean | null =>
  state.ruling?.outcome ? state.ruling.outcome === "miss" : hasPassed(state);

/** A target's roll as one side of a contest. A GM's ruling that spares them counts as the best that there is. */
export function contestRollOf(state: ActionState): ContestRoll {
  if (state.status === "missed") return { passed: true, margin: Infinity };
  return { passed: !!hasPassed(state), margin: Number(state.answer?.data.margin) };
}

/** Nothing for a pool that the actor lacks, such as a warrior's Spell Points. */
function poolChanges(model: ActorModel, pool: string, delta: number): Change[] {
  const change = { path: `${pool}.value`, delta };
  return delta && model.pools.includes(pool) ? [change, ...model.goesWith(change)] : [];
}

/** A loss, or a gain if negative, to the pool that an action names. */
export const lossTo = ({ pool }: Pick<RolledAction, "pool">, model: ActorModel, loss: number): Change[] =>
  !pool || pool === model.pools[0] ? model.harm(loss) : poolChanges(model, pool, -loss);

/** Whether an action gives a condition or an effect that lets someone live further below 0. */
const toughens = ({ conditions = [], effects = [] }: RolledAction, model: ActorModel): boolean =>
  [...effects, ...(gameOf(model)?.conditions.filter(({ id }) => conditions.includes(id)) ?? [])].some(
    ({ changes }) =>
      changes?.some(({ key, value }) => key === `system.${model.deathScorePath}` && Number(value) > 0),
  );

/**
 * Why an action would do nothing for a target: it only stabilizes and they do not bleed, or they are dead and its
 * healing or its bonus would raise them.
 */
export function wasteOf(action: RolledAction, model: ActorModel): "dead" | "unneeded" | null {
  const [{ heal, damage, conditions = [], ends }, { dying }] = [action, model];
  if (dying.dead && ((heal && !damage) || (toughens(action, model) && !ends?.includes("dead"))))
    return "dead";
  const isFirstAid =
    conditions.includes("stabilized") &&
    !hasEffect({ ...action, conditions: conditions.filter((id) => id !== "stabilized") });
  return isFirstAid && !dying.bleeding ? "unneeded" : null;
}

function effectOn(
  subject: Subject,
  action: RolledAction,
  state: ActionState,
  model: ActorModel,
): Effect<ActionResult> {
  const exempt = exemptionFor(action, state, model);
  if (exempt) return { result: { share: "none", exempt }, changes: [] };
  const [passed, rules] = [hasPassed(state), actionRules(model.game)];
  const outcome = outcomeOf(
    playedOf(action, model, state.ruling?.damage),
    subject,
    { passed, averted: wasAverted(state) },
    bodyOf(action, model, state),
  );
  const { share, hit, defended, shrugged } = outcome;
  const { credit = "" } = state.answer?.data ?? {};
  const credited = (passed && rules.creditChanges?.(credit)) || [];
  const unable = passed === null && !state.ruling?.outcome && inabilityOf(action, model);
  const result = {
    share,
    ...(defended && { defended }),
    ...(shrugged.length > 0 && { shrugged }),
    ...(unable && { unable }),
    ...(credit && state.exchange.parent.blind && { blind: [credit] }),
  };
  const waste = wasteOf(action, model);
  if (waste) return { result: { ...result, [waste]: true }, changes: [] };
  if (action.frees) return { result, changes: credited, ends: passed ? holdsLeft(action, model) : [] };
  if (!hasEffect(action) && typeof state.ruling?.damage !== "number") return { result, changes: credited };

  const healed = lossTo(action, model, -outcome.heal);
  const lasting = share === "all" ? { ...action, conditions: outcome.conditions } : {};
  const { changes: marks, statuses } = splitConditions(model, lasting, healed);
  const harmed = [...lossTo(action, model, outcome.loss), ...(hit?.changes ?? [])];
  // A ruling finds the gear and the conditions as this row first did. Only this function stores its results.
  const earlier = (state.entry?.decision?.attempt === state.attempt ? state.entry.result : {}) as
    Partial<ActionResult> | undefined;
  const gear = earlier?.gear ?? gearMet(action, model);
  const ending = share === "all" && action.ends ? (earlier?.ending ?? endingOf(action, model)) : undefined;
  const worn = [
    ...wearChanges(gear?.layers ?? [], outcome.wear),
    ...((share === "all" && gear?.notch) || []),
  ];
  return {
    result: { ...result, gear, ending },
    armor: hit?.armor,
    changes: nonZero([...harmed, ...healed, ...worn, ...(ending?.changes ?? []), ...marks, ...credited]),
    grants:
      share === "all" ? grantsOf(action, model, { statuses, shrugged: shrugged.length > 0 }, state) : [],
    ends: ending?.effects,
  };
}

export function actionEffect(
  action: RolledAction,
  state: ActionState,
  model: ActorModel,
): Effect<ActionResult> {
  const subject = subjectMet(action, state, model);
  return { ...effectOn(subject, action, state, model), subject };
}
