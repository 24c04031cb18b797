// Loot lies in a stash, whatever happens to its card and whoever is connected.
import { expect, test } from "vitest";
import { eachGeneration, hostTest, openTable } from "../../driver/index.ts";
import { placeCrowd } from "../crowd.ts";
import { answer, click, lastExchange, remove, textOf, warnings } from "../support.ts";
import { controls, eachGame, KITS } from "../scenarios/games.ts";
import { clearLog, KINDS, market, piece, stacksOf, stashes } from "./support.ts";

declare const game: any, testHost: any, CONFIG: any, Hooks: any, fromUuidSync: any;

eachGame((kit) => {
  const { gear, purse, coin } = KINDS[kit.game];

  test("after the log is cleared, the gem and the coin can still be taken, and then the stash goes", async () => {
    const { table, gm, player1, player2, loot, purses, holdings } = await market(kit);
    const { stash } = await loot(500);
    await clearLog(table);
    await click(player1, piece(await player1.openSheet(stash), "Take: Gem"));
    expect(await stashes(gm)).toEqual([stash]);
    await click(player2, piece(await player2.openSheet(stash), `Split: 500 ${coin}`));
    expect([await holdings("Gem"), await purses(), await stashes(gm)]).toEqual([[[1], []], [350, 350], []]);
  });

  test("a claim whose card is deleted still says who gained and who lost, and can be undone", async () => {
    const { gm, player1, loot, holdings } = await market(kit, { users: ["gm", "player1"] });
    const { card, stash } = await loot(1);
    await click(player1, piece(player1.card(card), "Take: Gem"));
    await remove(gm, `ChatMessage.${await lastExchange(gm)}`);
    expect(await textOf(player1.lastCard())).toMatch(/Gem: Quantity ?\+1 ?Loot: Gem: Quantity ?−1/);
    await click(player1, player1.lastCard().locator("[data-action=undo]"));
    expect([await holdings("Gem"), await stacksOf(gm, stash, "Gem")]).toEqual([[[], []], [1]]);
  });

  test("a claim whose card and stash are both gone keeps its goods, and says why", async () => {
    const { gm, player1, loot, holdings } = await market(kit, { users: ["gm", "player1"] });
    const { card } = await loot(0);
    await click(player1, piece(player1.card(card), "Take: Gem"));
    await remove(gm, `ChatMessage.${await lastExchange(gm)}`);
    await gm.reload();
    await click(gm, gm.lastCard().locator("[data-action=undo]"));
    expect([await holdings("Gem"), await warnings(gm)]).toEqual([
      [[1], []],
      ["The other side of this trade was deleted or restored, so this cannot be undone."],
    ]);
  });

  test("an emptied stash comes back when its last claim is undone, at once or when a GM connects", async () => {
    const { gm, player1, player2, loot, holdings } = await market(kit);
    const { card, stash, foe } = await loot(0);
    const take = async (seat) => {
      await click(seat, piece(seat.card(card), "Take: Gem"));
      expect(await stashes(seat)).toEqual([]);
      return lastExchange(seat);
    };
    await answer(player1, await take(player1), "undo");
    expect([await holdings("Gem"), await stacksOf(gm, stash, "Gem")]).toEqual([[[], []], [1]]);

    const claim = await take(player2);
    await gm.disconnect();
    await answer(player2, claim, "undo");
    expect(await holdings("Gem", player1)).toEqual([[], [1]]);
    expect(await textOf(player2.card(claim))).toContain("Waiting for Gamemaster to connect.");
    await gm.connect();
    expect([await holdings("Gem"), await stacksOf(gm, stash, "Gem")]).toEqual([[[], []], [1]]);

    await answer(gm, card, "undo");
    expect([await stacksOf(gm, foe, "Gem"), await stashes(gm)]).toEqual([[1], []]);
    await answer(gm, card, "apply");
    await take(player1);
    expect([await stacksOf(gm, foe, "Gem"), await holdings("Gem")]).toEqual([[], [[1], []]]);
  });

  test("a stash that is emptied with no GM goes when one connects", async () => {
    const { gm, player1, loot } = await market(kit, { users: ["gm", "player1"] });
    const { card, stash } = await loot(0);
    await gm.disconnect();
    await click(player1, piece(player1.card(card), "Take: Gem"));
    expect(await textOf(await player1.openSheet(stash))).toContain("Nothing lies here.");
    await gm.connect();
    expect(await stashes(player1)).toEqual([]);
  });

  test("an absent player's share waits in the stash, and cannot be split again", async () => {
    const { gm, player1, player2, loot, purses } = await market(kit, { users: ["gm", "player1"] });
    const { card, stash } = await loot(10);
    await gm.disconnect();
    await click(player1, piece(player1.card(card), `Split: 10 ${coin}`));
    expect([await purses(player1), await player1.read(stash, "system.coin")]).toEqual([[105, 100], 5]);
    expect(await textOf(player1.lastCard())).toContain("Waiting for Player 2 to connect.");
    expect(await textOf(player1.card(card))).toContain(`5 ${coin} waits for a player who is away`);
    expect(await piece(player1.card(card), `Split: 5 ${coin}`).count()).toBe(0);
    await click(player1, piece(await player1.openSheet(stash), `Split: 5 ${coin}`));
    expect(await warnings(player1)).toEqual([expect.stringContaining("It has been split already")]);
    await player2.connect();
    expect([await purses(player1), await player1.read(stash, "system.coin")]).toEqual([[105, 105], 0]);
  });

  test("a waiting share is free again once its card is deleted", async () => {
    const { gm, player1, loot, purses } = await market(kit, { users: ["gm", "player1"] });
    const { card, stash } = await loot(8);
    await gm.disconnect();
    await click(player1, piece(player1.card(card), `Split: 8 ${coin}`));
    await player1.evaluate(
      async (id) => void (await game.messages.get(id).delete()),
      await lastExchange(player1),
    );
    await click(player1, piece(player1.card(card), `Split: 4 ${coin}`));
    await gm.connect();
    expect([await purses(), await gm.read(stash, "system.coin")]).toEqual([[106, 102], 0]);
  });

  test("a claim is not undone once the piece is used up, or its stash has been restored", async () => {
    const { gm, player1, loot } = await market(kit, { users: ["gm", "player1"] });
    const { card, stash } = await loot(5, [{ type: gear, name: "Torch", system: { quantity: 3 } }]);
    const backup = await gm.source(stash);
    await click(player1, piece(player1.card(card), "Take: Torch ×3"));
    const claim = await lastExchange(gm);
    await gm.update(`${kit.attacker}/Torch`, { "system.quantity": 2 });
    await answer(player1, claim, "undo");
    expect(await warnings(player1)).toEqual([expect.stringContaining("no longer has Torch ×3")]);

    await gm.update(`${kit.attacker}/Torch`, { "system.quantity": 3 });
    await gm.table.asGM(
      async ([uuid, json]) => void (await (globalThis as any).driver.find(uuid).importFromJSON(json)),
      [stash, JSON.stringify(backup)],
    );
    await answer(player1, claim, "undo");
    expect([await stacksOf(gm, kit.attacker, "Torch"), await stacksOf(gm, stash, "Torch")]).toEqual([
      [3],
      [3],
    ]);
    expect((await warnings(player1)).at(-1)).toContain("so this cannot be undone");
  });

  test("a stash that the GM deletes stays away, and its card offers nothing", async () => {
    const { gm, player1, loot } = await market(kit, { users: ["gm", "player1"] });
    const { card, stash, foe } = await loot(5);
    await remove(gm, stash);
    expect([await stashes(gm), await controls(player1.card(card))]).toEqual([[], []]);
    await answer(gm, card, "undo");
    expect([await stashes(gm), await gm.read(foe, purse)]).toEqual([[], 0]);
    expect(await warnings(gm)).toEqual([expect.stringContaining("The stash was deleted")]);
  });

  hostTest("a double click on Take or Split takes once, and says nothing of being too late", async () => {
    const { table, player1, loot, purses, holdings } = await market(kit, { users: ["gm", "player1"] });
    const { card } = await loot(
      10,
      ["Gem", "Key"].map((name) => ({ type: gear, name })),
    );
    table.setFaults({ lag: 100 });
    for (const name of ["Take: Gem", `Split: 10 ${coin}`]) {
      await piece(player1.card(card), name).dblclick();
      await table.settle();
    }
    expect([await holdings("Gem"), await purses(), await warnings(player1)]).toEqual([
      [[1], []],
      [105, 105],
      [],
    ]);
  });
});

