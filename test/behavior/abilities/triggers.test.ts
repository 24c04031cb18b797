// Abilities that are used or fire by themselves: their moments, their limits, and what an undo takes back.
import { expect, test } from "vitest";
import { eachGeneration, hostTest, type Seat, type Table } from "../../driver/index.ts";
import { perform, run } from "../actions/support.ts";
import { give as arm, openDuel, swing } from "../chaos/support.ts";
import { eachGame, fight, statuses } from "../scenarios/games.ts";
import {
  answer,
  beginCombat,
  conditions,
  confirm,
  rule,
  sentences,
  setCondition,
  textOf,
  warnings,
} from "../support.ts";

declare const game: any, driver: any;

const give = (table: Table, actor: string, name: string, system: object) =>
  table.giveItem(actor, { name, type: "ability", system });

/** The ids of the abilities' cards that this user sees, oldest first. */
const fired = (seat: Seat, title?: string): Promise<string[]> =>
  seat.evaluate(
    (title) =>
      game.messages
        .filter(
          ({ type, visible, system }) => type === "ability" && visible && (!title || system.title === title),
        )
        .map(({ id }) => id),
    title,
  );

async function use(seat: Seat, ability: string, times = 1): Promise<string> {
  const id = await seat.evaluate(
    async ({ ability, times }) =>
      (await Promise.all(Array.from({ length: times }, () => game.system.api.use(driver.find(ability)))))[0]
        ?.id,
    { ability, times },
  );
  await seat.table.settle();
  return id;
}

const toRound = (gm: Seat, round: number) => run(gm, `await combat.update({ round: ${round} })`);

