import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import { eachGeneration, hostTest, openTable, type Seat, type Table } from "../../driver/index.ts";
import { answer, beginCombat, button, click, conditions, confirm, lastExchange } from "../support.ts";
import { setCondition, textOf } from "../support.ts";
import { ACTORS, details, give, notes, openDuel, press, swing, values } from "./support.ts";

const orderIn = (tracker: Locator) => tracker.locator("[data-combatant-id] .name").allTextContents();

/** By its own name: another row may name it as a Prime Opponent. */
const combatantOf = (tracker: Locator, name: string) =>
  tracker.locator("[data-combatant-id]", { has: tracker.page().locator(`.name:text-is("${name}")`) });

/** Four adventurers of two players, and eight monsters whose tokens roll their HP. */
async function muster(table: Table) {
  await table.placeToken(await table.importActor(ACTORS, "Pic", { owner: "player1" }));
  const party = [
    [
      "Wren",
      "player1",
      { scores: { speed: 5 } },
      ["Heavy Crossbow", "Bolts", "Leather Armor", "Tactics", "Leadership"],
    ],
    ["Ash", "player2", {}, ["Long Sword", "Long Sword skill", "Ring Armor", "Small Shield", "Parrying"]],
    ["Bryn", "player2", { scores: { speed: 2 }, hp: { value: 6 } }, ["Kithsara"]],
  ] as const;
  for (const [index, [name, owner, system, items]] of party.entries()) {
    await table.placeToken(await table.createActor({ name, type: "adventurer", system }, { owner }), {
      y: index + 1,
    });
    for (const item of items) await give(table, name, item);
  }
  const foes = {
    "Cellar Rat": ["Rat 1", "Rat 2", "Rat 3", "Rat 4"],
    "Ash Wolf": ["Wolf 1", "Wolf 2"],
    "Barrow Sentry": ["Sentry"],
    "Crag Bear": ["Bear"],
  };
  await table.gm.rollNext([1, 2, 3, 4, 1, 2, 2, 1, 1]);
  for (const [x, [kind, names]] of Object.entries(foes).entries()) {
    const base = await table.importActor(ACTORS, kind, {
      data: { system: { standing: "shield" } },
    });
    for (const [y, name] of names.entries()) await table.placeToken(base, { x: x + 1, y, name });
  }
}

