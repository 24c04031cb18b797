// A scene's places and walls, and fights that fit themselves to the party.
import { expect, test } from "vitest";
import { eachGeneration, openFight, type Seat } from "../../driver/index.ts";
import { forecastOf, played } from "../forecast/support.ts";
import { click, setCondition, textOf, warnings } from "../support.ts";
import { followIn, said } from "./support.ts";

const FOE = "Ditch Skulker";

/** The squares of the active scene's foes, or of its party. */
const squares = (gm: Seat, isParty = false) =>
  gm.evaluate<number[][], boolean>(
    (isParty) =>
      game.scenes.active.tokens
        .filter(({ actor }) => actor.hasPlayerOwner === isParty)
        .map(({ x, y }) => [x / 100, y / 100]),
    isParty,
  );

const foesListed = (gm: Seat) =>
  gm.evaluate<number>("game.combat.combatants.filter(({ actor }) => !actor.hasPlayerOwner).length");

eachGeneration((generation) => {
  test("each place has its own fight, on its side of the walls, and a link takes the party there", async () => {
    const table = await openFight({ game: "chaos", generation });
    const { gm } = table;
    const places = {
      hall: { party: [1, 1] },
      cell: { party: [9, 1], foes: [[5, 1]] },
      pit: { foes: [[12, 8]] },
    };
    await table.asGM(async (places) => {
      const scene = game.scenes.active;
      await scene.update({ name: "Keep", "flags.forge-rpg.places": places });
      await scene.createEmbeddedDocuments("Wall", [{ c: [500, 0, 500, 1500] }]);
    }, places);
    const before = (await squares(gm)).length;
    const foes = async () => (await squares(gm)).slice(before);

    await followIn(gm, "[[/go at=cell scene=Keep]]");
    expect((await squares(gm, true)).filter(([column]) => Math.abs(column - 9) > 1)).toEqual([]);
    await followIn(gm, `[[/fight 6 ${FOE} at=cell]]`);
    expect((await foes())[0]).toEqual([5, 1]);
    expect((await foes()).filter(([column]) => column < 5)).toEqual([]);
    // Each takes the place of a fight that never began.
    await followIn(gm, `[[/fight 2 ${FOE} at=pit]]`);
    expect([await foesListed(gm), (await foes()).length]).toEqual([2, 8]);
    await followIn(gm, `[[/fight 3 ${FOE}, Puffcap at=cell]]`);
    await followIn(gm, `[[/fight 3 ${FOE} at=cell]]`);
    expect(await foesListed(gm)).toBe(3);
    expect((await foes()).map(([, row]) => row > 5)).toEqual([false, false, false, true, true]);

    // Of two who stand in the hall, one was felled before the fight.
    const pair = await table.asGM(async () => {
      const tokens = game.scenes.active.tokens.contents.slice(-2);
      for (const token of tokens) await token.update({ "flags.forge-rpg.fight": "at:hall:", hidden: true });
      await game.combat.delete();
      return tokens.map(({ actor }) => actor.uuid);
    });
    await setCondition(gm, pair[0], "dead");
    await followIn(gm, `[[/fight 2 ${FOE} at=hall]]`);
    expect([await foesListed(gm), (await foes()).length]).toEqual([1, 5]);
    expect(await gm.read(pair[1], "token.hidden")).toBe(false);

    await followIn(gm, `[[/fight ${FOE} at=attic]]`);
    expect(await warnings(gm)).toEqual(["Keep has no place named “attic”."]);
    const wrong = await said(gm, `[[/go]] [[/fight ${FOE} chance=200]]`);
    expect(await wrong.locator(".frg-broken").allTextContents()).toEqual([
      expect.stringContaining("Name a scene"),
      expect.stringContaining("from 1 to 100"),
    ]);
  });
});

test.each([
  { game: "chaos", foe: FOE, written: 12, ambush: "" },
  { game: "iconoclast", foe: "Corner Ganger", written: 9, ambush: "hidden" },
] as const)("$game: a fight fits the party, and the GM can play it as written", async (fight) => {
  const { gm, player1 } = await openFight({ game: fight.game });
  const link = (await said(gm, `[[/fight ${fight.written} ${fight.foe} ${fight.ambush} chance=80]]`)).locator(
    "[data-frg-link]",
  );
  const follow = async (anchor: typeof link) => {
    await gm.sidebar("chat");
    await click(gm, anchor);
    await gm.sidebar("chat");
  };
  const seen = await player1.cards().count();
  await follow(link);
  if (fight.ambush) await follow(gm.lastCard().getByText("Reveal the ambush"));
  const fitted = await foesListed(gm);
  expect(fitted).toBeLessThan(fight.written);
  expect(await textOf(gm.lastCard())).toContain(`${fitted} × ${fight.foe} in place of ${fight.written}`);
  if (!fight.ambush) await follow(link);
  expect(await foesListed(gm)).toBe(fitted);

  await follow(gm.lastCard().getByText("Play it as written"));
  if (!fight.ambush) await follow(link);
  expect([await foesListed(gm), await player1.cards().count()]).toEqual([fight.written, seen]);
});

