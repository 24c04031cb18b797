// What a card says of an action against one target.
import { amountFor } from "../../rules/action";
import { immunitiesTo } from "../../rules/defenses";
import { t } from "../../platform/text";
import { conditionName } from "../../models/condition-text";
import { grantsAreOver } from "../../models/grants";
import { changeLines, termLines, type Figure, type Line, type RowContent } from "../../exchange";
import { defendedLines, immunityLines } from "../defenses";
import { chanceRollFor, hasPassed, wasAverted, type ActionState } from "./play";
import { hasEffect, type RolledAction } from "./prepare";
import { listText, takesDuration, testPhrase, timeText } from "./text";

/** The dice that were rolled once for every target. */
export const amountFigures = ({ damage, heal, wear }: RolledAction): Figure[] =>
  [damage, heal, wear].flatMap((amount) =>
    amount?.formula.includes("d")
      ? { for: "all", label: amount.formula, value: amount.total, tone: "die" }
      : [],
  );

/** Such as "7 damage". Blank where the action has neither damage nor healing. */
export function amountsText(
  { damage, heal }: Pick<RolledAction, "damage" | "heal">,
  { result, ruling }: Partial<ActionState> = {},
): string {
  const share = result?.share ?? "all";
  const harm = ruling?.damage ?? damage?.total;
  if (share === "none") return "";
  const parts = [
    harm !== undefined && t("Card.damage", { damage: amountFor(harm, share) }),
    heal && t("Action.healing", { amount: amountFor(heal.total, share) }),
  ];
  return parts.filter(Boolean).join(", ");
}

const lastingText = (what: string, seconds: number): string =>
  t("Action.lasting", { what, time: timeText(seconds, CONFIG.time.roundTime) });

/** The conditions and effects that a target got, with how long they last. */
function grantedLines(
  { conditions = [], effects = [], light, time, repeats, damage }: RolledAction,
  state: ActionState,
): Line[] {
  // Only someone who is bleeding can be stabilized, and the card tells of that as their fate.
  const shown = conditions.filter(
    (id) =>
      id !== "stabilized" &&
      !state.defender?.switches[id] &&
      !immunitiesTo(state.result?.shrugged ?? [], id).length,
  );
  const names = [
    ...shown.filter(takesDuration).map(conditionName),
    ...effects.map(({ name, seconds }) => (seconds && !time ? lastingText(name, seconds) : name)),
    ...(light ? [t("Action.lit")] : []),
    ...(repeats && state.entry?.grants?.some(({ repeat }) => repeat)
      ? [t(damage ? "Action.hurtEachRound" : "Action.healedEachRound")]
      : []),
  ];
  if (state.result?.share !== "all") return [];
  const untimed = shown
    .filter((id) => !takesDuration(id))
    .map((id): Line => ({ for: "all", label: conditionName(id) }));
  if (!names.length) return untimed;
  const what = listText(names);
  const { defender, entry } = state;
  const isOver = !!defender && !!entry && grantsAreOver(defender, entry);
  if (!time) return [{ for: "all", label: isOver ? t("Action.over", { what }) : what }, ...untimed];
  return [{ for: "all", label: t(isOver ? "Action.lasted" : "Action.lasting", { what, time }) }, ...untimed];
}

/** What came before the test, and what the target's defenses did. */
function avoidanceLines(action: RolledAction, { result, answer, row, ruling }: ActionState): Line[] {
  const { exempt, defended, shrugged } = result ?? {};
  const averting = !ruling?.outcome && answer?.data.averting;
  const roll = (!exempt || exempt.reason === "chance") && !ruling?.outcome && chanceRollFor(action, row.uuid);
  const say = (key: string, values: Record<string, string | number> = {}): Line[] => [
    { for: "all", label: t(`Action.${key}`, { name: row.name, ...values }) },
  ];
  return [
    ...(roll ? say("chanceRolled", { roll, chance: action.chance ?? 100 }) : []),
    ...(averting
      ? say(averting.roll > averting.needs ? "metGaze" : "avertedGaze", { roll: averting.roll })
      : []),
    ...(exempt?.reason === "blind" ? say("cannotSee") : []),
    ...immunityLines(row.name, exempt?.by ?? shrugged),
    ...defendedLines(row.name, defended),
  ];
}

/** The conditions that it ended. */
const curedLines = ({ result }: ActionState): Line[] =>
  (result?.ending?.cured ?? []).map((id) => ({
    for: "all",
    label: t("Action.cured", { condition: conditionName(id).toLowerCase() }),
  }));

function sentenceKey({ test, frees }: RolledAction, state: ActionState): string {
  const passed = hasPassed(state);
  if (frees && state.status === "missed") return "isFree";
  if (frees) return passed ? "escapes" : state.status === "open" ? "mayEscape" : "staysHeld";
  if (state.status === "missed" || state.result?.exempt || wasAverted(state)) return "unaffected";
  if (test && passed !== null) return `${passed ? "passes" : "failsTest"}${test.isSave ? "Save" : ""}`;
  if (test && state.status === "open" && state.offers[0]?.id === "roll")
    return test.isSave ? "mustSave" : "mustRoll";
  const { attacker } = state.exchange;
  if (!attacker.uuid) return "titled";
  return attacker.uuid === state.row.uuid ? "uses" : "usesOn";
}

export function actionRowContent(action: RolledAction, state: ActionState): RowContent {
  const { answer, result, entry, defender, status, row } = state;
  const values = { test: action.test ? testPhrase(action.test) : "" };
  const sentence = { key: sentenceKey(action, state), values };
  const { roll, needs = "", terms = [] } = (hasPassed(state) !== null && answer?.data) || {};
  const passed = (status === "missed" && !action.frees) || hasPassed(state);
  const changes = status === "settled" ? changeLines(entry?.changes ?? [], defender) : [];
  const notes = [
    ...avoidanceLines(action, state),
    ...changes,
    ...curedLines(state),
    ...grantedLines(action, state),
  ];
  const isIdle =
    status === "settled" &&
    !!entry &&
    !entry.exception &&
    hasEffect(action) &&
    result?.share !== "none" &&
    !notes.length &&
    !entry.changes.length;
  if (result?.dead)
    notes.splice(0, notes.length, { for: "all", label: t("Harm.wasDead", { name: row.name }) });
  else if (result?.unneeded) notes.push({ for: "all", label: t("Action.notBleeding", { name: row.name }) });
  else if (result?.unable)
    notes.unshift({ for: "all", label: t(`Action.Unable.${result.unable}`, { name: row.name }) });
  else if (isIdle) notes.push({ for: "defender", label: t("Card.noChange") });
  const privateSentence = {
    key: sentence.key.startsWith("must") ? sentence.key : roll ? "hasRolled" : "target",
    values,
  };
  const didNothing =
    status === "missed" || result?.dead || (status === "settled" && entry?.exception === "unpaid");
  return {
    sentence: { ...sentence, result: didNothing ? "" : amountsText(action, state) },
    outcome:
      passed === null
        ? undefined
        : { label: t(passed ? "Action.passed" : "Action.failed"), kind: passed ? "safe" : "hit" },
    figures: roll
      ? [
          { for: "all", label: t("Action.rolled"), value: roll, tone: "die" },
          { for: "defender", label: t("Action.needs"), value: needs },
        ]
      : [],
    notes,
    details: roll ? termLines(terms, "", "defender", { label: t("Action.needs"), value: needs }) : [],
    ifPrivate: { sentence: privateSentence },
  };
}
