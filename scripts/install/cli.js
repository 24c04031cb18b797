#!/usr/bin/env node
// This folder is JavaScript, typed in JSDoc, because it ships as it is and runs with nothing installed.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { cp } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { runCommand } from "./command.js";
import { checkReplaceable, replaceFolder, SYSTEM_ID } from "./system-folder.js";
import { installFolder, WHERE_TO_LOOK } from "./user-data.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));

const USAGE = `Usage: ${SYSTEM_ID} install <Foundry user data folder>`;
const HELP = `${USAGE}

Installs the game system as Data/systems/${SYSTEM_ID}. It replaces that folder whole, and touches
nothing else. Stop Foundry first.

${WHERE_TO_LOOK}

Options:
  -h, --help     Show this help
  -v, --version  Show the version`;

/** A package comes built. A checkout is built now, so that what is installed is never stale. */
function buildCheckout() {
  if (!existsSync(join(ROOT, "scripts/build.ts"))) return;
  const { status } = spawnSync("npm run -s build", { cwd: ROOT, shell: true, stdio: "inherit" });
  if (status !== 0) throw new Error("The build failed. Nothing was installed.");
}

/**
 * @param {string} given
 * @returns {Promise<void>}
 */
async function install(given) {
  const target = installFolder(given);
  checkReplaceable(target);
  buildCheckout();
  await replaceFolder(target, (folder) => cp(join(ROOT, "dist"), folder, { recursive: true })).catch(
    (/** @type {Error} */ cause) => {
      const advice = "Stop Foundry, and check that the folder is writable and that the disk has room.";
      throw new Error(`Could not install to ${target}: ${cause.message}\n${advice}`, { cause });
    },
  );
  console.log(`Installed ${SYSTEM_ID} ${version} in ${target}\nStart Foundry, and choose it for a world.`);
}

await runCommand(async () => {
  const { values, positionals } = parseArgs({
    options: { help: { type: "boolean", short: "h" }, version: { type: "boolean", short: "v" } },
    allowPositionals: true,
  });
  const [command, folder, ...extra] = positionals;
  if (values.help || command === "help") return console.log(HELP);
  if (values.version) return console.log(version);
  if (command === undefined) throw new Error(HELP);
  if (command !== "install") throw new Error(`There is no command "${command}".\n${USAGE}`);
  if (!folder) throw new Error(`Name the folder to install to.\n${USAGE}\n\n${WHERE_TO_LOOK}`);
  if (extra.length > 0) throw new Error(`Name one folder. Put a path with spaces in quotes.\n${USAGE}`);
  await install(folder);
});
