import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { CITABLE, SYSTEMS, type Files } from "./match";

const isWanted = (path: string): boolean =>
  path === "system.json" || (CITABLE.test(path) && !path.includes("node_modules/"));

function readCheckout(folder: string): Files {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .filter(isWanted);
  return new Map(paths.map((path) => [path, readFileSync(join(folder, path), "utf8")]));
}

/** Reads HEAD with two calls of git, as one for each file would take many seconds. */
function readMirror(folder: string): Files {
  const git = (args: string[], input = ""): Buffer =>
    execFileSync("git", ["--git-dir", folder, ...args], { input, maxBuffer: Infinity });
  const paths = git(["ls-tree", "-rz", "--name-only", "HEAD"]).toString().split("\0").filter(isWanted);
  const output = git(["cat-file", "--batch"], paths.map((path) => `HEAD:${path}\n`).join(""));
  const files: Files = new Map();
  let offset = 0;
  for (const path of paths) {
    // Each file comes after a line that ends in its size, or in "missing" where a partial mirror lacks it.
    const start = output.indexOf("\n", offset) + 1;
    const size = Number(output.toString("utf8", offset, start).split(" ").at(-1));
    if (size >= 0) files.set(path, output.toString("utf8", start, start + size));
    offset = size >= 0 ? start + size + 1 : start;
  }
  return files;
}

/** Reads a checkout or a bare mirror, and tells from its manifest which system it is. Null if it is not a cited one. */
export function readSystem(folder: string): { name: string; version: string; files: Files } | null {
  const isCheckout = existsSync(join(folder, "system.json"));
  if (!isCheckout && !existsSync(join(folder, "HEAD")))
    throw new Error(`${folder} is neither a system's checkout nor a bare mirror.`);
  const files = isCheckout ? readCheckout(folder) : readMirror(folder);
  const { id, version } = JSON.parse(files.get("system.json") ?? "{}");
  const name = SYSTEMS[id];
  return name ? { name, version, files } : null;
}