eachGeneration((generation) => {
  test("four adventurers fight eight monsters for three rounds", async () => {
    const table = await openTable({ generation, settings: { "forge-rpg.game": "chaos" } });
    const { gm, player1, player2 } = table;
    await muster(table);
    const hp = (name: string) => player2.read(name, "system.hp.value");
    const strike = async (seat: Seat, name: string, weapon: string, foe: string, dice: number[]) => {
      await seat.target([foe]);
      if (weapon) await swing(seat, name, weapon, dice);
      else
        await click(
          seat,
          (await seat.openSheet(name)).locator("[data-action=check][data-value=routine]"),
          dice,
        );
      await seat.closeWindows();
      return lastExchange(seat);
    };
    const why = async (card: Promise<string>) =>
      (await details(player2.card(await card))).find((line) => line.startsWith("DV"));

    /** Checks the order, and takes each turn but for the last click, which ends the round. */
    const play = async (order: string, turns: Record<string, () => Promise<unknown>>) => {
      expect((await orderIn(tracker)).join(", ")).toBe(order);
      for (const [index, name] of order.split(", ").entries()) {
        if (index) await click(gm, button(tracker, "nextTurn"));
        expect(await tracker.locator(".active .name").textContent()).toBe(name);
        await turns[name]?.();
      }
    };

    // Initiative is rolled in the order of the tokens: Pic, Wren, Ash, Bryn, the rats, the wolves, Sentry, Bear.
    await gm.rollNext([6, 6, 2, 2, 6, 5, 4, 3, 5, 1, 2, 1]);
    const tracker = await beginCombat(table);
    await play("Wren, Rat 1, Pic, Wolf 1, Rat 2, Rat 3, Rat 4, Ash, Bryn, Sentry, Wolf 2, Bear", {
      async Wren() {
        for (const skill of ["Leadership", "Tactics"])
          await press(player1, "Wren", "skills", skill, "use", [14]);
        await strike(player1, "Wren", "Heavy Crossbow", "Wolf 1", [10, 8]);
      },
      "Rat 1": () => strike(gm, "Rat 1", "Bite", "Pic", [14, 3]),
      Pic: () => strike(player1, "Pic", "Mattock Axe", "Rat 1", [6, 1, 1]),
      "Wolf 1": () => strike(gm, "Wolf 1", "Bite", "Wren", [10, 2, 2]),
      "Rat 2": () => strike(gm, "Rat 2", "Bite", "Bryn", [20, 3]),
      "Rat 3": async () =>
        expect(await why(strike(gm, "Rat 3", "Bite", "Bryn", [12, 1]))).toBe("DV2: Bryn is down"),
      async Ash() {
        await strike(player2, "Ash", "Long Sword", "Sentry", [11, 9]);
        await press(player2, "Ash", "skills", "Parrying", "use");
        await confirm(player2);
      },
      Sentry: async () =>
        expect(await why(strike(gm, "Sentry", "Short Sword", "Ash", [15, 3]))).toBe(
          "DV1: Ash is facing the attacker",
        ),
      "Wolf 2": async () =>
        expect(await why(strike(gm, "Wolf 2", "Bite", "Ash", [12, 4, 4]))).toBe(
          "DV2: Ash has another Prime Opponent",
        ),
      Bear: () => strike(gm, "Bear", "", "Pic", [10, 6, 9, 1, 12, 3, 3]),
    });
    const seen = await player2.sidebar("combat");
    expect(await textOf(combatantOf(seen, "Wolf 2").locator(".frg-prime"))).toBe("Ash");
    expect(await textOf(combatantOf(tracker, "Wren"))).toContain("Heavy Crossbow: ready in round 3");
    expect(await textOf(combatantOf(seen, "Wren"))).not.toContain("Heavy Crossbow");
    await player2.sidebar("chat");
    expect([await conditions(gm, "Wren"), await conditions(gm, "Ash")]).toEqual([
      ["leadership", "tactics"],
      ["leadership", "parrying"],
    ]);

    await click(gm, button(tracker, "nextTurn"), [1, 2, 6, 5, 1, 2, 3, 4, 6, 3, 4, 5]);
    for (const step of ["previousRound", "nextRound"]) await click(gm, button(tracker, step));
    expect(await hp("Bryn")).toBe(-3);
    expect([await conditions(gm, "Wren"), await conditions(gm, "Ash")]).toEqual([
      ["leadership"],
      ["leadership"],
    ]);
    expect(await textOf(combatantOf(tracker, "Wren"))).toContain("Heavy Crossbow: ready in round 3");
    await play("Wolf 1, Ash, Bear, Bryn, Rat 4, Sentry, Wolf 2, Rat 3, Wren, Rat 2, Rat 1, Pic", {
      Ash: () => strike(player2, "Ash", "Long Sword", "Sentry", [20, 9]),
      Bear: async () =>
        answer(player2, await strike(gm, "Bear", "", "Ash", [11, 5, 10, 1, 11, 2, 2]), "answerAll"),
      Pic: () => strike(player1, "Pic", "Mattock Axe", "Bear", [9, 6, 6]),
    });

    await gm.rollNext([3, 1, 4, 6, 2, 3, 4, 5, 2, 6, 5, 1]);
    await click(player1, button(await player1.sidebar("combat"), "nextTurn"));
    expect(await hp("Bryn")).toBe(-5);
    expect(await textOf(combatantOf(tracker, "Wren"))).not.toContain("Heavy Crossbow");
    await play("Wolf 2, Bryn, Rat 4, Sentry, Rat 3, Ash, Rat 2, Pic, Wolf 1, Rat 1, Wren, Bear", {
      "Wolf 2": () => strike(gm, "Wolf 2", "Bite", "Pic", [10, 4, 4]),
      Ash: () => strike(player2, "Ash", "Long Sword", "Rat 2", [15, 4]),
      Pic: () => strike(player1, "Pic", "Mattock Axe", "Bear", [9, 3, 3]),
      Wren: () => strike(player1, "Wren", "Heavy Crossbow", "Wolf 1", [15, 3]),
    });
    await gm.rollFreely();
    await click(gm, button(tracker, "nextTurn"));
    await gm.evaluate("game.combat.delete().then(() => null)");
    await table.settle();

    for (const seat of [gm, player1, player2]) {
      const standing = await seat.evaluate(() =>
        game.scenes.active.tokens.map(({ name, actor }) => {
          const points = actor.items
            .filter(({ system }) => system.points)
            .map(({ system }) => system.points.value);
          return [name, actor.system.hp.value, ...points.sort((a, b) => b - a), ...actor.statuses].join(" ");
        }),
      );
      expect(standing).toEqual([
        ...["Pic 15 3", "Wren 12 18", "Ash 9 34 4", "Bryn -7 dead"],
        ...[
          "Rat 1 -3 dead",
          "Rat 2 0 dead",
          "Rat 3 5",
          "Rat 4 6",
          "Wolf 1 0 dead",
          "Wolf 2 12",
          "Sentry 0 8 0 dead",
          "Bear 6",
        ],
      ]);
    }
    expect(await gm.read("Cellar Rat", "system.hp.value")).toBe(4);
  }, 300_000);

  test("rounds go on with no GM, undo forgets a Prime Opponent, and a fighter at 0 HP wakes after three", async () => {
    const table = await openDuel({ generation });
    const { gm, player1, player2 } = table;
    await gm.rollNext([6, 1]);
    await beginCombat(table);
    await gm.disconnect();
    const [first, second] = [await player1.sidebar("combat"), await player2.sidebar("combat")];
    const card = await swing(player2, "Kameron", "Scimitar", [15, 1]);
    expect(await textOf(combatantOf(first, "Kameron").locator(".frg-prime"))).toBe("Pic");
    await player1.sidebar("chat");
    await answer(player1, card, "undo");
    await player1.sidebar("combat");
    expect(await first.locator(".frg-prime").count()).toBe(0);

    await setCondition(player1, "Pic", "tactics");
    await click(player1, button(first, "nextTurn"));
    await player1.rollNext([2]);
    await click(player2, button(second, "nextTurn"), [5]);
    expect([await orderIn(first), await first.locator(".active .name").textContent()]).toEqual([
      ["Kameron", "Pic"],
      "Kameron",
    ]);
    expect(await conditions(player2, "Pic")).toEqual([]);

    await gm.connect();
    await gm.rollFreely();
    await gm.evaluate(`game.combat.createEmbeddedDocuments("Combatant", [{ name: "Fog" }]).then(() => null)`);
    await gm.update("Pic", { "system.hp.value": 0 });
    const tracker = await gm.sidebar("combat");
    const seen = [];
    for (let round = 0; round < 3; round++) {
      await click(gm, button(tracker, "nextRound"));
      seen.push([await gm.read("Pic", "system.hp.value"), ...(await conditions(gm, "Pic"))]);
    }
    expect(seen).toEqual([[0, "unconscious"], [0, "unconscious"], [1]]);
    expect(await textOf(combatantOf(tracker, "Fog"))).toMatch(/No actor of this game [1-6]$/);
  });

  hostTest(
    "a GM's round begins with whoever rolled best, and keeps its dice through a lost write or a reload",
    async () => {
      const table = await openDuel({ generation, backend: "node", users: ["gm"] });
      const { gm } = table;
      await gm.rollNext([6, 1]);
      await beginCombat(table);
      const standing = () =>
        gm.evaluate(() => [
          game.combat.combatant.name,
          ...game.combat.turns.map((one) => `${one.name} ${one.initiative}`),
        ]);
      const endRound = async (dice: number[]) => {
        await gm.rollNext(dice);
        table.setFaults({ lag: 100 });
        await gm.evaluate(() => void game.combat.nextRound());
        await table.advanceClock(250);
      };

      await endRound([2, 5]);
      expect(await standing()).toEqual(["Kameron", "Pic 6", "Kameron 1"]);
      table.failNext({ documentName: "Combatant", how: "reject" });
      await table.settle();
      expect(await standing()).toEqual(["Kameron", "Kameron 5", "Pic 2"]);

      await endRound([4, 3]);
      table.failNext({ documentName: "Combatant", how: "drop" });
      await table.advanceClock(60);
      await gm.leave();
      table.setFaults({});
      await gm.connect();
      expect(await standing()).toEqual(["Pic", "Pic 4", "Kameron 3"]);
    },
  );

  hostTest("a turn that is ended before the new order is stored goes by that order", async () => {
    const table = await openDuel({ generation, backend: "node", users: ["gm"] });
    const { gm } = table;
    await gm.rollNext([6, 1]);
    await beginCombat(table);
    await gm.rollNext([2, 5]);
    table.setFaults({ lag: 100 });
    await gm.evaluate(() => void game.combat.nextRound());
    await table.advanceClock(250);
    await gm.evaluate(() => void game.combat.nextTurn());
    await table.advanceClock(2000);
    await table.settle();
    expect(await gm.evaluate(() => [game.combat.round, game.combat.combatant.name])).toEqual([2, "Pic"]);
  });

  hostTest("an assistant's round begins with whoever rolled best while a GM is there too", async () => {
    const table = await openDuel({ generation, backend: "node", users: ["gm", "player1"] });
    const { gm: assistant, player1: gm } = table;
    await assistant.rollNext([6, 1]);
    await beginCombat(table);
    // The assistant has the first id, and so writes, while Foundry's active GM is the other.
    await table.asGM(async (id) => void (await game.users.get(id).update({ role: 4 })), gm.userId);
    await gm.evaluate((id) => void game.users.get(id).update({ role: 3 }), assistant.userId);
    await table.settle();
    await assistant.rollNext([2, 5]);
    table.setFaults({ lag: 100 });
    await assistant.evaluate(() => void game.combat.nextRound());
    await table.advanceClock(250);
    table.failNext({ documentName: "Combatant", how: "reject" });
    await table.settle();
    for (const seat of [assistant, gm])
      expect(await seat.evaluate(() => [game.combat.turn, game.combat.combatant.name])).toEqual([
        0,
        "Kameron",
      ]);
  });

  test("a weapon that is used too early says so, and a shield waits while a bow is drawn", async () => {
    const table = await openDuel({ generation, users: ["gm"] });
    const { gm } = table;
    for (const name of ["Short Bow", "Two-Handed Sword"])
      for (const actor of ["Pic", "Kameron"]) await give(table, actor, name);
    await gm.rollNext([6, 1]);
    await beginCombat(table);
    await gm.sidebar("chat");
    const early = async (actor: string, weapon: string, dice: number[]) =>
      (await notes(gm.card(await swing(gm, actor, weapon, [2, ...dice])))).find((line) =>
        line.startsWith("Not ready"),
      );

    expect(await early("Pic", "Two-Handed Sword", [1, 1, 1])).toBeUndefined();
    expect(await early("Pic", "Two-Handed Sword", [1, 1, 1])).toBeUndefined();
    await gm.closeWindows();
    expect(await early("Kameron", "Two-Handed Sword", [1, 1, 1])).toBeUndefined();
    expect(await early("Kameron", "Two-Handed Sword", [1, 1, 1])).toBe("Not ready until round 3.");
    const shots = [];
    for (let shot = 0; shot < 3; shot++) shots.push(await early("Kameron", "Short Bow", [1]));
    expect(shots).toEqual([undefined, undefined, "Not ready until round 2."]);

    const sheet = await gm.openSheet("Kameron");
    expect(await values(sheet)).toContain("DV1 5 Armor 4 + Awareness 1");
    await early("Kameron", "Scimitar", [1]);
    expect(await values(sheet)).toContain("DV1 7 Armor 4 + Shield 2 + Awareness 1");
  });
});
