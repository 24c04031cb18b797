// The one action, as `api.perform` plays it in both games.
import { expect, test } from "vitest";
import { answer, button, click, conditions, rule, textOf, warnings } from "../support.ts";
import { controls, eachGame, fight, statuses } from "../scenarios/games.ts";
import { effectNames, perform, rowFor } from "./support.ts";

declare const game: any, driver: any;

/** A test, with a die that passes it and one that fails it for both fighters, and the defender's chance. */
const TESTS = {
  iconoclast: { key: "PE", modifier: 20, pass: 1, fail: 99, chance: "35%", skill: "hacking" },
  chaos: { key: "poison", modifier: -2, pass: 20, fail: 1, chance: "50%", skill: "Move silently" },
};

eachGame((kit) => {
  const { key, modifier, pass, fail, chance, skill } = TESTS[kit.game];
  const both = [kit.attacker, kit.defender];

  test("everyone rolls on one card, sees their own chance, and is counted", async () => {
    const { gm, player1, player2 } = await fight(kit);
    const card = await perform(gm, { test: { key, modifier } }, both);
    expect(await textOf(button(player2.card(card), "roll"))).toBe(`Roll ${chance}`);
    await answer(player2, card, "roll", [fail]);
    expect(await textOf(gm.card(card))).toContain("0 of 2 passed, with 1 still to roll");
    expect(await textOf(player1.card(card))).not.toContain("Needs");
    await answer(player1, card, "roll", [pass]);
    expect(await textOf(player2.card(card))).toMatch(/1 of 2 passed(?!,)/);

    // Nobody has this skill. The GM rolls for both players, who have left.
    for (const seat of [player1, player2]) await seat.disconnect();
    const untrained = await perform(gm, { test: { key: skill } }, both);
    await answer(gm, untrained, "answerAll", [1, 100]);
    expect(await textOf(gm.card(untrained))).toContain("1 of 2 passed");
  });

  test("a blind request tells a player what to roll, and nothing of how it went", async () => {
    const { gm, player1, player2 } = await fight(kit);
    await gm.setRollMode("blind");
    const card = await perform(gm, { test: { key } }, [kit.defender]);
    expect(await textOf(button(player2.card(card), "roll"))).toBe("Roll");
    await answer(player2, card, "roll", [fail]);
    expect(await textOf(player2.card(card))).toMatch(new RegExp(`${kit.defender} has rolled`));
    expect(await textOf(player2.page.locator("#chat"))).not.toMatch(/fail|passed|Needs/i);
    expect(await player1.card(card).count()).toBe(0);
    expect(await textOf(gm.card(card))).toContain("fails");
  });

  test("a hazard is rolled once, halved by a save, ruled on, and undone exactly", async () => {
    const { gm, read, after } = await fight(kit, { users: ["gm"] });
    const [start, full] = [after(0), await gm.read(kit.attacker, kit.life)];
    const action = { test: { key, onSuccess: "halves" }, damage: "2d6", conditions: ["blind"] };
    const card = await perform(gm, action, both, { title: "Gas" }, [3, 4]);
    const roll = (name: string, die: number) => click(gm, button(rowFor(gm, card, name), "roll"), [die]);
    await roll(kit.attacker, pass);
    await roll(kit.defender, fail);
    expect([await gm.read(kit.attacker, kit.life), await conditions(gm, kit.attacker)]).toEqual([
      full - 4,
      [],
    ]);
    expect([await read(gm), await conditions(gm, kit.defender)]).toEqual([
      { ...start, life: start.life - 7 },
      ["blind"],
    ]);
    await click(gm, button(rowFor(gm, card, kit.defender), "undo"));
    expect([await read(gm), await effectNames(gm, kit.defender)]).toEqual([start, []]);

    const rocks = await perform(gm, { damage: "2d6+14", armor: true }, [kit.defender], {}, [2, 2]);
    const split = { iconoclast: [3, 15], chaos: [2, 16] }[kit.game];
    expect(await read(gm)).toEqual({ life: start.life - split[0], wear: start.wear - split[1] });
    await rule(gm, rocks, { choice: "miss" });
    expect(await read(gm)).toEqual(start);
  });

  test("with no GM, a player heals a friend and puts a condition on him, once, and undo takes both back", async () => {
    const { table, gm, player1, player2, read } = await fight(kit);
    await gm.update(kit.defender, { [kit.life]: 5 });
    await gm.disconnect();
    table.setFaults({ lag: 50 });
    const action = { heal: "1d4", conditions: ["blind"] };
    const card = await perform(player1, action, [kit.defender], { title: "Salve" }, [3]);
    await player2.reload();
    expect([(await read(player2)).life, await effectNames(player2, kit.defender)]).toEqual([8, ["Blind"]]);
    expect(await textOf(player2.card(card))).toContain(
      `${kit.attacker} uses Salve on ${kit.defender}: 3 healing`,
    );
    await answer(player2, card, "undo");
    expect([(await read(player2)).life, await effectNames(player2, kit.defender)]).toEqual([5, []]);

    // A condition that is cleared by hand does not come back.
    await answer(player2, card, "apply");
    await player2.evaluate(
      async (name) => void (await driver.find(name).toggleStatusEffect("blind")),
      kit.defender,
    );
    await player2.reload();
    expect([(await read(player2)).life, await effectNames(player2, kit.defender)]).toEqual([8, []]);

    await player2.disconnect();
    const waiting = await perform(player1, { heal: 1 }, [kit.defender]);
    expect(await textOf(player1.card(waiting))).toContain("to connect");
    await answer(player1, waiting, "undo");
    await player2.connect();
    expect([(await read(player2)).life, await statuses(player2.card(waiting))]).toEqual([8, ["withdrawn"]]);
    expect(await controls(player2.card(waiting))).toEqual([]);
  });

  test("a bad action names its fault, and rolls and posts nothing", async () => {
    const { table, gm, player1 } = await fight(kit, { users: ["gm", "player1"] });
    await table.createActor({ name: "Alien", type: kit.game === "chaos" ? "icon" : "monster" });
    await gm.rollNext([]);
    const cases: [object, string[], string][] = [
      [{ damage: "3d" }, both, "“3d” is not a dice formula"],
      [{ test: { key: "gloom" }, damage: "1d6" }, both, "“gloom” is not a save, skill or attribute"],
      [{ conditions: ["soggy"] }, both, "“soggy” is not a condition"],
      [{ heal: 1, pool: "mana" }, both, "“mana” is not one of this game's pools"],
      [{ damage: 1 }, [], "Target a token first"],
      [{ damage: 1 }, ["Alien"], "Alien belongs to"],
      [{ damage: 1 }, [kit.defender, "Alien"], "Alien belongs to"],
      [{}, both, "does nothing"],
    ];
    for (const [action, targets] of cases) expect(await perform(gm, action, targets)).toBeNull();
    expect(await warnings(gm)).toEqual(cases.map(([, , text]) => expect.stringContaining(text)));
    expect(await perform(player1, { heal: 1 }, both, { actor: kit.defender })).toBeNull();
    expect(await gm.cards().count()).toBe(0);
    const thrown = await gm.evaluate(() =>
      Promise.all(
        [null, { test: "fear" }, { seconds: -1 }].map((action) =>
          game.system.api.perform(action).catch(String),
        ),
      ),
    );
    expect(thrown).toEqual(
      ["action ", "action.test ", "action.seconds "].map((name) =>
        expect.stringContaining(`RangeError: ${name}`),
      ),
    );
  });
});
