// What depends on sizes and scrolling.
import { expect, test } from "vitest";
import { soloDuel, summon } from "../behavior/chaos/support.ts";
import { answer, attack, beginCombat, button, click } from "../behavior/support.ts";
import { fight, KITS } from "../behavior/scenarios/games.ts";
import { enter, openWorld, press } from "../behavior/tools.ts";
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

test.each(KITS)(
  "$game: a settled hit is at most 140 pixels tall and a miss 80, even in a wide font",
  async (kit) => {
    const { table, player1, player2, strike } = await fight({ ...kit, generation: 13 });
    const miss = await strike(player1, kit.results.miss);
    const hits: string[] = [];
    for (const [choice, dice] of Object.entries(kit.answers)) {
      hits.push(await strike(player1));
      await answer(player2, hits.at(-1)!, choice, dice);
    }
    for (const seat of table.connected) {
      await seat.page.addStyleTag({ content: `.frg { --frg-font: "DejaVu Sans", Verdana !important }` });
      const box = async (card: string) => (await seat.card(card).boundingBox())!;
      expect((await box(miss)).width).toBeLessThanOrEqual(300);
      expect((await box(miss)).height, seat.name).toBeLessThanOrEqual(80);
      for (const hit of hits) expect((await box(hit)).height, seat.name).toBeLessThanOrEqual(140);
    }
  },
);

test("each result of an advancement has a line to itself, however short", async () => {
  const table = await openWorld("iconoclast", { users: ["gm"] });
  const { gm } = table;
  await table.importActor("forge-rpg.iconoclast-actors", "Rahl", { data: { "system.ip": 20 } });
  await click(gm, button(await gm.openSheet("Rahl"), "advance"));
  await enter(gm, { Combat: 11, Melee: 2 });
  await press(gm, "spend");
  const tops = await gm
    .lastCard()
    .locator(".frg-aftermath > .frg-line")
    .evaluateAll((lines) => lines.map((line) => line.getBoundingClientRect().top));
  expect(new Set(tops).size).toBe(3);
});

test("a tracker that was behind the chat tab is up to date once it is shown", async () => {
  const { table, gm, strike } = await fight({ ...KITS[0], generation: 13 }, { users: ["gm"] });
  const tracker = await beginCombat(table);
  await gm.sidebar("chat");
  await strike(gm);
  await gm.sidebar("combat");
  await expect.poll(() => tracker.locator(".frg-pending").count()).toBe(1);
});
