import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { compilePack, extractPack } from "@foundryvtt/foundryvtt-cli";
import type { PackDocument } from "../../packs/documents";
import type { Pack } from "./manifest";
import { filesUnder, json, readJson, write } from "./files";

/** LevelDB makes these again when it opens, and its log holds the time of the build. */
const LEFTOVERS = /[\\/](LOCK|LOG|LOG\.old)$/;

/** Compiles a pack, and reads it back to see that the CLI kept everything. */
export async function writePack(outDir: string, pack: Pack, records: PackDocument[]): Promise<void> {
  const work = await mkdtemp(join(tmpdir(), "forge-rpg-pack-"));
  const [source, compiled, extracted] = [
    join(work, "source"),
    join(work, "compiled"),
    join(work, "extracted"),
  ];
  try {
    await Promise.all(records.map((record, index) => write(join(source, `${index}.json`), json(record))));
    await compilePack(source, compiled);
    const destination = join(outDir, pack.path ?? `packs/${pack.name}`);
    await cp(compiled, destination, { recursive: true, filter: (path) => !LEFTOVERS.test(path) });
    await extractPack(compiled, extracted);
    const readBack = readDocuments(extracted);
    for (const [key, written] of readDocuments(source)) {
      if (!isDeepStrictEqual(readBack.get(key), written)) {
        throw new Error(`Pack ${pack.name}: "${written.name}" did not read back as it was written.`);
      }
    }
  } finally {
    await rm(work, { recursive: true, force: true });
  }
}

function readDocuments(folder: string): Map<unknown, PackDocument> {
  const documents = filesUnder(folder).map(readJson<PackDocument>);
  return new Map(documents.map((document) => [document._key, document]));
}
