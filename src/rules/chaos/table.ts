import { type CellReader, choice, list, number, yesNo } from "../table/cells";
import { description, nameColumn, optional, required } from "../table/columns";
import { readTable, type ParsedTable } from "../table/read";
import type { Parsed } from "../text/notice";
import { diceFormula } from "../text/patterns";
import type { Characteristic } from "./characteristics";
import { characteristicKey } from "./stat-block/fields";

const damage: CellReader<string> = (cell) => {
  const value = diceFormula(cell);
  return value ? { value } : { key: "notDice" };
};

const characteristics = list<Characteristic>((word) => {
  const value = characteristicKey(word);
  return value ? { value } : { key: "notBase" };
});

/** "STR+INT", "DEX x2" or, for a leveled skill, "(STR+DEX) x2". */
const startingBase: CellReader<{ from: Characteristic[]; doubled: boolean }> = (cell, style) => {
  const twice = /^2 ?[x*] ?| ?[x*] ?2$/i;
  const reading = characteristics(cell.replace(twice, "").replace(/[()%]/g, ""), style);
  if ("key" in reading) return reading;
  const from = reading.value;
  if (from.length === 2) return { value: { from, doubled: twice.test(cell) } };
  if (from.length === 1 && twice.test(cell)) return { value: { from: [...from, ...from], doubled: false } };
  return { key: "notBase" };
};

const price = optional(
  "Price|Cost|Gold|GP|Price gp|Cost gp|Price gold|Cost gold",
  number({ whole: false, unit: "gp|gold|[$£€]" }),
);

export const TABLES = {
  weapon: {
    name: nameColumn("Weapon"),
    damage: required("Damage|Dmg|Dice|Damage dice", damage),
    missile: optional(
      "Type|Kind",
      choice([
        [false, "melee"],
        [true, "missile|ranged|thrown"],
      ]),
    ),
    isMissile: optional("Missile|Ranged", yesNo),
    piercing: optional("Piercing|Pierces", yesNo),
    twoHanded: optional("Two-handed|Both hands|2H|2-handed", yesNo),
    hands: optional("Hands", number({ min: 1, max: 2 })),
    rate: optional(
      "Rate|Rate of fire",
      choice([
        ["normal", "normal|1|1/1"],
        ["slow", "slow|1/2|every other round"],
        ["double", "double|2|2/1|twice a round"],
      ]),
    ),
    notchLimit: optional("Notch limit|Notches", number({ min: 1, max: 99 })),
    price,
    description,
  },
  armor: {
    name: nameColumn("Armor", "Shield"),
    points: required(
      "Points|AP|Armor points|AP/SP|SP|Shield points",
      number({ min: 1, max: 999, unit: "[as]p" }),
    ),
    shield: optional(
      "Type|Kind",
      choice([
        [false, "armor"],
        [true, "shield"],
      ]),
    ),
    metal: optional("Metal", yesNo),
    price,
    description,
  },
  skill: {
    name: nameColumn("Skill"),
    kind: required(
      "Kind|Type",
      choice([
        ["basic", "basic"],
        ["percentage", "percentage|percent|%"],
        ["leveled", "leveled|level"],
      ]),
    ),
    slots: optional("Slots|Skill slots|Cost", number({ max: 99 })),
    base: optional("Base|Starting base", startingBase),
    description,
  },
};

function finish(table: ParsedTable<typeof TABLES>, headings: string[]): void {
  if (table.kind === "armor") {
    const allShields = headings.some((heading) => /^(sp|shields?|shield (name|points))$/i.test(heading));
    const mixed = headings.some((heading) => /^(ap|armou?r points)$/i.test(heading));
    for (const { value } of table.rows)
      value.shield ??= (allShields && !mixed) || /shield|buckler/i.test(value.name);
  }
  if (table.kind !== "skill") return;
  // The kind decides whether a base is doubled, so a row that says otherwise would import a wrong number.
  for (const { value, line, problems } of table.rows) {
    if (problems.length || value.kind === "basic") continue;
    if (value.base?.doubled !== (value.kind === "leveled")) problems.push({ key: "baseAndKind", line });
  }
}

export const parseTable = (source: string, only?: string): Parsed<ParsedTable<typeof TABLES>> =>
  readTable(source, TABLES, { only, finish });
