// Plays an action against one target, once the dice are known. The cards and the forecast both go through here.
import { amountFor, shareOf, type Action, type Share } from "./action";
import { defend, immunitiesTo, kindKey, type Defended, type Defense } from "./defenses";

/** An action with the dice that are rolled once for all of its targets. */
export interface PlayedAction extends Pick<
  Action,
  "test" | "armor" | "kinds" | "conditions" | "chance" | "spares" | "gaze"
> {
  /** `dice` is how many were rolled. */
  damage?: { total: number; dice: number };
  heal?: { total: number };
  wear?: { total: number };
}

/** What the rules need to know of a target. */
export interface Subject {
  defenses: readonly Defense[];
  isUndead: boolean;
  /** They are on the side of the action's user. */
  isAlly: boolean;
  isBlind: boolean;
}

/** Whoever resists poison also resists the damage that a failed save against it deals. */
export const kindsOf = ({ kinds = [], test }: Pick<Action, "kinds" | "test">): string[] =>
  test ? [...kinds, kindKey(test.key)] : kinds;

/** Why an action passes a target by, so that they roll nothing. */
export interface Exemption {
  reason: "spared" | "blind" | "immune" | "chance";
  by?: Defense[];
}

/** `chanceRoll` is the d100 for this target, if the action has a chance. */
export function exemptionOf(
  { spares, gaze, test, chance }: PlayedAction,
  { defenses, isUndead, isAlly, isBlind }: Subject,
  chanceRoll = 1,
): Exemption | null {
  if (spares?.includes(isUndead ? "undead" : "living") || (isAlly && spares?.includes("allies")))
    return { reason: "spared" };
  if (gaze && isBlind) return { reason: "blind" };
  const by = test && defenses.length ? immunitiesTo(defenses, test.key) : null;
  if (by?.length) return { reason: "immune", by };
  return chance !== undefined && chanceRoll > chance ? { reason: "chance" } : null;
}

/** How it went for a target who is not exempt. */
export interface Resistance {
  /** Null if they made no roll. */
  passed: boolean | null;
  /** They avoided a gaze by averting their eyes. */
  averted?: boolean;
}

/** How a game hurts this target. */
export interface Body<Hit extends { life: number }> {
  /** What an amount of damage takes from their life, and whatever else the game wants to know of it. */
  throughArmor(total: number): Hit;
  /** Rounds what a defense leaves. */
  round(amount: number): number;
}

export interface ActionOutcome<Hit> {
  share: Share;
  /** What they lose, after armor and defenses. */
  loss: number;
  /** Set if armor was met. */
  hit?: Hit;
  defended: Defended | null;
  heal: number;
  /** What only their armor loses. */
  wear: number;
  /** Those that they get. */
  conditions: readonly string[];
  /** The defenses that kept the others off. */
  shrugged: Defense[];
}

const NONE: readonly string[] = [];

// These two stand apart, as a closure in `outcomeOf` would cost a forecast time at every hit.
const gotten = (conditions: readonly string[], defenses: readonly Defense[]): string[] =>
  conditions.filter((id) => !immunitiesTo(defenses, id).length);

const immunitiesAmong = (conditions: readonly string[], defenses: readonly Defense[]): Defense[] =>
  conditions.flatMap((id) => immunitiesTo(defenses, id));

export function outcomeOf<Hit extends { life: number }>(
  action: PlayedAction,
  { defenses }: Subject,
  { passed, averted }: Resistance,
  body: Body<Hit>,
): ActionOutcome<Hit> {
  const { test, damage } = action;
  const share = averted ? "none" : shareOf(test ?? null, passed);
  const total = amountFor(damage?.total ?? 0, share);
  const hit = total && action.armor ? body.throughArmor(total) : undefined;
  const life = hit?.life ?? total;
  // Most targets have no defenses, and a forecast comes here for every hit.
  const hasDefenses = defenses.length > 0;
  const defended = hasDefenses
    ? defend({ life, dice: damage?.dice ?? 1, kinds: kindsOf(action) }, defenses, body.round)
    : null;
  const imposed = share === "all" ? (action.conditions ?? NONE) : NONE;
  return {
    share,
    loss: defended?.to ?? life,
    hit,
    defended,
    heal: amountFor(action.heal?.total ?? 0, share),
    wear: amountFor(action.wear?.total ?? 0, share),
    conditions: hasDefenses ? gotten(imposed, defenses) : imposed,
    shrugged: hasDefenses ? immunitiesAmong(imposed, defenses) : [],
  };
}
