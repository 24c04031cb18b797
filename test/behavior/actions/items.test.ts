// Gear that carries an action, its editor, and Medicine.
import { expect, test } from "vitest";
import { eachGeneration, expectAccessible, openFight, type Seat } from "../../driver/index.ts";
import {
  answer,
  button,
  click,
  conditions,
  confirm,
  input,
  lastExchange,
  openTab,
  rowOf,
  sentences,
  textOf,
  type,
  warnings,
} from "../support.ts";
import { eachGame, fight } from "../scenarios/games.ts";
import { effectNames } from "./support.ts";

declare const game: any, driver: any;

async function use(seat: Seat, actor: string, item: string, dice: number[] = []) {
  await click(seat, button(rowOf(await openTab(seat, actor, "gear"), item), "use"), dice);
}

const EDITS = {
  iconoclast: { gear: "gear", key: "pe", fail: 99, roll: "passes a check of Physical Endurance" },
  chaos: { gear: "chaosGear", key: "poison", fail: 1, roll: "saves against Poison" },
};

eachGame((kit) => {
  const { gear, key, fail, roll } = EDITS[kit.game];

  test("the editor reads an action back, and each use takes one charge, which undo returns", async () => {
    const { table, player1, player2, read, after } = await fight(kit, { users: ["player1", "player2"] });
    const uuid = await player1.evaluate(
      async ({ name, type }) =>
        (await driver.find(name).createEmbeddedDocuments("Item", [{ type, name: "<Wand>" }]))[0].uuid,
      { name: kit.attacker, type: gear },
    );
    const sheet = await player1.openSheet(uuid);
    const set = async (path: string, value: string) => {
      const field = input(sheet, `system.${path}`);
      if (await field.evaluate(({ tagName }) => tagName === "INPUT")) return type(player1, field, value);
      await field.selectOption(value);
      await table.settle();
    };
    await set("action.damage", "2x6");
    expect(await warnings(player1)).toEqual([expect.stringContaining("“2x6” is not a dice formula")]);
    const fields = {
      reach: "several",
      "test.key": key,
      "test.modifier": "-2",
      damage: "2d6",
      "conditions.c1": "blind",
      "duration.amount": "10",
      "duration.unit": "minutes",
    };
    for (const [path, value] of Object.entries(fields)) await set(`action.${path}`, value);
    await set("usedUp", "charges");
    expect(await textOf(sheet.locator(".frg-reading"))).toBe(
      `Each target ${roll} at −2, or loses 2d6 ${kit.game === "chaos" ? "Hit Points" : "Trauma"} and is blind for 10 minutes.`,
    );
    await expectAccessible(player1, sheet);
    await player1.closeWindows();

    const charges = () => player1.read(uuid, "system.charges.value");
    await player1.target([]);
    await use(player1, kit.attacker, "<Wand>");
    await player1.target(kit.defender);
    await use(player1, kit.attacker, "<Wand>", [1, 2]);
    const card = await lastExchange(player1);
    await use(player1, kit.attacker, "<Wand>");
    expect((await warnings(player1)).slice(1)).toEqual([
      "Target a token first. Nothing was spent.",
      "<Wand> has no charges left.",
    ]);
    await answer(player2, card, "roll", [fail]);
    expect([await charges(), (await read(player2)).life, await conditions(player2, kit.defender)]).toEqual([
      0,
      after(0).life - 3,
      ["blind"],
    ]);
    await answer(player2, card, "undo");
    expect([await charges(), await read(player2), await conditions(player2, kit.defender)]).toEqual([
      1,
      after(0),
      [],
    ]);

    // It still lands once its user is gone.
    await table.gm.connect();
    await table.gm.evaluate(async (name) => void (await driver.find(name).delete()), kit.attacker);
    await answer(player2, card, "roll", [fail]);
    expect((await read(player2)).life).toBe(after(0).life - 3);
  });

  test("what wears armor, notches a weapon or gives a harmful effect never falls on its user", async () => {
    const { table, player1 } = await fight(kit, { users: ["gm", "player1"] });
    await player1.target([]);
    const items = {
      Rust: { system: { action: { wear: "3" } } },
      Chisel: { system: { action: { notches: true } } },
      Snare: {
        system: { action: { givesEffects: true } },
        effects: [{ name: "Caught", statuses: ["held"] }],
      },
    };
    for (const [name, data] of Object.entries(items)) {
      await table.giveItem(kit.attacker, { type: gear, name, ...data });
      await use(player1, kit.attacker, name);
    }
    expect(await warnings(player1)).toEqual(Array(3).fill("Target a token first. Nothing was spent."));
  });
});

eachGeneration((generation) => {
  test("a root is not wasted on a foe, and Emerki helps only Mind saves, and only once it is eaten", async () => {
    const table = await openFight({ generation, game: "chaos", users: ["gm", "player1"] });
    const { gm, player1 } = table;
    for (const name of ["Healing Root", "Emerki"]) await table.giveItem("Pic", "forge-rpg.chaos-items", name);
    await table.setOwnership("Kameron", { player2: "NONE" });
    await gm.update("Pic", { "system.hp.value": 10 });
    await use(player1, "Pic", "Healing Root");
    await confirm(player1, [3]);
    expect([
      await gm.read("Pic", "system.hp.value"),
      await gm.read("Pic/Healing Root", "system.quantity"),
    ]).toEqual([13, 0]);

    const needs = (key: string) =>
      player1.evaluate(
        async (key) => (await game.system.api.check(driver.find("Pic"), key)).system.target,
        key,
      );
    await player1.rollFreely();
    const [mind, fear] = [await needs("mind"), await needs("fear")];
    expect(await effectNames(gm, "Pic")).toEqual([]);
    await player1.target([]);
    await use(player1, "Pic", "Emerki", [2]);
    expect(await textOf(player1.lastCard())).toContain("Emerki for 2 hours");
    await player1.rollFreely();
    expect([await needs("mind"), await needs("fear")]).toEqual([mind - 4, fear]);
  });

  test("a first aid kit stabilizes, and so does a Medicine check once it is accepted", async () => {
    const table = await openFight({ generation, game: "iconoclast" });
    const { gm, player1, player2 } = table;
    for (const name of ["First aid kit", "Nanite patch"])
      await table.giveItem("Rahl", "forge-rpg.iconoclast-items", name);
    await table.giveItem("Rahl", "forge-rpg.iconoclast-skills", "Medicine");
    await gm.update("Kram", { "system.trauma.value": -3 });
    const [dying, stable] = [
      ["bleeding", "unconscious"],
      ["stabilized", "unconscious"],
    ];
    await use(player1, "Rahl", "First aid kit");
    expect(await conditions(gm, "Kram")).toEqual(stable);
    await answer(player2, await lastExchange(gm), "undo");
    expect(await conditions(gm, "Kram")).toEqual(dying);

    const treat = async (die: number) => {
      await player1.rollNext([die]);
      await player1.evaluate(async () => void (await game.system.api.check(driver.find("Rahl"), "Medicine")));
      await table.settle();
      return lastExchange(gm);
    };
    expect(await sentences(player2.card(await treat(99)))).toContain("Rahl fails to stabilize Kram");
    const card = await treat(1);
    expect(await conditions(gm, "Kram")).toEqual(dying);
    await answer(player2, card, "apply");
    expect(await conditions(gm, "Kram")).toEqual(stable);
    await answer(player2, card, "undo");

    await use(player1, "Rahl", "Nanite patch", [5, 5]);
    expect(await conditions(gm, "Kram")).toEqual([]);
  });
});
