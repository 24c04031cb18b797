import { expect } from "vitest";
import { eachGeneration, hostTest, openTable } from "../driver/index.ts";
import { fighterNames, followIn } from "./adventures/support.ts";
import { fixture, named } from "./stored/support.ts";
import { warnings } from "./support.ts";
import { launch, openWorld } from "./tools.ts";

declare const game: any, canvas: any, Actor: any, Scene: any, testHost: any;

hostTest("a compendium's actor has the bars and sight of a new one, and only characters see", async () => {
  const { gm } = await openWorld("iconoclast", { users: ["gm"] });
  const found = await gm.evaluate(async () => {
    const look = ({ prototypeToken: { sight, displayBars, bar1, bar2 } }) =>
      [sight.enabled, displayBars, bar1.attribute, bar2.attribute].join();
    const packs = game.packs.filter(({ documentName }) => documentName === "Actor");
    const actors = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
    const fresh = {};
    for (const { type } of actors) fresh[type] ??= await Actor.implementation.create({ name: type, type });
    const characters = actors.filter(({ system }) => system.isPlayerCharacter);
    return {
      seeing: Object.keys(fresh).filter((type) => fresh[type].prototypeToken.sight.enabled),
      unlike: actors
        .filter((one) => look(one) !== look(fresh[one.type]))
        .map((one) => `${one.name} ${look(one)}`),
      hostile: characters
        .filter(({ prototypeToken }) => prototypeToken.disposition < 1)
        .map(({ name }) => name),
    };
  });
  expect({ ...found, seeing: found.seeing.sort() }).toEqual({
    seeing: ["adventurer", "icon"],
    // Only she has Spell Points for a second bar.
    unlike: ["Ilvane true,40,hp,spellPoints"],
    hostile: [],
  });
});

hostTest("the migration gives sight to characters and their tokens, unless somebody set it", async () => {
  const world = fixture("world", 2);
  named(world.actors, "Rahl").prototypeToken.sight.range = 5;
  named(world.scenes[0].tokens, "Kram").sight.range = 5;
  // Both were made with sight, which the GM switched off. One has been through the GM's own compendium since.
  named(world.actors, "Blank adventurer").prototypeToken.sight.enabled = false;
  named(world.actors, "Wanderer")._stats.compendiumSource = "Compendium.world.heroes.Actor.wanderer00000000";
  const table = await openTable({ world, users: ["gm"] });
  const sees = (list, name: string) => (named(list, name).prototypeToken ?? named(list, name)).sight.enabled;
  const { actors, scenes } = table.dump();
  expect(["Kram", "Pic", "Rahl"].map((name) => sees(actors, name))).toEqual([true, true, false]);
  expect(["Blank adventurer", "Wanderer"].map((name) => sees(actors, name))).toEqual([false, false]);
  expect(["Kram copy", "Kram", "Rahl"].map((name) => sees(scenes[0].tokens, name))).toEqual([
    true,
    false,
    false,
  ]);
  await table.setSetting("forge-rpg.format", 2);
  const { length } = table.log();
  await table.gm.reload();
  expect(
    table
      .log()
      .slice(length)
      .map(({ documentName }) => documentName),
  ).toEqual(["Setting"]);

  const imported = await table.asGM(
    async (files) => {
      const made = await Promise.all(files.map((file) => Actor.implementation.create(file)));
      const blank = await Actor.implementation.create({ name: "Blank", type: "icon" });
      await blank.importFromJSON(JSON.stringify(files[0]));
      // Once the GM has switched it off, a copy stays so.
      await game.actors.getName("Pic").update({ "prototypeToken.sight.enabled": false });
      const copy = await Actor.implementation.create(game.actors.getName("Pic").toObject());
      return [...made, blank, copy].map(({ uuid }) => uuid);
    },
    [named(fixture("world", 1).actors, "Kram"), named(fixture("world", 2).actors, "Runner")],
  );
  const sights = imported.map((uuid) => table.gm.read(uuid, "prototypeToken.sight.enabled"));
  expect(await Promise.all(sights)).toEqual([true, true, true, false]);
});

