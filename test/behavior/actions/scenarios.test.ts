// Actions against the kinds of fault that attacks have had.
import { expect, test } from "vitest";
import { hostTest } from "../../driver/index.ts";
import {
  answer,
  button,
  click,
  confirm,
  lastExchange,
  openTab,
  remove,
  rowOf,
  textOf,
  warnings,
} from "../support.ts";
import { controls, eachGame, fight, statuses } from "../scenarios/games.ts";
import { perform, rowFor } from "./support.ts";

declare const game: any;

const KINDS = {
  iconoclast: { gear: "gear", npc: "iconNpc", key: "pe", fail: 99 },
  chaos: { gear: "chaosGear", npc: "chaosNpc", key: "poison", fail: 1 },
};

eachGame((kit) => {
  const { gear, npc, key, fail } = KINDS[kit.game];

  test("one of three copies is harmed, another is deleted, and a title stays text", async () => {
    const { table, gm, player1 } = await fight(kit, { users: ["gm", "player1"] });
    const base = await table.createActor({
      ...(await gm.source(kit.defender)),
      name: "Thug",
      type: npc,
      ownership: {},
    });
    const copies = [];
    for (const x of [5, 6, 7]) copies.push(await table.placeToken(base, { x, y: 5, linked: false }));
    const life = () =>
      Promise.all([base, copies[0].actorUuid, copies[2].actorUuid].map((uuid) => gm.read(uuid, kit.life)));
    const [full] = await life();
    const title = "<img src=x onerror=alert(1)> [[/damage 9]] {{title}}";
    const card = await perform(
      gm,
      { test: { key }, damage: "3" },
      [copies[0].actorUuid, copies[1].actorUuid],
      { title },
    );
    await remove(gm, copies[1].uuid);
    await answer(gm, card, "roll", [fail]);
    expect(await life()).toEqual([full, full - 3, full]);
    expect(await statuses(gm.card(card))).toEqual(["settled", "gone"]);
    expect(await textOf(player1.card(card))).toContain(title);
    expect(await player1.card(card).locator("[src=x], [data-frg-link]").count()).toBe(0);
    expect(await controls(player1.card(card))).toEqual([]);
    await click(gm, button(rowFor(gm, card, "fails"), "undo"));
    expect(await life()).toEqual([full, full, full]);
  });

  hostTest(
    "the last potion is drunk once, waits for an absent friend, and a dismissed dialog spends nothing",
    async () => {
      const { table, gm, player1, player2, read, after } = await fight(kit);
      const potion = await table.giveItem(kit.attacker, {
        type: gear,
        name: "Potion",
        system: { action: { heal: "2" } },
      });
      await gm.update(kit.defender, { [kit.life]: after(0).life - 5 });
      for (const seat of [gm, player2]) await seat.disconnect();
      const left = () => player1.read(potion, "system.quantity");
      const use = button(rowOf(await openTab(player1, kit.attacker, "gear"), "Potion"), "use");
      await use.click({ modifiers: ["Shift"] });
      await table.settle();
      await click(player1, button(player1.dialog(), "close"));
      expect(await player1.evaluate(() => game.messages.some(({ type }) => type === "action"))).toBe(false);

      table.setFaults({ lag: 500 });
      await player1.evaluate((uuid) => void [1, 2].map(() => game.system.api.use(uuid)), potion);
      await table.settle();
      table.setFaults({});
      const card = await lastExchange(player1);
      expect(await warnings(player1)).toEqual(["There is no Potion left."]);
      expect([await left(), await textOf(player1.card(card))]).toEqual([
        1,
        expect.stringContaining("Player 2"),
      ]);
      await player2.connect();
      expect([await left(), (await read(player2)).life]).toEqual([0, after(0).life - 3]);
    },
  );

  test("a self roll spends and does nothing until it is revealed", async () => {
    const { table, gm, player1, read, after } = await fight(kit, { users: ["gm", "player1"] });
    const bomb = await table.giveItem(kit.attacker, {
      type: gear,
      name: "Bomb",
      system: { action: { damage: "4" } },
    });
    await player1.setRollMode("self");
    await player1.evaluate((uuid) => void game.system.api.use(uuid, { configure: true }), bomb);
    await table.settle();
    await confirm(player1);
    const now = async () => [await gm.read(bomb, "system.quantity"), (await read(gm)).life];
    expect(await now()).toEqual([1, after(0).life]);
    await player1.evaluate(
      (id) => void game.messages.get(id).update({ whisper: [] }),
      await lastExchange(player1),
    );
    await table.settle();
    expect(await now()).toEqual([0, after(0).life - 4]);
  });
});
