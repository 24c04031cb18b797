// What comes again each round: an action that repeats, a hold, a regeneration and an aura.
import { expect, test } from "vitest";
import type { Seat, Table } from "../../driver/index.ts";
import { openDuel, swing } from "../chaos/support.ts";
import { eachGame, fight } from "../scenarios/games.ts";
import { answer, beginCombat, button, conditions, lastExchange, setCondition } from "../support.ts";
import { textOf, warnings } from "../support.ts";
import { perform, run } from "./support.ts";

const nextRound = (seat: Seat) => run(seat, "await combat.nextRound()");
const previousRound = (seat: Seat) => run(seat, "await combat.previousRound()");
const pass = (gm: Seat, ...rounds: number[]) =>
  run(gm, rounds.map((count) => `await time.advance(${count} * CONFIG.time.roundTime);`).join(""));
const cardsWhere = (seat: Seat, test: string): Promise<string[]> =>
  seat.evaluate(`game.messages.filter(({ type, system }) => ${test}).map(({ id }) => id)`);
const roundCards = (seat: Seat) => cardsWhere(seat, `type === "round"`);
const escapeCards = (seat: Seat) => cardsWhere(seat, "system.action?.frees");
const ability = (table: Table, actor: string, name: string, system: object) =>
  table.giveItem(actor, { name, type: "ability", system });
const eachRound = (action: object) => ({ trigger: "round", action: { reach: "self", ...action } });

async function turnOf(gm: Seat, name: string) {
  do await run(gm, "await combat.nextTurn()");
  while ((await gm.evaluate("game.combat.combatant.name")) !== name);
}

