import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    projects: [{ test: { name: "rules", include: ["test/rules/**/*.test.ts"] } }],
  },
});
