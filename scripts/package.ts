import { readFileSync } from "node:fs";
import { relative, sep } from "node:path";
import { parseArgs } from "node:util";
import { zipSync } from "fflate";
import { filesUnder, json, readJson, write } from "./build/files";
import type { Manifest } from "./build/manifest";
import { runCommand } from "./install/command.js";
import { SYSTEM_ID } from "./install/system-folder.js";

const USAGE = `Usage: npm run package -- [--manifest <URL> --download <URL>] [--tag <tag>]

Writes release/${SYSTEM_ID}.zip and release/system.json.

  --manifest  The lasting address of the newest system.json, where Foundry looks for updates
  --download  The address of this version's zip
  --tag       A git tag, which must be "v" and the version`;

/** A fixed time makes the same files give the same zip. */
const MODIFIED = new Date(2000, 0, 1);

function checkUrls(urls: { manifest?: string; download?: string }): void {
  if ((urls.manifest === undefined) !== (urls.download === undefined)) {
    throw new Error("Give both --manifest and --download, or neither.");
  }
  for (const [option, url] of Object.entries(urls)) {
    if (!/^https?:\/\/\S+$/.test(url) || !URL.canParse(url)) {
      throw new Error(`--${option} must be an http or https URL, not "${url}".`);
    }
  }
}

function checkVersion(version: string, tag: string | undefined): void {
  const npmVersion = readJson<{ version: string }>("package.json").version;
  if (npmVersion !== version) {
    throw new Error(`system.json has version ${version}, but package.json has ${npmVersion}.`);
  }
  if (tag !== undefined && tag !== `v${version}`) {
    throw new Error(`The tag is ${tag}, but version ${version} needs the tag v${version}.`);
  }
}

await runCommand(async () => {
  const text = { type: "string" } as const;
  const { values } = parseArgs({
    options: { manifest: text, download: text, tag: text, help: { type: "boolean", short: "h" } },
  });
  const { help, tag, ...urls } = values;
  if (help) return console.log(USAGE);
  const built = readJson<Manifest>("dist/system.json");
  checkUrls(urls);
  checkVersion(built.version, tag);

  const manifest = Buffer.from(json({ ...built, ...urls }));
  const files = filesUnder("dist").map((file) => [
    relative("dist", file).replaceAll(sep, "/"),
    readFileSync(file),
  ]);
  const zip = zipSync(
    { ...Object.fromEntries(files), "system.json": manifest },
    { level: 9, mtime: MODIFIED },
  );
  await write(`release/${SYSTEM_ID}.zip`, zip);
  await write("release/system.json", manifest);
  console.log(`Wrote release/${SYSTEM_ID}.zip and release/system.json, version ${built.version}.`);
  if (!urls.manifest) console.log("Without --manifest and --download, it installs only by hand.");
});
