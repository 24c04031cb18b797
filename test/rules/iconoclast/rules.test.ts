import { describe, expect, test } from "vitest";
import * as rules from "../../../src/rules/iconoclast/index.ts";
import { totalOf } from "../../../src/rules/numbers.ts";

describe("damage", () => {
  test("100 counts as a tens digit of 10, and a maximum caps the result", () => {
    expect(rules.damage({ roll: 100, multiplier: 4 })).toBe(40);
    expect(rules.damage({ roll: 100, multiplier: 4, maxDamage: 25 })).toBe(25);
    expect(rules.damage({ roll: 100, multiplier: 4, maxDamage: 0 })).toBe(0);
  });

  test("a reaction that ties with the damage is a hit", () => {
    expect(rules.avoids({ roll: 20, target: 32, damage: 20 })).toBe(false);
    expect(rules.avoids({ roll: 32, target: 32, damage: 20 })).toBe(true);
    expect(rules.avoids({ roll: 33, target: 32, damage: 20 })).toBe(false);
  });

  test("each layer stops the least of the damage left, its Durability and its capacity", () => {
    const layers = [
      { durability: 10, capacity: 4 },
      { durability: 5, capacity: 50 },
      { durability: 30, capacity: 30 },
    ];
    expect(rules.absorb({ damage: 12, layers })).toEqual({ trauma: 0, wear: [4, 5, 3] });
    expect(rules.absorb({ damage: 60, layers })).toEqual({ trauma: 21, wear: [4, 5, 30] });
  });

  test("a deflecting item takes the damage off its own capacity", () => {
    const blow = { damage: 12, reaction: { roll: 13, target: 40 }, layers: [] };
    expect(rules.resolveHit({ ...blow, heldCapacity: 5 })).toMatchObject({ trauma: 0, heldWear: 5 });
    expect(rules.resolveHit(blow)).toMatchObject({ avoided: true, heldWear: 0 });
  });
});

test.each([
  ["roll", () => rules.damage({ roll: 0, multiplier: 3 })],
  ["roll", () => rules.damage({ roll: 101, multiplier: 3 })],
  ["roll", () => rules.avoids({ roll: NaN, target: 30, damage: 3 })],
  ["roll", () => rules.damage({ roll: "7", multiplier: 3 })],
  ["multiplier", () => rules.damage({ roll: 5, multiplier: -1 })],
  ["maxDamage", () => rules.damage({ roll: 5, multiplier: 1, maxDamage: NaN })],
  ["target", () => rules.hitChance({ target: NaN, multiplier: 3 })],
  ["defenseTarget", () => rules.hitChance({ target: 5, multiplier: 3, defenseTarget: NaN })],
  ["damage", () => rules.absorb({ damage: -1, layers: [] })],
  ["capacity", () => rules.absorb({ damage: 1, layers: [{ durability: 1, capacity: undefined }] })],
  ["other", () => rules.modifierTerms({ other: "lots" }, 10)],
  ["aim", () => rules.modifierTerms({ aim: "Torso" }, 10)],
  ["pa", () => rules.openBeats(NaN)],
])("an impossible %s throws a RangeError that names it", (name, call) => {
  expect(call).toThrow(RangeError);
  expect(call).toThrow(new RegExp(`^${name} `));
});

describe("modifiers", () => {
  const total = (situation: object, pe = 10) => totalOf(rules.modifierTerms(situation, pe));

  test.each([
    [1.4, 20],
    [2, 0],
    [25.4, 0],
    [25.5, -20],
    [50, -20],
    [51, -40],
    [76, -60],
    [125, -80],
    [126, -100],
  ])("%d yards is %i", (yards, modifier) => expect(total(rules.distanceBand(yards))).toBe(modifier));

  test("drinks cost 10 each, less PE", () => {
    expect([1, 2, 4].map((drinks) => total({ drinks }, 15))).toEqual([0, -5, -25]);
  });

  test("vehicles add when approaching, subtract when receding, and sum", () => {
    expect([14, 15, 44, 45, 95].map((speed) => total({ speed }))).toEqual([0, 20, 40, 60, 100]);
    expect(total({ speed: 50, foeSpeed: 20, foeHeading: "receding" })).toBe(40);
  });

  test("aiming or shooting through replaces the cover penalty, and light stacks", () => {
    expect(total({ cover: 75 })).toBe(-75);
    expect(total({ cover: 75, aim: "head" })).toBe(-20);
    expect(total({ cover: 75, throughCover: true })).toBe(0);
    expect(total({ darkness: "poor", glare: "halogen" })).toBe(-60);
  });
});

