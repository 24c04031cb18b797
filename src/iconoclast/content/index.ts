import type { GameContent } from "../../ui/content/game";
import { awardIp } from "./award";
import { IconCreator } from "./creator";
import { iconoclastContent } from "./entry";
import { improve } from "./improve";
import { loadCatalog } from "./items";
import { readPasted } from "./paste";
import { randomNpc } from "./random";
import { tables } from "./tables";

export const content: GameContent = {
  id: "iconoclast",
  characters: iconoclastContent.characters,
  catalog: loadCatalog,
  creator: (catalog) => new IconCreator(catalog),
  randomNpc,
  readPasted,
  tables,
  advance: improve,
  advanceParty: awardIp,
  sample: { names: ["Rahl", "Kram"], apart: 10 },
};
