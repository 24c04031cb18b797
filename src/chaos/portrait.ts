// A race's picture is the default portrait of its people.
import { update } from "../platform/documents";
import { onHook } from "../platform/hooks";
import { isDefaultArt, portraitUpdate } from "../models/portrait";

/** Undefined for any other item, and for a race that has no picture of its own. */
export const portraitOf = ({ type, img }: { type: string; img?: string | null }): string | undefined =>
  type === "race" && img && !isDefaultArt("items", type, img) ? img : undefined;

export function followRacePortraits(): void {
  onHook("createItem", (item: Item, _options: object, userId: string) => {
    if (!item.parent || userId !== game.user.id) return;
    const changes = portraitUpdate(item.parent, portraitOf(item));
    if (Object.keys(changes).length) void update(item.parent, changes);
  });
}
