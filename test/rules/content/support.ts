import { readFileSync } from "node:fs";
import type { Parsed } from "../../../src/rules";

export const fixture = (name: string) =>
  readFileSync(new URL(`../../fixtures/import/${name}`, import.meta.url), "utf8");

export function accepted<Value>(result: Parsed<Value>) {
  if (!result.ok) throw new Error(`refused: ${JSON.stringify(result.problems)}`);
  return result;
}

export function refused(result: Parsed<unknown>) {
  if (result.ok) throw new Error(`accepted: ${JSON.stringify(result.value)}`);
  return result.problems;
}

export const keys = (notices: { key: string }[]) => notices.map(({ key }) => key);

/** Dice that fall as listed, over and over. */
export function scripted(...faces: number[]) {
  let next = 0;
  return () => faces[next++ % faces.length]!;
}

/** Ways of typing or copying that must change nothing. */
export const RETYPINGS: Record<string, (text: string) => string> = {
  "upper case": (text) => text.toUpperCase(),
  "lower case": (text) => text.toLowerCase(),
  "Windows line ends": (text) => text.replaceAll("\n", "\r\n"),
  "old Mac line ends": (text) => text.replaceAll("\n", "\r"),
  "blank lines": (text) => `\n\n${text.replaceAll("\n", "\n \n")}`,
  "doubled spaces": (text) => text.replaceAll(" ", "  "),
  "spaces around marks": (text) => text.replace(/[:,()+/]/g, " $& "),
  "no spaces after marks": (text) => text.replace(/([:,]) /g, "$1"),
  "tabs after colons": (text) => text.replace(/: ?/g, ":\t"),
  "an indented block": (text) => text.replace(/^/gm, "    "),
  "no-break spaces": (text) => text.replaceAll(" ", "\u00a0"),
  "invisible characters": (text) =>
    `\ufeff${text.replace(/[aeo]/g, "$&\u00ad").replace(/\d/g, "\u200b$&\u200d")}`,
  "ligatures and dashes": (text) => text.replaceAll("fl", "ﬂ").replaceAll("st", "ﬆ").replaceAll("-", "–"),
  "full-width forms": (text) =>
    text.replace(/[\d:,+]/g, (c) => String.fromCharCode(c.charCodeAt(0) + 0xfee0)),
  "British spelling": (text) => text.replace(/(armo)(r)/gi, "$1u$2"),
  "a closing period": (text) => `${text.trim()}.`,
};
