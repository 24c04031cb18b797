import { flagOf } from "../platform/documents";
import { onHook } from "../platform/hooks";
import { gameSetting } from "../platform/settings";
import type { GameId } from "../platform/system";
import { t } from "../platform/text";
import type { GameContent } from "./game";
import type { Tool } from "./run";

/** All that start-up knows of a game's creators and importers. */
export interface ContentEntry {
  /** The actor subtypes that are made by the game's rules, and so can advance. The player character's comes first. */
  characters: string[];
  load(): Promise<{ content: GameContent }>;
}

export const ICONS = {
  create: "user-plus",
  paste: "paste",
  random: "dice",
  party: "star",
  table: "table",
  sample: "play",
  rules: "book-open",
};

export const ENTRIES: Partial<Record<string, ContentEntry>> = {};

export const runTool = async (tool: Tool, actor?: Actor, id?: GameId): Promise<unknown> =>
  (await import("./run")).run(tool, actor, id);

/** One that a creator or importer left without items carries a flag instead. */
export const isBlank = (actor: Actor): boolean => !actor.items.size && !flagOf(actor, "filled");

export const mayCreate = (kind: "ACTOR" | "ITEM"): boolean => game.user.can(`${kind}_CREATE`);

function addButtons(to: Element | null, tools: (keyof typeof ICONS | false)[]): void {
  to?.querySelector(".frg-launch")?.remove();
  if (!to) return;
  const bar = to.appendChild(document.createElement("div"));
  bar.className = `frg frg-launch frg-${gameSetting.value}`;
  for (const tool of tools) {
    if (!tool) continue;
    const button = bar.appendChild(document.createElement("button"));
    button.type = "button";
    button.dataset.tool = tool;
    button.innerHTML = `<i class="fa-solid fa-${ICONS[tool]}" aria-hidden="true"></i>`;
    button.append(t(`Content.Tool.${tool}`));
    button.addEventListener("click", ({ detail }) => detail < 2 && void runTool(tool));
  }
}

/** Offers the creators and importers in the directories and on the welcome card. */
export function registerContent(games: Record<GameId, ContentEntry>): void {
  Object.assign(ENTRIES, games);
  onHook("renderActorDirectory", (_app: unknown, element: HTMLElement) => {
    const may = mayCreate("ACTOR");
    const { isGM } = game.user;
    addButtons(element.querySelector(".directory-header"), [
      (may || game.actors.some((actor) => actor.isOwner && isBlank(actor))) && "create",
      may && "paste",
      isGM && "random",
      isGM && (game.actors.size ? "party" : "sample"),
    ]);
  });
  onHook("renderItemDirectory", (_app: unknown, element: HTMLElement) => {
    addButtons(element.querySelector(".directory-header"), [mayCreate("ITEM") && "table"]);
  });
  onHook("renderChatMessageHTML", (message: ChatMessage, element: HTMLElement) => {
    if (game.user.isGM && flagOf(message, "welcome") === gameSetting.value)
      addButtons(element.querySelector(".frg-card"), ["sample", "rules", "create", "paste", "table"]);
  });
}
