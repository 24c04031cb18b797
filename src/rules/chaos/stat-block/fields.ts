import { printDice, readDice } from "../../dice";
import { american, nameKey, titleCase } from "../../text/clean";
import { IS, type Pattern, pattern } from "../../text/stat-block";
import { type ArmorKey, ARMORS, type ShieldKey, SHIELDS } from "../armor";
import { CHARACTERISTICS, type Scores, TRAITS } from "../characteristics";
import { type RaceKey, RACES, type Size } from "../races";
import { type SkillKey, SKILLS } from "../skills";
import { type WeaponKey, WEAPONS } from "../weapons";

export interface Damage {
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
  damages: Damage[];
}

/** `key` names the published thing, if it is one. */
export type Possession = { name: string } & (
  | { type: "armor"; key?: ArmorKey; points: number }
  | { type: "shield"; key?: ShieldKey; points: number }
  | { type: "weapon"; key?: WeaponKey; damage: string; level?: number }
  | { type: "skill"; key: SkillKey; level?: number; base?: number }
);

export interface Field {
  stats?: Partial<Stats>;
  item?: Possession;
  /** The rating that the text gives for an armor or shield. */
  rating?: number;
}

const PART = "(?:\\d* ?d ?)?\\d+";
const DICE = `${PART}(?: ?[+-] ?${PART})*`;
const DAMAGE = `${DICE}(?: ?\\( ?actual(?: damage)? ?\\)| actual(?: damage)?)?`;
const NAME = "([^:()]{1,60}?)";
const NAMES = "[a-z ]+(?:/[a-z ]+)+";
const LEVEL = ` (?:level|lvl)${IS}(\\d+)`;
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

/** "2-12" is a range, and no sum. */
export function formula(text: string): string | undefined {
  const reading = readDice(text);
  return reading.ok && /d|^\d+$/i.test(text.trim()) ? printDice(reading.value) : undefined;
}

/** The key of a published table that this name spells. */
export function keyIn<Key extends string>(table: Record<Key, unknown>, name: string): Key | undefined {
  const wanted = nameKey(name);
  for (const key in table) if (key.toLowerCase() === wanted) return key;
  return undefined;
}

export const weaponKey = (name: string): WeaponKey | undefined =>
  keyIn(WEAPONS, name.replace(/^mattock$/i, "$& axe").replace(/^maul$/i, "$& hammer"));

export const scoreKey = (word: string): keyof Scores | undefined =>
  [...CHARACTERISTICS, ...TRAITS].find((key, index) =>
    [key, ABBREVIATIONS[index]].includes(word.toLowerCase()),
  );

const title = (name: string) => titleCase(american(name));
const titles = (list: string) => list.split("/").map((name) => title(name.trim()));
const optional = (digits?: string) => (digits ? Number(digits) : undefined);

function protection(text: string, unit?: string, given?: number, rating?: number): Field | undefined {
  const name = title(text);
  // The words before these describe the wearer.
  if (/ (with|in|wear\w+) /i.test(name)) return undefined;
  const material = name.replace(/ ?(armor|mail|shield)$/i, "");
  if (unit ? /s/i.test(unit) : /(shield|buckler)$/i.test(name)) {
    const key = keyIn(SHIELDS, material);
    const points = given ?? (key && SHIELDS[key]);
    return points === undefined ? points : { item: { type: "shield", name, key, points }, rating };
  }
  const key = keyIn(ARMORS, material);
  const points = given ?? (key && ARMORS[key]);
  return points === undefined ? points : { item: { type: "armor", name, key, points }, rating };
}

function weapon(name: string, dice?: string, level?: string): Field | undefined {
  const key = weaponKey(name);
  const damage = dice ? formula(dice) : key && WEAPONS[key].damage;
  if (!damage) return undefined;
  return { item: { type: "weapon", name: title(name), key, damage, level: optional(level) } };
}

function skill(name: string, level?: string, base?: string): Field | undefined {
  const key = keyIn(SKILLS, name);
  if (!key || key === "weapon") return undefined;
  return { item: { type: "skill", name: title(name), key, level: optional(level), base: optional(base) } };
}

function damages(list = "", names = ""): Field | undefined {
  const all = list.split("/").map((text) => ({
    damage: formula(text.replace(/\(? ?actual.*/i, "")) ?? "",
    actual: /actual/i.test(text),
  }));
  return all.every(({ damage }) => damage)
    ? { stats: { damages: all, ...(names && { attackNames: titles(names) }) } }
    : undefined;
}

function hitPoints([text = ""]: string[]): Field | undefined {
  // This game writes the fixed part first: 28+1d6.
  const hp = formula(text)?.replace(/^(.+)\+(\d+)$/, "$2+$1");
  return hp ? { stats: { hp } } : undefined;
}

export const PATTERNS: Pattern<Field>[] = [
  pattern(`(?:${HP})${IS}(${DICE})`, hitPoints),
  pattern(`(${DICE}) ?(?:${HP})`, hitPoints),
  ...Object.entries(NUMBERS).flatMap(([key, label]) => {
    const read = ([digits]: string[]) => ({ stats: { [key]: Number(digits) + 0 } });
    const value = key === "save" ? "(\\d+)(?: ?\\+)?" : "([+-]?\\d+)";
    return [pattern(`(?:${label})${IS}${value}`, read), pattern(`${value} ?(?:${label})`, read)];
  }),
  pattern(`([a-z]+)${IS}(\\d+(?:[.,]\\d(?![\\dd+]))?)(?: ?\\([+-]?\\d\\))?`, ([word = "", digits = ""]) => {
    const key = scoreKey(word);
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
  pattern(`${NAME} ?\\( ?(\\d+) ?([as])p(?:[ ,;/]+(\\d+) ?\\3r)? ?\\)`, ([name = "", points, unit, rating]) =>
    protection(name, unit, Number(points), optional(rating)),
  ),
  pattern(`${NAME} ?\\( ?(\\d+) ?([as])r[ ,;/]+(\\d+) ?\\3p ?\\)`, ([name = "", rating, unit, points]) =>
    protection(name, unit, Number(points), Number(rating)),
  ),
  pattern(
    `${NAME} ?\\( ?([as])p${IS}(\\d+)(?:[ ,;/]+\\2r${IS}(\\d+))? ?\\)`,
    ([name = "", unit, points, rating]) => protection(name, unit, Number(points), optional(rating)),
  ),
  pattern(`${NAME} ?\\( ?(?=\\d* ?d)(${DICE}) ?\\)(?:${LEVEL})?`, ([name = "", dice, level]) =>
    weapon(name, dice, level),
  ),
  pattern(
    `([a-z -]{3,30}?)(?:${LEVEL})?(?:${IS}\\(?(\\d+) ?%\\)?)?(?=\\.?$| and )`,
    ([name = "", level, base]) =>
      skill(name, level, base) ??
      (base ? undefined : (weapon(name, "", level) ?? (level ? undefined : protection(name)))),
  ),
];
