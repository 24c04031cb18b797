import { expect, test } from "vitest";
import { eachGame, fight } from "../scenarios/games.ts";
import {
  answer,
  beginCombat,
  button,
  click,
  conditions,
  confirm,
  editSheet,
  fill,
  input,
} from "../support.ts";
import { lastExchange, openTab, remove, setCondition, textOf, type, warnings } from "../support.ts";

declare const game: any, driver: any, Combat: any;

const addEffect = (table, actor: string, data: object) =>
  table.asGM(
    async ({ actor, data }) =>
      (await driver.find(actor).createEmbeddedDocuments("ActiveEffect", [data]))[0].uuid,
    { actor, data },
  );

const heal = (table, actor: string, amount: number, options = {}, seat = table.gm) =>
  seat
    .evaluate(
      async ({ actor, amount, options }) =>
        (await game.system.api.heal(driver.find(actor), amount, options)).id,
      { actor, amount, options },
    )
    .then(async (id) => (await table.settle(), id));

/** Begins one more combat of every token, without the tracker's buttons. */
const addCombat = (table) =>
  table.asGM(async () => {
    const { id: sceneId, tokens } = game.scenes.active;
    const combat = await Combat.implementation.create({ scene: sceneId, active: true });
    const all = tokens.map(({ id, actorId, hidden }) => ({ tokenId: id, sceneId, actorId, hidden }));
    await combat.createEmbeddedDocuments("Combatant", all);
    await combat.startCombat();
  }, null);

