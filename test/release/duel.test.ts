import { join } from "node:path";
import { expect, test } from "vitest";
import {
  builtPackage,
  checkout,
  folderWith,
  readJson,
  ROOT,
  shareDependencies,
  succeed,
  systemIn,
  userData,
} from "./support";

test("the installed folder passes the main browser test", { timeout: 600_000 }, async () => {
  const data = userData();
  const installer = join(builtPackage(), "scripts/install/cli.js");
  await succeed(data, [process.execPath, installer, "install", data]);

  // This checkout has no dist/, so only the installed folder can pass.
  const tests = shareDependencies(checkout());
  const report = join(folderWith(), "report.json");
  const vitest = [
    process.execPath,
    join(ROOT, "node_modules/vitest/vitest.mjs"),
    "run",
    "--project=journeys*",
  ];
  const reporters = ["--reporter=default", "--reporter=json", `--outputFile=${report}`];
  await succeed(tests, [...vitest, ...reporters, "test/behavior/iconoclast/duel.test.ts"], {
    SYSTEM_DIR: systemIn(data),
  });
  expect(readJson(report).numPassedTests).toBeGreaterThanOrEqual(2);
});