eachGame((kit) => {
  const { attacker, defender } = kit;
  const lifeOf = (seat: Seat, who = attacker) => seat.read(who, kit.life);
  const thorns = { trigger: "struck", uses: { value: 9, max: 9 }, action: { damage: "2" } };

  test("a hit sets off thorns once with no GM, a miss does not, and its undo takes them back", async () => {
    const { table, gm, player1, player2, hit, strike, take } = await fight(kit);
    const ability = await give(table, defender, "Thorns", thorns);
    await gm.disconnect();
    const life = await lifeOf(player1);
    const read = async () => [
      life - (await lifeOf(player1)),
      await player2.read(ability, "system.uses.value"),
    ];
    await strike(player1, kit.results.miss);
    expect(await read()).toEqual([0, 9]);

    await player2.setRollMode("self");
    const card = await hit(player1, player2);
    expect(await read(), "the writer's roll mode holds nothing back").toEqual([2, 8]);
    const [first] = await fired(player1);
    expect(await sentences(player1.card(first))).toEqual([
      `${defender} uses Thorns on ${attacker}: 2 damage`,
    ]);
    await player1.reload();
    await player2.reload();
    await player1.target(defender);
    expect(await read()).toEqual([2, 8]);

    await answer(player2, card, "undo");
    expect(await read()).toEqual([0, 9]);
    expect(await statuses(player1.card(first))).toEqual(["withdrawn"]);
    await take(player2, card);
    expect(await read()).toEqual([2, 8]);

    await gm.connect();
    await rule(gm, card, { damage: 6 });
    expect(await read(), "a hit that still stands fires nothing twice").toEqual([2, 8]);
    await run(gm, `await game.messages.get("${(await fired(gm))[1]}").delete()`);
    await gm.reload();
    await rule(gm, card, { choice: "miss" });
    expect(await read(), "even when its card is gone").toEqual([0, 9]);

    await hit(player1, player2);
    await run(gm, "await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id))");
    await gm.reload();
    expect(await read(), "clearing the log calls nothing off").toEqual([2, 8]);
  });

  hostTest("with two tabs, lag and a failed post, each hit and each round fires once", async () => {
    const { table, gm, player1, player2, hit } = await fight(kit);
    await give(table, defender, "Thorns", { trigger: "struck", action: { damage: "1" } });
    await give(table, attacker, "Throb", {
      trigger: "round",
      every: 1,
      action: { reach: "self", damage: "1" },
    });
    await beginCombat(table);
    const life = await lifeOf(gm);
    const tab = await gm.secondTab();
    table.setFaults({ writeDelay: 25, deliveryDelay: 25 });
    await hit(player1, player2);
    await hit(player1, player2);
    await run(gm, "for (const round of [2, 3, 4]) await combat.update({ round })");
    expect(life - (await lifeOf(gm))).toBe(5);
    expect(await gm.evaluate(`game.messages.filter(({ type }) => type === "ability").length`)).toBe(5);

    await tab.disconnect();
    await run(gm, `Hooks.once("preCreateChatMessage", () => false); await combat.update({ round: 5 })`);
    expect(life - (await lifeOf(gm))).toBe(6);
  });

  hostTest(
    "a writer who leaves between the receipt and its write loses nothing that it sets off",
    async () => {
      const { table, gm, player1, player2, hit, read, after } = await fight(kit);
      await give(table, defender, "Thorns", thorns);
      const life = await lifeOf(gm);
      // The GM's client never gets further than posting the receipt.
      await run(
        gm,
        `const { create } = ChatMessage.implementation;
      ChatMessage.implementation.create = (data, options) =>
        data.type === "ability" ? new Promise(() => {}) : create.call(ChatMessage.implementation, data, options)`,
      );
      await hit(player1, player2);
      expect(await read(player2)).toEqual(after(0));
      await gm.reload();
      await table.settle();
      expect([await read(player2), life - (await lifeOf(gm))]).toEqual([after(1), 2]);
    },
  );

  test("what a wound sets off says so if that wound knocked its bearer out", async () => {
    const { table, gm } = await fight(kit, { users: ["gm"] });
    for (const threshold of [5, 1])
      await give(table, defender, `At ${threshold}`, { trigger: "wounded", threshold });
    const says = [];
    for (const threshold of [5, 1]) {
      const damage = (await lifeOf(gm, defender)) - (threshold === 5 ? 5 : 0);
      await perform(gm, { damage: String(damage) }, [defender]);
      const [card] = await fired(gm, `At ${threshold}`);
      says.push((await textOf(gm.card(card))).includes(`${defender} was unconscious`));
    }
    expect(says).toEqual([false, true]);
  });

  test("two abilities that set each other off come to an end, and one undo takes it all back", async () => {
    const { table, gm } = await fight(kit, { users: ["gm"] });
    for (const who of [attacker, defender])
      await give(table, who, "Spite", { trigger: "wounded", action: { damage: "1" } });
    const read = async () => [await lifeOf(gm), await lifeOf(gm, defender)];
    const [a, d] = await read();
    const card = await perform(gm, { damage: "3" }, [defender], { actor: attacker });
    expect(await read()).toEqual([a - 1, d - 4]);
    await answer(gm, card, "undo");
    expect(await read()).toEqual([a, d]);
  });

  test("uses a day run out, are given back by an undo, and come back with a full rest", async () => {
    const { table, player1 } = await fight(kit);
    const limits = { every: 3, uses: { max: 2 }, action: { reach: "self", conditions: { a: "invisible" } } };
    const fade = await give(table, attacker, "Fade", limits);
    const readiness = () => player1.read(fade, "system.readiness");
    const rest = (hours: number) =>
      run(player1, `await game.system.api.rest(driver.find("${attacker}"), { hours: ${hours} })`);
    expect(await readiness()).toBe("2 of 2 left today");
    const card = await use(player1, fade, 2);
    expect([await readiness(), await player1.read(fade, "system.isReady")]).toEqual([
      "Ready in 3 rounds · 1 of 2 left today",
      false,
    ]);
    expect(await warnings(player1)).toEqual([
      expect.stringMatching(/^Fade (has just been used|cannot be used yet)/),
    ]);
    await answer(player1, card, "undo");
    expect(await readiness()).toBe("2 of 2 left today");

    await use(player1, fade);
    await answer(player1, card, "apply");
    expect(await readiness(), "the undone use is too early now").toBe(
      "Ready in 3 rounds · 1 of 2 left today",
    );
    await run(table.gm, "await time.advance(2 * CONFIG.time.roundTime)");
    expect(await readiness()).toBe("Ready in 1 round · 1 of 2 left today");
    await rest(1);
    await use(player1, fade);
    await rest(1);
    expect(await use(player1, fade)).toBeFalsy();
    expect((await warnings(player1)).at(-1)).toBe(
      "Fade has no uses left today. A full rest brings them back.",
    );
    await rest(8);
    expect(await readiness()).toBe("2 of 2 left today");
  });

  test("each round it falls on the present foe, and a step back calls it off", async () => {
    const { table, gm, player1, strike } = await fight(kit);
    await give(table, attacker, "Glare", { trigger: "round", action: { damage: "2" } });
    await beginCombat(table);
    const life = await lifeOf(gm, defender);
    await toRound(gm, 2);
    expect(await textOf(gm.card((await fired(gm))[0]))).toContain("It has no foe to fall on.");
    await strike(player1, kit.results.miss);
    const losses = [];
    for (const round of [3, 2, 3]) {
      await toRound(gm, round);
      losses.push(life - (await lifeOf(gm, defender)));
    }
    await setCondition(gm, attacker, "unconscious");
    await toRound(gm, 4);
    expect([...losses, life - (await lifeOf(gm, defender))]).toEqual([2, 0, 2, 2]);
  });
});

