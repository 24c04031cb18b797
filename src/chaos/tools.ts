import { Catalog } from "../creation/catalog";
import type { GameContent } from "../tools/game";
import { AdventurerCreator } from "./creation/creator";
import { endAdventure } from "./party/credits";
import { chaosContent } from "./tools-entry";
import { readPasted } from "./import/paste";
import { randomFighter } from "./creation/random";
import { tables } from "./import/tables";

export const content: GameContent = {
  id: "chaos",
  characters: chaosContent.characters,
  catalog: () => Catalog.load(["chaos-items"]),
  creator: (catalog) => new AdventurerCreator(catalog),
  randomNpc: randomFighter,
  readPasted,
  tables,
  advance: (actor) => endAdventure([actor]),
  advanceParty: () => endAdventure(game.actors.contents),
  sample: { names: ["Pic", "Kameron"], apart: 1 },
};
