import { readdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const folder = (name: string) => [`test/${name}/**/*.test.ts`];
const behavior = (...names: string[]) => names.map((name) => `test/behavior/${name}.test.ts`);

const behaviorThatCalls = (pattern: RegExp) =>
  readdirSync("test/behavior", { recursive: true, encoding: "utf8" })
    .map((name) => `test/behavior/${name.replaceAll("\\", "/")}`)
    .filter((path) => path.endsWith(".test.ts") && pattern.test(readFileSync(path, "utf8")));

/** The main attack of each game, by real clicks: on v13 in `npm test`, and on v14 in `npm run test:full`. */
const JOURNEYS = behavior("iconoclast/duel", "chaos/duel");

/** Where the generations differ: effects, roll modes and deleted keys. `npm test` plays these on both. */
const GENERATION_DEPENDENT = behavior(
  "scenarios/sheets",
  "scenarios/privacy",
  "chaos/sheets",
  "import/table",
);

/** Played by real clicks on both generations in `npm run test:full`: drags, editors, real workers and whole journeys. */
const CLICKED = behavior("journey", "platform", "scenarios/drops", "scenarios/fields", "forecast/workers");

/** The files that check accessibility. `npm run test:full` plays them on v13 by real clicks, in place of Node. */
const ACCESSIBLE = behaviorThatCalls(/expectAccessible/).filter((path) => !CLICKED.includes(path));

/** Each is long, or opens a world many times, so only `npm run test:full` plays them, on both generations. */
const EXHAUSTIVE = behavior(
  ...[
    "stored/cut-short",
    "stored/play",
    "storm/play",
    "storm/trade",
    "adventures/two-players",
    "adventures/set-up",
    "adventures/dungeon",
    "adventures/places",
    "adventures/earlier",
  ],
  ...["forecast/window", "forecast/cards", "scenarios/cards", "scenarios/bookkeeping", "scenarios/wording"],
  ...["guarantees/restoring", "guarantees/record", "chaos/guarantees", "goods/undo", "goods/offers"],
  ...["scenarios/fields", "self-check", "abilities/packs"],
  ...["stored/stored", "stored/migration", "abilities/triggers", "scenarios/foes", "chaos/rounds"],
  ...["actions/each-round", "goods/loot", "guarantees/undo", "guarantees/rounds", "guarantees/bounds"],
  ...["iconoclast/beats", "iconoclast/clicks", "adventures/balance", "adventures/encounters"],
  ...["scenarios/ability-editor", "party-members", "actions/time", "actions/two-tabs", "goods/chests"],
  ...["adventures/treasure", "actions/dungeon-checks", "goods/stash", "forecast/choices", "scenes"],
  ...["actions/maximums", "actions/riders", "actions/counts", "goods/unidentified", "scenarios/pop-ups"],
  ...["creation/advancement", "guarantees/revisions", "chaos/skills"],
);

const OTHERS_ON_V13 = behaviorThatCalls(/eachGeneration|eachGame/).filter(
  (path) => ![...GENERATION_DEPENDENT, ...CLICKED, ...ACCESSIBLE, ...JOURNEYS].includes(path),
);

/** A real server has only the browser. `CLICK_ALL=1` does the same on the test host. */
const clickAll = Boolean(process.env.FOUNDRY_RUN ?? process.env.CLICK_ALL);

/** Each client's code starts cold and lasts for one test, so V8 should optimize later and collect garbage less often. */
const SHORT_LIVED_CONTEXTS = [
  "--min-semi-space-size=64",
  "--max-semi-space-size=64",
  // Later versions of Node refuse the first of these.
  ...(process.version.startsWith("v20.") ? ["--interrupt-budget=1500000", "--no-flush-bytecode"] : []),
];

/** A project whose tests open tables. test/driver/index.ts reads `table`. */
const project = (name: string, include: string[], backend: "node" | "chromium", generations = [13, 14]) => ({
  test: {
    name,
    include,
    provide: { table: { backend, generations } },
    globalSetup: backend === "chromium" ? "test/driver/global-setup.ts" : [],
    // Without isolation, a worker keeps its compiled scripts, browser and pages from one file to the next.
    isolate: ["host", "release"].includes(name),
    execArgv: backend === "node" ? SHORT_LIVED_CONTEXTS : [],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 10_000 } },
  },
});

export default defineConfig({
  test: {
    // Vitest would leave one core free, which on two is half of them.
    maxWorkers: Math.min(availableParallelism(), 8),
    projects: [
      // npm test
      { test: { name: "rules", include: folder("rules"), isolate: false, testTimeout: 60_000 } },
      project("behavior", [...folder("behavior"), ...EXHAUSTIVE.map((path) => `!${path}`)], "node", [14]),
      project("behavior-v13", GENERATION_DEPENDENT, "node", [13]),
      project("journeys", JOURNEYS, "chromium", [13]),
      // npm run test:full
      project("others-v13", OTHERS_ON_V13, "node", [13]),
      project("others-v14", EXHAUSTIVE, "node", [14]),
      project("journeys-v14", JOURNEYS, "chromium", [14]),
      project("browser", [...folder("browser"), ...(clickAll ? folder("behavior") : CLICKED)], "chromium"),
      project("accessible-v13", ACCESSIBLE, "chromium", [13]),
      project("host", folder("host"), "node"),
      project("foundry", folder("foundry"), "chromium"),
      project("release", folder("release"), "node"),
    ],
  },
});
