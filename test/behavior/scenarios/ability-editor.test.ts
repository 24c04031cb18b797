// Abilities as a GM makes and finds them: the editor, the sheets, the tracker and the hotbar.
import { expect, test } from "vitest";
import { expectAccessible, openFight } from "../../driver/index.ts";
import {
  beginCombat,
  button,
  click,
  combatantOf,
  editSheet,
  input,
  rowOf,
  setCondition,
  setMode,
  textOf,
  type,
  warnings,
} from "../support.ts";
import { eachGame } from "./games.ts";
import { unfoldGroups } from "./items.ts";

/** Each input of an ability: a chip to press, or a field and its value. */
type Step = string | [path: string, value: string];

/** Common abilities: the kind, the inputs after it, and the sentence. */
const RECIPES: [string, Step[], string][] = [
  [
    "defense",
    ["blunt", ["defenses.blunt.factor", "0.5"], "cold", "sharp", "sharp"],
    "Its bearer’s defenses: half from blunt and immune to cold.",
  ],
  [
    "attack",
    [["action.damage", "3d4"], "cold", ["action.radius", "10"], ["every", "4"]],
    "When used: Everyone within 10 feet of the target loses 3d4 LIFE to cold. It works once every 4 rounds.",
  ],
  [
    "aura",
    [["action.radius", "15"], ["action.damage", "2"], "fire"],
    "Each round: Everyone else within 15 feet loses 2 LIFE to fire.",
  ],
  ["regeneration", [["action.heal", "4"]], "Each round: Its bearer regains 4 LIFE."],
  [
    "struck",
    [
      ["threshold", "16"],
      ["action.damage", "1d4"],
    ],
    "When struck on a natural 16 or more: Whoever struck it loses 1d4 LIFE.",
  ],
  ["death", [["action.damage", "2d6"]], "On death: Everyone else within 10 feet loses 2d6 LIFE."],
];

