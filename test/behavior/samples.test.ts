// What we made up has a tag, and its name from earlier releases still finds it.
import { expect, test } from "vitest";
import { openFight } from "../driver/index.ts";
import { followIn } from "./adventures/support.ts";
import { attack, input, rowOf, setCondition, setMode, textOf, type } from "./support.ts";
import { launch, openWorld, paste, press } from "./tools.ts";

declare const ChatMessage: any, Item: any, game: any;

const ITEMS = "forge-rpg.iconoclast-items";
declare const driver: any;

const TAG = ".frg-sample";
/** One sentence, and no small print. */
const DESCRIBED = /^<p[^<>]*>[^<>]+\.<\/p>$/;

test("a sample is tagged on its row, card and sheet, and a copy with its old name stacks", async () => {
  const table = await openFight({ game: "iconoclast", users: ["gm"] });
  const { gm } = table;
  const pistol = await table.giveItem("Rahl", ITEMS, "Pistol");
  // A skill of the same name says nothing of the weapon.
  await gm.evaluate(async () => {
    const skill = driver.find("Rahl").items.find(({ name, system }) => name === "Rifle" && !system.isWeapon);
    await skill.update({ "system.sample": true });
  });
  const sheet = await gm.openSheet("Rahl");
  const tags = async (name: string) => [
    await rowOf(sheet, name).first().locator(TAG).count(),
    await gm
      .card(await attack(gm, "Rahl", name, [99]))
      .locator(TAG)
      .count(),
  ];
  expect([await tags("Pistol"), await tags("Rifle")]).toEqual([
    [1, 1],
    [0, 0],
  ]);

  const own = await gm.openSheet(pistol);
  expect(await textOf(own.locator(TAG))).toBe("Sample");
  await setMode(gm, own, "edit");
  await type(gm, input(own, "system.price"), 7);
  expect(await gm.read(pistol, "system.notes")).toMatch(DESCRIBED);
  await gm.update(pistol, { "system.unidentified": true });
  expect(await gm.read(pistol, "system.sample")).toBe(false);

  const flare = await table.giveItem("Rahl", ITEMS, "Flare");
  await gm.update(flare, {
    name: "Flare (sample)",
    "system.sample": false,
    "system.notes":
      "<p>A sample of our own. Its numbers are not from the published game.</p><p>Its price is a sample.</p>",
  });
  await gm.dragFromCompendium(ITEMS, "Flare", sheet.locator(".frg-head"));
  await table.settle();
  expect(await gm.read(flare, "system.quantity")).toBe(2);

  // A description that was rewritten tells two of them apart.
  const rope = await table.giveItem("Rahl", ITEMS, "Rope");
  const notes = (await gm.read(rope, "system.notes")).replace("</p>", " It is frayed.</p>");
  await gm.update(rope, { "system.notes": notes });
  await gm.dragFromCompendium(ITEMS, "Rope", sheet.locator(".frg-head"));
  await table.settle();
  expect(await gm.read(rope, "system.quantity")).toBe(1);

  await setCondition(gm, "Rahl", "running");
  expect(await textOf(sheet.locator(".frg-attributes + small"))).toBe(
    "These numbers include −20 (Movement: Running).",
  );

  await table.giveItem("Rahl", ITEMS, "Silent Alarm");
  await followIn(gm, "[[/fight Corner Ganger]]");
  await table.asGM(async () => void (await game.combat.startCombat()));
  await gm.sidebar("chat");
  const reminder = gm.cards().filter({ hasText: "Silent Alarm" });
  expect(await reminder.locator(`.frg-headline > ${TAG}`).count()).toBe(1);
  expect(await reminder.locator(".frg-card footer").count()).toBe(0);
});

test("an import gives a sample a real price, and takes nothing from one that only shares a name", async () => {
  const table = await openWorld("iconoclast");
  const { gm } = table;
  await table.asGM(async () => {
    const notes = "<p>Mine.</p><p>Its price is a sample.</p>";
    await Item.create({ type: "weapon", name: "Pistol (sample)", system: { multiplier: 10, weight: 2 } });
    await Item.create({ type: "weapon", name: "Knife", system: { price: 5, notes } });
  });
  for (const text of ["Name;Multiplier;Price\nPistol;12;70\nRifle;20;80\nKnife;4;5", "Name;Price\nFlare;3"]) {
    await launch(gm, "table");
    await paste(gm, text);
    await press(gm, "import");
  }
  const notes = expect.stringMatching(DESCRIBED);
  const system = async (name: string) => (await gm.source(name)).system;
  expect(await system("Pistol")).toMatchObject({ multiplier: 12, weight: 0, sample: false, notes: "" });
  expect(await system("Pistol (sample)")).toMatchObject({ multiplier: 10 });
  expect(await system("Flare")).toMatchObject({ price: 3, sample: true, notes, action: { light: 40 } });
  expect((await system("Rifle")).notes).toMatch(/^<p.*magazine is a sample[^I]*$/);
  expect((await system("Knife")).notes).toBe("<p>Mine.</p>");

  await table.asGM(async () => {
    const links = [
      "loot Pistol, Pistol (sample), Grenade (sample)",
      "fight Watch Drone (Sample)",
      "loot 30 silver",
    ];
    await ChatMessage.create({ content: links.map((link) => `[[/${link}]]`).join(" ") });
  });
  const said = await textOf(gm.lastCard());
  expect(said).toContain("Loot: Pistol, Pistol (sample), Grenade");
  expect(said).toContain("counts its money in credits, and has no “silver”");
  expect(said).not.toContain("is named");
});
