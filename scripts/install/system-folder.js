import { existsSync, lstatSync, readdirSync, readFileSync, statSync } from "node:fs";
import { mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";

export const SYSTEM_ID = "forge-rpg";

/**
 * Refuses to give up a folder that holds anything but a build of this system, whole or damaged.
 * @param {string} folder
 * @returns {void}
 */
export function checkReplaceable(folder) {
  if (!existsSync(folder)) return;
  /** @param {string} what */
  const refusal = (what) => new Error(`${folder} ${what}, so it was left alone.`);
  if (!statSync(folder).isDirectory()) throw refusal("is a file");
  const names = readdirSync(folder);
  if (names.includes(".git") || names.includes("package.json")) throw refusal("holds a source checkout");
  if (names.length === 0 || names.includes(`${SYSTEM_ID}.mjs`)) return;
  const manifest = names.includes("system.json") ? readFileSync(join(folder, "system.json"), "utf8") : "";
  if (!new RegExp(`"id":\\s*"${SYSTEM_ID}"`).test(manifest)) {
    throw refusal(`holds files that are not a build of ${SYSTEM_ID}`);
  }
}

/**
 * Fills a new folder beside `target` and then swaps the two, so that a failure leaves the old one whole.
 * @param {string} target
 * @param {(folder: string) => Promise<void>} fill
 * @returns {Promise<void>}
 */
export async function replaceFolder(target, fill) {
  await mkdir(dirname(target), { recursive: true });
  const staging = await mkdtemp(join(dirname(target), `.${basename(target)}-`));
  const [fresh, old] = [join(staging, "new"), join(staging, "old")];
  const discardStaging = () => rm(staging, { recursive: true, force: true });
  try {
    await mkdir(fresh);
    await fill(fresh);
    if (exists(target)) await rename(target, old);
    await rename(fresh, target);
  } catch (error) {
    // If this rename fails too, the old folder stays in staging, and the error names its place.
    if (exists(old)) await rename(old, target);
    await discardStaging();
    throw error;
  }
  await discardStaging();
}

/**
 * Unlike `existsSync`, this sees a link that leads nowhere.
 * @param {string} path
 * @returns {boolean}
 */
function exists(path) {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}
