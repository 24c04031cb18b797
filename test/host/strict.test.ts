// What Foundry would let pass in silence, the host turns into a failed test.
import { afterAll, beforeAll, expect, test } from "vitest";
import { eachGeneration, type Table } from "../driver/index.ts";
import { openTiny } from "./tiny.ts";

const ANN = 'game.actors.getName("Ann")';
const SHEET = (template: string) => `new (class extends foundry.applications.api.HandlebarsApplicationMixin(
  foundry.applications.api.ApplicationV2) { static PARTS = { body: { template: "systems/tiny/templates/${template}.hbs" } };
})().render({ force: true })`;

const SLIPS = [
  ["an API that the host lacks", "foundry.utils.benchmark", "foundry.utils.benchmark is not implemented"],
  ["an option that the host lacks", 'game.settings.register("tiny", "x", { filePicker: 1 })', '"filePicker"'],
  ["a hook that is never called", 'Hooks.on("renderChatMessage", () => {})', "never called"],
  [
    "an unknown key in an update",
    `${ANN}.update({ "system.hp.temp": 1 })`,
    '"system.hp.temp" is not in the schema',
  ],
  [
    "an unknown key in a creation",
    `${ANN}.createEmbeddedDocuments("Item", [{ name: "Lamp", type: "tool", weight: 1 }])`,
    '"weight" is not in the schema',
  ],
  ["a missing translation", 'game.i18n.localize("TINY.Nothing")', 'missing translation "TINY.Nothing"'],
  ["an unregistered setting", 'game.settings.get("tiny", "nothing")', "not a registered game setting"],
  ["a missing template", SHEET("nothing"), "does not exist"],
  ["a part with two roots", SHEET("two-roots"), "must render a single HTML element"],
  ["a player's new actor", 'Actor.create({ name: "Bob", type: "hero" })', "lacks permission to create Actor"],
  ["a player's change of ownership", `${ANN}.update({ "ownership.default": 3 })`, "lacks permission"],
  [
    "a player's write to the GM's message",
    'game.messages.contents[0].update({ content: "Mine" })',
    "lacks permission",
  ],
];

const OTHER_GENERATION = {
  13: [
    ["ChatMessage.applyMode", "belongs to v14"],
    ["CONFIG.ChatMessage.modes", "belongs to v14"],
    ['game.settings.get("core", "messageMode")', "not a registered game setting"],
    ['game.i18n.localize("DOCUMENT.Actor", {})', "belongs to v14"],
  ],
  14: [
    ["ChatMessage.applyRollMode", "belongs to v13"],
    ["CONST.ACTIVE_EFFECT_MODES", "belongs to v13"],
    ['game.settings.get("core", "rollMode")', "not a registered game setting"],
    [`${ANN}.update({ "system.debts.-=bob": null })`, "deprecated in v14"],
  ],
};

eachGeneration((generation) => {
  let table: Table;
  beforeAll(async () => {
    table = await openTiny({ generation, keep: true });
    await table.gm.evaluate('ChatMessage.create({ content: "Welcome" }).then(() => null)');
    await table.settle();
  });
  afterAll(() => table.close());

  /** The error that some code throws as a player, who catches it. */
  const attempt = (code: string) =>
    table.player1.evaluate<string>(
      `(async () => { await ${code} })().then(() => "", ({ message }) => message)`,
    );

  const cases = [...SLIPS, ...OTHER_GENERATION[generation].map(([code, message]) => [code, code, message])];
  test.each(cases)("%s throws, and is reported even when caught", async (_name, code, message) => {
    expect(await attempt(code!)).toContain(message);
    await table.settle();
    expect(table.takeProblems().join()).toContain(message);
  });

  test("a missing helper throws", async () => {
    expect(await attempt(`Handlebars.compile("{{shout 1}}")({})`)).toContain('Missing helper: "shout"');
  });

  test("the globals that Foundry has dropped are absent", async () => {
    for (const name of ["mergeObject", "renderTemplate", "TextEditor", "$"])
      expect(await attempt(name)).toBe(`${name} is not defined`);
  });
});
