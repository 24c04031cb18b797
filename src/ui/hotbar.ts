import { create, itemAt } from "../platform/documents";
import { modelOf } from "../platform/model";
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
export function onHotbarDrop(_bar: unknown, { uuid = "" }: { uuid?: string }, slot: number): boolean {
  const item = itemAt(uuid);
  if (!item?.parent || !modelOf(item, ItemModel)?.isUsable) return true;
  void assign(item, slot);
  return false;
}
