import { describe, expect, test } from "vitest";
import * as chaos from "../../../src/rules/chaos";
import { dice } from "../../../src/rules/dice";
import { totalOf } from "../../../src/rules/numbers";
import { attack, book, defender, house, rolled, worn } from "./fixtures";

const onArmor = { shield: false };

test("AV 5 against DV 6 needs 11", () => {
  expect(chaos.rollNeeded({ av: 5, dv: 6 })).toBe(11);
});

test.each([
  [{ total: 9, armorPoints: 40 }, 1, 8],
  [{ total: 9, armorPoints: 0 }, 9, 0],
  [{ total: 9, armorPoints: 6 }, 3, 6],
  [{ total: 7, armorPoints: 40, natural20: true }, 7, 7],
  [{ total: 7, armorPoints: 0, natural20: true }, 14, 0],
  [{ total: 6, armorPoints: 40, extraActual: 1 }, 2, 5],
])("a long sword with %o takes %i HP and %i AP", (blow, hp, armor) => {
  expect(chaos.splitDamage({ dice: 1, ...blow })).toMatchObject({ hp, armor });
});

test("a level 1 assassin's long sword, total 6, takes 2 HP and 5 AP", () => {
  const blow = attack("1d10", { technique: "assassination", techniqueLevel: 1, killChance: 2 });
  const result = chaos.explainAttack(
    blow,
    rolled(19, 6, { kill: 50 }),
    defender({ armor: worn(40) }),
    onArmor,
    book,
  );
  expect(result).toMatchObject({ hp: 2, armor: 5, slain: false, credit: false, techniqueCredit: true });
});

test("a manticore's bite deals 5 actual", () => {
  expect(
    chaos.explainAttack(attack("5d4"), rolled(19, 13), defender({ armor: worn(40) }), onArmor, book).hp,
  ).toBe(5);
});

test.each([
  ["shortSword", 15],
  ["spear", 8],
  ["twoHandedSword", 5],
] as const)("by actual damage alone, a %s takes %i hits to drop 15 HP", (key, expected) => {
  const foe = defender({ armor: worn(1000) });
  const blow = attack(chaos.WEAPONS[key].damage, { av: 200 });
  let hits = 0;
  for (; foe.hp > 0; hits++)
    chaos.applyLosses(foe, chaos.resolveAttack(blow, rolled(10, 5), foe, onArmor, book));
  expect(hits).toBe(expected);
});

test("fixed damage matches the house rule's table", () => {
  const table = {
    "1d3": 2,
    "1d4": 3,
    "1d6": 4,
    "1d6+1": 5,
    "1d8": 5,
    "2d4": 5,
    "1d8+1": 6,
    "1d10": 6,
    "2d6": 7,
  };
  for (const [formula, fixed] of Object.entries({ ...table, "3d6": 11 }))
    expect(chaos.fixedDamage(dice(formula)), formula).toBe(fixed);
});

test("modifiers change at the table's edges", () => {
  [2.8, 3.5, 4.4, 8.9, 10.4, 12, 13.7, 15.5, 17.4].forEach((edge, index) => {
    expect([chaos.modifier(edge), chaos.modifier(edge + 0.1)]).toEqual([index - 3, index - 2]);
  });
});

test("armor and shields have their published ratings", () => {
  expect(Object.values(chaos.ARMORS).map(chaos.rating)).toEqual([1, 2, 3, 4, 5, 6, 7]);
  expect(Object.values(chaos.SHIELDS).map(chaos.rating)).toEqual([1, 1, 1, 2, 3]);
});

describe("Pic against Kameron", () => {
  const av = totalOf(
    chaos.attackTerms({
      kind: "melee",
      level: 1,
      dexterity: chaos.modifier(11.6),
      race: chaos.RACES.ghantu,
      circumstances: [],
      technique: null,
      parrying: 0,
    }),
  );
  const mattock = attack("2d6", { av, bonus: chaos.modifier(14.8) });

  function fight(rules: chaos.HouseRules, attacks: chaos.AttackRolls[]) {
    const hp = chaos.hitPoints(6.2);
    const kameron = defender({ hp, awareness: chaos.modifier(9.3), armor: worn(40), shield: worn(15) });
    const results = attacks.map((rolls) => {
      const result = chaos.explainAttack(mattock, rolls, kameron, onArmor, rules);
      chaos.applyLosses(kameron, result);
      return result;
    });
    return { kameron, results };
  }

  test("Pic has 21 HP, AV 3, DV1 4 and DV2 3", () => {
    const pic = defender({
      awareness: chaos.modifier(9),
      naturalAr: chaos.RACES.ghantu.naturalAr,
      armor: worn(20),
    });
    const dvs = [chaos.defenseValue(pic, "dv1", book), chaos.defenseValue(pic, "dv2", book)];
    expect([chaos.hitPoints(10.7), av, ...dvs]).toEqual([21, 3, 4, 3]);
  });

  test("by the book", () => {
    const { kameron, results } = fight(book, [rolled(16, 8), rolled(9, 7), rolled(20, 10)]);
    expect(results).toMatchObject([
      { dv: 7, needed: 14, outcome: "hit", hp: 2, armor: 10, changedBy: [] },
      { needed: 13, outcome: "miss", hp: 0 },
      { outcome: "critical", hp: 14, armor: 14, notch: true },
    ]);
    expect(kameron).toMatchObject({ hp: -4, armor: { points: 16 } });
  });

  test("with fixed damage and NPC armor without points", () => {
    const rules = house("fixedDamage", "npcArmor");
    const { results } = fight(
      rules,
      [16, 9, 20].map((d20) => rolled(d20, null, { wear: 7 })),
    );
    expect(results).toMatchObject([
      { needed: 14, hp: 2, armor: 0, armorRating: 1, changedBy: ["fixedDamage", "npcArmor"] },
      { needed: 13, outcome: "miss", changedBy: [] },
      { hp: 11, armorRating: 1, notch: true },
    ]);
    expect(results[0]!.steps.at(-1)).toEqual({ key: "ratingDrops", values: { from: 6, to: 5 } });
    expect(results[2]!.steps.at(-1)).toEqual({ key: "ratingDrops", values: { from: 5, to: 4 } });
  });
});
