import { expect, test } from "vitest";
import { enter, launch, listed, openWorld, paste, press } from "../tools.ts";

test("an Out of Chaos block is stored as previewed, with its guesses marked and open to correction", async () => {
  const table = await openWorld("chaos");
  const { gm } = table;
  await gm.evaluate(`Item.create({ name: "Longsword", type: "chaosWeapon", system: { damage: "1d12" } })`);
  async function create(text: string, corrections: Record<string, string> = {}) {
    await launch(gm, "paste");
    await paste(gm, text);
    const guesses = (await listed(gm)).filter((row) => row.includes("Guess")).length;
    await enter(gm, corrections);
    await press(gm, "create");
    await gm.closeWindows();
    const { system, items } = await gm.source(text.split(":")[0] ?? "");
    const weapons = items.filter(({ type }: any) => type === "chaosWeapon");
    return { guesses, system, weapons: weapons.map(({ name, system }: any) => ({ name, ...system })) };
  }

  expect.soft(await create("Raider: HP 12, AV 2, two-handed sword, dagger, crossbow (1d8)")).toMatchObject({
    guesses: 3,
    weapons: [
      { name: "Crossbow", missile: true, attacks: 0 },
      { name: "Dagger", attacks: 0 },
      { attacks: 1, rate: "slow" },
    ],
  });
  expect
    .soft((await create("Guard: HP 9, Weapon Type: Long Sword, Damage 1d10, long sword level 3")).weapons)
    .toMatchObject([{ damage: "1d10", attacks: 1 }]);

  const bors = await create(
    "Sir Bors: Human, STR 8, STA 9, DEX 8, long sword level 4, Power 15, Magic level 3",
  );
  expect.soft(bors).toMatchObject({ system: { spellPoints: { value: 67 } }, weapons: [{ damage: "1d12" }] });
  const level = `(({ system }) => system.skillFor(system.weaponsInUse[0])?.level)(game.actors.getName("Sir Bors"))`;
  expect.soft(await gm.evaluate(level)).toBe(4);

  const worn = { damage: "1d7", piercing: true, sample: true, notches: 2, dropped: 1, equipped: false };
  await gm.evaluate(`Item.create({ name: "Glaive", type: "chaosWeapon", system: ${JSON.stringify(worn)} })`);
  expect
    .soft((await create("Reaver: HP 9, AV 1, Weapon Type: Black Glaive, Damage 1d7")).weapons)
    .toMatchObject([{ piercing: true, sample: false, notches: 0, dropped: 0, equipped: true }]);

  const drider = await create(
    "Drider: HP 9, AV 5 (8), Weapon Type: Crossbow or Bite or Lash, Damage: 1d4 or 1d4 + poison or 1d6, Jade (2d6), spiked buckler",
    { AV: "8", "Lash: kind": "melee", "Jade: kind": "note" },
  );
  expect(drider).toMatchObject({
    system: { av: 8, notes: expect.stringContaining("Jade (2d6)") },
    weapons: [
      { name: "Crossbow", missile: true, natural: false, attacks: 1 },
      { name: "Bite", natural: true, attacks: 0, action: { test: { key: "poison" } } },
      { name: "Lash", natural: false },
      { name: "Spiked Buckler" },
    ],
  });
});

test("armor that is only named has the points of the world's, and points in the text win", async () => {
  const { gm } = await openWorld("chaos");
  await gm.evaluate(
    `Item.create({ name: "Tower Shield", type: "shield", system: { points: { value: 30, max: 30 } } })`,
  );
  await launch(gm, "paste");
  await paste(gm, "Ann: HP 9, AV 1, tower shield\nBo: HP 9, AV 1, tower shield (25 SP)");
  await press(gm, "create");
  const points = (name: string) => gm.read(`${name}/Tower Shield`, "system.points.max");
  expect([await points("Ann"), await points("Bo")]).toEqual([30, 25]);
});
