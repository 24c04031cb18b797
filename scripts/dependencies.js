// Plain JavaScript, because this runs before anything is installed.
import { execSync } from "node:child_process";
import { existsSync, lstatSync, readFileSync } from "node:fs";

/**
 * @param {string} lockFile
 * @returns {Record<string, { version?: string; optional?: boolean }>}
 */
function packagesIn(lockFile) {
  return existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, "utf8")).packages : {};
}

const installed = packagesIn("node_modules/.package-lock.json");
const isStale = Object.entries(packagesIn("package-lock.json")).some(
  ([path, { version, optional }]) => path !== "" && !optional && installed[path]?.version !== version,
);

if (isStale && lstatSync("node_modules", { throwIfNoEntry: false })?.isSymbolicLink()) {
  console.warn("node_modules is out of date, but it is a link. Run `npm ci` in the checkout that owns it.");
} else if (isStale) {
  console.log("Installing dependencies.");
  try {
    // The first flags undo those of an outer npm command, which reach us through the environment.
    // No dependency needs its install script, and our own would build a second time.
    execSync("npm ci --no-global --no-dry-run --include=dev --ignore-scripts --no-audit --no-fund", {
      stdio: "inherit",
    });
  } catch {
    console.error("The dependencies could not be installed. See npm's message above.");
    process.exitCode = 1;
  }
}
