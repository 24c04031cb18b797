import { readNumber } from "../../numbers";
import { IS, type Pattern, pattern, DICE, diceFormula } from "../../text/patterns";
import { type Characteristic, CHARACTERISTICS, modifier, type Scores } from "../characteristics";
import { type RaceKey, RACES, type Size } from "../races";
import { keyIn } from "../../text/clean";
import { CONDITION, readDamages, readNames, type Routine } from "./attacks";
import { type ParsedPossession, POSSESSIONS } from "./possessions";

export interface Stats extends Scores, Routine {
  /** A number or a formula. */
  hp: string;
  av: number;
  ar: number;
  save: number;
  size: Size;
  race: RaceKey;
  undead: boolean;
}

export interface ChaosStat extends Partial<ParsedPossession> {
  stats?: Partial<Stats>;
  /** The text says more than `stats` holds. */
  hasMore?: boolean;
  /** The numbers that the text gives for one stat, the first of which is in `stats`. */
  readings?: Record<string, number[]>;
}

const NAMES = "[a-z ]+(?:/[a-z ]+)+";
const HP = "hit ?points?|hps?";
const EACH = "(?: each| apiece| ea\\b)?";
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
export const LABELS = { hp: HP, ...NUMBERS, weaponType: "weapon ?types?", damage: "damage|dmg" };
const ANY_LABEL = [...Object.values(LABELS), "size"].join("|");

/** Where a field of free text ends: with its clause, or at the next label. */
const END = `(?=\\.?$| (?:${ANY_LABEL})${IS}\\d| ${LABELS.weaponType}\\b)`;
const WORDS = `(?!${CONDITION})[a-z]{3}[a-z' -]*?`;
/** What the book adds to a value: "+ Furs" or "(special)". */
const REMARK = ` ?\\+ ?${WORDS}| ?\\( ?${WORDS} ?\\)`;
/** Other values for the same stat: "(8)", "/ 6" or "or 2". */
const OTHERS = "(?: ?\\( ?[+-]?\\d+\\+? ?\\)|(?: ?/ ?| or )[+-]?\\d+\\+?){1,4}";
const DAMAGE = `${DICE}(?: ?\\( ?actual(?: damage)? ?\\)| actual(?: damage)?)?`;

export const characteristicKey = (word: string): Characteristic | undefined =>
  CHARACTERISTICS.find((key, index) => [key, ABBREVIATIONS[index]].includes(word.toLowerCase()));

function damages([list = "", names = ""]: string[]): ChaosStat | undefined {
  const all = readDamages(list);
  const hasMore = all?.flat().some(({ rider }) => rider);
  return all && { stats: { damages: all, ...(names && { attackNames: readNames(names) }) }, hasMore };
}

function hitPoints([text = "", remark]: string[]): ChaosStat | undefined {
  // This game writes the fixed part first: 28+1d6.
  const hp = diceFormula(text)?.replace(/^(.+)\+(\d+)$/, "$2+$1");
  return hp ? { stats: { hp }, hasMore: !!remark } : undefined;
}

export const PATTERNS: Pattern<ChaosStat>[] = [
  pattern(`(?:${HP})${IS}(${DICE})(${REMARK})${END}`, hitPoints),
  pattern(`(?:${HP})${IS}(${DICE})${EACH}`, hitPoints),
  pattern(`(${DICE}) ?(?:${HP})${EACH}`, hitPoints),
  ...Object.entries(NUMBERS).flatMap(([key, label]) => {
    // Adding 0 turns -0 into 0.
    const read = ([digits]: string[]) => ({ stats: { [key]: Number(digits) + 0 } });
    const value = key === "save" ? "(\\d+)(?: ?\\+)?" : "([+-]?\\d+)";
    const readFirst = ([digits = "", others = ""]: string[]): ChaosStat => {
      const numbers = [digits, ...(others.match(/-?\d+/g) ?? [])].map((each) => Number(each) + 0);
      const usable = numbers.filter((number) => number <= 99 && number >= (key === "av" ? -99 : 0));
      const isOpen = usable.length > 1 && key !== "attackCount";
      return { ...read([digits]), hasMore: true, ...(isOpen && { readings: { [key]: usable } }) };
    };
    return [
      pattern(`(?:${label})${IS}${value}(${OTHERS}(?:${REMARK})?|${REMARK})${END}`, readFirst),
      pattern(`(?:${label})${IS}${value}`, read),
      pattern(`${value} ?(?:${label})`, read),
    ];
  }),
  pattern(
    `([a-z]+)${IS}(\\d+(?:[.,]\\d(?![\\dd+]))?)(?: ?\\(([+-]?\\d)\\))?`,
    ([word = "", digits = "", bonus]) => {
      const key = characteristicKey(word);
      const score = readNumber(digits) ?? 0;
      const hasMore = !!bonus && Number(bonus) !== modifier(Math.min(score, 99));
      return key && { stats: { [key]: score }, hasMore };
    },
  ),
  pattern(`(?:${LABELS.damage})${IS}(.+?)(?: ?\\((${NAMES})\\))?${END}`, damages),
  // With nothing but dice, any other field may follow.
  pattern(`(?:${LABELS.damage})${IS}(${DAMAGE}(?: ?/ ?${DAMAGE})*)(?: ?\\((${NAMES})\\))?`, damages),
  pattern(`attacks?${IS}(${NAMES})$`, ([names = ""]) => ({ stats: { attackNames: readNames(names) } })),
  pattern("undead", () => ({ stats: { undead: true } })),
  pattern(`${LABELS.weaponType}\\b${IS}([^:]+?)${END}`, ([names = ""]) => ({
    stats: { attackNames: readNames(names) },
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
