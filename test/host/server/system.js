import { ClassicLevel } from "classic-level";
import { cp, mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CATALOG } from "../shared/catalog.js";

const readJson = async (path) => JSON.parse(await readFile(path, "utf8"));

function assemble(rows, kind, sublevel, key) {
  const data = rows.get(`!${sublevel}!${key}`);
  if (!data) throw new Error(`The pack has no entry !${sublevel}!${key}`);
  for (const child of CATALOG[kind].embeds) {
    const { collection } = CATALOG[child];
    data[collection] = (data[collection] ?? []).map((id) =>
      assemble(rows, child, `${sublevel}.${collection}`, `${key}.${id}`),
    );
  }
  return data;
}

/** Opening a LevelDB writes to it, so this reads a copy. */
async function readPack(folder, kind) {
  const copy = await mkdtemp(join(tmpdir(), "host-pack-"));
  try {
    await cp(folder, copy, { recursive: true });
    const database = new ClassicLevel(copy, { valueEncoding: "json", createIfMissing: false });
    const rows = new Map(await database.iterator().all());
    await database.close();
    const all = (name) => {
      const prefix = `!${CATALOG[name].collection}!`;
      const ids = [...rows.keys()]
        .filter((key) => key.startsWith(prefix))
        .map((key) => key.slice(prefix.length));
      return ids.map((id) => assemble(rows, name, CATALOG[name].collection, id));
    };
    return { documents: all(kind), folders: all("Folder") };
  } finally {
    await rm(copy, { recursive: true, force: true });
  }
}

async function wordsIn(folder) {
  const modules = (await readdir(folder, { recursive: true })).filter((name) => name.endsWith(".mjs"));
  const code = await Promise.all(modules.map((name) => readFile(join(folder, name), "utf8")));
  return [...new Set(code.join("\n").match(/\w+/g))];
}

export async function loadSystem(folder) {
  const manifest = await readJson(join(folder, "system.json")).catch((cause) => {
    throw new Error(`No system in ${folder}. Has it been built (npm run build)?`, { cause });
  });
  for (const key of ["id", "title", "description", "version"]) {
    if (!manifest[key]) throw new Error(`system.json lacks "${key}"`);
  }
  const english = (manifest.languages ?? []).filter(({ lang }) => lang === "en");
  const translations = await Promise.all(english.map(({ path }) => readJson(join(folder, path))));
  const packs = await Promise.all(
    (manifest.packs ?? []).map(async (metadata) => ({
      metadata: {
        ...metadata,
        id: `${manifest.id}.${metadata.name}`,
        packageType: "system",
        packageName: manifest.id,
      },
      ...(await readPack(join(folder, metadata.path ?? `packs/${metadata.name}`), metadata.type)),
    })),
  );
  return { folder, manifest, translations, packs, words: await wordsIn(folder) };
}