test("a fitted fight leaves a foe to fight, and offers only what it can do", async () => {
  const table = await openFight({ game: "chaos", users: ["gm"] });
  const { gm } = table;
  await table.asGM(async () => {
    await game.scenes.active.update({ "flags.forge-rpg.places": { pit: { foes: [[12, 8]] } } });
  });
  await followIn(gm, `[[/fight 8 ${FOE} at=pit]]`);
  const felled = await table.asGM(async () => {
    const tokens = game.scenes.active.tokens.filter(({ actor }) => !actor.hasPlayerOwner);
    for (const token of tokens) await token.update({ "flags.forge-rpg.fight": "at:pit:" });
    await game.combat.delete();
    return tokens.map(({ actor }) => actor.uuid);
  });
  for (const uuid of felled) await setCondition(gm, uuid, "dead");
  await followIn(gm, `[[/fight 1d2+11 ${FOE} chance=80 at=pit]]`);
  expect(await gm.evaluate("game.combat?.combatants.size")).toBe(3);
  // Its dice were rolled, so the same link would now count the tokens.
  await gm.sidebar("chat");
  expect(await textOf(gm.lastCard())).toMatch(/in place of 1[23], which makes it \d+%\.$/);
});

test("a fight is fitted to the distance that it starts at", async () => {
  const table = await openFight({ game: "iconoclast", users: ["gm"] });
  const { gm } = table;
  await table.asGM(async () => {
    const places = { near: { foes: [[8, 4]] }, far: { foes: [[70, 4]] } };
    await game.scenes.active.update({ width: 8000, "flags.forge-rpg.places": places });
  });
  // Across 65 yards, the party can take on more of them.
  await followIn(gm, "[[/fight 5 Corner Ganger chance=99 at=far]]");
  // These long fights outlast the click.
  await gm.page.locator("[data-action=startCombat]").waitFor();
  expect(await foesListed(gm)).toBe(3);
  await followIn(gm, "[[/fight 5 Corner Ganger chance=99 at=near]]");
  expect(await foesListed(gm)).toBe(1);
  await gm.sidebar("chat");
  expect(await textOf(gm.lastCard())).toContain("about 5 yd apart");

  // On a map of the whole region, the tokens do not say how far apart the fighters are.
  await table.asGM(async () => void (await game.scenes.active.update({ "grid.units": "mi" })));
  await followIn(gm, "[[/fight 6 Corner Ganger chance=99 at=near]]");
  await gm.sidebar("chat");
  await expect.poll(() => textOf(gm.lastCard())).toContain("in place of 6");
  expect(await textOf(gm.lastCard())).not.toContain("yd apart");
});

test("the tracker's chance is that of the fitted fight, at the same distance", async () => {
  const table = await openFight({ game: "iconoclast", users: ["gm"] });
  const { gm } = table;
  await table.asGM(async () => {
    await game.scenes.active.update({ width: 8000, "flags.forge-rpg.places": { far: { foes: [[70, 4]] } } });
  });
  await followIn(gm, "[[/fight 9 Corner Ganger chance=60 at=far]]");
  await gm.rollFreely();
  await click(gm, gm.page.locator("[data-action=startCombat]"));
  const shown = await textOf(gm.page.locator(".frg-win:not([aria-busy])"));
  await gm.sidebar("chat");
  const note = await textOf(gm.page.locator("[data-message-id]").filter({ hasText: "yd apart" }));
  expect(Math.abs(parseInt(shown) - parseInt(note.match(/\d+%/g)!.at(-1)!))).toBeLessThan(7);
  // Where the fallen lie does not count.
  await table.asGM(async () => {
    const foes = game.combat.combatants.contents.filter(({ name }: { name: string }) => /Ganger/.test(name));
    await foes[0].actor.toggleStatusEffect("dead");
    await foes[0].token.update({ x: 0 });
  });
  await click(gm, (await gm.sidebar("combat")).locator("[data-frg-action=forecast]"));
  await played(gm);
  expect(Number(await forecastOf(gm).locator("[name=distance]").inputValue())).toBeGreaterThan(56);
});

test("a fight is fitted to the foes who are in the tracker already, and a second click adds none who were left out", async () => {
  const table = await openFight({ game: "chaos", users: ["gm"] });
  const { gm } = table;
  await table.asGM(async () => {
    await game.combat?.delete();
    const results = [{ description: "[[/fight 2 Ditch Skulker]]", range: [1, 6] }];
    await getDocumentClass("RollTable").create({ name: "Strays", formula: "1d6", results });
  });
  const fight = async () => {
    await followIn(gm, `[[/fight 12 ${FOE} chance=50]]`);
    return foesListed(gm);
  };
  const alone = await fight();
  await table.asGM(async () => void (await game.combat.delete()));
  await followIn(gm, "[[/table Strays]]");
  await click(gm, gm.lastCard().locator("[data-frg-link]"));
  expect([alone > 2, await fight()]).toEqual([true, alone]);
  await gm.sidebar("chat");
  expect(await textOf(gm.lastCard())).toContain("in the tracker already");

  await followIn(gm, `[[/fight 12 Puffcap hidden chance=99]]`);
  const note = gm.card((await gm.lastCard().getAttribute("data-message-id"))!);
  await table.asGM(async () => {
    await game.scenes.active.tokens.contents.at(-1).update({ name: "Old Puffcap" });
  });
  const reveal = async () => {
    await gm.sidebar("chat");
    await click(gm, note.getByText("Reveal the ambush"));
    return foesListed(gm);
  };
  expect(await reveal()).toBe(await reveal());
});

test("foes who are fighting already are not fitted, as none of them can be taken out", async () => {
  const table = await openFight({ game: "chaos", users: ["gm"] });
  const { gm } = table;
  await followIn(gm, `[[/fight 9 ${FOE}]]`);
  await gm.rollFreely();
  await table.asGM(async () => void (await game.combat.startCombat()));
  await followIn(gm, `[[/fight 8 ${FOE} chance=99]]`);
  await gm.page.getByText("beyond that number").waitFor();
  await table.settle();
  expect(await foesListed(gm)).toBe(9);
  expect(await textOf(await gm.sidebar("chat"))).not.toContain("in place of");
});