eachGame((kit) => {
  const { attacker, defender } = kit;

  test("damage repeats in each later round while its condition lasts, and stacks only if it says so", async () => {
    const { table, gm, player2, read } = await fight(kit, { users: ["gm", "player2"] });
    const { life } = await read(gm);
    const lost = async () => life - (await read(gm)).life;
    const venom = { damage: "1", repeats: true, conditions: ["poisoned"] };
    await beginCombat(table);
    await gm.sidebar("chat");
    await perform(gm, venom, [defender], { title: "Venom" });
    await perform(gm, venom, [defender], { title: "Venom" });
    await nextRound(gm);
    expect(await lost()).toBe(2);
    await nextRound(gm);
    expect(await lost()).toBe(3);
    expect(await textOf(player2.card((await roundCards(gm)).at(-1) ?? ""))).toContain("Venom: 1 damage");
    await previousRound(gm);
    expect(await lost()).toBe(2);

    const cure = await perform(gm, { ends: ["poisoned"] }, [defender]);
    expect(await textOf(player2.card(cure))).toContain("No longer poisoned");
    await nextRound(gm);
    expect([await lost(), await conditions(player2, defender)]).toEqual([2, []]);
    await answer(player2, cure, "undo");
    expect(await conditions(gm, defender)).toEqual(["poisoned"]);
    await setCondition(gm, defender, "poisoned", false);

    const slime = { damage: "1d4", repeats: true, stacks: true, duration: { amount: "2", unit: "rounds" } };
    await perform(gm, slime, [defender], { title: "Slime" }, [1]);
    await perform(gm, slime, [defender], { title: "Slime" }, [1]);
    await gm.rollFreely();
    await gm.loadDice(2);
    await nextRound(gm);
    await nextRound(gm);
    expect(await lost()).toBe(8);
    await nextRound(gm);
    expect(await lost()).toBe(8);
  });

  test("a round that is ended again after a step back keeps its dice, and the next rolls anew", async () => {
    const { table, gm, read } = await fight(kit, { users: ["gm"] });
    await beginCombat(table);
    await perform(gm, { damage: "1d4-1", repeats: true, conditions: ["poisoned"] }, [defender], {}, [2]);
    await gm.rollFreely();
    await nextRound(gm);
    const { life } = await read(gm);
    const endRound = async (face: number) => {
      await gm.rollFreely();
      await gm.loadDice(face);
      await nextRound(gm);
      return life - (await read(gm)).life;
    };
    expect(await endRound(1)).toBe(0);
    await previousRound(gm);
    expect(await endRound(3)).toBe(0);
    expect(await endRound(2)).toBe(1);
    await gm.reload();
    await previousRound(gm);
    expect(await endRound(4)).toBe(1);
  });

  test("passing time costs the same in one step as in many, down to death, and turns back", async () => {
    const { table, gm, read } = await fight(kit, { users: ["gm"] });
    const life = async () => (await read(gm)).life;
    const full = await life();
    await ability(table, defender, "Mending", eachRound({ heal: "1" }));
    const rounds = (amount: number) => ({ amount: String(amount), unit: "rounds" });
    await perform(gm, { damage: "3", repeats: true, duration: rounds(4) }, [defender], { title: "Acid" });
    await pass(gm, 6);
    // It lands for 3, and comes three times more. Six rounds mend 6.
    expect(await life()).toBe(full - 6);
    await pass(gm, -2);
    expect(await life()).toBe(full - 8);
    await pass(gm, -4);
    table.setFaults({ lag: 100 });
    await pass(gm, 1, 2, 1, 2);
    table.setFaults({ lag: 0 });
    expect(await life()).toBe(full - 6);
    await run(gm, `await game.system.api.rest(driver.find("${attacker}"), { hours: 1 })`);
    expect(await life()).toBe(full);

    await perform(gm, { damage: "4", repeats: true }, [defender], { title: "Fire" });
    await run(gm, `await game.system.api.rest(driver.find("${defender}"), { hours: 1 })`);
    expect((await warnings(gm)).at(-1)).toContain("hurt by Fire each round");
    await pass(gm, 100_000);
    const atOnce = await life();
    expect(await conditions(gm, defender)).toContain("dead");
    await pass(gm, -100_000);
    expect([await life(), await conditions(gm, defender)]).toEqual([full - 4, []]);
    while (!(await conditions(gm, defender)).includes("dead")) await pass(gm, 1, 1, 5);
    expect(await life()).toBe(atOnce);
  });

  test("a hold ends with its holder, also with no GM, and an escape is offered once a round", async () => {
    const { table, gm, player1, player2 } = await fight(kit);
    const key = kit.game === "chaos" ? "strength" : "ps";
    const grab = await perform(player1, { conditions: ["held"], escape: { key } }, [defender], {
      actor: attacker,
    });
    const isHeld = async (seat = gm) => (await conditions(seat, defender)).includes("held");
    const blow = await perform(gm, { damage: "99" }, [attacker]);
    await player2.reload();
    expect([await isHeld(), await isHeld(player2)]).toEqual([false, false]);
    expect(await textOf(gm.card(grab))).toContain("Held, which has ended");
    await answer(gm, blow, "undo");
    expect([await isHeld(), await isHeld(player2)]).toEqual([true, true]);

    // Outside a fight, one roll waits however often time passes.
    await pass(gm, 1, 1);
    const [first = "", ...more] = await escapeCards(gm);
    expect([more, await button(player1.card(first), "roll").count()]).toEqual([[], 0]);
    await answer(player2, first, "roll", [1]);
    expect([await isHeld(), await textOf(player1.card(first))]).toEqual([
      false,
      expect.stringContaining("breaks free"),
    ]);
    await answer(player2, first, "undo");
    expect(await isHeld()).toBe(true);

    await player2.rollFreely();
    await beginCombat(table);
    await gm.sidebar("chat");
    await player2.secondTab();
    await gm.disconnect();
    const before = (await escapeCards(player1)).length;
    const moveTo = (round: number, name: string) =>
      run(
        player2,
        `await combat.update({ round: ${round}, turn: combat.turns.findIndex((one) => one.name === "${name}") })`,
      );
    for (const name of [attacker, defender, attacker, defender]) await moveTo(2, name);
    const shown = [];
    for (const id of (await escapeCards(player1)).slice(before))
      shown.push(await button(player2.card(id), "roll").count());
    expect(shown.filter(Boolean)).toEqual([1]);

    // A holder who comes to in a later round has let go for good.
    await setCondition(player1, attacker, "unconscious");
    expect(await isHeld(player2)).toBe(false);
    await moveTo(3, attacker);
    await setCondition(player1, attacker, "unconscious", false);
    expect([await isHeld(player2), await button(player2.card(first), "roll").count()]).toEqual([false, 0]);

    // So has one who is brought back from the dead.
    await gm.connect();
    await perform(gm, { conditions: ["held"] }, [defender], { actor: attacker });
    expect(await isHeld()).toBe(true);
    await setCondition(gm, attacker, "dead");
    await moveTo(4, attacker);
    await setCondition(gm, attacker, "dead", false);
    expect(await isHeld()).toBe(false);
  });
});

test("a hit holds for 3 each later round: at Strength 8.6, a 24 escapes and a 25 loses 3", async () => {
  const table = await openDuel({ users: ["gm"] });
  const { gm } = table;
  const hp = () => gm.read("Kameron", "system.hp.value");
  const action = {
    damage: "3",
    repeats: true,
    conditions: { a: "held" },
    escape: { key: "strength", perPoint: 3 },
  };
  await gm.update("Kameron", { "system.scores.strength": 8.6 });
  await run(
    gm,
    `await driver.find("Pic").items.find((one) => one.type === "chaosWeapon" && one.name === "Mattock Axe")
    .update({ "system.action": ${JSON.stringify(action)} })`,
  );
  await beginCombat(table);
  await gm.sidebar("chat");
  await gm.target("Kameron");
  await answer(gm, await swing(gm, "Pic", "Mattock Axe", [16, 1, 2]), "armor");
  const held = await hp();
  const escape = async (roll: number) => answer(gm, await lastExchange(gm), "roll", [roll]);
  await gm.rollFreely();
  await nextRound(gm);
  if ((await gm.evaluate("game.combat.combatant.name")) !== "Kameron") await turnOf(gm, "Kameron");
  await escape(25);
  await gm.rollFreely();
  await nextRound(gm);
  expect([await hp(), await conditions(gm, "Kameron")]).toEqual([held - 3, ["held"]]);
  if ((await gm.evaluate("game.combat.combatant.name")) !== "Kameron") await turnOf(gm, "Kameron");
  await escape(24);
  await gm.rollFreely();
  await nextRound(gm);
  expect([await hp(), await conditions(gm, "Kameron")]).toEqual([held - 3, []]);
});

