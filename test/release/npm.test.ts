import fs from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import {
  checkout,
  contents,
  DIST,
  expectRefusal,
  folderWith,
  put,
  readJson,
  repository,
  ROOT,
  run,
  shareDependencies,
  succeed,
  systemIn,
  userData,
} from "./support";

const WITH_DOWNLOADS = 900_000;

async function projectUsing(source) {
  const project = folderWith({ "package.json": '{"private": true, "type": "module"}' });
  await succeed(project, ["npm", "install", "--no-audit", "--no-fund", "--prefer-offline", source]);
  return project;
}

/** Installs as a user would. `--no` keeps npx from looking for the command on the registry. */
async function installFrom(project) {
  const data = userData();
  await succeed(project, ["npx", "--no", "forge-rpg", "install", data]);
  return systemIn(data);
}

/** Source maps name the place of node_modules, and so differ between checkouts. */
const withoutMaps = (folder) => Object.entries(contents(folder)).filter(([name]) => !name.endsWith(".map"));

describe("the npm tarball", () => {
  let project, installed;

  beforeAll(async () => {
    const [source, destination] = [shareDependencies(checkout()), folderWith()];
    await succeed(source, ["npm", "pack", "--pack-destination", destination]);
    project = await projectUsing(join(destination, fs.readdirSync(destination)[0]));
    fs.rmSync(source, { recursive: true });
    installed = await installFrom(project);
  }, WITH_DOWNLOADS);

  test("installs the whole build", () => {
    expect(withoutMaps(installed)).toEqual(withoutMaps(DIST));
  });

  test("holds the build and the installer alone, and needs no other package", () => {
    const names = Object.keys(contents(join(project, "node_modules/forge-rpg")));
    const rest = names.filter((name) => !/^(dist|scripts\/install)\//.test(name));
    expect(rest).toEqual(["LICENSE", "README.md", "package.json"]);
    expect(Object.keys(readJson(project, "package-lock.json").packages)).toEqual([
      "",
      "node_modules/forge-rpg",
    ]);
  });

  test("exports the rules to plain Node", async () => {
    const script = `import { iconoclast } from "forge-rpg/rules";
      console.log(iconoclast.damage({ roll: 34, multiplier: 4 }));`;
    expect(await succeed(project, [process.execPath, "--input-type=module", "-e", script])).toMatch(
      /^12\s*$/,
    );
  });

  test("exports the types of the rules", async () => {
    put(project, {
      "use.ts": `import { chaos, iconoclast } from "forge-rpg/rules";
        export const needed: number = chaos.rollNeeded({ av: 1, dv: 2 });
        // @ts-expect-error A roll is a number.
        iconoclast.damage({ roll: "34", multiplier: 4 });`,
    });
    const tsc = [process.execPath, join(ROOT, "node_modules/typescript/bin/tsc")];
    const options = ["--strict", "--noEmit", "--module", "nodenext", "--lib", "es2023"];
    expect(await run(project, [...tsc, ...options, "use.ts"])).toMatchObject({ status: 0, stdout: "" });
  });
});

test("a local git URL installs the whole build", { timeout: WITH_DOWNLOADS }, async () => {
  const project = await projectUsing(`git+${pathToFileURL(await repository())}`);
  expect(withoutMaps(await installFrom(project))).toEqual(withoutMaps(DIST));
});

describe("a checkout", () => {
  test("that is fresh sets itself up and installs the whole build", { timeout: WITH_DOWNLOADS }, async () => {
    expect(withoutMaps(await installFrom(checkout()))).toEqual(withoutMaps(DIST));
  });

  test("that does not build leaves the old install whole", async () => {
    const source = put(shareDependencies(checkout()), { "system.json": "{" });
    const data = userData({ "Data/systems/forge-rpg/forge-rpg.mjs": "old" });
    const before = contents(data);
    const result = await run(data, [
      process.execPath,
      join(source, "scripts/install/cli.js"),
      "install",
      ".",
    ]);
    expectRefusal(result, /system\.json is not valid JSON[^]*Nothing was installed/);
    expect(contents(data)).toEqual(before);
  });
});
