import { expect, test } from "vitest";
import { rowOf, warnings } from "../support.ts";
import { eachGame, fight } from "./games.ts";

declare const Item: any;

const namesOn = async (seat, actor: string) => (await seat.source(actor)).items.map(({ name }) => name);

eachGame((kit) => {
  test("drops: nothing is lost or doubled by a copy, a move or a refusal", async () => {
    const { table, gm, player1 } = await fight(kit, { users: ["gm", "player1"] });
    const count = async (actor: string) =>
      (await namesOn(gm, actor)).filter((name) => name === kit.armor).length;
    const counts = async () => [await count(kit.attacker), await count(kit.defender)];
    const [from, onto] = [await gm.openSheet(kit.defender), await gm.openSheet(kit.attacker)];
    const armor = rowOf(from, kit.armor).locator("img");
    const head = onto.locator(".frg-head");
    await gm.drag(armor, from.locator(".frg-head"));
    expect(await counts()).toEqual([0, 1]);
    await gm.drag(armor, head);
    expect(await counts()).toEqual([1, 1]);

    await table.setOwnership(kit.defender, { player1: "OBSERVER" });
    const [own, theirs] = [await player1.openSheet(kit.attacker), await player1.openSheet(kit.defender)];
    await player1.page.keyboard.down("Shift");
    await player1.drag(rowOf(own, kit.armor).locator("img"), theirs.locator(".frg-head"));
    expect(await counts()).toEqual([1, 1]);
    await gm.page.keyboard.down("Shift");
    await gm.drag(armor, head);
    for (const seat of [gm, player1]) await seat.page.keyboard.up("Shift");
    expect(await counts()).toEqual([2, 0]);

    await table.asGM(async (type) => void (await Item.create({ type, name: "Loot" })), kit.items[0]);
    await gm.dragFromSidebar("items", "Loot", head);
    const before = await namesOn(gm, kit.attacker);
    expect(before).toContain("Loot");
    await gm.dragFromSidebar("actors", kit.defender, head);
    await gm.dragFromCompendium(...kit.foreign, head);
    expect(await namesOn(gm, kit.attacker)).toEqual(before);
    expect(await warnings(gm)).toEqual([
      expect.stringContaining(`${kit.defender} cannot be put on ${kit.attacker}`),
      expect.stringMatching(`^${kit.foreign[1]} belongs to .*, but ${kit.attacker} belongs to`),
    ]);
  });
});
