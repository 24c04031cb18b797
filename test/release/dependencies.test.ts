import fs from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { contents, expectRefusal, folderWith, put, readJson, ROOT, run, succeed } from "./support";

const SET_UP = [process.execPath, join(ROOT, "scripts/dependencies.js")];

/** A project whose lock names a version of one package, from a tarball beside it. */
async function lock(project, version) {
  const dice = folderWith({ "package.json": JSON.stringify({ name: "dice", version }) });
  await succeed(dice, ["npm", "pack", "--pack-destination", project]);
  put(project, { "package.json": JSON.stringify({ devDependencies: { dice: `file:dice-${version}.tgz` } }) });
  await succeed(project, ["npm", "install", "--package-lock-only", "--offline"]);
  return project;
}

test("dependencies are installed when missing or stale, and only then", async () => {
  const project = await lock(folderWith(), "1.0.0");
  await succeed(project, SET_UP, { NODE_ENV: "production" });
  expect(readJson(project, "node_modules/dice/package.json").version).toBe("1.0.0");
  expect(await succeed(project, SET_UP)).toBe("");

  const newer = await lock(folderWith(), "2.0.0");
  fs.cpSync(newer, project, { recursive: true });
  await succeed(project, SET_UP);
  expect(readJson(project, "node_modules/dice/package.json").version).toBe("2.0.0");
});

test("a linked node_modules is never written to", async () => {
  const [project, shared] = [await lock(folderWith(), "1.0.0"), folderWith({ "other/index.js": "" })];
  fs.symlinkSync(shared, join(project, "node_modules"), "junction");
  expect((await run(project, SET_UP)).stderr).toContain("it is a link");
  expect(Object.keys(contents(shared))).toEqual(["other/index.js"]);
});

test("a failed install fails the command", async () => {
  const project = await lock(folderWith(), "1.0.0");
  put(project, { "package.json": "{" });
  expectRefusal(await run(project, SET_UP), "could not be installed");
});
