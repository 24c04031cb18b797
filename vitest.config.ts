import { defineConfig } from "vitest/config";

const project = (name: string, options = {}) => ({
  test: { name, include: [`test/${name}/**/*.test.ts`], ...options },
});

const inChromium = {
  globalSetup: "test/driver/global-setup.ts",
  testTimeout: 120_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 10_000 } },
};

export default defineConfig({
  test: {
    projects: [
      project("rules"),
      project("host", inChromium),
      project("foundry", inChromium),
      // Without isolation, a worker keeps its browser and pages from one file to the next.
      project("browser", { ...inChromium, isolate: false }),
      project("release", inChromium),
    ],
  },
});
