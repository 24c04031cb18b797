import fs from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openTable, type TableOptions } from "../driver/index.ts";
import { filesUnder } from "../../scripts/build/files";
import { folderWith } from "../release/support.ts";
import { openTiny, TINY } from "./tiny.ts";

declare const game: any, driver: any, ChatMessage: any;

/** The fixture system, with more code at the end of its module. */
function tinyWith(code: string) {
  const folder = folderWith();
  fs.cpSync(TINY, folder, { recursive: true });
  fs.appendFileSync(join(folder, "tiny.mjs"), code);
  return folder;
}

const problemsAtStart = async (options: TableOptions) =>
  (await openTable({ users: ["gm"], ...options })).takeProblems().join("\n");

test("a write reaches the others later, and as JSON", async () => {
  const table = await openTiny({});
  const { gm, player1 } = table;
  await gm.holdDeliveries();
  const atOnce = await player1.evaluate(() => {
    driver.find("Ann").update({ "system.hp.value": 4, "flags.tiny.kept": { when: new Date(0), act() {} } });
    return driver.find("Ann").system.hp.value;
  });
  await table.settle();
  const hp = () => Promise.all([player1, gm].map((seat) => seat.read("Ann", "system.hp.value")));
  expect([atOnce, ...(await hp())]).toEqual([10, 4, 10]);

  await gm.releaseDeliveries();
  await table.settle();
  expect(await hp()).toEqual([4, 4]);
  expect((await gm.source("Ann")).flags.tiny.kept).toEqual({ when: "1970-01-01T00:00:00.000Z" });
});

test("the seed decides which writes fail, and delays reorder them alike for everyone", async () => {
  async function play(seed: number, faults: object) {
    const table = await openTiny({ seed });
    table.setFaults(faults);
    await table.gm.evaluate(async () => {
      const drafts = [..."abcdefgh"].map((content) => ({ content }));
      const messages = [];
      for (const draft of drafts) messages.push(await ChatMessage.create(draft).catch(() => null));
      await Promise.allSettled(messages.map((message) => message?.update({ flavor: message.content })));
    });
    await table.settle();
    const updates = table.log().filter(({ action }) => action === "update");
    const seen = table.connected.map((seat) => seat.evaluate(() => game.messages.map((one) => one.flavor)));
    const [first, second] = await Promise.all(seen);
    expect(first).toEqual(second);
    return updates.map(({ entries }) => entries[0].flavor).join("");
  }
  const lossy = { reject: 0.2, drop: 0.2 };
  const survivors = await play(1, lossy);
  expect(await play(1, lossy)).toBe(survivors);
  expect(await play(2, lossy)).not.toBe(survivors);
  const shuffled = await play(1, { writeDelay: 200 });
  expect(shuffled).not.toBe("abcdefgh");
  expect([...shuffled].sort().join("")).toBe("abcdefgh");
});

test.each(["node", "chromium"] as const)(
  "in %s, a table with a page error or an unrolled die fails when it closes",
  async (backend) => {
    const table = await openTiny({ backend, keep: true });
    await table.gm.rollNext([3]);
    await table.gm.evaluate("void Promise.reject(new Error('Oops'))");
    await table.settle();
    await expect(table.close()).rejects.toThrow(/Oops[^]*never rolled: 3/);
  },
);

test("start-up has no users, translations or writes before their time", async () => {
  const problems = await problemsAtStart({
    systemDir: tinyWith(`
      Hooks.once("init", () => game.user.isGM);
      Hooks.once("init", () => game.i18n.localize("TYPES.Actor.hero"));
      Hooks.once("setup", () => void Actor.create({ name: "Early", type: "hero" }));`),
  });
  expect(problems).toMatch(/reading 'isGM'[^]*before i18nInit[^]*before ready/);
});

test.each([
  ["CONFIG.Actor.dataModels.villain = Hero", 'does not declare the Actor subtype "villain"'],
  [
    "CONFIG.Item.dataModels.tool = class extends Tool { static defineSchema = () => ({ lore: new foundry.data.fields.HTMLField() }) }",
    'leaves "lore" out of the htmlFields',
  ],
])("a model that disagrees with the manifest stops start-up (%#)", async (code, message) => {
  const systemDir = tinyWith(`Hooks.once("init", () => { ${code} });`);
  await expect(openTable({ users: ["gm"], systemDir })).rejects.toThrow(message);
});

test.each(["node", "chromium"] as const)(
  "in %s, the system's use of an unlisted global, hook, method or override is reported, and a test's is not",
  async (backend) => {
    const systemDir = tinyWith(`
    Hooks.once("init", () => (CONFIG.Actor.documentClass = class extends Actor { getRollData() {} }));
    Hooks.once("ready", () => game.user.hasRole("PLAYER") && Reflect.get(foundry.utils, "deepClone"));`);
    const table = await openTable({ backend, users: ["gm"], systemDir, listed: ["game.user", "init"] });
    await table.gm.evaluate(() => game.actors.size);
    expect(table.takeProblems()).toEqual([]);
    const named = table.problems.splice(0).map((problem) => problem.match(/touches (\S+),/)![1]);
    const unlisted = ["Actor#getRollData", "ready", "User#hasRole", "foundry.utils.deepClone"];
    expect(named).toEqual(expect.arrayContaining(unlisted));
    for (const name of ["game.user", "init", "game.actors"]) expect(named).not.toContain(name);
  },
);

test("the host knows nothing of our system, nor the system of the host", () => {
  const naming = (folders: string[], pattern: RegExp) =>
    folders.flatMap(filesUnder).filter((file) => pattern.test(fs.readFileSync(file, "utf8")));
  const host = ["client", "server", "shared", "public"].map((part) => join("test/host", part));
  expect(naming(host, /forge-rpg|frg-|iconoclast/i)).toEqual([]);
  expect(naming(["src", "templates", "styles"], /testHost|--host-/)).toEqual([]);
});
