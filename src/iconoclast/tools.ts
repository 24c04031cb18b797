import type { GameContent } from "../tools/game";
import { awardIp } from "./party/award";
import { IconCreator } from "./creation/creator";
import { iconoclastContent } from "./tools-entry";
import { improve } from "./party/improve";
import { loadCatalog } from "./creation/items";
import { readPasted } from "./import/paste";
import { randomNpc } from "./creation/random";
import { tables } from "./import/tables";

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
