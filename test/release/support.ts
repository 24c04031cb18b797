import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect } from "vitest";
import { filesUnder } from "../../scripts/build/files";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const DIST = join(ROOT, "dist");

const scratch = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "forge-rpg-release-")));
afterAll(() => fs.rmSync(scratch, { recursive: true, force: true }));

/** Writes files by relative path. A path that ends in a slash is an empty folder. */
export function put(folder, files) {
  for (const [name, content] of Object.entries<string | Uint8Array>(files)) {
    const path = join(folder, name);
    fs.mkdirSync(name.endsWith("/") ? path : dirname(path), { recursive: true });
    if (!name.endsWith("/")) fs.writeFileSync(path, content);
  }
  return folder;
}

/** A new folder, with a space and an accent in its name, as people's folders have. */
export const folderWith = (files = {}) => put(fs.mkdtempSync(join(scratch, "Zoë's folder ")), files);

export const userData = (files = {}) =>
  folderWith({ "Config/options.json": "{}", "Data/systems/": "", "Data/worlds/": "", ...files });

export const systemIn = (data) => join(data, "Data/systems/forge-rpg");

export const readJson = (...path) => JSON.parse(fs.readFileSync(join(...path), "utf8"));

/** The hash of each file under a folder, by its relative path. */
export function contents(folder) {
  return Object.fromEntries(
    filesUnder(folder).map((file) => [
      relative(folder, file).replaceAll(sep, "/"),
      createHash("sha1").update(fs.readFileSync(file)).digest("hex"),
    ]),
  );
}

export function run(cwd, [command, ...args], env = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !/^(VITEST|NODE_ENV$|GIT_)/.test(name));
  const options = { cwd, env: { ...Object.fromEntries(inherited), ...env }, maxBuffer: 2 ** 26 };
  return new Promise<{ status; stdout; stderr }>((resolve) => {
    execFile(command, args, options, (error, stdout, stderr) =>
      resolve({ status: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    );
  });
}

export async function succeed(cwd, command, env = {}) {
  const { status, stdout, stderr } = await run(cwd, command, env);
  expect(status, `${command.join(" ")}\n${stdout}\n${stderr}`).toBe(0);
  return stdout;
}

/** Expects a failure that explains itself without a stack trace. */
export function expectRefusal({ status, stderr }, message) {
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(status).toBe(1);
}

export function copyFromRoot(folder, paths) {
  for (const path of paths) fs.cpSync(join(ROOT, path), join(folder, path), { recursive: true });
  return folder;
}

export function shareDependencies(folder) {
  fs.symlinkSync(fs.realpathSync(join(ROOT, "node_modules")), join(folder, "node_modules"), "junction");
  return folder;
}

const GENERATED = [".cache", ".git", "dist", "node_modules", "release"];

/** A copy of the sources, so that no test rebuilds the dist/ that others are reading. */
export function checkout() {
  const sources = fs.readdirSync(ROOT).filter((name) => !GENERATED.includes(name));
  // npm does not decode the path of a git URL, so this folder has a plain name.
  return copyFromRoot(fs.mkdtempSync(join(scratch, "checkout-")), sources);
}

export async function repository() {
  const folder = checkout();
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];
  await succeed(folder, ["git", "init", "-q"]);
  await succeed(folder, ["git", "add", "-A"]);
  await succeed(folder, ["git", ...author, "commit", "-q", "-m", "Test"]);
  return folder;
}

/** What the npm package holds, without the time that packing takes. */
export const builtPackage = () => copyFromRoot(folderWith(), ["package.json", "dist", "scripts/install"]);
