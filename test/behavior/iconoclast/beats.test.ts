import { expect, test } from "vitest";
import { eachGeneration, hostTest, openTable } from "../../driver/index.ts";
import { answer, attack, beginCombat, button, click, combatantOf, conditions } from "../support.ts";
import { confirm, fill, outcomes, setCondition, textOf } from "../support.ts";
import { duel, ITEMS, traumaOf } from "./support.ts";

declare const game: any, driver: any, Hooks: any;

/** Every score but PA is 10, so Trauma is 60, Vitality 50 + PA, and an attack or a dodge 20 + PA. */
async function icon(table, name: string, pa: number, { type = "icon", owner, standing = "" }) {
  const items = [{ type: "tier", name: "Combat", system: { level: 20 } }];
  await table.createActor({ name, type, items, system: { attributes: { pa }, standing } }, { owner });
  await table.giveItem(name, ITEMS, "Knife");
  await table.gm.update(await table.giveItem(name, ITEMS, "Rifle"), { "system.automatic": true });
}

const PARTY = {
  Ash: [40, "player1"],
  Bo: [30, "player1"],
  Cy: [20, "player2"],
  Di: [10, "player2"],
} as const;
const THUGS = [1, 2, 3, 4, 5, 6].map((number) => `Thug ${number}`);
const BRUTES = ["Brute 1", "Brute 2"];

async function fourAgainstEight(generation) {
  const table = await openTable({ generation, settings: { "forge-rpg.game": "iconoclast" } });
  for (const [y, [name, [pa, owner]]] of Object.entries(PARTY).entries()) {
    await icon(table, name, pa, { owner });
    await table.placeToken(name, { x: 1, y });
  }
  await icon(table, "Thug", 15, { type: "iconNpc", standing: "dodge" });
  await icon(table, "Brute", 25, { type: "iconNpc", standing: "ask" });
  // A brute has a chance to dodge a rifle, and so something to answer.
  await table.giveItem("Brute", { type: "tier", name: "Agile", system: { level: 25, dodging: true } });
  for (const [y, name] of [...THUGS, ...BRUTES].entries())
    await table.placeToken(name.split(" ")[0], { x: 9, y, name });
  return table;
}

/** Where the tracker stands, such as "1.4 Ash" for round 1, beat 4. */
async function now(tracker) {
  const [round, beat] = (await textOf(tracker.locator(".combat-tracker-header"))).match(
    /(?<=Round |Beat )\d+/g,
  );
  return `${round}.${beat} ${await textOf(tracker.locator(".combatant.active .name"))}`;
}

/** A combatant's six beats: action, reaction, lost (x) or closed. */
const beatsOf = async (tracker, name: string) =>
  combatantOf(tracker, name)
    .locator(".frg-beat")
    .evaluateAll((beats) =>
      beats
        .map(
          ({ ariaLabel }) => ({ action: "A", reaction: "R", closed: "-" })[ariaLabel.split(": ")[1]] ?? "x",
        )
        .join(""),
    );