eachGame((kit) => {
  const life = kit.game === "chaos" ? "Hit Points" : "Trauma";
  const open = () => openFight({ game: kit.game, generation: kit.generation, users: ["gm"] });

  test("the editor starts from a kind, shows its fields, and reads the ability back", async () => {
    const table = await open();
    const { gm } = table;
    const chip = (sheet, value: string) => sheet.locator(`.frg-chip[data-value=${value}]`);
    const reading = (sheet) => textOf(sheet.locator(".frg-reading"));
    const fieldsIn = (sheet) =>
      sheet
        .locator(".frg :is(input, select)[name^=system]")
        .evaluateAll((all) => all.map(({ name }) => name.slice(7)));
    const start = async (kind: string) => {
      await gm.closeWindows();
      const uuid = await table.giveItem(kit.attacker, { type: "ability", name: kind });
      const sheet = await gm.openSheet(uuid);
      expect(await fieldsIn(sheet)).toEqual([]);
      await click(gm, chip(sheet, kind));
      return { uuid, sheet };
    };

    for (const [kind, steps, sentence] of RECIPES) {
      const { uuid, sheet } = await start(kind);
      if (kind === "regeneration") expect(await fieldsIn(sheet)).toEqual(["action.heal"]);
      for (const step of steps) {
        const field = typeof step === "string" ? null : input(sheet, `system.${step[0]}`);
        if (!field) await click(gm, chip(sheet, String(step)));
        else if (step[0].endsWith("factor")) await field.selectOption(step[1]).then(() => table.settle());
        else await type(gm, field, step[1]);
      }
      expect(await reading(sheet)).toBe(sentence.replace("LIFE", life));
      await expectAccessible(gm, sheet);
      await gm.closeWindows();
      expect(await reading(await gm.openSheet(uuid))).toBe(sentence.replace("LIFE", life));
      expect(await chip(await setMode(gm, sheet, "edit"), kind).getAttribute("aria-pressed")).toBe("true");
    }

    // The rarer fields are behind a fold, and a hold brings its own.
    const attack = await editSheet(gm, `${kit.attacker}/attack`);
    expect(await input(attack, "system.action.chance").isVisible()).toBe(false);
    await unfoldGroups(gm, attack);
    await click(gm, chip(attack, "prone"));
    await type(gm, input(attack, "system.action.chance"), 30);
    expect(await reading(attack)).toMatch(/to cold and is no longer prone\. It works 30% of the time\./);
    expect(await fieldsIn(attack)).not.toContain("action.escape.key");
    await input(attack, "system.action.conditions.c1").selectOption("held");
    await table.settle();
    expect(await fieldsIn(attack)).toContain("action.escape.key");

    // Another kind loses nothing that was typed, and says what has become of it.
    const death = await editSheet(gm, `${kit.attacker}/death`);
    await click(gm, chip(death, "defense"));
    expect(await input(death, "system.action.damage").inputValue()).toBe("2d6");
    expect(await reading(death)).toMatch(/^Nothing sets off its action/);

    const { uuid, sheet } = await start("reminder");
    expect(await reading(sheet)).toBe("Write the reminder under Description.");
    await gm.update(uuid, { "system.notes": "<p>It flees.</p>", "system.trigger": "wounded" });
    for (const text of ["low", "9"]) await type(gm, input(sheet, "system.threshold"), text);
    expect(await reading(sheet)).toBe(
      "When its life falls to 9 or less: The GM is reminded of its description.",
    );
    expect(await warnings(gm)).toEqual([expect.stringMatching(/^Life at or under: “low” is not a number/)]);
  });

  test("abilities are on every sheet, in the tracker and on the hotbar, and are never goods", async () => {
    const table = await open();
    const { gm } = table;
    const items = [
      { name: "<Mend>", system: { action: { reach: "self", heal: "2" }, uses: { value: 2, max: 2 } } },
      { name: "Hide", system: { trigger: "always", defenses: { blunt: { factor: 0.5 } } } },
      { name: "Coward", system: { trigger: "wounded", threshold: -2, notes: "<p>It flees.</p>" } },
    ].map((item) => ({ ...item, type: "ability" }));
    let sheet;
    for (const type of kit.actors) {
      await gm.closeWindows();
      sheet = await gm.openSheet(await table.createActor({ type, name: type, items }));
      expect(await textOf(rowOf(sheet, "<Mend>"))).toMatch(/Heals 2 2 of 2 left.* Use$/);
      expect(await textOf(rowOf(sheet, "Hide"))).toBe("Hide Half from blunt");
      expect(await textOf(rowOf(sheet, "Coward"))).toBe(
        "Coward When its life falls to −2 or less · It flees.",
      );
      await editSheet(gm, type);
      expect(await sheet.locator("[data-action=createItem][data-value=ability]").count()).toBe(1);
      await setMode(gm, sheet, "play");
    }
    await click(gm, button(rowOf(sheet, "<Mend>"), "unfold"));
    expect(await sheet.locator("[data-action=giveItem], [data-action=sellItem]").count()).toBe(0);
    await gm.closeWindows();

    const { actorUuid } = await table.placeToken(await gm.uuid(kit.actors.at(-1)), {
      x: 2,
      y: 2,
      name: "Troll",
    });
    const mend = `${actorUuid}/<Mend>`;
    const moves = combatantOf(await beginCombat(table), "Troll").locator(".frg-attacks");
    expect(await textOf(moves)).toMatch(/<Mend> · 2 of 2 left[^·]*$/);
    expect(await textOf(moves)).not.toMatch(/Hide|Coward/);
    expect(await moves.locator(".frg-unready").count()).toBe(0);
    const row = rowOf(await gm.openSheet(actorUuid), "<Mend>");
    await gm.drag(row.locator("img"), gm.hotbar(1));
    await gm.update(mend, { "system.uses.value": 0 });
    expect(await textOf(row.locator(".frg-unready"))).toMatch(/^0 of 2 left/);
    for (const control of [button(row, "use"), moves.locator(".frg-unready"), gm.hotbar(1)])
      await click(gm, control);
    expect(await warnings(gm)).toEqual(Array(3).fill(expect.stringContaining("Mend")));

    await setCondition(gm, actorUuid, "dead");
    const weapon = { type: kit.items[0], name: "Club", system: { av: -1, kinds: ["blunt"] } };
    if (kit.game !== "chaos") delete weapon.system.av;
    const club = await gm.openSheet(await table.giveItem(actorUuid, weapon));
    expect(await textOf(club.locator(".frg-stats"))).toMatch(
      kit.game === "chaos" ? /^blunt .* −1/ : /^blunt/,
    );
    await gm.closeWindows();
    await click(gm, (await gm.sidebar("combat")).locator("[data-frg-action=loot]"));
    const loot = await gm.evaluate(
      "game.actors.find(({ type }) => type === 'stash').items.map(({ name }) => name)",
    );
    expect(loot).toEqual(["Club"]);
  });
});
