import { existsSync, readdirSync, readFileSync } from "node:fs";
import { cp } from "node:fs/promises";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { packSource } from "../packs";
import { bundleRules, bundleStyles, bundleSystem } from "./build/bundles";
import { filesUnder, writeJson } from "./build/files";
import { writeIcons } from "./build/icons";
import { packRecords } from "./build/pack-records";
import { writePack } from "./build/packs";
import { runCommand } from "./command";
import { withFragments } from "./fragments";
import { readManifest, SYSTEM_ID } from "./manifest";
import { replaceFolder } from "./replace-folder";

const COPIED = ["templates", "LICENSE", "README.md"];
const NAMING_ICONS = ["src", "packs", "templates", "styles"];

async function buildSystem(outDir: string): Promise<void> {
  const manifest = withFragments(readManifest("."), "manifest");
  await writeJson(join(outDir, "system.json"), manifest);
  await writeJson(join(outDir, "lang/en.json"), withFragments({}, "lang"));
  for (const path of COPIED.filter(existsSync)) await cp(path, join(outDir, path), { recursive: true });

  const texts: [string, string][] = [["system.json", JSON.stringify(manifest)]];
  for (const pack of manifest.packs) {
    const records = packRecords(await packSource(pack.name), pack, manifest);
    await writePack(outDir, pack, records);
    texts.push([`Pack ${pack.name}`, JSON.stringify(records)]);
  }
  for (const file of NAMING_ICONS.flatMap(filesUnder)) texts.push([file, readFileSync(file, "utf8")]);
  await writeIcons(outDir, texts);

  if (existsSync("src/main.ts")) await bundleSystem(outDir);
  if (existsSync("styles/index.css")) await bundleStyles(outDir);
  if (existsSync("src/rules/index.ts")) await bundleRules(outDir);
}

/** The build replaces its output folder whole, so that folder must hold nothing else. */
function checkDisposable(folder: string): void {
  if (folder === resolve("dist") || !existsSync(folder)) return;
  const names = readdirSync(folder);
  if (names.length > 0 && !names.includes(`${SYSTEM_ID}.mjs`)) {
    throw new Error(
      `${folder} holds files that are not a build of ${SYSTEM_ID}. Name a new or empty folder.`,
    );
  }
}

await runCommand(async () => {
  const { values, positionals } = parseArgs({
    options: { quick: { type: "boolean" } },
    allowPositionals: true,
  });
  const target = resolve(positionals[0] ?? "dist");
  checkDisposable(target);
  await replaceFolder(target, async (outDir) => {
    await buildSystem(outDir);
    if (values.quick || !existsSync("src/rules/index.ts")) return;
    // Loading TypeScript is itself slow.
    const { writeDeclarations } = await import("./build/declarations");
    await writeDeclarations(outDir);
  });
  console.log(`Built ${target}`);
});