eachGame((kit) => {
  const { attacker, defender, life } = kit;
  const isIconoclast = kit.game === "iconoclast";
  const maximum = life.replace("value", "max");

  test("no pool stays above its maximum, in the data or in its input", async () => {
    const { table, gm } = await fight(kit, { users: ["gm"] });
    const sheet = await editSheet(gm, defender, "status");
    const seen = async () => [
      await gm.read(defender, life),
      await gm.read(defender, `_source.${life}`),
      Number(await input(sheet, life).inputValue()),
    ];
    const full = await gm.read(defender, maximum);
    await click(gm, button(sheet, "createEffect"));
    await fill(gm.dialog(), { name: "Vigor", path: maximum.replace("system.", ""), amount: 20 });
    await confirm(gm);
    await type(gm, input(sheet, life), 999);
    expect(await seen()).toEqual(Array(3).fill(full + 20));
    await click(gm, button(sheet, "toggleEffect"));
    expect(await seen()).toEqual(Array(3).fill(full));

    await table.asGM(
      async ([name, bar]) => void (await driver.find(name).modifyTokenAttribute(bar, 50, true, true)),
      [defender, life.split(".")[1]],
    );
    expect(await seen()).toEqual(Array(3).fill(full));

    await type(gm, input(sheet, life), full - 1);
    await gm.update(defender, { [isIconoclast ? "system.attributes.pe" : "system.scores.stamina"]: 2 });
    const lowered = await gm.read(defender, maximum);
    expect(lowered).toBeLessThan(full - 1);
    expect(await seen()).toEqual(Array(3).fill(lowered));

    const armor = `${defender}/${kit.armor}`;
    const itemSheet = await editSheet(gm, armor);
    const worn = async () => [await gm.read(armor, kit.wear), await input(itemSheet, kit.wear).inputValue()];
    await type(gm, input(itemSheet, kit.wear), 9);
    await type(gm, input(itemSheet, kit.wear.replace("value", "max")), 7);
    expect(await worn()).toEqual([7, "7"]);
    for (const typed of [999, 999]) {
      await type(gm, input(itemSheet, kit.wear), typed);
      expect(await worn()).toEqual([7, "7"]);
    }
  });

  test("a drain stops at 0, and any harm, however large, is undone exactly", async () => {
    const { table, gm } = await fight(kit, { users: ["gm"] });
    if (!isIconoclast) await gm.dragFromCompendium(kit.pack, "Magic", await gm.openSheet(defender));
    for (const pool of isIconoclast ? ["trauma", "vitality", "meta"] : ["hp", "spellPoints"]) {
      const path = `system.${pool}.value`;
      const start = await gm.read(defender, path);
      const card = await table.asGM(
        async ([name, pool]) => (await game.system.api.harm(driver.find(name), 1e308, { pool })).id,
        [defender, pool],
      );
      expect(await gm.read(defender, path)).toBe(path === life ? start - 1e12 : 0);
      await answer(gm, card, "undo");
      expect(await gm.read(defender, path)).toBe(start);
    }
  });

  test("healing does nothing for the dead, unless the GM means it to", async () => {
    const { table, gm, player2 } = await fight(kit, { users: ["gm", "player2"] });
    const state = async () => [await gm.read(defender, life), await gm.read(defender, "system.dying.dead")];
    const brink = isIconoclast ? -14 : -12;
    await gm.update(defender, { [life]: brink });
    const blow = await table.asGM(
      async (name) => (await game.system.api.harm(driver.find(name), 1)).id,
      defender,
    );
    for (const [seat, options] of [
      [gm, {}],
      [player2, { revive: true }],
    ]) {
      const card = await heal(table, defender, 30, options, seat);
      expect(await textOf(seat.card(card))).toContain(`${defender} was dead, so this did nothing`);
      expect(await state()).toEqual([brink - 1, true]);
    }
    await answer(gm, blow, "undo");
    expect(await state()).toEqual([brink, false]);

    await setCondition(gm, defender, "dead");
    await click(gm, button(await gm.openSheet(defender), "harm"));
    await fill(gm.dialog(), { kind: "heal", amount: 20 });
    await table.settle();
    expect(await textOf(gm.dialog())).toContain("is dead");
    await fill(gm.dialog(), { revive: true });
    await confirm(gm);
    expect(await state()).toEqual([brink + 20, false]);
    await answer(gm, await lastExchange(gm), "undo");
    expect(await state()).toEqual([brink, true]);
  });

  test("an effect with only a status is listed, counts, and can be cleared", async () => {
    const { table, gm } = await fight(kit, { users: ["gm"] });
    const sheet = await openTab(gm, defender, "status");
    const listed = () => sheet.locator("[data-effect] .frg-name > span").allTextContents();
    for (const name of ["Sleep spell", "Unconscious"]) {
      await addEffect(table, defender, { name, statuses: ["unconscious"] });
      expect([await listed(), await gm.read(defender, "system.dying.unconscious")]).toEqual([[name], true]);
      await click(gm, sheet.locator("[data-action=condition][data-value=unconscious]").last());
      expect([await listed(), await conditions(gm, defender)]).toEqual([[], []]);
    }

    await gm.update(defender, { [life]: -2 });
    const { effects } = await gm.source(defender);
    expect(effects.map(({ flags }) => flags["forge-rpg"])).toEqual([{ icon: true }, { icon: true }]);
    for (const { _id } of effects)
      await gm.update(`${await gm.uuid(defender)}.ActiveEffect.${_id}`, { name: "Renamed" });
    expect(await listed()).toEqual([]);

    const curse = await addEffect(table, defender, { name: "Curse", statuses: ["dead", "blind"] });
    expect(await conditions(gm, defender)).toEqual(["blind", "dead"]);
    await heal(table, defender, 5);
    await click(gm, button(await beginCombat(table), "nextRound"));
    expect([await gm.read(defender, life), (await gm.read(defender, "system.bleedRounds")) || 0]).toEqual([
      -2, 0,
    ]);
    await setCondition(gm, defender, "dead", false);
    expect(await warnings(gm)).toEqual([expect.stringContaining("from the effect Curse")]);
    await remove(gm, curse);
    await heal(table, defender, 5);
    expect([await gm.read(defender, life), await conditions(gm, defender)]).toEqual([3, []]);
  });

  test("a hidden token's private attack does not name it to the defender", async () => {
    const { table, gm, player2, strike, take } = await fight(kit, { users: ["gm", "player2"] });
    await table.asGM(async (name) => void (await driver.token(name).update({ hidden: true })), attacker);
    await addCombat(table);
    for (const mode of ["blind", "gm"] as const) {
      await gm.setRollMode(mode);
      const card = await strike(gm);
      expect(await textOf(player2.card(card))).toContain("Someone unseen");
      expect(await textOf(gm.card(card))).toContain(attacker);
      const before = await textOf(player2.page.locator("#chat"));
      await take(player2, card);
      const after = [
        await textOf(player2.page.locator("#chat")),
        await textOf(await player2.sidebar("combat")),
      ];
      await player2.sidebar("chat");
      const told = await player2.evaluate("game.messages.map(({ alias, content }) => alias + content)");
      expect(JSON.stringify([before, after, told, await player2.notifications()])).not.toContain(attacker);
    }
  });

  test("an actor in two combats pays once, and a combat can be deleted right after Next Round", async () => {
    const { table, gm } = await fight(kit, { users: ["gm"] });
    if (!isIconoclast) await gm.update(attacker, { [life]: -1, "system.scores.stamina": 13 });
    const pool = isIconoclast ? "system.vitality.value" : life;
    const start = await gm.read(attacker, pool);
    await addCombat(table);
    await addCombat(table);
    const paid = [];
    for (const index of [0, 1, 0, 1, 1]) {
      await table.asGM(async (index) => void (await game.combats.contents[index].nextRound()), index);
      paid.push(start - (await gm.read(attacker, pool)));
    }
    expect(paid).toEqual([1, 1, 2, 2, 3]);

    await table.asGM(async () => {
      const [first, second] = game.combats.contents;
      await first.nextRound();
      await first.delete();
      await Promise.all([second.nextRound(), second.delete()]);
    }, null);
    expect([await gm.evaluate("game.combats.size"), await warnings(gm)]).toEqual([0, []]);
  });

  test("the API takes what is plainly usable, and names what is not", async () => {
    const { table, gm, weaponUuid } = await fight(kit, { users: ["gm"] });
    const call = async (code: string) => {
      const result = await gm.evaluate(`(async () => {
        const { api } = game.system, weapon = "${weaponUuid}", foe = driver.find("${defender}"), token = driver.token("${defender}");
        const packed = await foundry.utils.fromUuid((await driver.fromPack("forge-rpg.${kit.game}-actors", "${defender}")).uuid);
        return api.${code}.then((card) => card?.system.rows[0].name ?? null, String);
      })()`);
      await table.settle();
      return result;
    };
    await gm.target([]);
    for (const targets of ["new Set([token.object])", "[foe.uuid]", "token.uuid"]) {
      await gm.rollNext(kit.results.miss);
      expect(await call(`attack(weapon, { targets: ${targets} })`)).toBe(defender);
    }
    expect(await call("harm(token.object, 1)")).toBe(defender);
    for (const [code, error] of Object.entries({
      "attack(weapon, null)": "options must be an object, not null",
      "harm(foe, 1, null)": "options must be an object, not null",
      "use(weapon, { situation: 5 })": "situation must be an object, not 5",
      "use(weapon, { targets: [7] })": "each target must be an actor, a token or the UUID of one, not 7",
      "use(foe)": `item must be an item or its UUID, not the Actor ${defender}`,
      "check(foe)": "key must be text, not undefined",
      "heal(undefined, 1)": "actor must be an actor, a token or the UUID of one, not undefined",
    }))
      expect(await call(code)).toBe(`RangeError: ${error}`);
    for (const code of [
      "harm(packed, 1)",
      "use(weapon, { targets: [packed] })",
      "use(weapon, { targets: ['Bob'] })",
    ])
      expect(await call(code)).toBe(null);
    expect(await warnings(gm)).toEqual([
      ...Array(2).fill(`${defender} is in a compendium. Import it first.`),
      "Nothing in this world has the UUID “Bob”.",
    ]);
  });

  if (isIconoclast) return;

  test("Magic fills Spell Points, Leadership passes over the dead, and another game's icons stay quiet", async () => {
    const { table, gm } = await fight(kit, { users: ["gm"] });
    await table.createActor({ type: "adventurer", name: "Ilo" });
    await gm.dragFromCompendium(kit.pack, "Magic", await gm.openSheet("Ilo"));
    expect(await gm.read("Ilo", "system.spellPoints")).toEqual({ value: 22, max: 22 });

    await table.giveItem(attacker, kit.pack, "Leadership");
    await addEffect(table, defender, { name: "Curse", statuses: ["dead"] });
    await gm.target([]);
    await gm.rollNext([1]);
    const led = await table.asGM(
      async ([leader, ally]) => {
        await driver.token(ally).update({ disposition: driver.token(leader).disposition });
        const card = await game.system.api.use(driver.find(`${leader}/Leadership`));
        return card.system.rows.map(({ name }) => name);
      },
      [attacker, defender],
    );
    expect(led).toEqual([attacker]);

    await table.setSetting("forge-rpg.game", "iconoclast");
    await gm.update("Ilo", { "system.boons.tactics": 1, "system.hp.value": 0 });
    if (!table.inBrowser) await table.advanceClock(60_000);
    await table.settle();
    expect([await conditions(gm, "Ilo"), await warnings(gm)]).toEqual([["unconscious"], []]);
  });
});