eachGeneration((generation) => {
  hostTest("tokens wait for a scene to load, and a fight's scene is shown once they stand", async () => {
    const table = await openWorld("iconoclast", { generation, users: ["gm"] });
    const { gm } = table;
    await table.asGM(async () => void (await Promise.all(game.scenes.map((scene) => scene.delete()))));
    await launch(gm, "adventure");
    await gm.closeWindows();
    const first = await gm.evaluate<string>("canvas.scene.id");
    expect(
      await gm.evaluate("canvas.tokens.placeables.filter(({ actor }) => actor.type === 'icon').length"),
    ).toBe(4);
    await table.asGM(async () => void (await Scene.implementation.create({ name: "Yard" })));

    const { length } = table.log();
    await followIn(gm, "[[/fight 2 Cleaner scene=Yard]]");
    const writes = table
      .log()
      .slice(length)
      .map((write) => JSON.stringify(write));
    const last = (text: RegExp) => writes.findLastIndex((write) => text.test(write));
    expect(last(/"active":false/)).toBeGreaterThan(last(/"Combatant"/));

    await table.asGM(async (id) => void (await game.scenes.get(id).view()), first);
    await followIn(gm, "[[/fight 2 Cleaner scene=Yard]]");
    expect([await gm.evaluate("canvas.scene.name"), await warnings(gm)]).toEqual(["Yard", []]);
    expect(await fighterNames(gm)).toHaveLength(6);
  });
});

hostTest(
  "on v14, tokens are placed on their fellows' level, the viewed one, the party's or the first shown",
  async () => {
    const table = await openWorld("iconoclast", { generation: 14, users: ["gm"] });
    const { gm } = table;
    const [cellar, hall, roof] = ["cellar", "hall", "roof"].map((name) => name.padEnd(16, "0"));
    await launch(gm, "adventure");
    await gm.closeWindows();
    expect(await gm.evaluate("canvas.scene._source.initialLevel")).toBe("defaultLevel0000");
    const levels = [cellar, hall, roof].map((_id, at) => ({
      _id,
      name: _id,
      elevation: { bottom: at * 5 - 2 },
    }));
    await table.asGM(async (data) => void (await Scene.implementation.create(data)), {
      ...{ name: "Tower", initialLevel: hall, levels },
    });
    const floorsAfter = async (link: string) => {
      const before = await gm.evaluate<number>(`game.scenes.getName("Tower").tokens.size`);
      await followIn(gm, `[[/fight ${link} scene=Tower]]`);
      const floors = `game.scenes.getName("Tower").tokens.map(({ level, elevation }) => level + " " + elevation)`;
      return [...new Set((await gm.evaluate<string[]>(floors)).slice(before))];
    };
    expect(await floorsAfter("1 Cleaner")).toEqual([`${hall} 3`]);
    await table.asGM(async (level) => void (await canvas.scene.view({ level })), roof);
    expect(await floorsAfter("2 Cleaner")).toEqual([`${hall} 3`]);
    expect(await floorsAfter("3 Cleaner hidden")).toEqual([`${roof} 8`]);
    await table.asGM(async (level) => {
      for (const token of canvas.scene.tokens.filter(({ actorLink }) => actorLink))
        await token.update({ level });
      await game.scenes.find(({ isView }) => !isView).view();
    }, cellar);
    expect(await floorsAfter("4 Cleaner hidden")).toEqual([`${cellar} -2`]);
  },
);

hostTest("a token's preview is not renamed with its actor", async () => {
  const table = await openWorld("iconoclast", { users: ["gm"] });
  await table.createActor({ name: "Ann", type: "icon" }, { owner: "player1" });
  await table.placeToken("Ann");
  await table.asGM(async () => {
    const token = canvas.scene.tokens.getName("Ann");
    testHost.previews.push(token.clone({}, { keepId: true }), token.clone());
  });
  const { length } = table.log();
  await table.gm.update("Ann", { name: "Bea" });
  expect(
    table
      .log()
      .slice(length)
      .map(({ documentName }) => documentName),
  ).toEqual(["Actor", "Token"]);
});
