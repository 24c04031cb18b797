// Compares the citations of docs/foundry-api.md with the cited systems' files. It finds names, and cannot judge meaning.

/** A system's files, by their paths from its root. */
export type Files = Map<string, string>;

/** What the page calls each system, by the id in its manifest. */
export const SYSTEMS: Record<string, string> = {
  dnd5e: "dnd5e",
  "draw-steel": "Draw Steel",
  crucible: "Crucible",
};

export const CITABLE = /\.(mjs|hbs|less|css)$/;

/** The folders that the page leaves out of a path. */
const ROOTS = ["module/", "src/module/", ""];

/** Classes with one instance. Their members have common names, so these count only when read from it. */
const INSTANCES: Record<string, string> = {
  ClientSettings: "settings",
  Localization: "i18n",
  Notifications: "notifications",
};

/** Base classes, which code that uses their members has no reason to name. */
const UNNAMED = /^(Document|(World)?Collection|.*DataModel|.*Application(V2)?|.*SheetV2)$/;

const withoutComments = (text: string): string => text.replace(/^\s*\/\*[^]*?\*\/|(^|\s)\/\/.*/gm, "");

const escaped = (text: string): string => text.replace(/[^\w]/g, "\\$&");

/** Whether a file's code, apart from its comments, uses an API. */
export function shows(path: string, text: string, api: string): boolean {
  const code = withoutComments(text);
  const has = (...chain: string[]): boolean =>
    new RegExp(`(?<![\\w$])${chain.map(escaped).join("\\??\\.")}(?![\\w$])`).test(code);
  const parts = api.split(/[.#]/);
  const [owner = "", member = ""] = parts.slice(-2);
  if (parts.length < 2) return has(api);
  if (INSTANCES[owner]) return has(INSTANCES[owner], member);
  if (owner.startsWith("<")) return has(member);
  // A namespace of `foundry` is often taken apart before it is used.
  if (parts[0] === "foundry") return has(owner) && has(member);
  if (/^(game|ui|canvas|CONFIG|CONST)$/.test(parts[0] ?? "")) return has(owner, member);
  // Another class may have a member of this name, so the file must speak of this one: "message" for ChatMessage.
  const noun = owner.replace(/(?<=.)(Document|Collection|V2|Log)$/, "").replace(/^.*(?=[A-Z])/, "");
  return has(member) && (UNNAMED.test(owner) || `${path} ${code}`.toLowerCase().includes(noun.toLowerCase()));
}

/** The files that a line cites, each with the system that was last named before it, and its other code terms. */
function read(line: string): { cited: { system: string; file: string }[]; terms: string[] } {
  const found: ReturnType<typeof read> = { cited: [], terms: [] };
  let system = "";
  for (const [word, code] of line.matchAll(
    new RegExp(`\`(.+?)\`|${Object.values(SYSTEMS).join("|")}`, "g"),
  )) {
    if (!code) system = word;
    else if (CITABLE.test(code)) found.cited.push({ system, file: code });
    else found.terms.push(code);
  }
  return found;
}

export interface Findings {
  problems: { line: number; text: string }[];
  /** The APIs that a cited file shows. */
  shown: string[];
  /** The APIs whose bullet cites no file, such as those that rest on the API's documentation. */
  unchecked: string[];
}

/** The files of each system that use an API most. */
function suggestions(api: string, systems: Map<string, Files>): string {
  const word = api.split(/[.#]/).at(-1) ?? "";
  const found = [...systems].flatMap(([system, files]) =>
    [...files]
      .filter(([path, text]) => path.endsWith(".mjs") && text.includes(word) && shows(path, text, api))
      .sort(([, a], [, b]) => b.split(word).length - a.split(word).length)
      .slice(0, 2)
      .map(([path]) => `${system} ${path.replace(/^(src\/)?module\//, "")}`),
  );
  return found.length ? `; try ${found.join(", ")}` : "";
}

/**
 * Every cited file must exist. In a bullet that cites files, each API that it begins with must be in one of them, and
 * each of them must show one of those APIs or another of the bullet's code terms.
 */
export function checkCitations(page: string, systems: Map<string, Files>): Findings {
  const findings: Findings = { problems: [], shown: [], unchecked: [] };
  for (const [index, line] of page.split("\n").entries()) {
    const report = (text: string): unknown => findings.problems.push({ line: index + 1, text });
    const apis = /^- (`.+?`): /.exec(line)?.[1]?.replaceAll("`", "").split(", ") ?? [];
    const { cited, terms } = read(line);
    if (!cited.length) {
      findings.unchecked.push(...apis);
      continue;
    }
    const opened = cited.flatMap(({ system, file }) => {
      const files = systems.get(system);
      const text = ROOTS.map((root) => files?.get(root + file)).find((one) => one !== undefined);
      if (!files) report(system ? `no folder was given for ${system}` : `no system is named before ${file}`);
      else if (text === undefined) report(`${system} has no ${file}`);
      else if (apis.length && !terms.some((term) => shows(file, text, term)))
        report(`${system} ${file} shows nothing that the bullet names`);
      return text === undefined ? [] : { file, text };
    });
    for (const api of apis) {
      if (opened.some(({ file, text }) => shows(file, text, api))) findings.shown.push(api);
      else report(`no cited file shows ${api}${suggestions(api, systems)}`);
    }
  }
  return findings;
}
