import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { eachGeneration, hostTest, openTable } from "../../driver/index.ts";
import { conditions, warnings } from "../support.ts";

declare const game: any, Actor: any, Scene: any;

/** The world of format 1, with icons as it made them on two actors and on a token in a second scene. */
function worldWithIcons() {
  const world = JSON.parse(readFileSync("test/fixtures/world-1.json", "utf8"));
  const named = (list, name: string) => list.find((one) => one.name === name);
  const [model] = named(world.actors, "Rahl").effects;
  const effect = (name: string, status: string) => ({
    ...structuredClone(model),
    _id: name.replace(" ", "").padEnd(16, "0"),
    name,
    statuses: [status],
    changes: [],
  });
  const [kram, pic] = [named(world.actors, "Kram"), named(world.actors, "Pic")];
  // Kram's unlinked token has the icon from Kram, and needs no write of its own.
  for (const { system } of [kram, named(world.scenes[0].tokens, "Kram copy").delta])
    system.marks = { ...system.marks, knockedOut: 1 };
  kram.effects.push(effect("Unconscious", "unconscious"));
  pic.system.boons.tactics = 1;
  pic.effects.push(effect("Tactics", "tactics"), effect("Sleep spell", "unconscious"));
  const token = structuredClone(named(world.scenes[0].tokens, "Kameron copy"));
  token.delta = { system: { marks: { slain: 1 } }, effects: [effect("Dead", "dead")] };
  world.scenes.push({
    ...world.scenes[0],
    _id: "crypt00000000000",
    name: "Crypt",
    active: false,
    tokens: [token],
  });
  return world;
}

const flagged = (effects) => effects.filter(({ flags }) => flags["forge-rpg"]?.icon).map(({ name }) => name);
const numbers = ({ actors, scenes }) => [
  actors.map(({ system }) => system),
  scenes.map(({ tokens }) => tokens.map(({ delta }) => delta?.system)),
];

eachGeneration((generation) => {
  hostTest("the migration flags format 1's icons, changes nothing else, and can run again", async () => {
    const table = await openTable({ generation, world: worldWithIcons(), users: ["player1"] });
    const { gm, player1 } = table;
    const writes = () => table.log().map(({ action, documentName }) => `${action} ${documentName}`);
    expect(await player1.read("Pic", "system.dying.unconscious")).toBe(true);
    expect(writes()).toEqual([]);
    const before = numbers(table.dump());

    await gm.connect();
    expect(writes()).toEqual([...Array(3).fill("update ActiveEffect"), "update Setting"]);
    const after = table.dump();
    expect(flagged(after.actors.flatMap(({ effects }) => effects))).toEqual(["Unconscious", "Tactics"]);
    expect(flagged(after.scenes.at(-1).tokens[0].delta.effects)).toEqual(["Dead"]);
    expect(numbers(after)).toEqual(before);

    await table.setSetting("forge-rpg.format", 1);
    await gm.reload();
    expect([writes().slice(5), await warnings(gm)]).toEqual([["update Setting"], []]);

    const { actors, scenes } = worldWithIcons();
    const imported = await table.asGM(
      async ({ actor, scene }) => [
        (await Actor.implementation.create({ ...actor, name: "Old Kram" })).uuid,
        (await Scene.implementation.create(scene)).tokens.contents[0].actor.uuid,
      ],
      { actor: actors.find(({ name }) => name === "Kram"), scene: scenes.at(-1) },
    );
    for (const uuid of imported) {
      expect(flagged((await gm.source(uuid)).effects)).toHaveLength(1);
      await gm.update(uuid, { "system.marks": { knockedOut: 0, slain: 0 } });
      expect(await conditions(gm, uuid)).toEqual([]);
    }
  });

  hostTest("a migration that could not write leaves the world in format 1", async () => {
    const table = await openTable({ generation, world: worldWithIcons(), users: [] });
    const format = () => table.gm.evaluate(() => game.settings.get("forge-rpg", "format"));
    table.failNext({ documentName: "ActiveEffect", how: "drop" });
    await table.gm.connect();
    expect(await format()).toBe(1);
    await table.gm.reload();
    expect(await format()).toBe(2);
  });
});
