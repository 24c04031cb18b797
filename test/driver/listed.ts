import { readFileSync } from "node:fs";

const page = readFileSync(new URL("../../docs/foundry-api.md", import.meta.url), "utf8");

/** The APIs that have been audited: the names that the page's bullets begin with. */
export const LISTED = [...page.matchAll(/^- (`.+?`): /gm)].flatMap(([, names]) =>
  names!.replaceAll("`", "").split(", "),
);
