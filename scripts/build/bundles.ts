import { dirname, relative, resolve } from "node:path";
import { build, type BuildEnvironmentOptions } from "vite";

async function bundle(outDir: string, options: BuildEnvironmentOptions): Promise<void> {
  await build({
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    base: "./",
    build: { outDir, emptyOutDir: false, reportCompressedSize: false, target: "es2023", ...options },
  });
}

/** Library mode leaves `import()` relative and adds no preload helper, so a route prefix does no harm. */
export function bundleSystem(outDir: string): Promise<void> {
  return bundle(outDir, {
    lib: { entry: "src/main.ts", formats: ["es"] },
    sourcemap: true,
    rolldownOptions: {
      // Keeps the start-up code in one file, where it compresses best.
      preserveEntrySignatures: "allow-extension",
      output: {
        entryFileNames: "forge-rpg.mjs",
        chunkFileNames: "chunks/[name]-[hash].mjs",
        minify: true,
        comments: { legal: true, annotation: false, jsdoc: false },
        // Foundry stores the names of Roll and sheet classes.
        keepNames: true,
        sourcemapPathTransform: (source, map) => relative(".", resolve(dirname(map), source)),
      },
    },
  });
}

export function bundleStyles(outDir: string): Promise<void> {
  return bundle(outDir, {
    // Browsers that Foundry supports have nesting and `light-dark()`, which must not be rewritten.
    cssTarget: "esnext",
    cssMinify: false,
    rolldownOptions: { input: "styles/index.css", output: { assetFileNames: "forge-rpg.css" } },
  });
}

export function bundleRules(outDir: string): Promise<void> {
  return bundle(outDir, {
    lib: { entry: "src/rules/index.ts", formats: ["es"] },
    minify: false,
    rolldownOptions: { output: { entryFileNames: "rules.mjs", codeSplitting: false } },
  });
}
