import { flagOf } from "../platform/documents";
import { onHook } from "../platform/hooks";
import { unreadable } from "../platform/model";
import { gameSetting, worldFormat } from "../platform/settings";
import { openSidebar } from "../platform/sidebar";
import { FORMAT } from "../platform/system";
import { notify, t } from "../platform/text";

function openIfGreeted(message: ChatMessage | undefined): void {
  if (!message) return;
  const cast = flagOf(message, "cast");
  const isWelcome = game.user.isGM && flagOf(message, "welcome");
  if (isWelcome || (Array.isArray(cast) && cast.includes(game.user.id))) openSidebar("chat");
}

/**
 * Opens the chat on a GM's welcome and on the card that gives a player a hero, as a pop-up would fade unread. So does
 * each start, while that card is the last.
 */
export function showGreetings(): void {
  openIfGreeted(game.messages.contents.at(-1));
  onHook("createChatMessage", openIfGreeted);
}

/** Warns of data that this release cannot read whole, migrates an older world, and asks a new world's GM for the game. */
export async function greet(migrateWorld: () => Promise<void>): Promise<void> {
  if (worldFormat.value > FORMAT) return notify("warn", t("Notice.newerWorld"));
  if (!game.user.isGM) return;
  if (unreadable.size)
    notify("warn", t("Notice.unreadable", { values: [...unreadable].slice(0, 5).join("; ") }));
  if (!game.user.isActiveGM) return;
  await migrateWorld();
  if (!gameSetting.value) await (await import("./choose-game")).askForGame();
}
