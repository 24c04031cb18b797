import { expect, test } from "vitest";
import { packSource } from "../../packs";
import { isFolder } from "../../packs/documents";
import { eachGeneration, openTable } from "../driver/index.ts";
import { DIST, readJson } from "./support";

const packs = readJson(DIST, "system.json").packs.filter(({ type }) => ["Actor", "Item"].includes(type));

const modelData = ({ _id, name, system, items }: any) => [
  `${name} (${_id})`,
  { system, items: Object.fromEntries(items?.map(modelData) ?? []) },
];

eachGeneration((generation) => {
  // Cleaning clamps, coerces and drops in silence, so a source is valid only if it comes through unchanged.
  test("the data models accept every pack source as it is written", async () => {
    const { gm } = await openTable({ generation, users: ["gm"] });
    expect(packs).not.toEqual([]);
    for (const { name } of packs) {
      const sources = JSON.parse(JSON.stringify(await packSource(name))).filter((entry) => !isFolder(entry));
      const loaded = await gm.evaluate(
        async (id) => (await game.packs.get(id).getDocuments()).map((document) => document.toObject()),
        `forge-rpg.${name}`,
      );
      expect(Object.fromEntries(loaded.map(modelData)), name).toMatchObject(
        Object.fromEntries(sources.map(modelData)),
      );
    }
  });
});
