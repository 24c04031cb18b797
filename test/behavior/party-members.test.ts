// Who is in the party, who gets a share, and who is a foe.
import { expect, test } from "vitest";
import { hostTest, openTable, type Seat } from "../driver/index.ts";
import { fighterNames, followIn, tokenNames } from "./adventures/support.ts";
import { give, press, soloDuel } from "./chaos/support.ts";
import { control, openForecast, played } from "./forecast/support.ts";
import {
  beginCombat,
  button,
  click,
  confirm,
  lastExchange,
  setCondition,
  setPlaces,
  textOf,
  warnings,
} from "./support.ts";
import { launch, openWorld } from "./tools.ts";

declare const game: any;

const windowOf = (seat: Seat) => seat.page.locator(".frg-party");

/** The party as the GM's window lists it, with a star for a share. */
const members = (gm: Seat) =>
  windowOf(gm)
    .locator(".frg-party-member")
    .evaluateAll((rows) =>
      rows
        .map(
          (row) =>
            row.querySelector("button")!.textContent + (row.querySelector("input")!.checked ? "*" : ""),
        )
        .sort(),
    );

const endCombat = (gm: Seat) => gm.table.asGM(async () => void (await game.combat.delete()));

hostTest("the GM chooses the party, and pay, fights and loot go by it", async () => {
  const table = await openWorld("iconoclast", { users: ["gm", "player1"] });
  const { gm, player1 } = table;
  const npc = (name: string, more = {}) => ({ name, type: "iconNpc", system: { credits: 7 }, ...more });
  await table.createActor({ name: "Ana", type: "icon" }, { owner: "player1" });
  await table.createActor(npc("Mule", { prototypeToken: { actorLink: true } }), { owner: "player1" });
  await table.createActor(npc("Drone"), { owner: "player1" });
  for (const name of ["Guide", "Thug"]) await table.createActor(npc(name));
  await table.createActor({ name: "Ogre", type: "monster" });
  await table.placeToken("Thug", { x: 1, y: 1, name: "Friend", linked: false, disposition: 1 });
  await table.placeToken("Drone", { x: 2, y: 1, name: "Bee", linked: false, disposition: -1 });
  await followIn(gm, "[[/adventure]]");
  await gm.closeWindows();
  for (const seat of [gm, player1]) await launch(seat, "overview");
  expect(await members(gm)).toEqual(["Ana*", "Brick*", "Halo*", "Juno*", "Mule"]);
  expect(await windowOf(player1).locator("input, [data-action=takeOut], [data-action=add]").count()).toBe(0);

  for (const name of ["Guide", "Thug", "Ogre"]) await gm.dragFromSidebar("actors", name, windowOf(gm));
  await table.settle();
  expect(await warnings(gm)).toEqual([
    expect.stringMatching(/^Thug's tokens are separate copies/),
    "Ogre is not a character or creature of Iconoclast.",
  ]);
  table.setFaults({ lag: 300 });
  await windowOf(gm).getByLabel("Take Ana out").click();
  await windowOf(gm).getByLabel("Guide: Gets a share").check();
  await table.settle();
  table.setFaults({ lag: 0 });
  expect(await members(gm)).toEqual(["Brick*", "Guide*", "Halo*", "Juno*", "Mule"]);
  await click(gm, button(windowOf(gm), "add"));
  await confirm(gm);
  await click(gm, windowOf(gm).getByLabel("Take Brick out"));
  await followIn(gm, "[[/adventure]]");
  expect(await members(gm)).toEqual(["Ana*", "Guide*", "Halo*", "Juno*", "Mule"]);

  const read = (path: string) => Promise.all(["Ana", "Guide", "Mule"].map((name) => gm.read(name, path)));
  for (const text of ["[[/award 80 split]]", "[[/advance 5]]"]) await followIn(gm, text);
  expect([await read("system.credits"), await read("system.ip")]).toEqual([
    [20, 27, 7],
    [5, 5, 0],
  ]);

  await followIn(gm, "[[/fight Thug scene=Arena]]");
  expect(await fighterNames(gm)).toEqual(["Ana", "Guide", "Halo", "Juno", "Mule", "Thug"]);
  const thug = await gm.evaluate<string>(`game.scenes.active.tokens.getName("Thug").actor.uuid`);
  for (const name of ["Juno", "Guide", "Friend", "Bee"]) await setCondition(gm, name, "unconscious");
  await gm.target(["Juno", "Friend"]);
  await followIn(gm, "[[/loot]]");
  expect((await warnings(gm)).at(-1)).toMatch(/^No foe in this scene has fallen/);
  await setCondition(gm, thug, "dead");
  await followIn(gm, "[[/loot]]");
  expect(await textOf(gm.lastCard())).not.toMatch(/Juno|Guide|Friend|Bee/);
  await click(gm, gm.lastCard().getByRole("button", { name: "Split: 7 credits" }));
  expect([await gm.read("Friend", "system.credits"), await gm.read("Mule", "system.credits")]).toEqual([
    7, 7,
  ]);
  await endCombat(gm);
  const forecast = await openForecast(gm);
  expect(await textOf(forecast.locator('[data-side="0"] header b'))).toBe("7");
});

test("the fallen stay out of the next fight, and their own link adds no more", async () => {
  const table = await openWorld("chaos");
  const { gm } = table;
  await table.importActor("forge-rpg.chaos-actors", "Pic", { owner: "player1" });
  const items = [{ type: "chaosWeapon", name: "Teeth", system: { damage: "20d6", equipped: true } }];
  await table.createActor({ name: "Rat", type: "monster", system: { hp: { value: 1, max: 1 } }, items });
  await followIn(gm, "[[/fight 3 Rat]]");
  for (const name of ["Rat 2", "Rat 3"]) await setCondition(gm, name, "dead");
  await endCombat(gm);
  await followIn(gm, "[[/fight 3 Rat]]");
  expect([await tokenNames(gm), await warnings(gm)]).toEqual([
    ["Pic", "Rat", "Rat 2", "Rat 3"],
    [expect.stringContaining("Rat 2 is down, so nobody was added")],
  ]);

  const window = await openForecast(gm, ["Pic"], ["Rat 2", "Rat 3"]);
  await click(gm, window.getByText("Balance it"));
  await click(gm, control(await played(gm), "place"));
  expect(await fighterNames(gm)).toEqual(["Pic", "Rat"]);
  await followIn(gm, "[[/fight 2 Rat]]");
  expect(await fighterNames(gm)).toEqual(["Pic", "Rat", "Rat 4"]);
});

test("Fight copies no pet, turns whom it enlists hostile, and leaves out a linked foe who is down", async () => {
  const table = await openWorld("chaos", { users: ["gm", "player1"] });
  const { gm } = table;
  const foes = () =>
    gm.evaluate<string[]>(() =>
      game.combat.combatants
        .filter(({ token, actor }) => token.disposition < 0 && !actor.hasPlayerOwner)
        .map(({ token }) => token.name)
        .sort(),
    );
  await table.importActor("forge-rpg.chaos-actors", "Ash Wolf", { owner: "player1" });
  await gm.update("Ash Wolf", { "prototypeToken.actorLink": true });
  await table.placeToken("Ash Wolf", { name: "Ash Wolf", linked: true });
  await gm.update("Ash Wolf", { name: "Biscuit" });
  expect
    .soft([await tokenNames(gm), await gm.read("Biscuit", "prototypeToken.name")])
    .toEqual([["Biscuit"], "Biscuit"]);
  const system = { gold: 5, hp: { value: 5, max: 5 } };
  for (const [x, name] of ["Boss", "Guard", "Clerk"].entries()) {
    await table.createActor({ name, type: "monster", system, prototypeToken: { actorLink: true } });
    await table.placeToken(name, { x, y: 3, linked: true, disposition: name === "Boss" ? -1 : 0 });
  }
  for (const name of ["Boss", "Clerk"]) await setCondition(gm, name, "dead");
  await followIn(gm, "[[/fight Boss, Guard, 2 Ash Wolf]]");
  expect.soft(await foes()).toEqual(["Ash Wolf", "Ash Wolf 2", "Guard"]);
  await followIn(gm, "[[/fight Biscuit]]");

  await gm.target(["Clerk"]);
  for (const gold of [5, 0]) {
    await followIn(gm, "[[/loot]]");
    expect
      .soft([await gm.read("Boss", "system.gold"), await gm.read("Clerk", "system.gold")])
      .toEqual([0, gold]);
  }
  expect(await warnings(gm)).toEqual([
    "Boss is down, and was left out of the fight.",
    expect.stringMatching(/^Biscuit is on the party's side/),
  ]);
});

test("players see the GM's hero but no hidden NPC, keep their mule, and open dialogs follow the party", async () => {
  const table = await openWorld("iconoclast", { users: ["gm", "player1"] });
  const { gm, player1 } = table;
  await table.createActor(
    { name: "Ana", type: "icon", flags: { "forge-rpg": { filled: true } } },
    { owner: "player1" },
  );
  const items = [{ name: "Sack", type: "gear" }];
  await table.createActor({ name: "Mule", type: "icon", items }, { owner: "player1" });
  await table.createActor({ name: "Bo", type: "icon" });
  await table.createActor({ name: "Sniper", type: "iconNpc" });
  await setPlaces(table, ["Bo"], "share");
  expect.soft(await (await player1.sidebar("actors")).locator("[data-tool=create]").count()).toBe(0);
  expect.soft(await button(await player1.openSheet("Mule"), "advance").count()).toBe(1);
  for (const seat of [gm, player1]) await launch(seat, "overview");
  expect.soft(await textOf(windowOf(player1))).toContain("Bo");

  await table.placeToken("Ana", { x: 1, y: 1, linked: true });
  await table.placeToken("Sniper", { x: 5, y: 1, linked: false, hidden: true });
  const cases = [
    [["Sniper"], "[[/check pa]]"],
    [["Sniper", "Ana"], "[[/check pa]]"],
    [["Sniper", "Ana"], "[[/damage 1d4]]"],
    [["Sniper", "Ana"], "[[/attack 50 x1 2]]"],
  ] as const;
  for (const [targets, link] of cases) {
    await gm.target([...targets]);
    await followIn(gm, link);
    const id = await lastExchange(gm);
    if (link.includes("check")) await click(gm, button(gm.card(id), "roll").first());
    expect(await textOf(gm.card(id))).toContain("Sniper");
    expect.soft(await player1.card(id).filter({ hasText: "Ana" }).count()).toBe(targets.length - 1);
  }
  expect
    .soft((await player1.page.locator("[data-message-id]").allTextContents()).join())
    .not.toContain("Sniper");

  await click(gm, button(windowOf(gm), "money"));
  await setCondition(gm, "Bo", "dead");
  await click(gm, windowOf(gm).getByLabel("Take Mule out"));
  await confirm(gm);
  const purses = await Promise.all(["Ana", "Bo", "Mule"].map((name) => gm.read(name, "system.credits")));
  expect(purses).toEqual([10, 0, 0]);
});

test("a member whose token is hostile is led with the party, and is no foe in the tracker", async () => {
  const table = await soloDuel(14);
  const { gm } = table;
  await give(table, "Pic", "Leadership");
  await press(gm, "Pic", "skills", "Leadership", "use", [20]);
  expect(await gm.lastCard().locator(".frg-target strong").allTextContents()).toEqual(["Pic", "Kameron"]);
  await gm.rollFreely();
  await click(gm, (await beginCombat(table)).getByRole("button", { name: "Party surprised" }));
  expect(await gm.read("Kameron", "statuses")).toContain("surprised");
});

hostTest("a world that stored no party keeps the one that it had, with the adventure's heroes", async () => {
  const first = await openWorld("iconoclast");
  await launch(first.gm, "adventure");
  const sample = { name: "Sample", type: "icon", flags: { "forge-rpg": { mark: "Rahl" } } };
  await first.createActor(sample, { owner: "player1" });
  const mule = { name: "Mule", type: "iconNpc", prototypeToken: { actorLink: true } };
  await first.createActor(mule, { owner: "player1" });
  await first.createActor({ name: "Rival", type: "icon" });
  const settings = { "forge-rpg.format": 2, "forge-rpg.party": {} };
  const { gm } = await openTable({ world: first.dump(), settings, users: ["gm"] });
  await launch(gm, "overview");
  expect(await members(gm)).toEqual(["Brick*", "Halo*", "Juno*", "Mule", "Patch*"]);
});

hostTest("the party window shows an effect beside the conditions, to those who may observe", async () => {
  const table = await openWorld("iconoclast", { users: ["gm", "player1", "player2"] });
  const ana = { name: "Ana", type: "icon", effects: [{ name: "Burning" }] };
  await table.createActor(ana, { owner: "player1" });
  for (const id of ["prone", "unconscious"]) await setCondition(table.gm, "Ana", id, true);
  const chips = async (seat: Seat) => {
    await launch(seat, "overview");
    return (await windowOf(seat).locator(".frg-chip").allTextContents()).sort();
  };
  expect(await chips(table.player1)).toEqual(["Burning", "Prone", "Unconscious"]);
  expect(await chips(table.player2)).toEqual(["Unconscious"]);
});
