import { describe, expect, it } from "vitest";
import { iconoclast } from "../../../src/rules";
import { accepted, fixture, keys, refused, RETYPINGS } from "./support";

const parse = (text: string) => accepted(iconoclast.parseStatBlock(text));
const tree = (text: string) =>
  parse(text).value.tiers.map(({ path, attribute, level }) => `${path.join(" > ")} ${attribute} ${level}`);

const RAHL = ["Combat pa 10", "Combat > Firearms pa 10", "Combat > Firearms > Rifle pa 5"];

describe("a flat list", () => {
  it("reads Rahl, and known skills find their parents", () => {
    const text = "Rahl: Combat(PA):10, Firearms(PA):10, Rifle(PA):5";
    expect(parse(text)).toMatchObject({ value: { name: "Rahl", notes: [] }, warnings: [] });
    expect(tree(text)).toEqual(RAHL);
  });

  it.each([
    "Rahl: Rifle(PA):5, Combat(PA):10, Firearms(PA):10",
    "Rahl - Combat (PA) 10; Firearms (PA) 10; Rifle (PA) 5",
    "Rahl: Combat 10 > Firearms 10 > Rifle 5",
    "Rahl: Combat(PA):10 Firearms(PA):10 Rifle(PA):5",
    "Rahl: Combat(PA):10,\n      Firearms(PA):10, Rifle\n(PA):5",
    "Skills:\nCombat(PA):10\nFirearms(PA):10\nRifle(Physical Agility):5\nName: Rahl",
  ])("reads %j as Rahl", (text) => {
    expect(parse(text).value).toEqual(parse("Rahl: Combat(PA):10, Firearms(PA):10, Rifle(PA):5").value);
  });

  it("reads attributes in every spelling, and invents none", () => {
    const { value } = parse("Kram: PA 12, PE:14, ps=9 MM7, Mental Agility 11, Influence 4");
    expect(value.attributes).toEqual({ pa: 12, pe: 14, ps: 9, mm: 7, ma: 11 });
    expect(value.influence).toBe(4);
  });

  it("keeps a comma in a skill's name", () => {
    expect(tree("Vex: Racing(MA):10, Ground Vehicle, 4-Wheeled(MA):20, Piloting(MA):25").at(-1)).toBe(
      "Piloting > Ground Vehicle, 4-Wheeled > Racing ma 10",
    );
    expect(keys(parse("Vex: Science, Applied(MS):9").warnings)).toEqual(["commaInName"]);
  });

  it("tells weapons from counts of things", () => {
    const { value } = parse("Kram: Knife x4, Club (×3), Bandage x3");
    expect(value.weapons).toEqual([
      { name: "Club", multiplier: 3 },
      { name: "Knife", multiplier: 4 },
    ]);
    expect(value.notes).toEqual(["Bandage x3"]);
  });
});

describe("a tree", () => {
  const VEX = [
    "Combat pa 8",
    "Combat > Melee pa 6",
    "Piloting ma 25",
    "Piloting > Aircraft ma 5",
    "Piloting > Ground Vehicle, 4-Wheeled ma 20",
    "Piloting > Ground Vehicle, 4-Wheeled > Racing ma 10",
  ];
  const marked = fixture("iconoclast-tree.txt");

  it.each([
    ["marks", "\\_", "\\__"],
    ["marks with stray spaces", " \\_ ", "\\__  "],
    ["marks escaped by Markdown", "\\\\_", "\\\\_\\_"],
    ["single marks and an indent", "\\_", "   \\_"],
    ["one space", " ", "  "],
    ["four spaces", "    ", "        "],
    ["tabs", "\t", "\t\t"],
    ["bullets", "- ", "  - "],
  ])("is drawn with %s", (_, child, grandchild) => {
    expect(tree(marked.replace(/^\\_(_?)/gm, (__, deep) => (deep ? grandchild : child)))).toEqual(VEX);
  });

  it("does not hand the children of an unreadable skill to its neighbor", () => {
    const text = "Vex\nCombat(PA):8\nStealth(XX):9\n\\_Urban(PA):4";
    expect(tree(text)).toEqual(["Combat pa 8", "Urban pa 4"]);
    expect(keys(parse(text).warnings)).toEqual(["noParent", "notUnderstood"]);
  });

  it("keeps a fourth tier in the notes", () => {
    const { value, warnings } = parse("Vex\nA(PA):4\n B(PA):3\n  C(PA):2\n   D(PA):1");
    expect(value.tiers).toHaveLength(3);
    expect(value.notes).toEqual(["D(PA):1"]);
    expect(warnings[0]).toEqual({ key: "tooDeep", data: { name: "D" }, line: 5 });
  });

  it("warns of a missing or lower parent", () => {
    expect(keys(parse("Rahl: Rifle(PA):5").warnings)).toEqual(["parentMissing"]);
    expect(keys(parse("Rahl: Combat(PA):3, Melee(PA):5").warnings)).toEqual(["aboveParent"]);
  });
});

describe.each(["iconoclast-flat.txt", "iconoclast-tree.txt"])("%s", (file) => {
  it.each(Object.entries(RETYPINGS))("is the same with %s", (_, retype) => {
    expect(parse(retype(fixture(file)))).toEqual(parse(fixture(file)));
  });
});

describe("what it cannot read", () => {
  it("goes to the notes, with its line", () => {
    const { value, warnings } = parse("Rahl: PA 10, PE lots\nHates cats, and dogs\nCombat(PA):10\nPS 12.5");
    expect(value.notes).toEqual(["PE lots", "Hates cats, and dogs", "PS 12.5"]);
    expect(warnings.map(({ line }) => line)).toEqual([1, 2, 4]);
    expect(value.attributes).toEqual({ pa: 10 });
    expect(value.tiers.map(({ path }) => path)).toEqual([["Combat"]]);
  });

  it.each([
    ["Rahl: PA 10\nPA 15", "givenTwice", 2],
    ["Rahl: Combat(PA):10, Combat(PA):12", "givenTwice", 1],
    ["Rahl: PA 500", "outOfRange", 1],
    ["Rahl\nCombat(PA):26", "outOfRange", 2],
    ["Once upon a time", "nothingUnderstood", undefined],
    [" \n", "empty", undefined],
  ])("refuses %j", (text, key, line) => {
    expect(refused(iconoclast.parseStatBlock(text)).map((problem) => [problem.key, problem.line])).toEqual([
      [key, line],
    ]);
  });
});