test("a round's ticks land once through a failed write and two tabs, and meet armor and defenses", async () => {
  const table = await openDuel({ users: ["gm", "player1"] });
  const { gm, player1 } = table;
  const now = async () => [
    await gm.read("Kameron", "system.hp.value"),
    await gm.read("Kameron/Ring Armor", "system.points.value"),
  ];
  await ability(table, "Kameron", "Thick hide", {
    trigger: "always",
    defenses: { acid: { factor: 0.5 }, poisoned: { factor: 0 } },
  });
  const [hp, points] = await now();
  await perform(gm, { heal: "1", repeats: true, conditions: ["poisoned"] }, ["Kameron"]);
  await perform(player1, { damage: "2", kinds: ["acid"], wear: "3", repeats: true }, ["Kameron"], {
    actor: "Pic",
  });
  await perform(gm, { damage: "2", armor: true, repeats: true }, ["Kameron"], { title: "Thorns" });
  await gm.secondTab();
  await table.failNext({ documentName: "Item", how: "reject" });
  await pass(gm, 3);
  // Three times each: the acid takes 1 HP and 3 points, and the thorns 1 HP and 1 point.
  expect(await now()).toEqual([hp - 6, points - 12]);
  await pass(gm, -3);
  expect(await now()).toEqual([hp - 2, points - 4]);
});

test("regeneration and an aura are on the round's one card, and stop at death", async () => {
  const table = await openDuel({ users: ["gm", "player1"] });
  const { gm, player1 } = table;
  // A square is a yard.
  const place = async (name: string, away: number) => {
    const actor = await table.createActor({ name, type: "monster", system: { hp: { value: 20, max: 20 } } });
    return (await table.placeToken(actor, { x: 1 + Math.round(away / 3), y: 1, name })).actorUuid;
  };
  const all = [
    await place("Ember", 0),
    await place("Near", 10),
    await place("Far", 20),
    await place("Proof", 5),
  ];
  const [ember, near, , proof] = all;
  const hp = () => Promise.all(all.map((one) => gm.read(one, "system.hp.value")));
  await gm.update(ember, { "system.hp.value": 13 });
  await ability(table, ember, "Mending", eachRound({ heal: "4" }));
  await ability(table, ember, "Heat", eachRound({ damage: "2", kinds: ["fire"], radius: 15 }));
  await ability(table, proof, "Fireproof", { trigger: "always", defenses: { fire: { factor: 0 } } });
  await beginCombat(table);
  await gm.sidebar("chat");
  await nextRound(gm);
  const [card = "", ...others] = await roundCards(gm);
  expect([await hp(), others]).toEqual([[17, 18, 20, 20], []]);
  expect(await textOf(gm.card(card))).toMatch(
    /Mending: 4 healing.*Heat: 2 damage|Heat: 2 damage.*Mending: 4 healing/,
  );
  expect(await player1.evaluate("document.body.textContent")).not.toContain("Mending");
  await nextRound(gm);
  expect(await hp()).toEqual([20, 16, 20, 20]);
  await previousRound(gm);
  await gm.reload();
  expect(await hp()).toEqual([17, 18, 20, 20]);
  await setCondition(gm, ember, "dead");
  await nextRound(gm);
  expect([await gm.read(ember, "system.hp.value"), await gm.read(near, "system.hp.value")]).toEqual([17, 18]);
});

test("an aura ends with its bearer in the middle of a time that passes, which may spare another bearer", async () => {
  const table = await openDuel({ users: ["gm"] });
  const { gm } = table;
  const all: string[] = [];
  for (const [x, value] of [6, 20, 90].entries()) {
    const actor = await table.createActor({
      name: `Ember ${x}`,
      type: "monster",
      system: { hp: { value, max: 90 } },
    });
    all.push((await table.placeToken(actor, { x, y: 9 })).actorUuid);
  }
  const hp = () => Promise.all(all.map((one) => gm.read(one, "system.hp.value")));
  for (const one of all.slice(0, 2))
    await ability(table, one, "Heat", eachRound({ damage: "2", radius: 10 }));
  for (let round = 0; round < 12; round++) await pass(gm, 1);
  const oneByOne = await hp();
  expect([await conditions(gm, all[0]), await conditions(gm, all[1])]).toEqual([["dead"], []]);
  await pass(gm, -12);
  expect(await hp()).toEqual([6, 20, 90]);
  await pass(gm, 12);
  expect(await hp()).toEqual(oneByOne);
});
