import { ACTION_COLUMNS, amount, duration, SUPPLY_COLUMNS } from "../table/action";
import { type CellReader, choice, list, number, text, yesNo } from "../table/cells";
import { description, nameColumn, optional, required, type RowOf } from "../table/columns";
import { readTable, type ParsedTable } from "../table/read";
import type { Parsed } from "../text/notice";
import type { Characteristic } from "./characteristics";
import { HIGHEST_SPELL_LEVEL, isUsableResult, SCHEMATICS, type TableRow } from "./learning";
import { SCHOOL_NAMES } from "./spells";
import { characteristicKey } from "./stat-block/fields";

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

const SCHOOL_WORDS = SCHOOL_NAMES.map((key): [typeof key, string] => [key, `${key}|${key} magic`]);
const spellLevel = number({ min: 1, max: HIGHEST_SPELL_LEVEL, unit: "level" });
const signedNumber = number({ min: -999, max: 999 });

/** Where a band starts: "5", "5-8" or "20+". "4 or less" starts at 1. */
const bandStart: CellReader<number> = (cell, style) =>
  /^\d+ or (less|lower)$/i.test(cell)
    ? { value: 1 }
    : number({ min: 1, max: 999 })(cell.replace(/(?<=\d) ?((-|to) ?\d+|\+|or (more|higher))$/i, ""), style);

/** A spell's duration may be words of the book's, such as "until dawn". */
const spellDuration: CellReader<{ text: string; time?: RowOf<typeof GEAR>["duration"] }> = (cell, style) => {
  const reading = duration(cell, style);
  return { value: { text: cell, time: "value" in reading ? reading.value : undefined } };
};

const GEAR = { name: nameColumn("Gear", "Equipment"), price, ...SUPPLY_COLUMNS, description };

export const TABLES = {
  weapon: {
    name: nameColumn("Weapon"),
    damage: required("Damage|Dmg|Dice|Damage dice", amount),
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
  gear: GEAR,
  spell: {
    name: nameColumn("Spell"),
    school: required("School", choice(SCHOOL_WORDS)),
    level: optional("Level|Lvl|Spell level", spellLevel),
    cost: optional("Cost|Spell points|SP|SP cost", number({ max: 999, unit: "sp" })),
    pumpCost: optional("Pump cost|Pump", number({ max: 999, unit: "sp" })),
    chance: optional("Chance|Chance of success", number({ min: 2, max: 100, unit: "%" })),
    delivery: optional(
      "Delivery|Attack",
      choice([
        ["touch", "touch"],
        ["aimed", "aimed"],
        ["automatic", "automatic"],
        ["other", "other|none"],
      ]),
    ),
    range: optional("Range", text),
    sideEffect: optional("Side effect|Side effects", text),
    ...ACTION_COLUMNS,
    duration: optional("Duration|Lasts", spellDuration),
    description,
  },
  schematic: {
    name: required<string>(
      "Schematic",
      choice([
        ["range", "range"],
        ["duration", "duration"],
        ["save", "save|saving throw|save modifier"],
        ["pumpCost", "pump cost|pump"],
        ["sideEffect", "side effect|side effects"],
      ]),
    ),
    from: required("From|Roll|Total|d20", bandStart),
    result: required("Result", text),
    school: optional("School", choice<TableRow["school"]>([...SCHOOL_WORDS, ["", "any|all"]])),
    level: optional<number>("Level|Spell level", (cell, style) =>
      /^(any|all|0)$/i.test(cell) ? { value: 0 } : spellLevel(cell, style),
    ),
  },
};

/** The band that a row of schematics gives, unless casting could not use its result. */
export function bandOf(row: RowOf<typeof TABLES.schematic>): TableRow | undefined {
  const { school = "", level = 0, from = 1, result = "" } = row;
  const schematic = SCHEMATICS.find((key) => key === row.name);
  if (!schematic) return undefined;
  const band: TableRow = { school, level, schematic, from, result };
  if (schematic === "duration") {
    const time = duration(result, {});
    if (!("value" in time)) return undefined;
    Object.assign(band, { result: time.value.amount, unit: time.value.unit });
  } else if (schematic === "save" || schematic === "pumpCost") {
    const count = signedNumber(result, {});
    band.result = "value" in count ? String(count.value) : "";
  } else if (schematic === "sideEffect" && /^none$/i.test(result)) band.result = "";
  return isUsableResult(schematic, band.result) ? band : undefined;
}

function finish(table: ParsedTable<typeof TABLES>, headings: string[]): void {
  if (table.kind === "armor") {
    const allShields = headings.some((heading) => /^(sp|shields?|shield (name|points))$/i.test(heading));
    const mixed = headings.some((heading) => /^(ap|armou?r points)$/i.test(heading));
    for (const { value } of table.rows)
      value.shield ??= (allShields && !mixed) || /shield|buckler/i.test(value.name);
  }
  if (table.kind === "schematic") {
    for (const { value, line, problems } of table.rows.filter((row) => !row.problems.length)) {
      const band = bandOf(value);
      // Rows repeat each other only within one table and band.
      if (band) Object.assign(value, { parent: `${band.school}/${band.level}/${band.from}` });
      else problems.push({ key: "notResult", data: { text: value.result ?? "" }, line });
    }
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
