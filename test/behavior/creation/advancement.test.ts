import { expect, test } from "vitest";
import { expectAccessible, hostTest } from "../../driver/index.ts";
import { button, click, confirm, fill, textOf, warnings } from "../support.ts";
import { command, contentWindow, enter, launch, openWorld, press, problems, summary } from "../tools.ts";

test("a player spends only the IP that they have, and an award shows at once", async () => {
  const table = await openWorld("iconoclast", { users: ["gm", "player1"] });
  const { gm, player1 } = table;
  await table.importActor("forge-rpg.iconoclast-actors", "Rahl", { owner: "player1" });
  await table.importActor("forge-rpg.iconoclast-actors", "Kram");

  await click(player1, button(await player1.openSheet("Rahl"), "advance"));
  await enter(player1, { Firearms: 11 });
  expect(await problems(player1)).toEqual([
    "This costs 11 IP, with only 0 to spend.",
    "Firearms is higher than Combat, and no tier may pass its parent.",
  ]);
  expect(await command(player1, "spend").isDisabled()).toBe(true);
  expect(await contentWindow(player1).getByLabel("Overrule as GM").count()).toBe(0);
  await expectAccessible(player1, contentWindow(player1));

  await launch(gm, "party");
  await fill(gm.dialog(), { amount: 30 });
  await gm.dialog().getByLabel("Kram (0 IP)").uncheck();
  await confirm(gm);
  expect(await gm.read("Kram", "system.ip")).toBe(0);
  expect(await summary(player1)).toMatchObject({ Cost: "11", "IP left": "19" });

  await enter(player1, { Combat: 11 });
  await press(player1, "spend");
  expect(await gm.read("Rahl", "system.ip")).toBe(8);
  expect(await gm.read("Rahl/Firearms", "system.level")).toBe(11);
  expect(await textOf(gm.lastCard())).toContain("Improvement Points 30 → 8");

  await click(gm, button(await gm.openSheet("Kram"), "advance"));
  await enter(gm, { Combat: 21, "Overrule as GM": true });
  await press(gm, "spend");
  expect([await gm.read("Kram/Combat", "system.level"), await gm.read("Kram", "system.ip")]).toEqual([21, 0]);
});

hostTest("IP paid for a tier that was not stored come back", async () => {
  const table = await openWorld("iconoclast");
  const { gm } = table;
  await table.importActor("forge-rpg.iconoclast-actors", "Rahl", { data: { "system.ip": 20 } });
  await click(gm, button(await gm.openSheet("Rahl"), "advance"));
  await enter(gm, { Combat: 11, Melee: 1 });

  table.failNext({ documentName: "Item", how: "drop" });
  await press(gm, "spend");
  expect(await warnings(gm)).toEqual([
    "That did not finish, and you can try again. Foundry did not store it.",
  ]);
  expect([await gm.read("Rahl/Combat", "system.level"), await gm.read("Rahl", "system.ip")]).toEqual([
    10, 19,
  ]);
  await press(gm, "spend");
  expect([await gm.read("Rahl/Combat", "system.level"), await gm.read("Rahl", "system.ip")]).toEqual([11, 8]);
});

test("one card rolls the party's credits, with a level of Magic and its Spell Points", async () => {
  const table = await openWorld("chaos", { generation: 14, theme: "dark" });
  const { gm } = table;
  await table.importActor("forge-rpg.chaos-actors", "Pic");
  await table.createActor({ name: "Ilo @UUID[x]", type: "adventurer" });
  await launch(gm, "party");
  expect(await warnings(gm)).toEqual(["There are no credits to roll. Each success with a skill earns one."]);

  const credit = async (actor: string, skill: string, system: object) => {
    const uuid = await table.giveItem(actor, "forge-rpg.chaos-items", skill);
    await gm.update(uuid, { system });
    return uuid;
  };
  const hiding = await credit("Pic", "Hiding", { credits: 2 });
  const tactics = await credit("Pic", "Tactics", { credits: 1 });
  const magic = await credit("Ilo @UUID[x]", "Magic", { credits: 2, base: 99 });

  await launch(gm, "party");
  await gm.closeWindows();
  expect(await gm.cards().count()).toBe(0);
  await launch(gm, "party");
  await confirm(gm, [17, 17, 19, 99, 24, 5]);

  expect(await gm.cards().count()).toBe(1);
  expect((await textOf(gm.lastCard().locator(".frg-card"))).replace("\u2060", "")).toBe(
    "End of the Adventure Pic Hiding 17% → 18% Rolled 17, needing 17 or more. Rolled 17, needing 18 or more. Tactics stays at 20% Rolled 19, needing 20 or more. " +
      "Ilo @UUID[x] Magic Level 1 → 2, base 25% Rolled 99, needing 99 or less. Rolled 24, needing 24 or less. Spell Points 22 → 38 Power 11 + 5",
  );
  await expectAccessible(gm, gm.lastCard().locator(".frg-card"));
  expect(await gm.read(hiding, "system")).toMatchObject({ base: 18, credits: 0 });
  expect(await gm.read(tactics, "system")).toMatchObject({ base: null, credits: 0 });
  expect(await gm.read(magic, "system")).toMatchObject({ level: 2, base: 25, credits: 0 });
  expect(await gm.read("Ilo @UUID[x]", "system.spellPoints.max")).toBe(38);
});
