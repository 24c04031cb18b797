/* global game, CONFIG */

/** Runs in a client: every name of ours that a world stores, or that a macro or module may call. */
export function storedNames() {
  const paths = (value, path) =>
    typeof value === "function"
      ? [path]
      : Object.entries(value).flatMap(([key, inner]) => paths(inner, `${path}.${key}`));
  const kinds = ["Actor", "Item", "ChatMessage"];
  const ours = (name) => name.startsWith("forge-rpg.");
  return {
    api: paths(game.system.api, "api"),
    compendium: game.packs.contents.flatMap(({ index }) => index.map(({ uuid, name }) => `${uuid} ${name}`)),
    subtypes: kinds.flatMap((kind) => Object.keys(CONFIG[kind].dataModels).map((type) => `${kind}.${type}`)),
    sheets: [...game.actors, ...game.items].map(({ type, sheet }) => `${type} ${sheet.constructor.name}`),
    rolls: CONFIG.Dice.rolls.slice(1).map(({ name }) => name),
    settings: [...game.settings.settings.keys()].filter(ours),
  };
}