describe("tiers", () => {
  const tier = (path: string, level: number, more = {}) => ({
    path: path.split(">"),
    level,
    attribute: "pa",
    ...more,
  });
  const tree = new rules.SkillTree([
    tier("Combat", 10),
    tier("Combat>Firearms", 8, { attribute: "ma" }),
    tier("Combat>Acrobatics", 6, { dodging: true }),
    tier("Craft>Rifle", 9),
  ]);
  const scores = { pa: 12, ma: 20 };
  const target = (path: string) => totalOf(rules.skillTerms(tree.chain(tree.best(path.split(">"))), scores));

  test("a missing tier falls back up its own tree, and the most specific tier supplies the attribute", () => {
    expect(target("Combat>Firearms>Rifle")).toBe(10 + 8 + 20);
    expect(target("Combat>Melee>Knife")).toBe(10 + 12);
    expect(target("Piloting")).toBe(12);
  });

  test("letter case and spacing do not matter", () => {
    expect(target(" combat >FIREARMS")).toBe(38);
  });

  test("a dodge counts Broad Combat and the tiers marked for it", () => {
    expect(totalOf(rules.skillTerms(tree.dodging(), scores))).toBe(10 + 6 + 12);
  });
});

describe("beats", () => {
  const lost = (pa: number, ...spends) => [...rules.lostBeats(rules.openBeats(pa), spends).keys()];
  const dodge = (tick: number) => ({ tick, beats: 2, cause: "dodge" });

  test("each band of PA opens one more beat", () => {
    const firstOpen = (pa) => rules.openBeats(pa)[0];
    expect([1, 10, 11, 19, 20, 29, 30, 39, 40, null].map(firstOpen)).toEqual([5, 5, 4, 4, 3, 3, 2, 2, 1, 4]);
  });

  test("PA 1 to 10 acts in beat 5 only by our ruling", () => {
    expect([true, false].map((ruling) => rules.mayAct(5, [5], ruling))).toEqual([true, false]);
    expect(rules.mayAct(5, [4, 5], true)).toBe(false);
  });

  test("an early answer costs from the next open reaction beat", () => {
    expect(lost(15, dodge(1))).toEqual([6, 7]);
    expect(lost(25, dodge(1))).toEqual([4, 5]);
  });

  test("two dodges in one beat cost four", () => {
    expect(lost(25, dodge(3), dodge(3))).toEqual([4, 5, 6, 7]);
  });

  test("moving costs a beat for each full 10 yards of one round", () => {
    const moves = [
      { tick: 1, yards: 6 },
      { tick: 2, yards: 15 },
      { tick: 7, yards: 9 },
    ];
    expect(lost(40, ...rules.movementBeatCosts(moves))).toEqual([3, 4]);
  });
});

test("the derived numbers each add their own attributes", () => {
  const scores = Object.fromEntries(rules.ATTRIBUTES.map((key, index) => [key, 2 ** index]));
  const { pe, ps, pp, pa, pm, me, ms, mp, ma, mm } = scores;
  expect(rules.derive(scores)).toEqual({
    trauma: pe + me + ps + ms + pp + mp,
    meta: pp + mp + pa + ma + pm + mm,
    vitality: ps + ms + pp + mp + pa + ma,
    speed: (pe + ps + pp + pa + pm) / 5,
    carry: ps * 10,
    press: ps * 20,
  });
});

test("an icon collapses and bleeds at 0, and dies at −PE", () => {
  const marks = { slain: 0, bleeding: 0, stabilized: 0, knockedOut: 0 };
  const states = (trauma: number, more = {}) =>
    Object.entries(rules.dying({ trauma, pe: 15, marks: { ...marks, ...more } })).flatMap(([state, holds]) =>
      holds ? state : [],
    );
  expect(states(1)).toEqual([]);
  expect(states(0)).toEqual(["unconscious", "bleeding"]);
  expect(states(-14, { stabilized: 1 })).toEqual(["unconscious"]);
  expect(states(-15, { stabilized: 1 })).toEqual(["dead"]);
  expect(states(90, { slain: 1 })).toEqual(["dead"]);
});
