// The checks before and after a tool's write. The directories' buttons load this at start-up.
import { t } from "../platform/text";

export const mayCreate = (kind: "ACTOR" | "ITEM"): boolean => game.user.can(`${kind}_CREATE`);

/** Throws if a write returned nothing. Foundry can drop one silently, and the window would close on unsaved work. */
export function assertSaved<Result>(result: Result | null | undefined): Result {
  if (!result) throw new Error(t("Content.notSaved"));
  return result;
}
