import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { bodyOf, RACES, SKILLS, WEAPONS } from "../../../src/rules/chaos";
import { randomNpc } from "../../../src/rules/chaos/creation/random";
import * as chaos from "../../../src/rules/chaos/creation/review";
import { brokenTierLimits, reviewImprovement } from "../../../src/rules/iconoclast/advancement";
import { GENOTYPES } from "../../../src/rules/iconoclast/creation/genotypes";
import { randomIcon } from "../../../src/rules/iconoclast/creation/random";
import { review } from "../../../src/rules/iconoclast/creation/review";
import { eachAttribute, rollShares, applyGenotype } from "../../../src/rules/iconoclast/creation/scores";
import { sum } from "../../../src/rules/numbers";
import { STRENGTHS } from "../../../src/rules/random";
import { keys, scripted } from "./support";

const RUNS = { seed: 5, numRuns: 300 };
const anyDice = fc
  .infiniteStream(fc.noBias(fc.nat()))
  .map((stream) => (faces: number) => (stream.next().value % faces) + 1);

describe("making an icon", () => {
  const scores = (differences = {}) => ({ ...eachAttribute(() => 15), ...differences });
  const draft = { method: "points", shares: eachAttribute(() => 10), genotype: "human", tiers: [] } as const;
  const tier = (path: string, level: number, attribute: any = "pa") => ({
    path: path.split(">"),
    level,
    attribute,
  });

  it("has three methods", () => {
    expect(rollShares("bestOfThree", scripted(2, 9, 7))).toEqual(Array(10).fill(16));
    expect(rollShares("tenDice", scripted(4))).toEqual(Array(10).fill(4));
    expect(review({ ...draft, method: "tenDice" }).scores.pe).toBe(20);
    expect(review(draft)).toMatchObject({ scores: scores(), points: 150, ip: 150 });
    expect(keys(review({ ...draft, shares: { ...draft.shares, pa: 11 } }).broken.scores)).toEqual([
      "tooManyShared",
    ]);
  });

  it("gives every genotype three penalties and three bonuses", () => {
    const { human, ...others } = GENOTYPES;
    expect(human).toEqual({});
    expect(Object.keys(others)).toHaveLength(9);
    for (const each of Object.values(others)) expect(Object.values(each)).toEqual([-5, -5, -5, 5, 5, 10]);
  });

  it("moves excess to the potential, and loses what passes its cap", () => {
    const settled = applyGenotype(scores({ pa: 40, ms: 28 }), {});
    expect(settled.scores).toMatchObject({ pa: 25, pp: 25, ms: 25, mp: 18 });
    expect(settled.steps.map(({ key, data }) => [key, data!.points])).toEqual([
      ["excessMoved", 15],
      ["excessLost", 5],
      ["excessMoved", 3],
    ]);
  });

  it("raises a cap by a genotype's bonus, and does not lower it by a penalty", () => {
    expect(applyGenotype(scores({ ma: 27, pe: 30 }), GENOTYPES.daemon).scores).toMatchObject({
      ma: 35,
      mp: 17,
      pe: 25,
    });
  });

  it("pays for floors from the potential, and advises starting again below 5", () => {
    expect(applyGenotype(scores({ pe: 2 }), {})).toMatchObject({ scores: { pe: 5, pp: 12 }, broken: [] });
    expect(keys(applyGenotype(scores({ me: 2, mp: 7 }), {}).broken)).toEqual(["startAgain"]);
  });

  it("caps each tier by its own potential and its parent, and turns leftovers into IP", () => {
    const shares = { ...draft.shares, pp: 5, mp: 15 };
    const tiers = [
      tier("Combat", 11),
      tier("Piloting", 20, "ma"),
      tier("Combat>Melee", 9),
      tier("Combat>Melee>Knife", 10),
    ];
    const { broken, ip } = review({ ...draft, shares, tiers });
    expect(broken.tiers.map(({ key, data }) => [key, data!.name])).toEqual([
      ["aboveParent", "Knife"],
      ["abovePotential", "Combat"],
    ]);
    expect(ip).toBe(100);
  });

  it("counts points and tiers", () => {
    const tiers = Array.from({ length: 11 }, (_, index) => tier(`Skill ${index}`, 14));
    expect(review({ ...draft, tiers }).broken.tiers).toEqual([
      { key: "tooManyPoints", data: { spent: 154, limit: 150 } },
      { key: "tooManyBroad", data: { count: 11, limit: 8 } },
    ]);
  });

  it("makes only legal random icons, who paid for all that they know", () => {
    fc.assert(
      fc.property(fc.constantFrom(...STRENGTHS), anyDice, (strength, rollDie) => {
        const icon = randomIcon(strength, rollDie);
        const made = review(icon.draft);
        expect(made.broken).toEqual({ scores: [], genotype: [], tiers: [] });
        expect(brokenTierLimits(icon.tiers, icon.scores)).toEqual([]);
        const { cost } = reviewImprovement(icon.draft.tiers, icon.tiers, icon);
        expect(cost + icon.ip - made.ip).toBe({ green: 0, regular: 0, veteran: 50, elite: 500 }[strength]);
        expect(icon.ip).toBeGreaterThanOrEqual(0);
      }),
      RUNS,
    );
  });

  it("makes each strength a better shot than the last", () => {
    const targets = STRENGTHS.map((strength) => {
      const { scores, tiers } = randomIcon(strength, (faces) => Math.ceil(faces / 2));
      return scores.pa + sum(tiers.filter(({ path }) => path[0] === "Combat").map(({ level }) => level));
    });
    expect(targets.slice(1).every((target, index) => target > targets[index]!)).toBe(true);
  });
});

