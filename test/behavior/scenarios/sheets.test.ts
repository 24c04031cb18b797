import { expect, test } from "vitest";
import { hostTest, openTable } from "../../driver/index.ts";
import { answer, beginCombat, button, click, confirm, editSheet, fill, input, setMode } from "../support.ts";
import { setCondition, tabsOf, textOf, type, warnings } from "../support.ts";
import { eachGame, fight, statuses } from "./games.ts";

declare const game: any;

/** In v13's shape, which v14 migrates. */
const giveEffect = ({ table }, name: string, data: object) =>
  table.asGM(
    async ({ name, data }) =>
      void (await game.actors.getName(name).createEmbeddedDocuments("ActiveEffect", [data])),
    { name, data: { name: "Hex", ...data } },
  );

eachGame((kit) => {
  const alone = { generation: kit.generation, users: ["gm"], settings: { "forge-rpg.game": kit.game } };

  test("round trip: an effect's bonus is never saved into its base, and a bad one is reported", async () => {
    const { gm, strike } = await fight(kit, { users: ["gm"] });
    const base = await gm.read(kit.attacker, kit.boosted);
    const sheet = await editSheet(gm, kit.attacker, "status");
    await click(gm, button(sheet, "createEffect"));
    await fill(gm.dialog(), { name: "Boost", path: kit.boosted.replace("system.", ""), amount: 2 });
    await confirm(gm);
    await click(gm, sheet.getByRole("tab").first());
    for (const name of ["One", kit.attacker]) await type(gm, input(sheet, "name"), name);
    expect(await input(sheet, kit.boosted).inputValue()).toBe(String(base));
    expect(await gm.read(kit.attacker, kit.boosted)).toBe(base + 2);

    await giveEffect(gm, kit.attacker, { changes: [{ key: kit.boosted, mode: 2, value: "lots" }] });
    await strike(gm);
    expect(await gm.read(kit.attacker, kit.boosted)).toBe(base + 2);
    expect(await warnings(gm)).toEqual([expect.stringContaining("“lots”, which is not a number")]);
  });

  test("an effect can set a pool's maximum, and one that carries a vital condition is left alone", async () => {
    const { gm } = await fight(kit, { users: ["gm"] });
    const max = kit.life.replace("value", "max");
    await giveEffect(gm, kit.defender, {
      statuses: ["bleeding"],
      changes: [{ key: max, mode: 5, value: "120" }],
    });
    expect(await gm.read(kit.defender, max)).toBe(120);
    await gm.update(kit.defender, { [kit.life]: -1 });
    await setCondition(gm, kit.defender, "stabilized");
    await gm.update(kit.defender, { [kit.life]: 5 });
    expect((await gm.source(kit.defender)).effects.map(({ name }) => name)).toEqual(["Hex"]);
  });

  test("an effect that carries Unconscious leaves its actor helpless while it is on", async () => {
    const { gm, strike } = await fight(kit, { users: ["gm"] });
    await giveEffect(gm, kit.defender, { statuses: ["unconscious"] });
    const asleep = await strike(gm);
    const [{ _id }] = (await gm.source(kit.defender)).effects;
    await gm.update(`${await gm.uuid(kit.defender)}.ActiveEffect.${_id}`, { disabled: true });
    const awake = await strike(gm);
    expect([await statuses(gm.card(asleep)), await statuses(gm.card(awake))]).toEqual([
      ["settled"],
      ["open"],
    ]);
  });

  test("numbers as text never join as strings or give NaN", async () => {
    const { gm, hit, read } = await fight(kit, { users: ["gm"] });
    const sheet = await gm.openSheet(kit.defender);
    for (const text of [" 7 ", "", "seven", "+5-"]) await type(gm, input(sheet, kit.life), text);
    expect(await input(sheet, kit.life).inputValue()).toBe("7");
    expect(await warnings(gm)).toEqual([
      expect.stringMatching(/It cannot be blank\. The old value stays\.$/),
      expect.stringMatching(/“seven” is not a number\. The old value stays\.$/),
      expect.stringContaining("“+5-” is not a number"),
    ]);
    for (const value of ["8", "", null]) await gm.update(kit.defender, { [kit.life]: value });
    // v14 drops them while cleaning, before the system is asked.
    const told = Array(kit.generation === 13 ? 2 : 0).fill(expect.stringContaining("the old value stays"));
    expect((await warnings(gm)).slice(3)).toEqual(told);
    await gm.update(`${kit.defender}/${kit.armor}`, { [kit.wear]: "25" });
    await hit(gm);
    expect(await read(gm)).toEqual({ life: 8 - kit.loss.life, wear: 25 - kit.loss.wear });
    expect(await textOf(gm.page.locator("body"))).not.toContain("NaN");
  });

  hostTest("dirty data is repaired or reported, and the actor stays visible", async () => {
    const first = await fight(kit, { users: ["gm"] });
    const world = first.table.dump();
    const { system, items } = world.actors.find(({ name }) => name === kit.defender);
    const set = (data, path: string, value: unknown) => {
      const [, group, key] = path.split(".");
      data[group][key] = value;
    };
    set(system, kit.life, "1 1");
    set(system, kit.boosted, "9,0");
    set(items.find(({ name }) => name === kit.armor).system, kit.wear, "17");
    system.marks = { slain: null, bleeding: {}, stabilized: [] };

    const { gm } = await openTable({ ...alone, world });
    expect(await gm.read(kit.defender, kit.boosted)).toBe(9);
    expect(await gm.read(`${kit.defender}/${kit.armor}`, kit.wear)).toBe(17);
    expect(await warnings(gm)).toEqual([expect.stringMatching(/could not be read.*value = "1 1"/)]);
    expect(await textOf(await gm.openSheet(kit.defender))).toContain(kit.armor);
  });

  test("markup in any name stays text in sheets, cards, tooltips, dialogs and macros", async () => {
    const MARKUP = `"'><x-injected onclick=alert(1)>{{name}}&amp;\${1}`;
    const { table, gm, player2, weaponUuid } = await fight(kit, { users: ["gm", "player2"] });
    const [attacker, defender] = [await gm.uuid(kit.attacker), await gm.uuid(kit.defender)];
    await table.asGM(async (markup) => {
      const items = game.actors.contents.flatMap(({ items }) => items.contents);
      for (const document of [...items, ...game.actors, ...game.scenes.active.tokens])
        await document.update({ name: `${document.name}${markup}` });
      for (const actor of game.actors)
        await actor.createEmbeddedDocuments("ActiveEffect", [{ name: markup }]);
    }, MARKUP);
    const injected = async () => {
      for (const seat of table.connected) expect(await seat.page.locator("x-injected").count()).toBe(0);
    };
    await beginCombat(table);
    await gm.sidebar("chat");

    const sheet = await gm.openSheet(attacker);
    const row = sheet.locator(`[data-item-id="${weaponUuid.split(".").at(-1)}"]`);
    await gm.drag(row.locator("img"), gm.hotbar(1));
    await click(gm, button(row, "useOptions"));
    expect(await textOf(gm.dialog())).toContain(MARKUP);
    await injected();
    // The renamed skills no longer match the weapon.
    await fill(gm.dialog(), { [kit.bonus]: 25 });
    await confirm(gm, kit.results.hit);
    const card = await gm.evaluate("game.messages.contents.findLast(({ system }) => system.rows).id");
    expect((await player2.notifications()).at(-1).text).toContain(MARKUP);
    await answer(player2, card, kit.take);
    expect(await textOf(player2.card(card))).toContain(`${kit.defender}${MARKUP}`);

    await click(gm, gm.hotbar(1), kit.results.miss);
    expect(await textOf(gm.lastCard())).toContain(`${kit.weapon}${MARKUP}`);
    await button(row, "attack").hover();
    for (const action of ["unfold", "showItem"]) await click(gm, button(row, action));
    expect(await textOf(gm.lastCard())).toContain(`${kit.weapon}${MARKUP}`);
    await setMode(gm, sheet, "edit");
    await click(gm, button(row, "deleteItem"));
    expect(await textOf(gm.dialog())).toContain(MARKUP);
    await injected();
    await gm.closeWindows();
    for (const uuid of [weaponUuid, defender]) {
      for await (const _ of tabsOf(gm, await gm.openSheet(uuid))) await injected();
    }
  });
});
