import { describe, expect, test } from "vitest";
import * as iconoclast from "../../../src/rules/iconoclast/index.ts";
import { totalOf } from "../../../src/rules/numbers.ts";

const { avoidChance, avoids, damage, automaticResult, skillTerms, SkillTree, succeeds } = iconoclast;

const scores = (given: object) => ({
  ...Object.fromEntries(iconoclast.ATTRIBUTES.map((key) => [key, 10])),
  ...given,
});

/** A straight chain of tiers, broadest first. */
const chain = (levels: Record<string, number>, attribute = "pa") =>
  new SkillTree(
    Object.values(levels).map((level, depth) => ({
      path: Object.keys(levels).slice(0, depth + 1),
      level,
      attribute,
    })),
  );

const target = (tree, path: string[], attributes: object) =>
  totalOf(skillTerms(tree.chain(tree.best(path)), scores(attributes)));

test.each([
  [53, 3, 15],
  [5, 3, 2],
  [50, 17, 85],
  [15, 3, 3],
  [75, 3, 21],
  [15, 20, 20],
  [75, 20, 140],
])("a roll of %i with ×%i deals %i", (roll, multiplier, dealt) => {
  expect(damage({ roll, multiplier })).toBe(dealt);
});

test("nobody can dodge 140", () => {
  expect(avoidChance({ target: 500, damage: 140 })).toBe(0);
  expect(avoids({ roll: 100, target: 500, damage: 140 })).toBe(false);
});

describe("Rahl against Kram", () => {
  const rahl = chain({ Combat: 10, Firearms: 10, Rifle: 5 });
  const kram = chain({ Combat: 20, Melee: 15 });
  const dodge = (tree, pa: number) => totalOf(skillTerms(tree.dodging(), scores({ pa })));

  test("Rahl's rifle has a target of 35, and a 10 deals 20", () => {
    expect(target(rahl, ["Combat", "Firearms", "Rifle"], { pa: 10 })).toBe(35);
    expect(succeeds({ roll: 10, target: 35 })).toBe(true);
    expect(damage({ roll: 10, multiplier: 20 })).toBe(20);
  });

  test("Kram dodges at 32 with a 21", () => {
    expect(dodge(kram, 12)).toBe(32);
    expect(avoids({ roll: 21, target: 32, damage: 20 })).toBe(true);
  });

  test("Kram's knife has a target of 47, and a 34 deals 12", () => {
    expect(target(kram, ["Combat", "Melee", "Knife"], { pa: 12 })).toBe(47);
    expect(damage({ roll: 34, multiplier: 4 })).toBe(12);
  });

  test("Rahl's dodge of 11 fails, and he takes 12", () => {
    const reaction = { roll: 11, target: dodge(rahl, 10) };
    expect(iconoclast.resolveHit({ damage: 12, reaction, layers: [] })).toMatchObject({
      avoided: false,
      trauma: 12,
    });
  });
});

test("Piloting is 55 for racing, and 25 where only the Broad tier applies", () => {
  const pilot = chain({ Piloting: 25, "Ground Vehicle": 20, Racing: 10 }, "ma");
  expect(target(pilot, ["Piloting", "Ground Vehicle", "Racing"], { ma: 0 })).toBe(55);
  expect(target(pilot, ["Piloting", "Aircraft", "Jet"], { ma: 0 })).toBe(25);
});

test("tiers of 4 and 1, an attribute of 5 and a modifier of −25 fail without a roll", () => {
  const base = target(chain({ Medicine: 4, Doctor: 1 }), ["Medicine", "Doctor"], { pa: 5 });
  expect(automaticResult(base + totalOf(iconoclast.modifierTerms({ other: -25 }, 10)))).toBe(false);
});

test("PA 15 acts in 4 and reacts in 5; PA 40 acts in 1, 2 and 4 and reacts in 3 and 5", () => {
  const acts = (pa: number) =>
    iconoclast.BEATS.filter((beat) => iconoclast.mayAct(beat, iconoclast.openBeats(pa), false));
  expect([acts(15), iconoclast.openBeats(15)]).toEqual([[4], [4, 5]]);
  expect([acts(40), iconoclast.openBeats(40)]).toEqual([
    [1, 2, 4],
    [1, 2, 3, 4, 5],
  ]);
});

test("a dodge in beat 3 loses 4 and 5; one in beat 5 loses 6 and the next round's 1", () => {
  const lost = (tick: number) => [
    ...iconoclast.lostBeats(iconoclast.openBeats(40), [{ tick, beats: 2, cause: "dodge" }]).keys(),
  ];
  expect(lost(3)).toEqual([4, 5]);
  expect(lost(5)).toEqual([6, iconoclast.tickOf(2, 1)]);
});
