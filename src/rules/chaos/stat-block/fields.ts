import { IS, type Pattern, pattern, DICE, diceFormula } from "../../text/patterns";
import { type Characteristic, CHARACTERISTICS, type Scores } from "../characteristics";
import { type RaceKey, RACES, type Size } from "../races";
import { keyIn, americanTitle } from "../../text/clean";
import { type ParsedPossession, POSSESSIONS } from "./possessions";

export interface ParsedDamage {
  damage: string;
  /** All of it goes to HP. */
  actual: boolean;
}

export interface Stats extends Scores {
  /** A number or a formula. */
  hp: string;
  av: number;
  ar: number;
  save: number;
  size: Size;
  race: RaceKey;
  undead: boolean;
  attackCount: number;
  attackNames: string[];
  damages: ParsedDamage[];
}

export interface ChaosStat extends Partial<ParsedPossession> {
  stats?: Partial<Stats>;
}

const DAMAGE = `${DICE}(?: ?\\( ?actual(?: damage)? ?\\)| actual(?: damage)?)?`;
const NAMES = "[a-z ]+(?:/[a-z ]+)+";
const HP = "hit ?points?|hps?";
const NUMBERS = {
  av: "attack ?value|av",
  ar: "(?:natural )?(?:armou?r ?rating|ar)",
  save: "saving ?throws?|saves?",
  attackCount: "(?:(?:no\\.?|number|#) ?(?:of )?)?attacks?",
  speed: "speed|spd",
  power: "pow(?:er)?",
  luck: "luck",
};
const ABBREVIATIONS = ["str", "sta", "int", "ins", "dex", "awr"];
const ANY_LABEL = [HP, "damage", "size", ...Object.values(NUMBERS)].join("|");

export const characteristicKey = (word: string): Characteristic | undefined =>
  CHARACTERISTICS.find((key, index) => [key, ABBREVIATIONS[index]].includes(word.toLowerCase()));

const titles = (list: string) => list.split("/").map((name) => americanTitle(name.trim()));

function damages(list = "", names = ""): ChaosStat | undefined {
  const all = list.split("/").map((text) => ({
    damage: diceFormula(text.replace(/\(? ?actual.*/i, "")) ?? "",
    actual: /actual/i.test(text),
  }));
  return all.every(({ damage }) => damage)
    ? { stats: { damages: all, ...(names && { attackNames: titles(names) }) } }
    : undefined;
}

function hitPoints([text = ""]: string[]): ChaosStat | undefined {
  // This game writes the fixed part first: 28+1d6.
  const hp = diceFormula(text)?.replace(/^(.+)\+(\d+)$/, "$2+$1");
  return hp ? { stats: { hp } } : undefined;
}

export const PATTERNS: Pattern<ChaosStat>[] = [
  pattern(`(?:${HP})${IS}(${DICE})`, hitPoints),
  pattern(`(${DICE}) ?(?:${HP})`, hitPoints),
  ...Object.entries(NUMBERS).flatMap(([key, label]) => {
    const read = ([digits]: string[]) => ({ stats: { [key]: Number(digits) + 0 } });
    const value = key === "save" ? "(\\d+)(?: ?\\+)?" : "([+-]?\\d+)";
    return [pattern(`(?:${label})${IS}${value}`, read), pattern(`${value} ?(?:${label})`, read)];
  }),
  pattern(`([a-z]+)${IS}(\\d+(?:[.,]\\d(?![\\dd+]))?)(?: ?\\([+-]?\\d\\))?`, ([word = "", digits = ""]) => {
    const key = characteristicKey(word);
    return key && { stats: { [key]: Number(digits.replace(",", ".")) } };
  }),
  pattern(`(?:damage|dmg)${IS}(${DAMAGE}(?: ?/ ?${DAMAGE})*)(?: ?\\((${NAMES})\\))?`, ([list, names]) =>
    damages(list, names),
  ),
  pattern(`attacks?${IS}(${NAMES})$`, ([names = ""]) => ({ stats: { attackNames: titles(names) } })),
  pattern("undead", () => ({ stats: { undead: true } })),
  pattern(`weapon ?types?\\b${IS}([^:]+?)(?=\\.?$| (?:${ANY_LABEL})${IS}\\d)`, ([names = ""]) => ({
    stats: { attackNames: titles(names) },
  })),
  pattern(`size${IS}(small|man|medium|large)(?:e?r|[ -]sized?)?`, ([word = ""]) => ({
    stats: { size: /^s/i.test(word) ? "smaller" : /^l/i.test(word) ? "larger" : "man" },
  })),
  pattern(`(?:race${IS})?([a-z-]+)(?: npc)?`, ([word = ""]) => {
    const race = keyIn(RACES, word);
    return race && { stats: { race } };
  }),
  ...POSSESSIONS,
];
