// Buying, selling, giving and loot, by their own clicks.
import { expect, test } from "vitest";
import { expectAccessible, hostTest, type Seat } from "../driver/index.ts";
import {
  answer,
  button,
  click,
  confirm,
  fill,
  lastExchange,
  openTab,
  remove,
  sentences,
  setCondition,
  textOf,
  warnings,
  setPlaces,
} from "./support.ts";
import { controls, eachGame, fight } from "./scenarios/games.ts";
import { KINDS, partWith, stacksOf } from "./goods/support.ts";

declare const Item: any;

eachGame((kit) => {
  const { gear, npc, purse, coin, price } = KINDS[kit.game];
  const { attacker: me, defender: friend } = kit;

  test("a purchase stacks, a sale pays, and neither can be undone once what it brought is gone", async () => {
    const { table, gm, player1 } = await fight(kit, { users: ["gm", "player1"] });
    const rope = { type: gear, name: "<Rope>", system: { price }, ownership: { default: 2 } };
    await table.asGM(async (data) => void (await Item.create(data)), rope);
    await gm.update(me, { [purse]: 5 * price });
    await gm.disconnect();
    const now = async () => [
      Math.round((await player1.read(me, purse)) / price),
      await stacksOf(player1, me, "<Rope>"),
    ];
    const shop = async () => {
      await player1.dragFromSidebar("items", "<Rope>", (await player1.openSheet(me)).locator(".frg-head"));
      return player1.dialog();
    };
    const dialog = await shop();
    for (const [quantity, problem] of [
      [6, "to spare, and this takes"],
      [-1, "-1"],
      [1.5, "whole"],
    ] as const) {
      await fill(dialog, { quantity });
      expect([await textOf(dialog), await dialog.locator("[type=submit]").isDisabled()]).toEqual([
        expect.stringContaining(problem),
        true,
      ]);
    }
    await fill(dialog, { quantity: 3 });
    await expectAccessible(player1, dialog);
    await confirm(player1);
    const bought = await lastExchange(player1);
    expect(await sentences(player1.card(bought))).toEqual([`${me} buys <Rope> ×3`]);
    await click(player1, button(await shop(), "alternative"));
    expect(await now()).toEqual([2, [4]]);

    await fill(await partWith(player1, me, "<Rope>", "sellItem"), { quantity: 4 });
    await confirm(player1);
    const sold = await lastExchange(player1);
    expect(await now()).toEqual([6, []]);
    await answer(player1, bought, "undo");
    expect(await warnings(player1)).toEqual([expect.stringContaining("no longer has <Rope> ×3")]);
    await answer(player1, sold, "undo");
    await answer(player1, bought, "undo");
    expect(await now()).toEqual([5, [1]]);
    expect(await player1.read(me, purse)).toBe(5 * price);
    expect(await controls(player1.card(bought))).toEqual(["apply"]);

    // One that has been edited is another thing.
    await player1.update(`${me}/<Rope>`, { "system.notes": "<p>Frayed</p>" });
    await click(player1, button(await shop(), "alternative"));
    expect(await now()).toEqual([5, [1, 1]]);
  });

  test("a gift is meant for someone who lives, and the dead are marked", async () => {
    const { table, gm, player2 } = await fight(kit, { users: ["gm", "player2"] });
    await table.createActor({ name: "Zed", type: kit.actors[0] }, { owner: "player2" });
    await setCondition(gm, me, "dead", true);
    const dialog = await partWith(player2, friend, kit.armor, "giveItem", "combat");
    expect(await textOf(dialog.locator("[name=to] option").last())).toBe(`${me} (dead)`);
    expect(await textOf(dialog.locator("[name=to] option:checked"))).toBe("Zed");
  });

  test("with no GM, worn armor and money change hands once accepted, and a refusal costs nothing", async () => {
    const { gm, player1, player2, read, hit } = await fight(kit);
    await gm.update(friend, { [purse]: 10, "prototypeToken.actorLink": true });
    await gm.disconnect();
    await fill(await partWith(player2, friend, kit.armor, "giveItem", "combat"), {
      to: await player2.uuid(me),
    });
    await confirm(player2);
    const gift = await lastExchange(player2);
    await hit(player1, player2);
    const [before, own] = [await read(player2), await stacksOf(player1, me, kit.armor)];
    await answer(player1, gift, "apply");
    expect([
      await stacksOf(player1, friend, kit.armor),
      await player1.read(`${me}/${kit.armor}`, kit.wear),
    ]).toEqual([[], before.wear]);
    await answer(player1, gift, "undo");
    expect([await read(player2), await stacksOf(player1, me, kit.armor)]).toEqual([before, own]);

    const purses = async () => [await player1.read(friend, purse), await player1.read(me, purse)];
    const [, start] = await purses();
    const offer = async (amount: number) => {
      await click(player2, button(await openTab(player2, friend, "gear"), "giveMoney"));
      await fill(player2.dialog(), { amount });
      return player2.dialog();
    };
    await offer(7).then(() => confirm(player2));
    const refused = await lastExchange(player2);
    expect(await textOf(await offer(4))).toContain(`${friend} has only 3 ${coin} to spare`);
    await answer(player1, refused, "undo");
    expect(await purses()).toEqual([10, start]);
    await fill(player2.dialog(), { amount: 5 });
    await confirm(player2);
    await answer(player1, await lastExchange(player2), "apply");
    expect(await purses()).toEqual([5, start + 5]);
    expect(await textOf(player1.lastCard())).toMatch(new RegExp(`${me}: \\D+ \\+5`));
    expect(await textOf(player2.lastCard())).toMatch(new RegExp(`${friend}: \\D+ −5`));
  });

  hostTest("loot leaves the fallen in one click, and of two claims at once the first gets it", async () => {
    const { table, gm, player1, player2 } = await fight(kit);
    await setPlaces(table, [kit.attacker, friend], "share");
    const { items } = await gm.source(friend);
    const armor = { ...items.find(({ name }) => name === kit.armor), name: "Old mail" };
    const base = await table.createActor({ type: npc, name: "Thug", items: [armor] });
    const [fallen, standing] = [
      await table.placeToken(base, { x: 5, y: 5, linked: false }),
      await table.placeToken(base, { x: 6, y: 5, linked: false }),
    ];
    await gm.update(`${fallen.actorUuid}/Old mail`, { [kit.wear]: 7 });
    await gm.update(fallen.actorUuid, { [purse]: 11, [kit.life]: -99 });
    const loot = (await gm.sidebar("combat")).getByRole("button", { name: "Loot" });
    await click(gm, loot);
    await click(gm, loot);
    await gm.sidebar("chat");
    const card = await lastExchange(gm);
    expect(await warnings(gm)).toEqual(["They carry nothing."]);
    expect([
      await stacksOf(gm, fallen.actorUuid, "Old mail"),
      await stacksOf(gm, standing.actorUuid, "Old mail"),
    ]).toEqual([[], [1]]);
    await expectAccessible(player1, player1.card(card));

    const take = (seat: Seat) => seat.card(card).getByRole("button", { name: "Take: Old mail" });
    const holders = async () => [
      await stacksOf(player1, me, "Old mail"),
      await stacksOf(player1, friend, "Old mail"),
    ];
    await table.giveItem(me, { ...armor, name: "Own mail" });
    await click(player1, take(player1));
    // Someone who is in armor packs the piece, and does not put it on over their own.
    expect(await player1.read(`${me}/Old mail`, "system.equipped")).toBe(false);
    await answer(gm, card, "undo");
    expect((await warnings(gm)).at(-1)).toBe(`${me} has taken some of it. Undo that first.`);
    await answer(player1, await lastExchange(gm), "undo");
    await remove(gm, fallen.uuid);
    await gm.disconnect();

    table.setFaults({ lag: 500 });
    await take(player2).click();
    await take(player1).click();
    await table.settle();
    table.setFaults({});
    expect([await holders(), await player1.read(`${friend}/Old mail`, kit.wear)]).toEqual([[[], [1]], 7]);
    expect(await textOf(player1.lastCard())).toContain("someone else took it first");
    await player2.evaluate(
      "game.messages.find(({ isAuthor, type }) => isAuthor && type === 'trade').delete().then(() => {})",
    );
    await table.settle();
    expect(await textOf(player1.card(card))).toContain(`taken by ${friend}`);

    const purses = async () => [await player1.read(me, purse), await player1.read(friend, purse)];
    const before = await purses();
    await click(player1, player1.card(card).getByRole("button", { name: `Split: 11 ${coin}` }));
    expect((await purses()).map((now, index) => now - before[index]).sort()).toEqual(
      coin === "gold" ? [5.5, 5.5] : [5, 6],
    );
    expect(await controls(player1.card(card))).toEqual([]);
  });
});
