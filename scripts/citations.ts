// Checks the citations of docs/foundry-api.md: npm run citations -- <a folder for each cited system>
import { readFileSync } from "node:fs";
import { readSystem } from "./citations/folders";
import { checkCitations } from "./citations/match";

const PAGE = "docs/foundry-api.md";

try {
  const systems = process.argv.slice(2).flatMap((folder) => {
    const system = readSystem(folder);
    if (!system) console.log(`Skipped ${folder}, which holds none of the cited systems.`);
    return system ?? [];
  });
  if (!systems.length) throw new Error("Name the folder of a checkout or bare mirror of each cited system.");
  const { problems, shown, unchecked } = checkCitations(
    readFileSync(PAGE, "utf8"),
    new Map(systems.map(({ name, files }) => [name, files])),
  );
  console.log(`Read ${systems.map(({ name, version }) => `${name} ${version}`).join(", ")}.`);
  for (const { line, text } of problems) console.log(`${PAGE}:${line}: ${text}`);
  console.log(`Cited without a file, so not checked: ${unchecked.join(", ") || "none"}.`);
  console.log(`Found: ${shown.length}. Not checked: ${unchecked.length}. Problems: ${problems.length}.`);
  process.exitCode = problems.length ? 1 : 0;
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 2;
}