eachGeneration((generation) => {
  const den = async (name: string, system: object, copies = 1) => {
    const table = await openDuel({ generation });
    const base = await table.createActor({
      type: "monster",
      name: "Ooze",
      system: { hp: { value: 20, max: 20 } },
    });
    await give(table, base, name, system);
    const oozes: string[] = [];
    for (let x = 0; x < copies; x++) oozes.push((await table.placeToken(base, { x, y: 2 })).actorUuid);
    return { table, gm: table.gm, oozes };
  };

  test("a breath every 4 rounds, used in round 2, is ready in round 6, and in the next fight", async () => {
    const { table, gm, oozes } = await den(
      "Frost",
      { every: 4, notes: "<p>Secret.</p>", action: { damage: "3d4" } },
      2,
    );
    const [frost, other] = oozes.map((uuid) => `${uuid}/Frost`);
    await beginCombat(table);
    await toRound(gm, 2);
    await gm.target("Pic");
    await gm.loadDice(1);
    const card = await use(gm, frost);
    expect(await textOf(table.player1.card(card))).not.toContain("Secret");
    expect(await gm.read(other, "system.readiness")).toBe("Ready");
    await toRound(gm, 5);
    expect(await use(gm, frost)).toBeFalsy();
    expect(await warnings(gm)).toEqual([
      "Frost cannot be used yet. Ready in round 6. Shift-click to use it anyway.",
    ]);
    await run(gm, `void game.system.api.use(driver.find("${frost}"), { configure: true })`);
    await confirm(gm);
    expect(await textOf(gm.card((await fired(gm))[1]))).toContain("the GM allows it");
    await toRound(gm, 6);
    expect(await use(gm, frost)).toBeTruthy();
    await run(gm, "await combat.delete()");
    await beginCombat(table);
    expect(await gm.read(frost, "system.readiness")).toBe("Ready");

    await gm.target("Pic");
    await gm.update(frost, { "system.action.damage": "lots" });
    expect(await use(gm, frost)).toBeFalsy();
    expect([(await warnings(gm)).at(-1), await gm.read(frost, "system.isReady")]).toEqual([
      expect.stringContaining("lots"),
      true,
    ]);
  });

  test("three copies give one reminder as a fight starts, and only to the GM", async () => {
    const { table, gm } = await den(
      "Ambush",
      { trigger: "fight", notes: "<p>Surprises 35% of the time.</p>" },
      3,
    );
    await beginCombat(table);
    await toRound(gm, 2);
    await gm.reload();
    const cards = await fired(gm);
    expect([cards.length, await fired(table.player1)]).toEqual([1, []]);
    expect(await sentences(gm.card(cards[0]))).toEqual([expect.stringMatching(/^(Ooze.*){3}: Ambush$/)]);
    expect(await textOf(gm.card(cards[0]))).toContain("Surprises 35% of the time.");
  });

  test("a reminder at 9 HP shows at 9, not at 10, and once; a death is taken back with an earlier wound", async () => {
    const { table, gm, oozes } = await den("Flees", { trigger: "wounded", threshold: 9 });
    await give(table, oozes[0], "Burst", { trigger: "death", action: { damage: "4" } });
    const harm = (damage: number) => perform(gm, { damage: String(damage) }, oozes, { actor: "Pic" });
    const [cards, counts] = [[], []];
    for (const damage of [10, 1, 1]) {
      cards.push(await harm(damage));
      counts.push((await fired(gm, "Flees")).length);
    }
    expect(counts).toEqual([0, 1, 1]);

    const life = await gm.read("Pic", "system.hp.value");
    const lost = async () => life - (await gm.read("Pic", "system.hp.value"));
    const killing = await harm(8);
    expect(await lost()).toBe(4);
    await rule(gm, killing, { damage: 1 });
    expect(await lost()).toBe(0);
    await rule(gm, killing, { damage: 8 });
    expect(await lost()).toBe(4);
    await answer(gm, cards[0], "undo");
    expect(await lost()).toBe(0);
  });

  test("a hidden foe's ability is whispered, and its target still gets the roll", async () => {
    const dread = { reach: "several", test: { key: "fear" }, conditions: { a: "afraid" } };
    const { table, gm, oozes } = await den("Dread", { trigger: "fight", action: dread });
    await run(gm, `await driver.find("${oozes[0]}").token.update({ hidden: true })`);
    await beginCombat(table);
    const [card] = await fired(gm);
    expect(await statuses(gm.card(card))).toEqual(["open", "open"]);
    expect(await textOf(table.player1.card(card))).not.toMatch(/Ooze|Dread/);
    await answer(table.player1, card, "roll", [1]);
    expect(await conditions(gm, "Pic")).toEqual(["afraid"]);
    await toRound(gm, 0);
    expect([await conditions(gm, "Pic"), await statuses(gm.card(card))]).toEqual([
      [],
      ["withdrawn", "withdrawn"],
    ]);
  });

  test("a natural 16 notches the weapon that struck, and a 15 does not, nor a magic blade", async () => {
    const { table, gm } = await den("Flint", { trigger: "struck", threshold: 16, action: { notches: true } });
    const [dagger, blade] = [
      await arm(table, "Pic", "Dagger"),
      await arm(table, "Pic", "Scimitar", { magic: true }),
    ];
    const notches = () => Promise.all([dagger, blade].map((one) => gm.read(one, "system.notches")));
    await gm.target("Ooze");
    await gm.loadDice(1);
    await swing(gm, "Pic", "Dagger", [15]);
    await swing(gm, "Pic", "Scimitar", [16]);
    expect(await notches()).toEqual([0, 0]);
    const card = await swing(gm, "Pic", "Dagger", [16]);
    expect(await notches()).toEqual([1, 0]);
    await answer(gm, card, "undo");
    expect(await notches()).toEqual([0, 0]);
  });

  test("a burst on death reaches those around the body and not its far killer, sets off the next, and undoes", async () => {
    const action = { reach: "self", damage: "5", radius: 4 };
    const { table, gm, oozes } = await den("Burst", { trigger: "death", action }, 4);
    await run(
      gm,
      `await driver.token("Pic").update({ x: 1500 }); await driver.token("Kameron").update({ x: 1600 })`,
    );
    await gm.update(oozes[1], { "system.hp.value": 1 });
    await gm.update(`${oozes[0]}/Burst`, { "system.action.damage": "50" });
    await table.settle();
    const hp = () => Promise.all(["Pic", ...oozes.slice(2)].map((one) => gm.read(one, "system.hp.value")));
    const [pic] = await hp();
    const card = await perform(gm, { damage: "99" }, [oozes[0]], { actor: "Pic" });
    expect([await hp(), (await fired(gm)).length]).toEqual([[pic, 15, 20], 2]);
    await answer(gm, card, "undo");
    expect([await hp(), await gm.read(oozes[1], "system.hp.value")]).toEqual([[pic, 20, 20], 1]);
  });

  test("a natural 16 sets off what needs 16, and a 15 does not", async () => {
    const { table, gm, oozes } = await den("Acid", {
      trigger: "struck",
      threshold: 16,
      action: { damage: "1" },
    });
    await gm.target("Ooze");
    await swing(gm, "Pic", "Mattock Axe", [15, 1, 1]);
    expect([await gm.read(oozes[0], "system.hp.value"), await fired(gm)]).toEqual([14, []]);
    await swing(gm, "Pic", "Mattock Axe", [16, 1, 1]);
    expect(await fired(table.player1)).toHaveLength(1);
  });
});
