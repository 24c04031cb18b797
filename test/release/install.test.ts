import fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { replaceFolder } from "../../scripts/install/system-folder.js";
import {
  builtPackage,
  contents,
  DIST,
  expectRefusal,
  folderWith,
  put,
  readJson,
  run,
  systemIn,
  userData,
} from "./support";

vi.mock("node:fs/promises", { spy: true });

const built = builtPackage();
const cli = (args, { from = built, cwd = folderWith(), env = {} } = {}) =>
  run(cwd, [process.execPath, join(from, "scripts/install/cli.js"), ...args], env);

const OLD_INSTALL = {
  "Data/systems/forge-rpg/system.json": '{"id": "forge-rpg", "version": "0.0.1"}',
  "Data/systems/forge-rpg/chunks/old.mjs": "old",
};
const NEIGHBORS = {
  "Data/systems/dnd5e/system.json": '{"id": "dnd5e"}',
  "Data/systems/forge-rpg-extras/notes.txt": "mine",
  "Data/worlds/campaign/world.json": "{}",
};

describe("finding the place", () => {
  test.each(["", "/", "/Data", "/Data/systems", "/Data/systems/forge-rpg"])(
    "installs the build, given <user data>%s",
    async (below) => {
      const data = userData();
      const { status, stdout } = await cli(["install", data + below]);
      expect(status).toBe(0);
      expect(stdout).toContain(systemIn(data));
      expect(contents(systemIn(data))).toEqual(contents(DIST));
    },
  );

  test("makes Data/systems, and reads a relative path from the current folder", async () => {
    const data = folderWith({ "Data/": "" });
    await cli(["install", "."], { cwd: data });
    expect(readJson(systemIn(data), "system.json").id).toBe("forge-rpg");
  });

  test("expands a quoted ~", async () => {
    const data = userData();
    await cli(["install", `~/${basename(data)}`], {
      env: { HOME: dirname(data), USERPROFILE: dirname(data) },
    });
    expect(readJson(systemIn(data), "system.json").id).toBe("forge-rpg");
  });

  test.each([
    ["missing", /does not exist/],
    ["missing/Data/systems/forge-rpg", /does not exist/],
    ["notes.txt", /is a file, not a folder/],
    ["empty", /it has no Data folder/],
    ["systems", /it has no Data folder/],
    ["Foundry/Data/worlds", /it has no Data folder/],
  ])("refuses %s, says where to look, and writes nothing", async (path, message) => {
    const folder = folderWith({ "notes.txt": "", "empty/": "", "systems/": "", "Foundry/Data/worlds/": "" });
    const before = fs.readdirSync(folder, { recursive: true });
    const result = await cli(["install", join(folder, path)]);
    expectRefusal(result, message);
    expect(result.stderr).toContain(join(folder, path));
    expect(result.stderr).toContain("User Data Path");
    expect(fs.readdirSync(folder, { recursive: true })).toEqual(before);
  });
});

describe("the command line", () => {
  test.each([[["--help"]], [["install", "-h"]]])("%j explains itself", async (args) => {
    expect(await cli(args)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("forge-rpg install <"),
    });
  });

  test("--version gives the system's version", async () => {
    expect((await cli(["--version"])).stdout.trim()).toBe(readJson(DIST, "system.json").version);
  });

  test.each([
    [[], /Usage:/],
    [["instal", "x"], /no command "instal"/],
    [["install"], /Name the folder/],
    [["install", ""], /Name the folder/],
    [["install", "Application", "Support"], /in quotes/],
    [["install", "--force", "x"], /Unknown option '--force'/],
  ])("refuses %j", async (args, message) => {
    expectRefusal(await cli(args), message);
  });
});

describe("replacing an install", () => {
  test("drops its own old files, and touches nothing else", async () => {
    const data = userData({ ...OLD_INSTALL, ...NEIGHBORS });
    expect((await cli(["install", data])).status).toBe(0);
    expect(contents(systemIn(data))).toEqual(contents(DIST));
    fs.rmSync(systemIn(data), { recursive: true });
    expect(contents(data)).toEqual(contents(userData(NEIGHBORS)));
    expect(fs.readdirSync(join(data, "Data/systems"))).toEqual(["dnd5e", "forge-rpg-extras"]);
  });

  test("repairs one whose manifest is damaged", async () => {
    const data = userData();
    put(systemIn(data), { "system.json": "{", "forge-rpg.mjs": "" });
    await cli(["install", data]);
    expect(contents(systemIn(data))).toEqual(contents(DIST));
  });

  test("replaces a link, and not the folder that it leads to", async () => {
    const [data, linked] = [userData(), folderWith({ "forge-rpg.mjs": "a developer's build" })];
    const before = contents(linked);
    fs.symlinkSync(linked, systemIn(data), "junction");
    await cli(["install", data]);
    expect(contents(systemIn(data))).toEqual(contents(DIST));
    expect(contents(linked)).toEqual(before);
  });

  test.each([
    ["another system", { "system.json": '{"id": "other"}' }, /not a build of forge-rpg/],
    ["someone's files", { "map.webp": "" }, /not a build of forge-rpg/],
    ["a clone", { "system.json": '{"id": "forge-rpg"}', ".git/HEAD": "" }, /source checkout/],
  ])("leaves %s in its place alone", async (_, files, message) => {
    const data = userData();
    put(systemIn(data), files);
    const before = contents(data);
    expectRefusal(await cli(["install", data]), message);
    expect(contents(data)).toEqual(before);
  });
});

describe("a failed install leaves the old one whole", () => {
  async function expectNoChange(attempt) {
    const data = userData(OLD_INSTALL);
    const before = contents(data);
    await attempt(data);
    expect(contents(data)).toEqual(before);
    expect(fs.readdirSync(join(data, "Data/systems"))).toEqual(["forge-rpg"]);
  }

  test("when the package has lost its build", () =>
    expectNoChange(async (data) => {
      const from = builtPackage();
      fs.rmSync(join(from, "dist"), { recursive: true });
      expectRefusal(await cli(["install", data], { from }), /Could not install to .*dist/);
    }));

  test("when the disk fills up halfway", () =>
    expectNoChange(async (data) => {
      const halfway = async (folder) => {
        put(folder, { "system.json": "{}" });
        throw new Error("ENOSPC");
      };
      await expect(replaceFolder(systemIn(data), halfway)).rejects.toThrow("ENOSPC");
    }));

  test("when the new folder cannot be moved in after the old one was moved out", () =>
    expectNoChange(async (data) => {
      const { rename } = await import("node:fs/promises");
      vi.mocked(rename)
        .mockImplementationOnce(async (from, to) => fs.renameSync(from, to))
        .mockRejectedValueOnce(new Error("EBUSY"));
      await expect(replaceFolder(systemIn(data), async () => {})).rejects.toThrow("EBUSY");
    }));
});
