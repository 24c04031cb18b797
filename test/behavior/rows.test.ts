// The rows of an actor's sheet: what they say, and that a redraw leaves none out of date.
import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import { eachGame, fight } from "./scenarios/games.ts";
import { button, click, rowOf, setCondition, setMode, textOf, type, openTab } from "./support.ts";

declare const game: any;

const LINES = {
  chaos: {
    "Cinder Burst":
      "2d4 fire and magic damage (Save against Magic for half) · Several targets · 40 feet · Elemental · Cost 9",
    "Adder's Kiss":
      "1d3 damage · Touch · then Save against Poison or Poisoned for 10 minutes · Beast · Cost 7",
    "Lend Power": "Heals 2d4 Spell Points · Touch · Enchantment · Cost 10",
    Torch: "Light 15 feet across for 1 hour · 0.1 gold",
  },
  iconoclast: {
    "Synapse Jolt": "Mental Endurance check +20 or Stunned for 1 round · Costs 10 Meta",
    "Nanite patch": "Heals 2d10, Stabilized",
    "Reflex booster": "Physical Agility +5",
  },
};

/** All that the rows show, but for the ids that a redraw gives. */
const markupOf = (sheet: Locator) =>
  sheet
    .locator(".frg-rows > li")
    .evaluateAll((rows) => rows.map((row) => row.innerHTML.replace(/ id="[^"]*"/g, "")));

eachGame((kit) => {
  test("an item's line gives its dice, save, healing, condition, duration and cost", async () => {
    const { gm } = await fight(kit, { users: ["gm"] });
    const lines = await gm.evaluate(async (pack) => {
      const items = await game.packs.get(pack).getDocuments();
      return Object.fromEntries(items.map(({ name, system }) => [name, system.summary]));
    }, `forge-rpg.${kit.game}-items`);
    expect(lines).toMatchObject(LINES[kit.game]);
  });

  test("an item's line names the effects of armor too", async () => {
    const { gm, table } = await fight(kit, { users: ["gm"] });
    const armor = kit.game === "chaos" ? "chaosArmor" : "armor";
    await table.giveItem(kit.attacker, { type: armor, name: "Charm", effects: [{ name: "Warded" }] });
    expect(await textOf(rowOf(await gm.openSheet(kit.attacker), "Charm"))).toContain("Warded");
  });

  test("after any change, the rows are those of a sheet that was just opened", async () => {
    const { gm, table } = await fight(kit, { users: ["gm"] });
    const gear = kit.game === "chaos" ? "chaosGear" : "gear";
    await table.giveItem(kit.attacker, { type: gear, name: "Chalk", system: { quantity: 2 } });
    const weapon = (await gm.source(kit.attacker)).items.find(({ type }) => /weapon/i.test(type))._id;
    const uuid = `${await gm.read(kit.attacker, "uuid")}.Item.${weapon}`;
    const changes = [
      () => setCondition(gm, kit.attacker, "blind"),
      () => gm.update(uuid, { "system.action.damage": "1d4", sort: -5 }),
      () =>
        table.giveItem(kit.attacker, { type: kit.game === "chaos" ? "chaosWeapon" : "weapon", name: "Pipe" }),
      () => gm.update(uuid, { sort: 9e6 }),
      () => gm.update(kit.attacker, { "system.notes": "Left-handed" }),
    ];
    let sheet = await gm.openSheet(kit.attacker);
    for (const change of changes) {
      await change();
      await table.settle();
      const redrawn = await markupOf(sheet);
      await gm.closeWindows();
      sheet = await gm.openSheet(kit.attacker);
      expect(redrawn).toEqual(await markupOf(sheet));
    }

    await openTab(gm, kit.attacker, "gear");
    const chalk = rowOf(sheet, "Chalk");
    await setMode(gm, sheet, "edit");
    expect(await button(chalk, "deleteItem").count()).toBe(1);
    await click(gm, button(chalk, "unfold"));
    expect(await textOf(chalk)).toContain("Show in chat");
    await type(gm, chalk.locator("input"), "lots");
    expect(await chalk.locator("input").inputValue()).toBe("2");
  });
});
