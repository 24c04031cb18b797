import { expect, test } from "vitest";
import { openTable } from "../driver/index.ts";

declare const ChatMessage: any, game: any, testHost: any;

test("an API that the system touches is reported unless it is listed", async () => {
  const table = await openTable({ users: ["gm"], listed: [], settings: { "forge-rpg.game": "chaos" } });
  const reported = table.problems.splice(0).map((problem) => problem.match(/touches (\S+),/)?.[1]);
  expect(reported).toEqual(expect.arrayContaining(["game.settings", "ClientSettings#register", "Hooks"]));
});

test("a card on demand is drawn when asked for, and leaves the log when it changes", async () => {
  const table = await openTable({ users: ["gm", "player1"], cards: "onDemand" });
  const { gm, player1 } = table;
  const id = await table.asGM(
    async (whisper) => (await ChatMessage.create({ content: "Psst", whisper })).id,
    [gm.userId],
  );
  const draw = async (id) => (await testHost.drawCard(id))?.textContent;
  expect(await gm.cards().count()).toBe(0);
  expect(await player1.evaluate(draw, id)).toBeUndefined();
  expect(await gm.evaluate(draw, id)).toContain("Psst");
  expect(await gm.cards().count()).toBe(1);

  await table.asGM(async (id) => void (await game.messages.get(id).update({ content: "Hush" })), id);
  expect(await gm.cards().count()).toBe(0);
  expect(await gm.evaluate(draw, id)).toContain("Hush");
});
