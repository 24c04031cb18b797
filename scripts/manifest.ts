import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const SYSTEM_ID = "forge-rpg";

export interface Pack {
  name: string;
  type: string;
  path?: string;
}

/** The part of system.json that the scripts read. */
export interface Manifest {
  id: string;
  version: string;
  compatibility: { minimum: string };
  documentTypes: Record<string, Record<string, unknown>>;
  packs: Pack[];
}

export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, "system.json"), "utf8"));
}

export function hasManifest(folder: string): boolean {
  return existsSync(join(folder, "system.json"));
}
