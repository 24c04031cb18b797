import { existsSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import ts from "typescript";
import { write } from "./files";

const ROOT = "src/rules";

/** Writes the types of `forge-rpg/rules`. Checking them is the job of `npm run typecheck`. */
export async function writeDeclarations(outDir: string): Promise<void> {
  const { config } = ts.readConfigFile("tsconfig.rules.json", ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, ".");
  const program = ts.createProgram([`${ROOT}/index.ts`], {
    ...options,
    noEmit: false,
    incremental: false,
    declaration: true,
    emitDeclarationOnly: true,
  });
  const declarations = new Map<string, string>();
  const { diagnostics } = program.emit(undefined, (file, text) => declarations.set(file, text));
  if (diagnostics.length > 0) {
    throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options)));
  }
  for (const [file, text] of declarations) {
    await write(join(outDir, "types", relative(ROOT, file)), withExtensions(text, dirname(file)));
  }
  await write(join(outDir, "rules.d.mts"), 'export * from "./types/index.js";\n');
}

/** Under Node's module resolution, an import must name its file in full. */
function withExtensions(declaration: string, folder: string): string {
  return declaration.replace(/(?<=from "|import\(")\.[^"]*/g, (path) => {
    const stem = path.replace(/\.[jt]s$/, "");
    return existsSync(join(folder, `${stem}.ts`)) ? `${stem}.js` : `${stem}/index.js`;
  });
}
