// What every client in Node loads. Each script is compiled once in a worker, and run once in each client.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Script } from "node:vm";
import postcss from "postcss";
import { bundle, bundleClient, HOST_FOLDER } from "../../host/server/assets.js";
import { loadSystem } from "../../host/server/system.js";

const require = createRequire(import.meta.url);
const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const read = (path: string) => readFileSync(path, "utf8");

function remembered<Value>(make: (key: string) => Value) {
  const made = new Map<string, Value>();
  return (key: string) => made.get(key) ?? made.set(key, make(key)).get(key)!;
}

/** Code that a test hands to `evaluate`. */
export const testScript = remembered((code) => new Script(code, { filename: "evaluate" }));

/** A Handlebars template, compiled with the options that the host passes. */
export const templateScript = remembered((source) => {
  const code = require("handlebars").precompile(source, { preventIndent: true });
  return new Script(`(${code})`, { filename: "template" });
});

/** The selectors of the rules that always hide an element. Those under a media or container query need layout. */
function hidingSelectors(css: string) {
  const selectors: string[] = [];
  postcss.parse(css).walkDecls("display", ({ value, parent: rule }: any) => {
    const isUnconditional = rule.parent.type === "root" || rule.parent.name === "layer";
    if (value === "none" && isUnconditional) selectors.push(...rule.selectors);
  });
  return selectors.filter((selector) => !selector.includes("::"));
}

export const loadAssets = remembered(async (systemDir) => {
  const [system, client, globals] = await Promise.all([
    loadSystem(systemDir),
    bundleClient(),
    bundle(here("inside/index.js")),
  ]);
  const { id, esmodules = [], styles = [] } = system.manifest;
  const modules = new Map<string, Script>();
  // The host watches each member that one of these names. The folder has more, in modules that are never loaded.
  const words = new Set<string>();
  for (const path of esmodules) {
    // The host tells the system's calls from its own by this file name.
    const filename = `/systems/${id}/${path}`;
    const code = await bundle(join(systemDir, path));
    modules.set(filename, new Script(code, { filename }));
    for (const word of code.replace(/^\s*\/\/#.*/gm, "").match(/\w+/g) ?? []) words.add(word);
  }
  const styleSheets = [
    ...["base.css", "interface.css"].map((name) => join(HOST_FOLDER, "public", name)),
    ...styles.map((style: any) => join(systemDir, style.src ?? style)),
  ];
  return {
    system: { ...system, words: system.words.filter((word: string) => words.has(word)) },
    modules,
    startUp: [
      new Script(read(require.resolve("handlebars/dist/handlebars.runtime.js")), { filename: "handlebars" }),
      new Script(globals, { filename: "globals" }),
      new Script(read(here("../in-page.js")), { filename: "in-page.js" }),
      new Script(client, { filename: "client.js" }),
    ],
    hidden: ["[hidden]", "dialog:not([open])", "[type=hidden]"]
      .concat(styleSheets.map(read).flatMap(hidingSelectors))
      .join(", "),
    /** What the host's server would answer to a request for a pack or a template, or null. */
    fetchText: remembered((address): string | null => {
      const path = address.replace(/^\//, "");
      const pack = system.packs.find(({ metadata }: any) => path === `packs/${metadata.id}.json`);
      if (pack) return JSON.stringify(pack.documents);
      const inSystem = path.startsWith(`systems/${id}/`) && path.slice(`systems/${id}/`.length);
      try {
        return read(inSystem ? join(systemDir, inSystem) : join(HOST_FOLDER, "public", path));
      } catch {
        return null;
      }
    }),
  };
});

export type Assets = Awaited<ReturnType<typeof loadAssets>>;
