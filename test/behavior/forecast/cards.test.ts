import { expect, test } from "vitest";
import { seededDice } from "../../../src/rules/forecast/work";
import { battle, beats, chaos, playOne } from "../../rules/forecast/fixtures";
import { itemValue, openDuel, press, swing } from "../chaos/support.ts";
import { duel, giveSample } from "../iconoclast/support.ts";
import { attack, beginCombat, button, click } from "../support.ts";
import { fightersOf } from "./support.ts";

declare const game: any, driver: any;

/** One fight of the forecast, and the dice that it rolled. */
function foretell(engine, [first, second]: any[], seed: number) {
  const dice: number[] = [];
  const rollDie = seededDice(seed);
  const fight = playOne(engine, battle([first], [second]), (faces) => dice[dice.push(rollDie(faces)) - 1]!);
  return { ...fight, dice };
}

const whoseTurn = (gm): Promise<string> => gm.evaluate(() => game.combat.combatant.name);

test("Iconoclast: a seeded fight ends as its dice do on the real cards and tracker", async () => {
  const table = await duel(13);
  const { gm } = table;
  await giveSample(table, "Kram", "Ballistic vest");
  await giveSample(table, "Rahl", "Leather jacket");
  await gm.update("Kram", {
    "system.attributes.pa": 40,
    "system.trauma.value": 40,
    "system.standing": "best",
  });
  await gm.update("Rahl", {
    "system.attributes.pa": 15,
    "system.trauma.value": 30,
    "system.standing": "best",
  });
  const rifle = await gm.evaluate(() => driver.find("Rahl").itemTypes.weapon[0].uuid);
  await gm.update(rifle, { "system.capacity": { value: 10, max: 10 } });
  // This seed has dodges, deflects and a broken rifle, and no beat in which both answer: either could roll first.
  const foretold = foretell(beats, await fightersOf(gm, ["Rahl", "Kram"]), 369);
  await gm.closeWindows();

  const tracker = await beginCombat(table);
  await gm.rollNext(foretold.dice);
  const life = () => Promise.all(["Rahl", "Kram"].map((name) => gm.read(name, "system.trauma.value")));
  while ((await life()).every((left) => left > 0)) {
    const name = await whoseTurn(gm);
    if (await tracker.locator(".combatant.active .frg-now.frg-action").count()) {
      const broken = !(await gm.read(rifle, "system.capacity.value"));
      await gm.target(name === "Rahl" ? "Kram" : "Rahl");
      await attack(gm, name, name === "Kram" ? "Knife" : broken ? "Unarmed" : "Rifle", []);
    }
    await click(gm, button(tracker, "nextTurn").first());
  }

  expect(await life()).toEqual(foretold.bodies.map(({ life }) => life));
  const armor = ["Rahl/Leather jacket (sample)", "Kram/Ballistic vest (sample)"];
  const worn = await Promise.all(armor.map((ref) => gm.read(ref, "system.capacity")));
  expect(worn.map(({ value, max }) => max - value)).toEqual(
    foretold.bodies.map(({ armorLost }) => armorLost),
  );
  expect(await gm.evaluate(() => game.combat.round)).toBe(foretold.rounds);
  expect(await gm.unusedRolls()).toEqual([]);
});

test.each([
  { generation: 13, houseRules: [], seed: 4378 },
  { generation: 14, houseRules: ["fixedDamage", "npcArmor"], seed: 2576 },
] as const)(
  "Out of Chaos: so does one with the house rules $houseRules",
  async ({ generation, houseRules, seed }) => {
    const table = await openDuel({ generation, users: ["gm"] }, [...houseRules]);
    const { gm } = table;
    const weapons = { Pic: "Mattock Axe", Kameron: "Scimitar" };
    const names = Object.keys(weapons);
    await gm.update("Kameron", { "system.standing": "shield" });
    const before = await fightersOf(gm, names);
    // Both seeds have a dropped weapon and a natural 20.
    const foretold = foretell(chaos(...houseRules), before, seed);
    await gm.closeWindows();

    await gm.rollNext(foretold.dice);
    const tracker = await beginCombat(table);
    for (let standing = true; standing;) {
      const name = await whoseTurn(gm);
      const foe = names.find((other) => other !== name)!;
      await gm.target(foe);
      if (await itemValue(gm, name, "chaosWeapon", weapons[name], "dropped"))
        await press(gm, name, "combat", weapons[name], "pickUp");
      else await swing(gm, name, weapons[name], []);
      standing = (await gm.read(foe, "system.hp.value")) > 0;
      if (standing) await click(gm, button(tracker, "nextTurn").first());
    }

    expect(await gm.evaluate(() => game.combat.round)).toBe(foretold.rounds);
    expect(await gm.unusedRolls()).toEqual([]);
    const numbers = ({ defender: { hp, armor, shield } }: any) => ({ hp, armor, shield });
    expect((await fightersOf(gm, names)).map(numbers)).toEqual(foretold.bodies.map(numbers));
    expect(foretold.bodies.map(({ armorLost }) => armorLost)).not.toContain(0);
  },
);
