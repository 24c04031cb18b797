import { describe, onTestFinished, test } from "vitest";
import { currentRun } from "../foundry/server.ts";
import { createFight, type FightOptions } from "./fight.ts";
import { LISTED } from "./listed.ts";
import { createTable, shutDown, type Table } from "./table.ts";
import type { Generation, TableOptions } from "./types.ts";

export type { Seat } from "./seat.ts";
export type { Table } from "./table.ts";
export type { Faults, Generation, TableOptions, UserName } from "./types.ts";

// The browser lasts as long as the worker, which Vitest ends with this signal.
process.once("SIGTERM", () => void shutDown().finally(() => process.exit()));

const run = currentRun();

export const GENERATIONS: Generation[] = run ? [run.generation] : [13, 14];

export function eachGeneration(define: (generation: Generation) => void) {
  for (const generation of GENERATIONS) describe(`v${generation}`, () => define(generation));
}

/** A test that needs something only the test host has. */
export const hostTest = test.skipIf(run);

export async function openTable(options: TableOptions = {}): Promise<Table> {
  const table = await createTable({ listed: options.systemDir ? undefined : LISTED, ...options });
  if (!options.keep) onTestFinished(() => table.close(), 60_000);
  return table;
}

export const openFight = (options: FightOptions) => createFight(options, openTable);
