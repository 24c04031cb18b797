import { describe, expect, test } from "vitest";
import * as chaos from "../../../src/rules/chaos";
import { attack, book, defender, house, rolled, worn } from "./fixtures";

const hit = (
  blow: chaos.AttackProfile,
  rolls: chaos.AttackRolls,
  foe: Partial<chaos.Defender>,
  rules = book,
  shield = false,
) => chaos.explainAttack(blow, rolls, defender(foe), { shield }, rules);
const sword = attack("1d10");
const bow = attack("1d6", { kind: "missile", piercing: true });
const armed = { armor: worn(40), shield: worn(5, 15), awareness: 1 };

describe("the defense", () => {
  test.each([
    [{}, "prime", 6],
    [{}, "free", 6],
    [{}, "elsewhere", 4],
    [{}, "surprised", 4],
    [{ against: "dv2" }, "prime", 4],
    [{ against: "dv1" }, "elsewhere", 6],
    [{ kind: "missile" }, "prime", 4],
    [{ area: true }, "prime", 4],
    [{ kind: "aimed" }, "prime", 4],
    [{ kind: "touch" }, "prime", 0],
  ] as const)("of %o on a defender facing %s is %i", (rest, facing, dv) => {
    expect(hit(attack("1d6", rest), rolled(10, 3), { ...armed, facing }).dv).toBe(dv);
  });

  test("Tactics adds 1 and an Awareness bonus to DV2 alone", () => {
    const values = (awareness: number) =>
      (["dv1", "dv2"] as const).map((dv) =>
        chaos.defenseValue(defender({ awareness, tactics: true }), dv, book),
      );
    expect([values(2), values(-2)]).toEqual([
      [2, 3],
      [-2, 1],
    ]);
  });

  test("a 20 always hits, and a 1 always misses and drops what is held", () => {
    expect(hit(attack("1d6", { av: -30 }), rolled(20, 3), {}).outcome).toBe("critical");
    expect(hit(attack("1d6", { av: 30 }), rolled(1, 3), {})).toMatchObject({
      outcome: "fumble",
      dropped: true,
    });
    expect(hit(attack("1d6", { held: false }), rolled(1, 3), {}).dropped).toBe(false);
  });

  test("the GM can force the outcome and the total", () => {
    const ruled = (d20: number, choice: object) =>
      chaos.explainAttack(sword, rolled(d20, 3), defender(), { shield: false, ...choice }, book);
    expect(ruled(1, { hits: true, total: 9 })).toMatchObject({ outcome: "hit", hp: 9, dropped: false });
    expect(ruled(20, { hits: false })).toMatchObject({ outcome: "miss", hp: 0, notch: false });
  });
});

describe("damage", () => {
  test("is at least 1, and actual damage never passes the total", () => {
    expect(hit(attack("2d4", { bonus: -3 }), rolled(19, 2), armed)).toMatchObject({
      total: 1,
      hp: 1,
      armor: 0,
    });
  });

  test("a piercing weapon gives the armor 1 a die", () => {
    expect(hit(bow, rolled(19, 5), armed)).toMatchObject({ hp: 4, armor: 1 });
  });

  test("natural armor absorbs nothing", () => {
    expect(hit(sword, rolled(19, 8), { naturalAr: 3 })).toMatchObject({ dv: 3, hp: 8 });
  });

  test("a shield passes what it cannot take to the armor, and is no use against DV2", () => {
    expect(hit(sword, rolled(19, 9), armed, book, true)).toMatchObject({ hp: 1, shield: 5, armor: 3 });
    expect(hit(bow, rolled(19, 5), armed, book, true)).toMatchObject({ shield: 0, mayShield: false });
  });

  test("a natural 20 does not double extra actual damage", () => {
    expect(hit(attack("1d10", { mastery: 2 }), rolled(20, 7), {}).hp).toBe(16);
    expect([3, 4, 5, 6, 8].map(chaos.masteryDamage)).toEqual([0, 1, 1, 2, 3]);
  });

  test("Quills answer a touch that lands", () => {
    const touch = attack("1d8", { kind: "touch", contact: true, allActual: true });
    const prickly = { ...armed, quills: true };
    expect(hit(touch, rolled(10, 6, { quills: 2 }), prickly)).toMatchObject({ hp: 6, armor: 0, quills: 2 });
    expect(hit(touch, rolled(9, 6, { quills: 2 }), prickly).quills).toBe(0);
  });
});

