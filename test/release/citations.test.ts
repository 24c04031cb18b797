import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { readSystem } from "../../scripts/citations/folders.ts";
import { checkCitations, shows } from "../../scripts/citations/match.ts";

test.each([
  ["Localization#has", "game.i18n.has(key)", true],
  ["Localization#has", "game.i18n.format(names.has(key))", false],
  ["ChatMessage#isAuthor", "if (message.isAuthor) go();", true],
  ["ChatMessage#isAuthor", "if (macro.isAuthor) go();", false],
  ["Document#update", "/**\n * Calls update.\n */\ngo(); // update", false],
  ["Document#update", "actor.updateSource(data)", false],
  ["CONFIG.sounds.dice", "play(CONFIG.sounds?.dice)", true],
  ["CONFIG.sounds.dice", "play(CONFIG.sounds.lock, dice)", false],
  ["foundry.data.fields.ArrayField", "const { ArrayField } = foundry.data.fields;", true],
])("%s in %j: %s", (api, code, expected) => expect(shows("a.mjs", code, api)).toBe(expected));

test("each wrong citation is reported on its line", () => {
  const files = new Map([
    ["module/a.mjs", "fromUuid(id)"],
    ["module/b.mjs", "fromUuidSync(id)"],
  ]);
  const page = [
    "- `fromUuid`, `fromUuidSync`: dnd5e `a.mjs` and `b.mjs`.",
    "- `fromUuid`, `fromUuidSync`: dnd5e `a.mjs`.",
    "- `fromUuid`: dnd5e `a.mjs` and `b.mjs`; Crucible `a.mjs`.",
    "| A row | dnd5e `c.mjs` |",
    "- `ready`: API.",
  ];
  expect(checkCitations(page.join("\n"), new Map([["dnd5e", files]]))).toMatchObject({
    problems: [
      { line: 2, text: "no cited file shows fromUuidSync; try dnd5e b.mjs" },
      { line: 3, text: "dnd5e b.mjs shows nothing that the bullet names" },
      { line: 3, text: "no folder was given for Crucible" },
      { line: 4, text: "dnd5e has no c.mjs" },
    ],
    unchecked: ["ready"],
  });
});

test("a checkout and its bare mirror read alike", () => {
  const folder = mkdtempSync(join(tmpdir(), "citations-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "module"));
  writeFileSync(join(folder, "module/a.mjs"), "// é\ngo();\n");
  writeFileSync(join(folder, "system.json"), '{ "id": "draw-steel", "version": "1" }');
  const author = ["-c", "user.name=A", "-c", "user.email=a@example.com", "-c", "commit.gpgSign=false"];
  for (const args of [["init"], ["add", "."], [...author, "commit", "-m", "First"]])
    execFileSync("git", args, { cwd: folder, stdio: "ignore" });

  expect(readSystem(folder)?.name).toBe("Draw Steel");
  expect(readSystem(join(folder, ".git"))).toEqual(readSystem(folder));
  expect(() => readSystem(join(folder, "module"))).toThrow("neither");
});
