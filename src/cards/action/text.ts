// The words for the parts of an action: its test, its time and its lists.
import { inWholeUnits, type Action, type ActionTest } from "../../rules/action";
import { signed, t, tCount } from "../../platform/text";
import { GAMES } from "../../models/games";
import type { KnownTest } from "./rules";

export const listText = (parts: string[]): string =>
  new Intl.ListFormat(game.i18n.lang, { type: "conjunction" }).format(parts);

/** Whether a condition ends with an action's duration. */
export const takesDuration = (id: string): boolean =>
  !GAMES.some(({ conditions }) => conditions.some((one) => one.id === id && one.untimed));

/** Such as "Save against Poison" or "Climbing". */
const testName = ({ name, isSave, key }: KnownTest): string =>
  isSave && key !== "save" ? t("Action.saveAgainst", { name }) : name;

/** The same for the middle of a sentence. */
export const testPhrase = ({ name, isSave, key }: KnownTest): string =>
  isSave ? t(key === "save" ? "Action.aSave" : "Action.aSaveAgainst", { name }) : name;

/** Its name with its modifier, such as "Climbing −10". */
export const testTitle = (test: KnownTest & Pick<ActionTest, "modifier">): string =>
  test.modifier ? `${testName(test)} ${signed(test.modifier)}` : testName(test);

/** Such as "10 minutes". */
export function timeText(seconds: number, roundSeconds: number): string {
  const { count, unit } = inWholeUnits(seconds, roundSeconds);
  return tCount(`Time.${unit}`, count);
}

/** How long an action lasts, such as "1d6 hours". Blank if it has no end. */
export function durationText({ duration, seconds }: Action, roundSeconds: number): string {
  if (!duration) return seconds ? timeText(seconds, roundSeconds) : "";
  const { amount, unit } = duration;
  return amount.trim() === "1" ? tCount(`Time.${unit}`, 1) : t(`Time.${unit}`, { count: amount });
}

export const testOptions = (tests: KnownTest[]): { value: string; label: string }[] =>
  tests.map((test) => ({ value: test.key, label: testName(test) }));
