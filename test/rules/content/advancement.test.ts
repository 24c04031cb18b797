import { describe, expect, it } from "vitest";
import { rollCredits, spellPointGain } from "../../../src/rules/chaos/advancement";
import { raiseCost, reviewImprovement, tierLimits } from "../../../src/rules/iconoclast/advancement";
import { eachAttribute } from "../../../src/rules/iconoclast/creation/scores";
import { keys } from "./support";

describe("Improvement Points", () => {
  const tiers = (combat: number, melee: number): any[] => [
    { path: ["Combat"], level: combat, attribute: "pa" },
    { path: ["Combat", "Melee"], level: melee, attribute: "pa" },
  ];
  const icon = { scores: eachAttribute(() => 10), ip: 30 };

  it("charges each new level", () => {
    expect([raiseCost(10), raiseCost(10, 12), raiseCost(0)]).toEqual([11, 23, 1]);
    expect(() => raiseCost(Number.NaN)).toThrow(RangeError);
    expect(reviewImprovement(tiers(10, 5), tiers(11, 7), icon)).toEqual({ cost: 24, broken: [] });
  });

  it("allows 7, 13 and 25 tiers at MP + PP 25", () => {
    expect(tierLimits({ mp: 12, pp: 13 })).toEqual([7, 13, 25]);
  });

  it("names the limits that a raise breaks", () => {
    expect(keys(reviewImprovement(tiers(10, 10), tiers(10, 11), icon).broken)).toEqual(["aboveParent"]);
    expect(keys(reviewImprovement(tiers(25, 5), tiers(26, 6), icon).broken)).toEqual([
      "tooFewIp",
      "aboveMaximum",
    ]);
  });

  it("lets an old exception stand, but not grow", () => {
    expect(reviewImprovement(tiers(3, 9), tiers(4, 9), icon).broken).toEqual([]);
    expect(keys(reviewImprovement(tiers(3, 9), tiers(3, 10), icon).broken)).toEqual(["aboveParent"]);
  });
});

describe("credits", () => {
  const skill = { level: 1, base: 40, startingBase: 40 };
  const results = ({ rolls }: any) => rolls.map(({ result }: any) => result);

  it("improve a percentage skill at or over its base, one roll at a time", () => {
    const after = rollCredits({ ...skill, kind: "percentage" }, [39, 40, 40, 100]);
    expect(results(after)).toEqual(["none", "gain", "none", "gain"]);
    expect(after.base).toBe(42);
  });

  it("improve a leveled skill at or under its base", () => {
    expect(results(rollCredits({ ...skill, kind: "leveled" }, [41, 40, 41]))).toEqual([
      "none",
      "gain",
      "gain",
    ]);
  });

  it("raise the level at 100, and restart the base 4 lower for each level", () => {
    const after = rollCredits({ ...skill, kind: "leveled", level: 2, base: 99 }, [99, 33, 32]);
    expect(results(after)).toEqual(["level", "none", "gain"]);
    expect(after).toMatchObject({ level: 3, base: 33 });
    expect(rollCredits({ kind: "leveled", level: 9, base: 99, startingBase: 20 }, [1]).base).toBe(1);
  });

  it("never improve a basic skill", () => {
    expect(rollCredits({ ...skill, kind: "basic" }, [1, 100]).base).toBe(40);
  });

  it("bring Power + 1d6 Spell Points with a level of Magic", () => {
    expect(spellPointGain(17, 4)).toBe(21);
    expect(() => rollCredits({ ...skill, kind: "leveled" }, [0])).toThrow(/roll/);
  });
});
