import { Catalog } from "../../ui/content/catalog";
import type { GameContent } from "../../ui/content/game";
import { AdventurerCreator } from "./creator";
import { endAdventure } from "./credits";
import { chaosContent } from "./entry";
import { readPasted } from "./paste";
import { randomFighter } from "./random";
import { tables } from "./tables";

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