eachGeneration((generation) => {
  test("three rounds of four against eight", { timeout: 300_000 }, async () => {
    const table = await fourAgainstEight(generation);
    const { gm, player1, player2 } = table;
    const tracker = await beginCombat(table);

    /** Steps on to a turn, and returns the turns on the way. */
    async function until(turn: string) {
      await gm.sidebar("combat");
      const passed = [];
      do {
        await click(gm, button(tracker, "nextTurn"));
        passed.push(await now(tracker));
      } while (passed.at(-1) !== turn && passed.length < 40);
      return passed;
    }
    async function strike(seat, actor: string, weapon: string, targets: string[], dice: number[]) {
      await seat.closeWindows();
      await seat.target(targets);
      return attack(seat, actor, weapon, dice);
    }
    const inBeat = (beat: string, names: string[]) => names.map((name) => `${beat} ${name}`);

    expect(await now(tracker)).toBe("1.1 Ash");
    expect(
      await Promise.all(["Ash", "Bo", "Cy", "Di", "Thug 1"].map((name) => beatsOf(tracker, name))),
    ).toEqual([...["AARAR-", "-ARAR-", "--RAR-", "----A-", "---AR-"]]);

    // Round 1. A standing dodge waits for the thug's reaction beat, and a player can end their own turn.
    const stab = await strike(player1, "Ash", "Knife", ["Thug 1"], [50]);
    expect(await textOf(combatantOf(tracker, "Thug 1"))).toContain("1 incoming");
    expect(await textOf(tracker)).not.toMatch(/to answer|Answer all/);
    await click(player1, button(await player1.sidebar("combat"), "nextTurn"));
    await player1.sidebar("chat");
    expect(await now(tracker)).toBe("1.2 Ash");
    expect(await until("1.2 Bo")).toEqual(["1.2 Bo"]);
    await strike(player1, "Bo", "Rifle", BRUTES, [30]);
    expect(await until("1.3 Brute 1")).toEqual(["1.3 Brute 1"]);
    expect(await textOf(tracker.locator("[data-frg-action=answerAll]"))).toBe("Answer all 2");
    expect(await textOf(combatantOf(tracker, "Brute 1"))).toContain("1 to answer");
    await gm.sidebar("chat");
    await click(gm, button(gm.lastCard(), "absorb").first());
    await gm.update("Brute 2", { "system.trauma.value": 58 });
    await click(gm, button(gm.lastCard(), "absorb"));
    expect(await conditions(gm, "Brute 2")).toEqual(["bleeding", "unconscious"]);

    expect(await until("1.4 Thug 1")).toEqual(inBeat("1.4", ["Ash", "Bo", "Cy", "Thug 1"]));
    await answer(player1, await strike(gm, "Thug 1", "Knife", ["Ash"], [35]), "dodge", [13]);
    expect(await beatsOf(tracker, "Ash")).toBe("AARARx");
    expect(await textOf(combatantOf(tracker, "Ash"))).toContain("1 beat lost next round");
    expect(await outcomes(player1.card(stab))).toEqual([]);
    await gm.rollNext([20]);
    await until("1.5 Di");
    expect(await outcomes(player1.card(stab))).toEqual(["Hit"]);

    // Round 2. Beat 1 is skipped, as Ash has lost it. Cy runs 20 yards, and loses two beats.
    expect(await until("2.2 Ash")).toEqual(["2.2 Ash"]);
    await setCondition(player2, "Cy", "running");
    await setCondition(player2, "Di", "still");
    await player2.evaluate(
      async () => void (await driver.token("Cy").update({ x: 11 * game.scenes.active.grid.size })),
    );
    await player2.evaluate(
      async () => void (await driver.token("Cy").update({ x: game.scenes.active.grid.size })),
    );
    await table.settle();
    expect(await beatsOf(tracker, "Cy")).toBe("--xxR-");
    await setCondition(gm, "Brute 1", "stabilized");
    expect(await until("2.4 Thug 1")).toEqual([...["2.2 Bo", "2.4 Ash", "2.4 Bo", "2.4 Thug 1"]]);
    const volley = await strike(gm, "Thug 1", "Rifle", ["Cy", "Di"], [19]);
    expect(await outcomes(player2.card(volley))).toEqual(["Miss"]);
    await answer(player2, volley, "absorb");

    // Round 3, with a step back over the end of round 2.
    await gm.sidebar("combat");
    for (const step of ["nextRound", "previousRound", "nextRound"]) await click(gm, button(tracker, step));
    expect(await now(tracker)).toBe("3.1 Ash");
    const burst = await strike(player1, "Ash", "Rifle", THUGS.slice(3), [40]);
    await gm.sidebar("chat");
    await click(gm, button(gm.card(burst), "answerAll"), [1, 50, 100]);
    expect(await until("4.1 Ash")).toEqual([
      ...inBeat("3.2", ["Ash", "Bo"]),
      ...inBeat("3.4", ["Ash", "Bo", "Cy", ...THUGS.slice(0, 3)]),
      "3.5 Di",
      "4.1 Ash",
    ]);

    const expected = {
      Ash: [60, 87, []],
      Bo: [60, 77, []],
      Cy: [60, 65, ["running"]],
      Di: [40, 59, ["still"]],
      "Thug 1": [40, 62, []],
      "Thug 2": [60, 62, []],
      "Thug 3": [60, 62, []],
      "Thug 4": [-20, 63, ["dead"]],
      "Thug 5": [-20, 63, ["dead"]],
      "Thug 6": [-20, 63, ["dead"]],
      "Brute 1": [0, 75, ["stabilized", "unconscious"]],
      "Brute 2": [-2, 75, ["bleeding", "unconscious"]],
      Thug: [60, 65, []],
    };
    for (const seat of [gm, player1, player2]) {
      for (const [name, state] of Object.entries(expected)) {
        const { trauma, vitality, meta } = await seat.read(name, "system");
        expect([name, trauma.value, vitality.value, await conditions(seat, name)]).toEqual([name, ...state]);
        expect(meta.value).toBe(meta.max);
      }
    }
    expect(await gm.read("Brute 1", "system.bleedRounds")).toBe(0);
    expect(await gm.read("Brute 2", "system.bleedRounds")).toBe(3);
  });

  hostTest("an onlooker's tracker follows whether an attack needs an answer", async () => {
    const users = ["gm", "player1"] as const;
    const table = await openTable({ generation, users, settings: { "forge-rpg.game": "iconoclast" } });
    const { gm, player1 } = table;
    await icon(table, "Ash", 40, { owner: "player1" });
    // The brute cannot dodge, and the plank that it deflects with breaks at once.
    const system = { attribute: "ps", equipped: true, capacity: { value: 1, max: 1 } };
    await table.createActor({
      name: "Brute",
      type: "iconNpc",
      items: [{ type: "weapon", name: "Plank", system }],
      system: { attributes: { pa: 15, ps: 80 }, standing: "dodge" },
    });
    await table.placeToken("Ash", { x: 1, y: 1 });
    await table.placeToken("Brute", { x: 2, y: 1 });
    await beginCombat(table);
    await gm.sidebar("chat");
    await gm.target("Brute");
    const stab = () => attack(gm, "Ash", "Knife", [50]);
    const [, second] = [await stab(), await stab()];
    const tracker = await player1.sidebar("combat");
    const waiting = async () => {
      await table.advanceClock(500);
      return (await textOf(combatantOf(tracker, "Brute"))).match(/\d (to answer|incoming)/g);
    };
    expect(await waiting()).toEqual(["2 incoming"]);

    // An unlinked token follows its base actor.
    await gm.update("Brute", { "system.standing": "ask" });
    expect(await waiting()).toEqual(["2 to answer"]);
    await gm.update("Brute", { "system.standing": "dodge" });

    // The GM takes over while Dice So Nice keeps the first dodge from being written.
    await gm.rollNext([99]);
    await gm.evaluate(() => {
      Hooks.once("createChatMessage", (message) => void (message._dice3danimating = true));
      void game.combat.nextRound();
    });
    await table.advanceClock(500);
    await gm.update(await gm.evaluate(() => driver.token("Brute").actor.uuid), { "system.standing": "ask" });
    await gm.evaluate(() => {
      const message = game.messages.find((one) => one._dice3danimating);
      delete message._dice3danimating;
      Hooks.callAll("diceSoNiceRollComplete", message.id);
    });
    await table.settle();
    expect(await waiting()).toEqual(["1 to answer"]);

    await stab();
    await answer(gm, second, "deflect", [70]);
    expect(await waiting()).toEqual(["1 incoming"]);
  });

  test("undo gives lost beats back, and yards can be set by hand", async () => {
    const table = await duel(generation);
    const { gm } = table;
    const tracker = await beginCombat(table);
    await gm.sidebar("chat");
    const shot = await attack(gm, "Rahl", "Rifle", [10]);
    await answer(gm, shot, "dodge", [21]);
    expect(await beatsOf(tracker, "Kram")).toBe("---ARx");
    await answer(gm, shot, "undo");
    expect(await beatsOf(tracker, "Kram")).toBe("---AR-");

    await gm.sidebar("combat");
    await click(gm, combatantOf(tracker, "Kram").getByLabel("Show more"));
    await click(gm, combatantOf(tracker, "Kram").getByText("0 yd"));
    await fill(gm.dialog(), { yards: 19 });
    await confirm(gm);
    expect(await beatsOf(tracker, "Kram")).toBe("---Ax-");
    await click(gm, tracker.getByText("Next beat"));
    expect(await now(tracker)).toBe("1.5 Rahl");
    await click(gm, combatantOf(tracker, "Kram").getByText("19 yd"));
    await fill(gm.dialog(), { yards: 12 });
    await confirm(gm);
    expect(await beatsOf(tracker, "Kram")).toBe("---Ax-");
  });

  test("the fight goes on past a combatant with no actor and a deleted token", async () => {
    const table = await duel(generation);
    const { gm } = table;
    const tracker = await beginCombat(table);
    await table.asGM(async () => {
      await game.combat.createEmbeddedDocuments("Combatant", [{ name: "Falling rocks" }]);
      await driver.token("Kram").delete();
    }, null);
    expect(await textOf(combatantOf(tracker, "Falling rocks"))).toContain("No actor of this game");
    await click(gm, button(tracker, "nextRound"));
    expect(await now(tracker)).toBe("2.4 Falling rocks");
    await click(gm, button(tracker, "nextTurn"));
    expect(await now(tracker)).toBe("2.5 Rahl");
    expect(await traumaOf(table, "Rahl")).toBe(90);
  });
});
