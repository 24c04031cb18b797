import { existsSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { SYSTEM_ID } from "./system-folder.js";

export const WHERE_TO_LOOK = `The user data folder holds Config, Data and Logs. Foundry makes it when it first starts, and shows it
as User Data Path in its application configuration. It is usually:
  Windows  %LOCALAPPDATA%\\FoundryVTT
  macOS    ~/Library/Application Support/FoundryVTT
  Linux    ~/.local/share/FoundryVTT`;

/** @type {(path: string) => boolean} */
const isFolder = (path) => existsSync(path) && statSync(path).isDirectory();

/** @type {(path: string) => boolean} */
const isDataFolder = (path) =>
  basename(path) === "Data" || (isFolder(join(path, "systems")) && isFolder(join(path, "worlds")));

/** @type {(path: string) => boolean} */
const isSystemsFolder = (path) => basename(path) === "systems" && isDataFolder(dirname(path));

/**
 * Where the system belongs, given the user data folder or a folder on the way down from it.
 * @param {string} given
 * @returns {string}
 */
export function installFolder(given) {
  // A path with spaces needs quotes, and a shell does not expand a quoted ~.
  const folder = resolve(given.replace(/^~(?=$|[\\/])/, homedir));
  /** @param {string} what */
  const refusal = (what) => new Error(`${folder} ${what}. Nothing was installed.\n\n${WHERE_TO_LOOK}`);
  if (basename(folder) === SYSTEM_ID && isSystemsFolder(dirname(folder)) && isFolder(dirname(folder))) {
    return folder;
  }
  if (!existsSync(folder)) throw refusal("does not exist");
  if (!isFolder(folder)) throw refusal("is a file, not a folder");
  if (isFolder(join(folder, "Data"))) return join(folder, "Data", "systems", SYSTEM_ID);
  if (isDataFolder(folder)) return join(folder, "systems", SYSTEM_ID);
  if (isSystemsFolder(folder)) return join(folder, SYSTEM_ID);
  throw refusal("is not a Foundry user data folder: it has no Data folder");
}
