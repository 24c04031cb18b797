import { actorAt, create, itemAt } from "../platform/documents";
import { onHook } from "../platform/hooks";
import { modelOf } from "../platform/model";
import { SYSTEM_ID } from "../platform/system";
import { closest } from "../platform/templates";
import { ItemModel } from "../models/item";

/** Something built in that an actor can roll, such as an unarmed attack. `check` is a key of `api.check`. */
interface BuiltIn {
  check: string;
  name: string;
  img: string;
}

export const checkDragData = (actor: Actor, builtIn: BuiltIn): string =>
  JSON.stringify({ type: `${SYSTEM_ID}.check`, actor: actor.uuid, ...builtIn });

/** The script holds only UUIDs and keys, because a name is a user's text and must not become code. */
const callOf = (method: "use" | "check", ...args: string[]): string =>
  `game.system.api.${method}(${args.map((text) => JSON.stringify(text)).join(", ")}, { configure: event?.shiftKey });`;

async function assign(command: string, name: string, img: string | null, slot: number): Promise<void> {
  const macro =
    game.macros.find((other) => other.command === command && other.isOwner) ??
    (await create("Macro", { type: "script", name, img, command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

/** Makes a macro of an actor's weapon, skill, spell or unarmed attack. Foundry handles any other drop. */
function onHotbarDrop(
  _bar: unknown,
  { uuid = "", actor = "", check, name = "", img = "" }: Partial<BuiltIn & { uuid: string; actor: string }>,
  slot: number,
): boolean {
  const item = itemAt(uuid);
  if (check && actorAt(actor)) void assign(callOf("check", actor, check), name, img, slot);
  else if (item?.parent && modelOf(item, ItemModel)?.isUsable)
    void assign(callOf("use", item.uuid), item.name, item.img, slot);
  else return true;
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