describe("making an adventurer", () => {
  const rolled = {
    strength: 12.8,
    stamina: 10.7,
    intellect: 6,
    insight: 4.3,
    dexterity: 11.6,
    awareness: 9,
    speed: 3,
    power: 17,
    luck: 12,
  };
  const pic = { rolled, race: RACES.ghantu, gold: 90, skills: [], gear: [] };

  it("rolls from 2.1 to 13.0, in exact tenths", () => {
    expect(chaos.rollScores(() => 1)).toMatchObject({ strength: 2.1, speed: 2, power: 2, luck: 6 });
    expect(chaos.rollScores((faces) => faces)).toMatchObject({
      awareness: 13,
      speed: 5,
      power: 20,
      luck: 16,
    });
    expect(chaos.rollGold(() => 3)).toBe(90);
  });

  it("makes Pic, whose skills cost double", () => {
    const skills = [{ name: "Mattock", slots: 1 }];
    expect(chaos.review({ ...pic, skills })).toMatchObject({
      scores: { strength: 14.8 },
      slots: 10,
      slotsUsed: 2,
    });
    expect(chaos.review({ ...pic, skills: [{ name: "All", slots: 6 }] }).broken.skills).toEqual([
      { key: "tooManySlotsDoubled", data: { spent: 12, limit: 10 } },
    ]);
  });

  it("holds Strength to the race's maximum", () => {
    expect(chaos.review({ ...pic, race: RACES.sprite })).toMatchObject({
      scores: { strength: 7 },
      lostStrength: 4.8,
    });
  });

  it("explains Magic and gold", () => {
    const magic = (race: any, slots: number) =>
      keys(chaos.review({ ...pic, race, skills: [{ name: "Magic", slots, magic: true }] }).broken.skills);
    expect([magic(RACES.elf, 10), magic(RACES.elf, 9), magic(RACES.berserker, 10)]).toEqual([
      [],
      ["magicSlots"],
      ["noMagic"],
    ]);
    expect(chaos.review({ ...pic, gear: [{ price: 12.5 }] }).goldLeft).toBe(77.5);
    expect(keys(chaos.review({ ...pic, gear: [{ price: 91 }] }).broken.gear)).toEqual(["tooLittleGold"]);
  });

  it("makes only legal random NPCs", () => {
    fc.assert(
      fc.property(fc.constantFrom(...STRENGTHS), anyDice, (strength, rollDie) => {
        const npc = randomNpc(strength, rollDie);
        const skills = ["weapon" as const, ...npc.skills].map((name) => ({
          name,
          slots: SKILLS[name].slots!,
        }));
        const made = chaos.review({ ...npc, race: RACES[npc.race], skills, gear: [] });
        expect(made).toMatchObject({ scores: npc.scores, broken: { skills: [], gear: [] } });
        expect(Boolean(npc.shield)).toBe(!WEAPONS[npc.weapon].twoHanded);
        const size = bodyOf(npc.race).wields ?? RACES[npc.race].size;
        const { damage } = WEAPONS[npc.weapon];
        if (size === "smaller") expect(damage).not.toMatch(/^[23]d6/);
        if (size === "larger") expect(npc.weapon).not.toMatch(/dagger|knife|shortSword/i);
      }),
      RUNS,
    );
  });
});
