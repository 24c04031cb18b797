import { describe, expect, inject, onTestFinished, test } from "vitest";
import type { Locator } from "playwright-core";
import { currentRun } from "../foundry/server.ts";
import { createFight, type FightOptions } from "./fight.ts";
import { LISTED } from "./listed.ts";
import type { Seat } from "./seat.ts";
import { createTable, shutDown, type Table } from "./table.ts";
import type { Generation, TableOptions } from "./types.ts";

export type { Seat } from "./seat.ts";
export type { Table } from "./table.ts";
export type { Faults, Generation, TableOptions, UserName } from "./types.ts";

// The browser lasts as long as the worker, which Vitest ends with this signal.
process.once("SIGTERM", () => void shutDown().finally(() => process.exit()));

const run = currentRun();

/** The project's choices, from vitest.config.ts. Read on use, because plain scripts import this module too. */
const project = () => inject("table");

export function eachGeneration(define: (generation: Generation) => void) {
  const generations: Generation[] = run ? [run.generation] : project().generations;
  for (const generation of generations) describe(`v${generation}`, () => define(generation));
}

/** A test that needs something only the test host has. */
export const hostTest = test.skipIf(run);

export async function openTable(options: TableOptions = {}): Promise<Table> {
  const table = await createTable({
    backend: project().backend,
    listed: options.systemDir ? undefined : LISTED,
    ...options,
  });
  if (!options.keep) onTestFinished(() => table.close(), 60_000);
  return table;
}

/**
 * Fails on any serious finding of axe-core. That takes layout, so it checks nothing in Node, and vitest.config.ts has
 * every file that calls it played in Chromium too.
 */
export async function expectAccessible(seat: Seat, within: Locator) {
  if (seat.table.inBrowser) expect(await seat.axe(within)).toEqual([]);
}

export const openFight = (options: FightOptions) => createFight(options, openTable);
