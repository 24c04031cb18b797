import { expect, test } from "vitest";
import type { Seat } from "../../driver/index.ts";
import { beginCombat, button, click, conditions, remove, textOf, warnings } from "../support.ts";
import { eachGame, fight } from "./games.ts";

declare const game: any, driver: any, fromUuidSync: any;

const barOf = ({ page }: Seat) => page.locator(".frg-turn-bar");

eachGame((kit) => {
  test("the turn bar follows its user, and tells no more than the cards", async () => {
    const { table, gm, player1, player2, strike, read, after } = await fight(kit);
    const [mine, theirs] = [barOf(player1), barOf(player2)];
    expect(await mine.count(), "with nobody to show").toBe(0);
    await beginCombat(table);
    expect(await barOf(gm).count()).toBe(0);
    if (kit.game === "iconoclast") expect(await textOf(mine)).toMatch(/Beat \d: action/);

    await gm.select(kit.attacker);
    await table.settle();
    const chance = (seat: Seat) => barOf(seat).locator(".frg-number small").count();
    expect(await chance(gm)).toBeGreaterThan(0);
    // In Iconoclast the chance to hit is the attacker's own number.
    if (kit.game === "chaos") expect(await chance(player1)).toBe(0);

    await player1.setRollMode("gm");
    const [first, second] = [await strike(player1), await strike(player1)];
    const waiting = theirs.locator("[data-card]");
    expect(await waiting.count()).toBe(2);
    expect(await textOf(theirs.locator(".frg-answers"))).not.toMatch(new RegExp(`${kit.weapon}|%`));
    expect(await mine.locator("[data-card]").count()).toBe(0);

    await click(player2, button(theirs, "fold"));
    await player2.reload();
    expect(await textOf(theirs)).toContain("2 to answer");
    await click(player2, button(theirs, "fold"));
    await button(theirs.locator(`[data-card="${second}"]`), kit.take).dblclick();
    await table.settle();
    expect(await read(gm)).toEqual(after(1));
    await remove(gm, `ChatMessage.${first}`);
    expect(await waiting.count()).toBe(0);

    await click(player2, theirs.locator("[data-action=group][data-value=conditions]"));
    await click(player2, theirs.locator("[data-action=move][data-value=paralyzed]"));
    expect(await conditions(gm, kit.defender)).toContain("paralyzed");
    expect(await textOf(theirs.locator(".frg-chips"))).toBe("Paralyzed");
    await table.asGM(
      async (uuid) =>
        void (await fromUuidSync(uuid).createEmbeddedDocuments("ActiveEffect", [{ name: "Burning" }])),
      await gm.uuid(kit.defender),
    );
    expect(await theirs.locator(".frg-chip").allTextContents()).toEqual(["Paralyzed", "Burning"]);
    for (const group of await button(mine, "group").all()) {
      await click(player1, group);
      expect(await textOf(mine)).not.toMatch(/FRG\.|undefined|NaN/);
    }
    expect(await warnings(player2)).toEqual([]);

    await table.setOwnership(kit.defender, { player2: "OBSERVER" });
    expect(await theirs.count()).toBe(0);
  });

  if (kit.game === "chaos")
    test("a GM, who may have no turn bar, is sent to the chat to answer", async () => {
      const { gm, player1, strike } = await fight(kit, { users: ["gm", "player1"] });
      await strike(player1);
      await expect.poll(async () => (await gm.notifications()).at(-1)?.text).toMatch(/Defend in the chat/);
    });

  if (kit.game === "chaos")
    test("a weapon on the turn bar has its wielder's damage, and stays there when dropped", async () => {
      const { table, player1, strike } = await fight(kit);
      await beginCombat(table);
      const bar = barOf(player1);
      const weapon = bar.locator(".frg-move").filter({ hasText: kit.weapon });
      expect(await textOf(weapon)).toMatch(/2d6\+\d damage · Both hands/);
      await strike(player1, kit.results["fumbled miss"]);
      await click(player1, bar.locator("[data-value=gear]"));
      expect(await textOf(weapon)).toContain("Dropped");
      await click(player1, bar.locator("[data-value=attacks]"));
      expect(await textOf(weapon)).toContain("Dropped");
      await click(player1, bar.getByRole("button", { name: `Pick up ${kit.weapon}` }));
      expect(await textOf(weapon)).not.toContain("Dropped");
    });

  test("a hidden foe who attacks in the open is not named, and the fallen are not told that they are up", async () => {
    const { table, gm, player2, strike } = await fight(kit);
    await table.asGM(async (name) => {
      const token = driver.token(name);
      await token.actor.update({ ownership: { default: 0, [game.users.getName("Player 1").id]: 0 } });
      await token.update({ hidden: true });
    }, kit.attacker);
    await gm.target(kit.defender);
    const card = await strike(gm);
    expect(await textOf(player2.card(card))).toContain("Someone unseen");
    expect(await textOf(player2.card(card))).not.toContain(kit.attacker);

    await gm.rollFreely();
    await beginCombat(table);
    await table.asGM(async (name) => {
      const turn = game.combat.turns.findIndex((one) => one.name === name);
      await game.combat.update({ turn });
    }, kit.defender);
    await gm.update(kit.defender, { [kit.life]: -1 });
    await table.settle();
    expect(await textOf(barOf(player2))).toContain("You are down");
  });
});
