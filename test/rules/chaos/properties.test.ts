import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as chaos from "../../../src/rules/chaos";
import { totalOf } from "../../../src/rules/numbers";
import { anyAttack, anyDefender, everyCombination, house } from "./fixtures";

const anyBlow = fc.record({
  attack: anyAttack,
  shield: fc.boolean(),
  faces: fc.array(fc.nat(299), { minLength: 13, maxLength: 13 }),
});

describe.each(everyCombination.map((on) => [on.join(", ") || "no house rules", on] as const))(
  "with %s",
  (_, on) => {
    const rules = house(...on);
    const options = { seed: 1998 + everyCombination.indexOf(on), numRuns: 30 };
    const roll = (attack: chaos.Attack, foe: chaos.Defender, faces: number[], next = 0) =>
      chaos.rollAttack(attack, foe, rules, (sides) => 1 + (faces[next++]! % sides));

    test("no armor, shield or rating goes below zero, and the working adds up", () => {
      fc.assert(
        fc.property(anyDefender, fc.array(anyBlow, { minLength: 8, maxLength: 12 }), (start, blows) => {
          const foe = structuredClone(start);
          for (const { attack, shield, faces } of blows) {
            const result = chaos.resolve(attack, roll(attack, foe, faces), foe, { shield }, rules);
            const pointless = chaos.isPointless(foe, rules);
            const least = Math.min(
              result.hp,
              chaos.ratingOf(foe.armor, pointless) - result.armorRating,
              chaos.ratingOf(foe.shield, pointless) - result.shieldRating,
              (foe.armor?.points ?? 0) - result.armor,
              (foe.shield?.points ?? 0) - result.shield,
            );
            expect(least).toBeGreaterThanOrEqual(0);
            expect(totalOf(result.dvTerms)).toBe(result.dv);
            expect(on).toEqual(expect.arrayContaining(result.changedBy));
            if (chaos.isHit(result) && !pointless && !attack.technique) {
              const dealt = result.total * (result.outcome === "critical" ? 2 : 1) + attack.mastery;
              expect(result.hp + result.armor + result.shield).toBe(dealt);
            }
            chaos.suffer(foe, result);
          }
        }),
        options,
      );
    });

    test("the chance to hit is the share of the d20's faces that hit", () => {
      fc.assert(
        fc.property(anyDefender, anyBlow, (foe, { attack, shield, faces }) => {
          const rolls = roll(attack, foe, faces);
          const hits = Array.from({ length: 20 }, (_, face) =>
            chaos.strike(attack, { ...rolls, d20: face + 1 }, foe, { shield }, rules),
          ).filter(chaos.isHit);
          expect(chaos.chanceAgainst(attack, foe, rules)).toBe(hits.length / 20);
        }),
        options,
      );
    });
  },
);
