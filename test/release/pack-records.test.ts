import { expect, test } from "vitest";
import { actor, folder, idOf, item, journal } from "../../packs/documents";
import { packRecords } from "../../scripts/build/pack-records";
import { writePack } from "../../scripts/build/packs";
import { folderWith } from "./support";

const manifest = {
  id: "forge-rpg",
  version: "1.2.3",
  compatibility: { minimum: "13.347" },
  documentTypes: { Actor: { icon: {} }, Item: { weapon: {} } },
  packs: [],
};
const records = (type, documents) => packRecords(documents, { name: "sample", type }, manifest);
const knife = (changes = {}) =>
  item({ key: "knife", name: "Knife", type: "weapon", img: "", system: {}, ...changes });
const kram = (items) => actor({ key: "kram", name: "Kram", type: "icon", img: "", system: {}, items });

test("an id is the start of the key's SHA-256, and so never changes", () => {
  expect(idOf("abc")).toBe("ba7816bf8f01cfea");
});

test("every embedded document gets its key and the oldest supported core version", () => {
  const [record] = records("Actor", [
    kram([knife({ folder: "blades", effects: [{ name: "Keen", changes: [] }] })]),
  ]);
  const [carried] = record.items!;
  const [effect] = carried.effects!;
  expect(record._key).toBe(`!actors!${idOf("kram")}`);
  expect(carried).toMatchObject({ _key: `!actors.items!${record._id}.${idOf("knife")}`, folder: null });
  expect(effect._key).toBe(`!actors.items.effects!${record._id}.${carried._id}.${effect._id}`);
  for (const { _stats } of [record, carried, effect]) expect(_stats).toMatchObject({ coreVersion: "13.347" });
});

test("a folder takes the type of its pack, and a page its journal's id", () => {
  const [shelf, rules] = records("JournalEntry", [
    folder({ key: "shelf", name: "Shelf" }),
    journal({
      key: "rules",
      name: "Rules",
      folder: "shelf",
      pages: [{ name: "Checks", html: "<p>Roll.</p>" }],
    }),
  ]);
  expect(shelf).toMatchObject({ _key: `!folders!${rules.folder}`, type: "JournalEntry" });
  expect(rules.pages![0]._key).toBe(`!journal.pages!${rules._id}.${idOf("rules/Checks")}`);
});

test.each([
  ["Item", [knife(), knife({ name: "Dirk" })], '"Dirk" has the same key as "Knife"'],
  ["Actor", [kram([knife(), knife()])], '"Knife" has the same key'],
  ["Item", [knife({ folder: "blades" })], "names a folder key"],
  ["Actor", [kram([knife({ type: "wepon" })])], 'subtype "wepon"'],
  ["Item", [kram([])], 'subtype "icon"'],
  ["Item", [knife({ name: " " })], "has no name"],
  ["Item", [{ ...knife(), _id: "knife" }], "not 16 letters and digits"],
  ["Scene", [], "cannot compile Scene"],
])("a bad %s pack is refused (%#)", (type, documents, message) => {
  expect(() => records(type, documents)).toThrow(message);
});

test("reading back catches a document that the Foundry CLI skips in silence", async () => {
  const writing = writePack(folderWith(), { name: "sample", type: "Actor" }, [
    ...records("Actor", [kram([])]),
    knife(),
  ]);
  await expect(writing).rejects.toThrow('"Knife" did not read back');
});
