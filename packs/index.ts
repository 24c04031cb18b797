import type { PackDocument } from "./documents";

/** The documents of a pack in system.json: the default export of the file that has its name. */
export async function packSource(name: string): Promise<PackDocument[]> {
  const source: { default?: PackDocument[] } = await import(new URL(`${name}.ts`, import.meta.url).href);
  if (!Array.isArray(source.default) || source.default.length === 0) {
    throw new Error(`packs/${name}.ts must export an array of documents as its default, with at least one.`);
  }
  return source.default;
}
