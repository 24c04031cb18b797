import { create, itemAt } from "../platform/documents";
import { onHook } from "../platform/hooks";
import { modelOf } from "../platform/model";
import { closest } from "../platform/templates";
import { ItemModel } from "../models/item";

async function assign(item: Item, slot: number): Promise<void> {
  // The script holds only the UUID, because a name is a user's text and must not become code.
  const command = `game.system.api.use(${JSON.stringify(item.uuid)}, { configure: event?.shiftKey });`;
  const macro =
    game.macros.find((other) => other.command === command && other.isOwner) ??
    (await create("Macro", { type: "script", name: item.name, img: item.img, command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

/** Makes a macro of an actor's weapon, skill or spell. Foundry handles any other drop. */
function onHotbarDrop(_bar: unknown, { uuid = "" }: { uuid?: string }, slot: number): boolean {
  const item = itemAt(uuid);
  if (!item?.parent || !modelOf(item, ItemModel)?.isUsable) return true;
  void assign(item, slot);
  return false;
}

/**
 * Stops the second click of a double click on a macro that uses our API. The API cannot do this itself, as it could
 * not tell that from a macro that calls it twice.
 */
function dropSecondClick(event: MouseEvent): void {
  const slot = event.detail > 1 && closest(event.target, "#hotbar [data-slot]")?.dataset.slot;
  const macro = slot ? game.macros.get(game.user.hotbar[Number(slot)] ?? "") : undefined;
  if (macro?.command.includes("system.api")) event.stopPropagation();
}

export function startHotbar(): void {
  onHook("hotbarDrop", onHotbarDrop);
  document.addEventListener("click", dropSecondClick, { capture: true });
}
