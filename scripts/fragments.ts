import { existsSync, readdirSync, readFileSync } from "node:fs";

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

function merge(base: unknown, added: unknown): unknown {
  if (Array.isArray(base) && Array.isArray(added)) return [...base, ...added];
  if (!isObject(base) || !isObject(added)) return added;
  const merged = Object.entries(added).map(([key, value]) => [key, merge(base[key], value)]);
  return { ...base, ...Object.fromEntries(merged) };
}

/** Deep-merges every JSON file in a folder into `base`, and joins arrays. */
export function withFragments<T>(base: T, folder: string): T {
  const files = existsSync(folder) ? readdirSync(folder).filter((file) => file.endsWith(".json")) : [];
  const fragments = files.sort().map((file) => JSON.parse(readFileSync(`${folder}/${file}`, "utf8")));
  return fragments.reduce(merge, base);
}
