import { journal, type PackDocument } from "./documents";
import { chaosPages } from "./reference/chaos";
import type { Page } from "./reference/html";
import { iconoclastPages } from "./reference/iconoclast";

/** The welcome card finds a game's journal by this flag. */
const reference = (game: string, name: string, pages: Page[]): PackDocument =>
  journal({ key: `reference/${game}`, name, pages, flags: { "forge-rpg": { mark: game } } });

export default [
  reference("iconoclast", "Iconoclast at a Glance", iconoclastPages),
  reference("chaos", "Out of Chaos at a Glance", chaosPages),
];
