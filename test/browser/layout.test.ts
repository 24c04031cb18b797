// What depends on sizes and scrolling.
import { expect, test } from "vitest";
import { soloDuel, summon } from "../behavior/chaos/support.ts";
import { answer, attack } from "../behavior/support.ts";
import { eachGeneration, openFight } from "../driver/index.ts";

declare const ChatMessage: any;

eachGeneration((generation) => {
  test("a card that grows at the foot of the log stays in view", async () => {
    const { gm, player1 } = await openFight({ generation, game: "iconoclast", users: ["gm", "player1"] });
    await gm.target("Rahl");
    await gm.evaluate(async () => void (await ChatMessage.create({ content: "<p>Talk</p>".repeat(80) })));
    const slash = await attack(gm, "Kram", "Knife", [34]);
    const height = async () => (await gm.card(slash).boundingBox())!.height;
    const before = await height();
    await answer(player1, slash, "dodge", [11]);
    await answer(player1, slash, "undo");
    expect(await height()).toBeGreaterThan(before + 10);
    const hidden = await gm.page
      .locator("#chat .chat-scroll")
      .evaluate((log) => log.scrollHeight - log.clientHeight - log.scrollTop);
    expect(hidden).toBeLessThan(2);
  });

  test("a monster's sheet opens with nothing to scroll", async () => {
    const table = await soloDuel(generation);
    const sheet = await table.gm.openSheet(await summon(table, "Crag Bear", [1, 2]));
    expect(
      await sheet.locator(".frg-panel").evaluate((panel) => panel.scrollHeight - panel.clientHeight),
    ).toBe(0);
  });
});
