import { gameSetting } from "../platform/settings";
import { refuse } from "../platform/text";
import { ENTRIES, isBlank, mayCreate } from "./buttons";
import type { GameContent } from "./game";
import { PasteWindow } from "../import/paste-window";
import { RandomWindow } from "../creation/random-window";
import { TableWindow } from "../import/table-window";
import { importSample, openRules, postWelcome } from "./welcome";
import { Wizard } from "../creation/wizard";

const OPEN = { force: true };

/** A player who may not create actors fills a blank one of their own: their character, if that is blank. */
async function createCharacter(content: GameContent, given?: Actor): Promise<unknown> {
  const fits = (actor: Actor | null) =>
    !!actor?.isOwner && isBlank(actor) && content.characters.includes(actor.type);
  const blank = given ?? (mayCreate("ACTOR") ? undefined : [game.user.character, ...game.actors].find(fits));
  if (!blank && !mayCreate("ACTOR")) return refuse("Content.noBlank");
  return new Wizard(content, content.creator(await content.catalog()), blank ?? undefined).render(OPEN);
}

const TOOLS = {
  create: createCharacter,
  paste: async (content, actor) => new PasteWindow(content, await content.catalog(), actor).render(OPEN),
  random: (content) => new RandomWindow(content).render(OPEN),
  table: async (content) => new TableWindow(content, await content.catalog()).render(OPEN),
  advance: async (content, actor) => actor && content.advance(actor),
  party: (content) => content.advanceParty(),
  welcome: postWelcome,
  sample: importSample,
  rules: openRules,
} satisfies Record<string, (content: GameContent, actor?: Actor) => Promise<unknown>>;

export type Tool = keyof typeof TOOLS;

/** An actor's sheet names its own game, which need not be the world's. */
export async function run(tool: Tool, actor?: Actor, id = gameSetting.value): Promise<unknown> {
  const entry = ENTRIES[id];
  return entry ? TOOLS[tool]((await entry.load()).content, actor) : refuse("Content.noGame");
}
