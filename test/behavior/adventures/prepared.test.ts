import { expect, test } from "vitest";
import { click } from "../support.ts";
import { openWorld } from "../tools.ts";

declare const driver: any, ChatMessage: any;

test("a fight that is made smaller deletes no token that the GM has prepared", async () => {
  const table = await openWorld("chaos", { users: ["gm", "player1"] });
  const { gm } = table;
  await table.importActor("forge-rpg.chaos-actors", "Pic", { owner: "player1" });
  const follow = async (content: string) => {
    await gm.sidebar("chat");
    await table.asGM(async (content) => void (await ChatMessage.create({ content })), content);
    await click(gm, gm.lastCard().locator("[data-frg-link]"));
  };
  await follow("[[/fight 12 Ash Wolf]]");
  await table.asGM(async () => {
    const wolf = (number: number) => driver.token(`Ash Wolf ${number}`);
    await wolf(3).actor.createEmbeddedDocuments("Item", [{ type: "chaosGear", name: "Key" }]);
    await wolf(4).actor.update({ "system.notes": "<p>It wears a collar.</p>" });
    const max = wolf(5).actor.system.hp.max + 1;
    await wolf(5).actor.update({ "system.hp": { value: max, max } });
    await wolf(6).update({ "texture.src": "icons/svg/mystery-man.svg" });
    await wolf(7).actor.toggleStatusEffect("prone");
    await wolf(8).update({ width: 2 });
    await wolf(9).actor.items.contents[0].update({ name: "Iron Fangs" });
    await wolf(10).update({ name: "Old Wolf" });
    await wolf(12).actor.update({ "ownership.default": 2 });
    // Where it stands is nothing to lose.
    await wolf(11).update({ x: 0 });
  });
  await follow("[[/fight 2 Ash Wolf]]");
  const wolves = (all: string) =>
    gm.evaluate<string[]>(`${all}.map(({ name }) => name).filter((name) => name.includes("Wolf")).sort()`);
  expect(await wolves("game.combat.combatants")).toEqual(["Ash Wolf", "Ash Wolf 2"]);
  expect(await wolves("game.scenes.active.tokens")).toEqual([
    "Ash Wolf",
    ...[12, 2, 3, 4, 5, 6, 7, 8, 9].map((number) => `Ash Wolf ${number}`),
    "Old Wolf",
  ]);
});
