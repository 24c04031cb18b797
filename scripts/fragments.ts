import { existsSync, readdirSync } from "node:fs";
import { readJson } from "./build/files";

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
  const fragments = files.sort().map((file) => readJson<T>(`${folder}/${file}`));
  // Fragments have the shape of what they are merged into.
  return fragments.reduce<unknown>(merge, base) as T;
}
