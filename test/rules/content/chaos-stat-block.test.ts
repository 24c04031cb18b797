import { describe, expect, it } from "vitest";
import { chaos } from "../../../src/rules";
import { accepted, fixture, keys, refused, RETYPINGS } from "./support";

const parse = (text: string) => accepted(chaos.parseStatBlock(text));
const attack = (damage: string, name = "", actual = false) => ({ name, damage, actual });
const LURKER = {
  name: "Bog Lurker",
  hp: "28+1d6",
  av: 5,
  ar: 3,
  speed: 4,
  save: 12,
  attacks: [attack("1d6"), attack("1d6"), attack("2d4")],
  items: [],
  notes: [],
};

describe("a monster", () => {
  it.each([
    fixture("chaos-line.txt"),
    "Bog Lurker: Damage 1d6/1d6/2d4, SPD 4, AR3, Saving Throw 12+, AV5, 28+1d6HP",
    "Bog Lurker 28+1d6 HP AV 5 AR 3 SPD 4 Save 12 Dmg d6/d6/2d4",
    "Bog Lurker: 28+1d6HP,AV5,AR3,SPD4,Saving Throw12+,Damage1d6/1d6/2d4",
    "Bog Lurker: 28+1d6\nHP, AV5, AR3, SPD 4, Sav-\ning Throw 12+, Damage 1d6/1d6\n/2d4",
    "Bog Lurker: 28+1d6HP, AV5, AR3, SPD 4, Saving Throw 12+, Damage 1d6/1d6/\n2d4",
    "**Bog Lurker**\n• Hit Points: 28 + 1d6\tArmor Rating: 3\nAttack Value\n5\nSpeed 4 | Saving Throws: 12+\nDamage: 1d6 / 1d6 / 2d4",
  ])("reads %j", (text) => {
    expect(parse(text)).toEqual({ ok: true, value: LURKER, warnings: [] });
  });

  it("reads labeled lines, in any order", () => {
    const [name, ...lines] = fixture("chaos-labeled.txt").trim().split("\n");
    const { value } = parse([name, ...lines].join("\n"));
    const attacks = [attack("2d4", "Claw"), attack("2d4", "Claw")];
    expect(value).toEqual({ ...LURKER, name, hp: "20+1d6", ar: 2, av: 4, save: 11, speed: 5, attacks });
    expect(parse([name, ...lines.toReversed()].join("\n")).value).toEqual(value);
    expect(parse(`${name}\n${lines.join(" ")}`).value).toEqual(value);
  });

  it("marks actual damage, and repeats a single damage for each attack", () => {
    const { value } = parse(
      "Wisp\nHit Points: 9\nNo. of Attacks: 2\nWeapon Type: Touch\nDamage: 2d4 (actual)",
    );
    expect(value.attacks).toEqual([attack("2d4", "Touch", true), attack("2d4", "Touch", true)]);
  });

  it("pairs nothing up when the lists disagree", () => {
    const { value, warnings } = parse("Imp\nHP 4\nWeapon Type: Claw / Claw / Bite\nDamage: 1d4 / 1d6");
    expect(value.attacks).toEqual([attack("1d4"), attack("1d6")]);
    expect(value.notes).toEqual(["Weapon Type: Claw / Claw / Bite"]);
    expect(keys(warnings)).toContain("attacksDiffer");
  });

  it.each(["Dwarf", "Grak, the Red", "McCoy", "Guard 2", "Spear"])("may be named %s", (name) => {
    expect(parse(`${name}\nHP 9`).value).toMatchObject({ name, items: [], notes: [] });
    expect(parse(`${name}: 9HP`).value.name).toBe(name);
  });
});

describe("an NPC", () => {
  it("reads Kameron's gear", () => {
    expect(parse(fixture("chaos-npc.txt")).value).toEqual({
      name: "Kameron",
      race: "human",
      stamina: 6.2,
      awareness: 9.3,
      attacks: [],
      items: [
        { type: "shield", name: "Large Shield", key: "large", points: 15 },
        { type: "armor", name: "Ring Armor", key: "ring", points: 40 },
        { type: "weapon", name: "Scimitar", key: "scimitar", damage: "1d6+1", level: 1 },
      ],
      notes: [],
    });
  });

  it("reads Pic, with decimal commas and gear by its published name", () => {
    const { value } = parse(
      "Pic: Ghantu, STR 14,8, STA 10,7, Luck 12, leather, mattock level 1, Tactics 20%",
    );
    expect(value).toMatchObject({ race: "ghantu", strength: 14.8, stamina: 10.7, luck: 12, notes: [] });
    expect(value.items).toMatchObject([
      { points: 20 },
      { damage: "2d6", level: 1 },
      { key: "tactics", base: 20 },
    ]);
  });

  it("warns when a rating does not follow from its points", () => {
    const { value, warnings } = parse("Orc: 9HP, hide (AP 25, AR 5)");
    expect(warnings[0]).toEqual({ key: "ratingDiffers", data: { name: "Hide", rating: 3 }, line: 1 });
    expect(value.notes).toEqual(["hide (AP 25, AR 5)"]);
  });
});

describe.each(["chaos-line.txt", "chaos-labeled.txt", "chaos-npc.txt"])("%s", (file) => {
  it.each(Object.entries(RETYPINGS))("is the same with %s", (_, retype) => {
    expect(parse(retype(fixture(file)))).toEqual(parse(fixture(file)));
  });
});

describe("what it cannot read", () => {
  it.each([
    "AV 7 when enraged",
    "Damage 1d6²",
    "Damage 9999d6",
    "AR 2.5",
    "Speed 4.5",
    "HP 1,000",
    "Special: poison, AV 9, fear",
    "Speed 4 (flying 12)",
  ])("keeps %j whole, and takes no number from it", (text) => {
    const { value } = parse(`Imp: Save 12\n${text}`);
    expect(value).toEqual({
      name: "Imp",
      save: 12,
      attacks: [],
      items: [],
      notes: [text],
    });
  });

  it.each([
    ["Imp: AV 1, AV 2", "givenTwice"],
    ["Imp: 0HP", "outOfRange"],
    ["Imp: 4HP, No. of Attacks: 4000", "outOfRange"],
    [`Imp: 4HP, hide (${"9".repeat(320)} AP)`, "outOfRange"],
  ])("refuses %j", (text, key) => {
    expect(keys(refused(chaos.parseStatBlock(text)))).toEqual([key]);
  });
});
