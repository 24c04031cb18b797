// When an effect's time starts and ends, and what rest and the clock do outside a fight.
import { expect, test } from "vitest";
import { eachGeneration, openFight, type Seat } from "../../driver/index.ts";
import { answer, beginCombat, button, click, conditions, confirm, fill } from "../support.ts";
import { lastExchange, textOf } from "../support.ts";
import { launch } from "../tools.ts";
import { eachGame, fight } from "../scenarios/games.ts";
import { effectNames, perform, run } from "./support.ts";

const pass = (gm: Seat, seconds: number) => run(gm, `await time.advance(${seconds})`);
const use = (gm: Seat, ref: string) => run(gm, `await driver.find("${ref}").system.use()`);
const rest = (gm: Seat, name: string, hours: number) =>
  run(gm, `await game.system.api.rest(driver.find("${name}"), { hours: ${hours} })`);
const adding = (key: string, value: number, seconds?: number) => ({
  name: "Boost",
  changes: [{ key, mode: 2, value: String(value) }],
  duration: { seconds },
});

eachGame((kit) => {
  const { attacker, defender, boosted, life } = kit;
  const isChaos = kit.game === "chaos";
  const type = isChaos ? "chaosGear" : "gear";

  test("an item's effect starts as it comes into play, and a lamp shines only while it is in use", async () => {
    const { table, gm } = await fight(kit, { users: ["gm"] });
    await gm.target([]);
    const lastsAMinute = async () => {
      await pass(gm, 59);
      const before = await effectNames(gm, attacker);
      await pass(gm, 1);
      expect([before, await effectNames(gm, attacker)]).toEqual([["Boost"], []]);
    };
    const effects = [adding(boosted, 5, 60)];
    await table.giveItem(attacker, { name: "Charm", type, effects, system: { usedUp: "never" } });
    await lastsAMinute();
    await gm.update(`${attacker}/Charm`, { "system.equipped": false });
    await pass(gm, 86_400);
    await gm.update(`${attacker}/Charm`, { "system.equipped": true });
    await lastsAMinute();
    await table.giveItem(attacker, { name: "Brew", type, effects });
    expect(await effectNames(gm, attacker)).toEqual([]);
    await pass(gm, 86_400);
    await use(gm, `${attacker}/Brew`);
    expect(await textOf(gm.card(await lastExchange(gm)))).toContain("Boost for 1 minute");
    await lastsAMinute();

    const [hero, charm] = [`driver.find("${attacker}")`, `driver.find("${attacker}/Charm").toObject()`];
    const copy = `${hero}.effects.contents[0].toObject()`;
    await run(gm, `await ${hero}.createEmbeddedDocuments("ActiveEffect", [${copy}])`);
    await lastsAMinute();
    const create = (name: string, more: string, keepId = false) =>
      run(gm, `await Actor.create({ name: "${name}", type: ${hero}.type, ${more} }, { keepId: ${keepId} })`);
    await create("Made", `items: [${charm}], effects: ${JSON.stringify(effects)}`);
    await create("Restored", `items: [${charm}]`, true);
    await run(gm, `await Item.create(${charm}, { parent: driver.find("Restored"), keepId: false })`);
    await run(gm, `await Item.create(${charm}, { parent: driver.find("${defender}"), keepId: true })`);
    const counts = () =>
      Promise.all(["Made", "Restored", defender].map(async (name) => (await effectNames(gm, name)).length));
    expect(await counts()).toEqual([2, 1, 1]);
    await pass(gm, 60);
    expect(await counts()).toEqual([0, 0, 0]);

    const lamp = { usedUp: "never", equipped: false, action: { reach: "self", light: 30 } };
    await table.giveItem(attacker, { name: "Lamp", type, system: lamp });
    const [item, token] = [
      `driver.find("${attacker}/Lamp")`,
      `game.scenes.active.tokens.getName("${attacker}")`,
    ];
    const shines = [];
    for (const step of [
      "system.use()",
      "system.use()",
      `update({ "system.equipped": false })`,
      `update({ "system.equipped": true })`,
      "delete()",
    ]) {
      await run(gm, `await ${item}.${step}`);
      shines.push(await gm.evaluate(`${token}.light.dim > 0 && ${hero}.appliedEffects.length`));
    }
    expect(shines).toEqual([1, 1, false, 1, false]);
  });

  test("a lowered maximum costs nothing for good, and a round's stun lasts through its victim's turn", async () => {
    const { table, gm } = await fight(kit, { users: ["gm"] });
    const [max, full] = [life.replace("value", "max"), await gm.read(defender, life)];
    const lower = (seconds?: number) =>
      run(
        gm,
        `await driver.find("${defender}").createEmbeddedDocuments("ActiveEffect", [${JSON.stringify(adding(max, -5, seconds))}])`,
      );
    const harm = () => perform(gm, { damage: "1" }, [defender]);
    const seen = [];
    const early = await harm();
    for (const step of [
      lower,
      harm,
      () => run(gm, `await driver.find("${defender}").effects.contents[0].delete()`),
      () => answer(gm, early, "undo"),
    ]) {
      await step();
      seen.push(full - (await gm.read(defender, life)));
    }
    expect(seen).toEqual([5, 6, 2, 1]);
    await gm.update(defender, { [life]: full - 1 });
    await lower(600);
    await rest(gm, defender, 24);
    expect(await gm.read(defender, life)).toBe(full);

    await gm.rollFreely();
    await beginCombat(table);
    const next = () => run(gm, "await combat.nextTurn()");
    const isUp = () => gm.evaluate(`game.combat.combatant.name === "${defender}"`);
    while (!(await isUp())) await next();
    await perform(gm, { conditions: ["stunned"], duration: { amount: "1", unit: "rounds" } }, [defender]);
    const stunned = [];
    while (stunned.length < 2) {
      await next();
      if (await isUp()) stunned.push((await conditions(gm, defender)).includes("stunned"));
    }
    expect(stunned).toEqual([true, false]);
  });
});