describe("techniques", () => {
  const backstab = attack("1d4", { technique: "backstabbing", techniqueLevel: 3 });
  const assassin = attack("1d4", { technique: "assassination", techniqueLevel: 2, killChance: 4 });

  test("a backstab needs DV2 and a target no larger than a man, and says so", () => {
    const stab = (foe: Partial<chaos.Defender>) => hit(backstab, rolled(19, 3), { ...armed, ...foe });
    expect(stab({ facing: "elsewhere" })).toMatchObject({
      hp: 3,
      armor: 2,
      credit: true,
      techniqueCredit: true,
    });
    expect(stab({}).steps.at(-1)!.key).toBe("noBackstab.notDv2");
    expect(stab({ facing: "elsewhere", size: "larger" })).toMatchObject({ hp: 1, techniqueCredit: false });
  });

  test("an assassin kills at or under the chance", () => {
    expect([4, 5].map((kill) => hit(assassin, rolled(19, 3, { kill }), armed).slain)).toEqual([true, false]);
  });

  test.each([
    [{ undead: true }, "undead"],
    [{ size: "larger" }, "larger"],
    [{ maxHp: 50, hp: 10 }, "tough"],
  ] as const)("%o cannot be killed outright, but takes the extra damage", (foe, why) => {
    const result = hit(assassin, rolled(19, 3, { kill: 1 }), { ...armed, ...foe });
    expect(result).toMatchObject({ slain: false, hp: 3 });
    expect(result.steps.at(-1)!.key).toBe(`immune.${why}`);
  });

  test("by the house rule the victim drops to 0, bleeding", () => {
    const result = hit(assassin, rolled(19, 3, { kill: 1 }), armed, house("assassinationDrops"));
    expect(result).toMatchObject({ hp: 15, slain: false, bleeding: true, changedBy: ["assassinationDrops"] });
  });
});

describe("house rules", () => {
  test("are named only when they changed the result", () => {
    const rules = house("missilesAgainstDv1", "awarenessPenalty");
    expect(hit(bow, rolled(15, 3), armed, rules)).toMatchObject({
      outcome: "miss",
      changedBy: ["missilesAgainstDv1"],
    });
    expect(hit(bow, rolled(3, 3), armed, rules).changedBy).toEqual([]);
  });

  test("DV2 keeps an Awareness penalty, and no bonus", () => {
    const dv2 = (awareness: number) =>
      chaos.defenseValue(defender({ awareness }), "dv2", house("awarenessPenalty"));
    expect([dv2(-2), dv2(2)]).toEqual([-2, 0]);
  });

  test("fixed damage makes the minimum roll actual", () => {
    const rules = house("fixedDamage");
    expect(hit(attack("1d6+1"), rolled(19, null), armed, rules)).toMatchObject({ hp: 2, armor: 3 });
    expect(hit(bow, rolled(19, null), armed, rules)).toMatchObject({ hp: 3, armor: 1 });
  });

  describe("NPC armor without points", () => {
    const rules = house("npcArmor");

    test("wears only above the original rating, and the armor first", () => {
      const wear = (roll: number, lost: number) =>
        hit(sword, rolled(19, 9, { wear: roll }), { armor: worn(40, 40, lost), shield: worn(15) }, rules);
      expect(wear(6, 3)).toMatchObject({ hp: 1, armorRating: 0, shieldRating: 0 });
      expect(wear(7, 3)).toMatchObject({ armorRating: 1, shieldRating: 0 });
      expect(wear(7, 4)).toMatchObject({ armorRating: 0, shieldRating: 1 });
    });

    test("lets everything through at 0, and a natural 20 once", () => {
      const bare = { armor: worn(10, 10, 1), naturalAr: 2 };
      expect([19, 20].map((d20) => hit(sword, rolled(d20, 9, { wear: 10 }), bare, rules).hp)).toEqual([9, 9]);
    });

    test("yields to a piercing weapon only on a natural 20", () => {
      const shots = [19, 20].map((d20) => hit(bow, rolled(d20, 5, { wear: 6 }), { armor: worn(10) }, rules));
      expect(shots).toMatchObject([
        { hp: 4, armorRating: 0 },
        { hp: 5, armorRating: 1 },
      ]);
    });

    test("leaves player characters alone", () => {
      expect(hit(sword, rolled(19, 9, { wear: 10 }), { ...armed, npc: false }, rules).armor).toBe(8);
    });
  });
});

test.each([
  ["score", () => chaos.modifier(NaN)],
  ["points", () => chaos.rating(-1)],
  ["dv", () => chaos.rollNeeded({ av: 1, dv: NaN })],
  ["total", () => chaos.splitDamage({ total: -1, dice: 1, armorPoints: 0 })],
  ["d20", () => hit(sword, rolled(0, 3), {})],
])("an impossible %s is refused by name", (name, call) => {
  expect(call).toThrow(RangeError);
  expect(call).toThrow(name);
});

test("a defender who has yet to choose meets a full attack's next blow with the better DV1", () => {
  const next = (armor: number, held: number, shield: boolean | null) => {
    const foe = defender({ armor: worn(armor), shield: worn(held) });
    const after = chaos.defenderAfter(attack("1d6"), rolled(19, 5), foe, shield, book);
    expect(foe.armor).toEqual(worn(armor));
    return [after.armor?.points, after.shield?.points];
  };
  expect(next(32, 10, null)).toEqual([32, 6]);
  expect(next(40, 12, null)).toEqual([36, 12]);
  expect(next(40, 12, true)).toEqual([40, 8]);
});
