import fc from "fast-check";
import { expect, test } from "vitest";
import { HOUSE_RULES } from "../../../src/rules/chaos/index.ts";
import { eachGeneration } from "../../driver/index.ts";
import { answer, offers } from "../support.ts";
import { give, soloDuel, stateOf } from "./support.ts";

const anyAttack = fc.record({
  name: fc.constantFrom("Mattock Axe", "Long Bow", "Pain"),
  technique: fc.constantFrom("", "assassination"),
  against: fc.constantFrom("", "dv2"),
  choice: fc.constantFrom("shield", "armor"),
  d20: fc.constantFrom(19, 19, 20, 20, 1),
});

eachGeneration((generation) => {
  // A Gray code switches one rule at a time, and each generation takes half of the 32 combinations.
  const combinations = Array.from({ length: 16 }, (_, index) => index + (generation - 13) * 16).map(
    (n) => n ^ (n >> 1),
  );

  test("under each combination of house rules, undoing real cards restores both fighters exactly", async () => {
    const table = await soloDuel(generation);
    const { gm } = table;
    for (const name of ["Melee Assassination", "Missile Assassination"])
      await give(table, "Pic", name, { killChance: 50 });
    await give(table, "Pic", "Long Bow", { ammo: 5 });
    await give(table, "Pic", "Magic");
    await give(table, "Pic", "Pain", { cost: 3 });
    await gm.update("Pic", { "system.spellPoints.value": 20 });
    await gm.update("Kameron", { "system.boons.quills": 1, "system.scores.awareness": 3 });
    await gm.update("Kameron/Ring Armor", { "system.points.value": 11 });
    await gm.update("Kameron/Large Shield", { "system.points.value": 4 });
    await table.settle();
    const both = async () => [await stateOf(gm, "Pic"), await stateOf(gm, "Kameron")];
    const start = await both();

    let before = 0;
    for (const bits of combinations) {
      for (const [index, rule] of HOUSE_RULES.entries())
        if ((bits ^ before) & (1 << index))
          await table.setSetting(`forge-rpg.${rule}`, !!(bits & (1 << index)));
      before = bits;

      const cards: string[] = [];
      const attacks = fc.sample(
        fc.uniqueArray(anyAttack, { selector: ({ name }) => name, minLength: 2, maxLength: 2 }),
        { seed: bits, numRuns: 1 },
      )[0];
      for (const { name, d20, choice, ...situation } of attacks) {
        const card = await gm.evaluate(
          async ({ name, d20, situation }) => {
            // Only the d20 is scripted: how many dice follow it depends on the rules.
            const { randomUniform } = CONFIG.Dice;
            CONFIG.Dice.randomUniform = () => (
              (CONFIG.Dice.randomUniform = randomUniform),
              1 - (d20 - 0.5) / 20
            );
            const item = driver.find("Pic").items.find((one) => one.name === name && one.type !== "skill");
            return (await game.system.api.use(item, { situation: { ...situation, av: 12, pumps: 1 } })).id;
          },
          { name, d20, situation },
        );
        await table.settle();
        if ((await offers(gm.card(card))).includes(choice)) await answer(gm, card, choice);
        cards.push(card);
      }
      expect(await both(), `combination ${bits}`).not.toEqual(start);
      for (const card of cards) await answer(gm, card, "undo");
      expect(await both(), `combination ${bits}`).toEqual(start);
    }
  }, 240_000);
});
