import { BLOCKS } from "../rules/chaos/stat-block/blocks";
import { sharers } from "../models/party";
import type { GameTools } from "../tools/run";
import { AdventurerCreator } from "./creation/creator";
import { loadCatalog } from "./models/gifts";
import { endAdventure } from "./party/credits";
import { glance } from "./party/glance";
import { readPasted } from "./import/paste";
import { randomFighter } from "./creation/random";
import { tables } from "./import/tables";

export const tools: GameTools = {
  id: "chaos",
  catalog: loadCatalog,
  creator: (catalog) => new AdventurerCreator(catalog),
  randomNpc: randomFighter,
  blocks: BLOCKS,
  readPasted,
  tables,
  advance: (actor) => endAdventure([actor]),
  advanceParty: () => endAdventure(game.actors.contents, () => sharers().map(({ parent }) => parent)),
  glance,
  sample: { names: ["Pic", "Kameron"], ids: ["bebf9af4969211bf", "ca23d8c7f0d73465"], apart: 1 },
};
