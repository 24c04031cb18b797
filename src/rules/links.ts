// Reads the text of a journal link, such as [[/save poison -2 damage=2d6 half]].
import { TIME_UNITS, type Action } from "./action";
import { readNumber } from "./numbers";

export type LinkCommand = "check" | "save" | "damage" | "heal";

/**
 * With `party`, a GM's click is for the party whoever is targeted. `problem` names a translation under `Link`, which may
 * quote `word`.
 */
export type LinkReading =
  | { action: Action; party?: true }
  | { problem: "needsKey" | "needsDice" | "option" | "modifier" | "needsTest"; word: string };

const FLAGS = ["armor", "half", "party"];

/** Splits a link's text into its options, which are flags and name=value pairs, and the words that are left. */
function split(text: string): { options: Map<string, string>; rest: string } {
  const options = new Map<string, string>();
  const words = text
    .normalize("NFKC")
    .replace(/\s*=\s*/g, "=")
    .trim()
    .split(/\s+/);
  const rest = words.filter((word) => {
    const [name = "", value] = word.split("=");
    const isOption = value !== undefined || FLAGS.includes(name.toLowerCase());
    if (isOption) options.set(name.toLowerCase(), value ?? "");
    return !isOption;
  });
  return { options, rest: rest.join(" ") };
}

/** Reads "move silently -10" as a key and a modifier. */
function readTest(text: string): LinkReading {
  const [, key = text, signed] = /^(.*?)\s*([+\-−–]\s*\d[\d.,]*)$/.exec(text) ?? [];
  const modifier = signed ? readNumber(signed) : 0;
  if (modifier === null || !Number.isInteger(modifier) || Math.abs(modifier) > 999)
    return { problem: "modifier", word: signed ?? "" };
  return key
    ? { action: { test: { key, ...(modifier && { modifier }) } } }
    : { problem: "needsKey", word: "" };
}

function readMain(command: LinkCommand, text: string): LinkReading {
  if (command === "check" || command === "save")
    return readTest(command === "save" && !/\p{L}/u.test(text) ? `save ${text}`.trim() : text);
  return text ? { action: { [command]: text } } : { problem: "needsDice", word: "" };
}

/** The action of a link. Whether its key, dice, pool and conditions exist is for the game to say. */
export function readLink(command: LinkCommand, text: string): LinkReading {
  const { options, rest } = split(text);
  const reading = readMain(command, rest);
  if (!("action" in reading)) return reading;
  const { action } = reading;
  for (const [name, value] of options) {
    const unit = TIME_UNITS.find((one) => one === name);
    if (unit) action.duration = { amount: value, unit };
    else if (name === "damage" || name === "heal" || name === "pool") action[name] = value;
    else if (name === "condition") action.conditions = value.split(",");
    else if (name === "armor" && !value) action.armor = true;
    else if (name === "party" && !value) reading.party = true;
    else if (name !== "half" || value) return { problem: "option", word: value ? `${name}=${value}` : name };
    else if (action.test) action.test.onSuccess = "halves";
    else return { problem: "needsTest", word: name };
  }
  return reading;
}

/** Reads "3 Ash Wolf, Crag Bear scene=The Ford". A foe without a number is one, and the scene may be blank. */
export function readFight(text: string): { foes: { name: string; count: number }[]; scene: string } {
  const [list = "", scene = ""] = text.normalize("NFKC").split(/\bscene\s*=/i);
  const foes = list.split(",").flatMap((entry) => {
    const [, count = "1", name] = /^\s*(?:(\d+)\s*[x×]?\s+)?(\S.*?)\s*$/i.exec(entry) ?? [];
    return name ? { name, count: Number(count) } : [];
  });
  return { foes, scene: scene.trim() };
}
