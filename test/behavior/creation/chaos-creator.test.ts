import { expect, test } from "vitest";
import { expectAccessible } from "../../driver/index.ts";
import { textOf } from "../support.ts";
import { choose, command, enter, launch, openWorld, PIC, press, problems, summary } from "../tools.ts";

test("race, slots and gold set the limits, and a player's blank adventurer becomes a caster", async () => {
  const table = await openWorld("chaos", { users: ["gm", "player1"] });
  const { gm, player1 } = table;
  await table.createActor({ name: "Ilo", type: "adventurer" }, { owner: "player1" });
  await gm.update("Ilo", { "system.bonus.save": 2 });
  await gm.evaluate(
    `Item.create({ name: "Scale Armor", type: "chaosArmor", ownership: { default: 2 } }).then(() => {})`,
  );
  await table.settle();

  const creator = await launch(player1, "create", PIC);
  await press(player1, "next");
  expect(await textOf(creator)).toContain("This race's maximum cuts 1.8 off Strength.");
  const kithsara = creator.locator(".frg-origins > label", { hasText: "Kithsara" });
  expect(await textOf(kithsara)).toMatch(
    /^Kithsara Armored by nature.* Gains .*\+3 natural AR 2 Bite Costs STA −1 Death saves −4 Poison saves −4 bleeds/,
  );
  expect(await kithsara.locator(".frg-term").getAttribute("data-tooltip-text")).toMatch(/^Armor Rating/);
  await expectAccessible(player1, creator);
  await press(player1, "back");
  await enter(player1, { Intellect: "12.8" });
  expect(await summary(player1)).toMatchObject({
    Strength: "6.0",
    Intellect: "12.8",
    "Skill slots": "0 of 17",
  });

  await press(player1, "step-skills");
  await enter(player1, { Magic: true, Hiding: true, "Slots for Hiding": 3 });
  expect(await summary(player1)).toMatchObject({ "Skill slots": "13 of 17", "Spell Points": "34" });
  await expectAccessible(player1, creator);
  for (const [race, expected] of Object.entries({
    Ghantu: ["At this race's double cost, these skills take 26 slots, and Intellect + Insight give 17."],
    Berserker: ["This race cannot learn Magic."],
    Elf: [],
  })) {
    await press(player1, "step-race");
    await choose(player1, race);
    await press(player1, "step-skills");
    expect(await problems(player1)).toEqual(expected);
  }

  await press(player1, "step-gear");
  await enter(player1, { "Ring Armor": true, "Scale Armor": true, "Price of Scale Armor": "34,3" });
  await enter(player1, { "Repair Kit": true, "Quantity of Repair Kit": 5, Arrows: true });
  expect(await problems(player1)).toEqual(["This gear costs 90.5 gold, and you rolled 90."]);
  // A Sprite's two armors cost a quarter less.
  for (const [race, expected] of [
    ["Sprite", 0],
    ["Elf", 1],
  ] as const) {
    await press(player1, "step-race");
    await choose(player1, race);
    await press(player1, "step-gear");
    expect(await problems(player1)).toHaveLength(expected);
    expect(await textOf(creator)).toContain(expected ? "50 gold" : "37.5 gold");
  }
  await press(player1, "next");
  expect(await command(player1, "create").isDisabled()).toBe(true);
  await press(player1, "back");
  await enter(player1, { "Quantity of Repair Kit": 4 });
  await press(player1, "next");
  await press(player1, "create");

  expect(await gm.read("Ilo", "system.hp")).toEqual({ value: 21, max: 21 });
  expect(await gm.read("Ilo", "system.spellPoints")).toEqual({ value: 34, max: 34 });
  expect(await gm.read("Ilo", "system.bonus.save")).toBe(2);
  expect(await gm.read("Ilo", "system.gold")).toBe(0.5);
  expect(await gm.read("Ilo", "img")).toContain("woman-elf-face");
  expect(await gm.read("Ilo/Magic", "system.currentBase")).toBe(59);
  expect((await gm.source("Ilo")).items).toMatchObject([
    { name: "Elf" },
    { name: "Well Liked" },
    { name: "Magic", system: { slots: 10 } },
    { name: "Hiding", system: { slots: 3 } },
    { name: "Ring Armor", system: { equipped: true, price: 50 } },
    { name: "Scale Armor", system: { equipped: false, price: 34.3 } },
    { name: "Repair Kit", system: { quantity: 4 } },
    { name: "Arrows", system: { quantity: 12 } },
  ]);
});

test("what does not suit a Sprite mage says so before it is bought, and again on the last step", async () => {
  const { gm } = await openWorld("chaos");
  const creator = await launch(gm, "create", PIC);
  const [sword, chain] = ["Two-Handed Sword is too large", "Chain Armor is too heavy for casting"];
  await press(gm, "step-race");
  await choose(gm, "Sprite");
  await press(gm, "step-skills");
  expect(await textOf(creator)).toContain(sword);
  await enter(gm, { Magic: true });
  await press(gm, "step-gear");
  for (const caution of [sword, chain]) expect(await textOf(creator)).toContain(caution);
  await enter(gm, { "Two-Handed Sword": true, "Chain Armor": true });
  expect(await textOf(creator)).toContain("does not count while Two-Handed Sword takes both hands");
  const noArrows = "Short Bow has nothing to shoot";
  await enter(gm, { "Short Bow": true, Bolts: true });
  await press(gm, "next");
  for (const caution of [sword, chain, noArrows]) expect.soft(await textOf(creator)).toContain(caution);
  await press(gm, "back");
  await enter(gm, { Arrows: true });
  await press(gm, "next");
  expect(await textOf(creator)).not.toContain(noArrows);
  expect(await textOf(creator)).toContain("Arrows ×12");
});

test("each weapon of a stack is paid for, and the summary has the AV that the sheet will show", async () => {
  const table = await openWorld("chaos");
  const { gm } = table;
  await gm.evaluate(
    `Item.create({ name: "Javelin", type: "chaosWeapon", system: { quantity: 10, price: 10, av: 2 } }).then(() => {})`,
  );
  await table.settle();
  await launch(gm, "create", PIC);
  await press(gm, "step-gear");
  await enter(gm, { Club: true });
  const withClub = Number((await summary(gm)).AV);
  await enter(gm, { Javelin: true });
  expect.soft(Number((await summary(gm)).AV)).toBe(withClub + 2);
  await enter(gm, { Club: false });
  expect(await problems(gm)).toEqual(["This gear costs 100 gold, and you rolled 90."]);

  await enter(gm, { "Quantity of Javelin": 3 });
  await press(gm, "next");
  await enter(gm, { Name: "Ilo" });
  await press(gm, "create");
  expect(await gm.read("Ilo/Javelin", "system.quantity")).toBe(3);
});