eachGeneration((generation) => {
  test("Iconoclast: bleeding and powers follow the clock, both ways, and each bleed has a minute of its own", async () => {
    const table = await openFight({ game: "iconoclast", generation, users: ["gm"] });
    const { gm } = table;
    const trauma = () => gm.read("Kram", "system.trauma.value");
    await gm.update("Kram", { "system.trauma.value": 0 });
    await pass(gm, 54);
    await perform(gm, { conditions: ["stabilized"] }, ["Kram"]);
    await perform(gm, { heal: "49" }, ["Kram"]);
    expect(await conditions(gm, "Kram")).toEqual([]);
    await perform(gm, { damage: "49" }, ["Kram"]);
    const seen = [];
    for (const seconds of [54, 6, 86_400, -86_400 + 120, -120, 120]) {
      await pass(gm, seconds);
      seen.push(await trauma());
    }
    expect(seen).toEqual([0, -1, -(await gm.read("Kram", "system.attributes.pe")), -3, -1, -3]);

    await gm.update("Kram", { "system.trauma.value": 40 });
    const bleed = () => perform(gm, { conditions: ["bleeding"], seconds: 120 }, ["Kram"]);
    await bleed();
    await pass(gm, 600);
    expect([await trauma(), await conditions(gm, "Kram")]).toEqual([38, []]);
    await bleed();
    const healing = await perform(gm, { heal: "1" }, ["Kram"]);
    expect(await conditions(gm, "Kram")).toEqual([]);
    await answer(gm, healing, "undo");
    expect(await conditions(gm, "Kram")).toEqual(["bleeding"]);

    const power = (name: string, upkeep: number, seconds?: number) =>
      table.giveItem("Rahl", {
        name,
        type: "power",
        system: { cost: 1, upkeep },
        effects: [adding("system.attributes.pa", 5, seconds)],
      });
    await power("Burst", 1, 60);
    await power("Hum", 2);
    const meta = await gm.read("Rahl", "system.meta.value");
    const state = async () => [
      meta - (await gm.read("Rahl", "system.meta.value")),
      (await effectNames(gm, "Rahl")).length,
    ];
    for (const spent of [0, 11]) {
      await pass(gm, 86_400);
      await use(gm, "Rahl/Burst");
      expect(await state()).toEqual([spent + 1, 1]);
    }
    await use(gm, "Rahl/Hum");
    await pass(gm, 12);
    expect(await state()).toEqual([19, 2]);
    await rest(gm, "Rahl", 8);
    expect(await state()).toEqual([0, 0]);
    await use(gm, "Rahl/Hum");
    await rest(gm, "Rahl", 8);
    const rested = await lastExchange(gm);
    expect(await textOf(gm.card(rested))).not.toContain("Vitality");
    await answer(gm, rested, "undo");
    expect(await state()).toEqual([1, 1]);
    await pass(gm, 3600);
    expect(await state()).toEqual([meta - ((meta - 1) % 2), 0]);
  });
});

test("Out of Chaos: passing time and sleep wake someone at 0 HP, after 3 minutes of their own", async () => {
  const { gm } = await openFight({ game: "chaos", users: ["gm"] });
  const hp = () => gm.read("Pic", "system.hp.value");
  const seen = [];
  for (const [value, seconds] of [
    [0, 120],
    [5, 0],
    [0, 120],
    [0, 60],
    [0, 1800],
    [-1, 120],
  ]) {
    await gm.update("Pic", { "system.hp.value": value });
    if (seconds) await pass(gm, seconds);
    seen.push(await hp());
  }
  expect(seen).toEqual([0, 5, 0, 1, 1, -3]);
  await launch(gm, "overview");
  await click(gm, button(gm.page.locator(".frg-party"), "time"));
  await fill(gm.dialog(), { amount: "0,5", unit: "hours" });
  expect(await textOf(gm.dialog())).toContain("Pic is dead.");
  await confirm(gm);
  expect(await conditions(gm, "Pic")).toEqual(["dead"]);
  await pass(gm, -1800);
  expect(await hp()).toBe(-3);
  await click(gm, button(gm.page.locator(".frg-party"), "rest"));
  expect(await textOf(gm.dialog())).not.toContain("Pic · HP +");
  await fill(gm.dialog(), { [`member-${await gm.read("Pic", "id")}`]: false });
  expect(await textOf(gm.dialog())).toContain("Pic would bleed to death");
  await rest(gm, await gm.evaluate(`game.actors.find(({ name }) => name !== "Pic").name`), 8);
  expect(await hp()).toBe(-3);
  await gm.update("Pic", { "system.hp.value": 0, "system.boons.tactics": 1 });
  await rest(gm, "Pic", 1);
  expect([await hp(), await conditions(gm, "Pic")]).toEqual([1, []]);
});

test("a player who lags is not told that a new effect has ended", async () => {
  const table = await openFight({ game: "iconoclast", generation: 13, users: ["gm", "player1"] });
  table.setFaults({ lag: 40 });
  const card = await perform(table.gm, { conditions: ["stunned"], seconds: 12 }, ["Rahl"]);
  expect(await textOf(table.player1.card(card))).toMatch(/Stunned for 2 rounds(?!, which)/);
});