eachGeneration((generation) => {
  /** A player has clicked the last piece, and the request of this trip is on its way. */
  async function lastClaim(trip: number) {
    const opened = await market(KITS[0], { generation, backend: "node", users: ["gm", "player1"] });
    const { table, player1, loot } = opened;
    const { card, stash } = await loot(0);
    table.setFaults({ lag: 100 });
    await piece(player1.card(card), "Take: Gem").click();
    await table.advanceClock(200 * trip - 150);
    return { ...opened, card, stash };
  }

  hostTest(
    "the last claim lands once if a write is lost and everyone reloads, with or without the log",
    async () => {
      // With `skips`, the taker's last write of the next trip is never sent, and the stash's deletion is.
      const cuts: { trip: number; skips?: boolean; clears?: boolean }[] =
        generation < 14
          ? [
              { trip: 3 },
              { trip: 4 },
              { trip: 5 },
              { trip: 4, skips: true },
              { trip: 4, skips: true, clears: true },
            ]
          : [{ trip: 3 }, { trip: 3, clears: true }];
      for (const { trip, skips, clears } of cuts) {
        const { table, gm, player1, holdings } = await lastClaim(trip);
        if (skips) await gm.evaluate(() => void Hooks.on("preUpdateActor", () => false));
        else table.failNext({ documentName: "Actor", how: "drop" });
        await table.advanceClock(skips ? 260 : 60);
        if (skips) expect(table.log().at(-1)).toMatchObject({ action: "delete", documentName: "Actor" });
        for (const seat of [gm, player1]) await seat.leave();
        table.setFaults({});
        const world = table.dump();
        const again = await openTable({
          ...{ generation, backend: "node", users: ["gm"] },
          world: clears ? { ...world, messages: [] } : world,
        });
        expect([await holdings("Gem", again.gm), await stashes(again.gm)]).toEqual([[[1], []], []]);
        const { system, items } = await again.gm.source(KITS[0].attacker);
        expect(system.lastReceipt.serial).toBe(
          items.find(({ name }) => name === "Gem").system.written.serial,
        );
        if (!clears) expect(await textOf(again.gm.lastCard())).toContain("takes Gem");
      }
    },
  );

  hostTest("a stash goes even if a refused undo of its loot crosses its last claim", async () => {
    const { table, gm, card, holdings } = await lastClaim(2);
    await gm.card(card).locator("[data-action=undo]").first().click();
    await table.settle();
    expect([await holdings("Gem"), await stashes(gm)]).toEqual([[[1], []], []]);
    expect(await warnings(gm)).toEqual(["Rahl has taken some of it. Undo that first."]);
  });

  hostTest(
    "a stash stays if a module keeps it or something is put in, and its last claim lands",
    async () => {
      const kept = await lastClaim(2);
      await kept.gm.evaluate(() => void Hooks.on("preDeleteActor", () => false));
      await kept.table.settle();
      const serial = await kept.gm.read(kept.stash, "system.lastReceipt.serial");
      expect([await kept.holdings("Gem"), serial]).toEqual([[[1], []], 2]);

      const { table, gm, stash, holdings } = await lastClaim(generation < 14 ? 3 : 1);
      await gm.evaluate((uuid) => void fromUuidSync(uuid).update({ "system.coin": 5 }), stash);
      await table.settle();
      expect([await holdings("Gem"), await gm.read(stash, "system.coin")]).toEqual([[[1], []], 5]);
    },
  );
});

hostTest("looting four times the foes takes about four times the work, and loses nothing", async () => {
  const { table, gm } = await market({ ...KITS[1]!, generation: 14 }, { users: ["gm"] });
  const loot = async (count: number) => {
    await placeCrowd(table, "Kameron", count, { "prototypeToken.disposition": -1, "system.hp.value": -50 });
    await gm.evaluate(() => void (testHost.prepared = 0));
    await click(gm, (await gm.sidebar("combat")).locator("[data-frg-action=loot]"));
    const stash = await gm.source((await stashes(gm)).at(-1)!);
    return { work: await gm.evaluate<number>(() => testHost.prepared), goods: stash.items.length };
  };
  await gm.evaluate(() => {
    const { prototype } = CONFIG.Item.documentClass;
    const { prepareData } = prototype;
    prototype.prepareData = function () {
      if (this.parent?.type === "stash") testHost.prepared++;
      prepareData.call(this);
    };
  });
  const [few, many] = [await loot(3), await loot(12)];
  expect(many.goods).toBe(4 * few.goods);
  expect(many.work).toBeLessThan(5 * few.work);
});
