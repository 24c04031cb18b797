import { update } from "../../platform/documents";
import { modelOf } from "../../platform/model";
import { inOrder } from "../../platform/queue";
import { fieldAt, isNumeric, valueAt } from "../../platform/schema";
import { refuse, t } from "../../platform/text";
import { ItemModel } from "../../models/item";
import { LedgeredModel } from "../../models/ledgered";
import { readInput } from "../field";

type Typed = Pick<HTMLInputElement, "type" | "value" | "checked">;

function read(document: Actor | Item, path: string, input: Typed): { value: unknown } | { problem: string } {
  if (path === "name") return input.value.trim() ? { value: input.value } : { problem: t("Field.blank") };
  const model = modelOf(document, LedgeredModel);
  const inSystem = path.replace(/^system\./, "");
  const field = model ? fieldAt(model.schema, inSystem) : undefined;
  if (input.type === "checkbox") return { value: isNumeric(field) ? Number(input.checked) : input.checked };
  // Refuses "+5" in a pool: other systems read it as a change, but here it would set the pool to 5.
  if (inSystem.endsWith(".value") && input.value.trim().startsWith("+"))
    return { problem: t("Field.notTotal", { text: input.value }) };
  const typed = readInput(input, field && isNumeric(field) ? field : undefined);
  const problem = "value" in typed && model?.objection(inSystem, typed.value);
  return problem ? { problem } : typed;
}

/**
 * Equips an item or puts it away, by default whichever it is not. One that has a price is used instead, so that it is
 * paid for. Resolves to whether the item was written.
 */
export async function setEquipped(item: Item, wanted?: boolean): Promise<boolean> {
  const written = await inOrder(item, () => {
    const equipped = wanted ?? !valueAt(item, "system.equipped");
    const hasPrice = equipped && modelOf(item, ItemModel)?.isEquippedByUse;
    return hasPrice ? null : update(item, { "system.equipped": equipped });
  });
  if (written === null) await modelOf(item, ItemModel)?.use();
  return !!written;
}

/**
 * Saves only the field that changed, and resolves to whether it was written. Foundry would save the whole form, which
 * could overwrite a number that an exchange has just changed. A refused value leaves the old one in place.
 */
export function commit(document: Actor | Item, path: string, input: HTMLInputElement): Promise<boolean> {
  // A redraw may change the input while this waits for earlier saves.
  const { type, value, checked } = input;
  if (path === "system.equipped" && document instanceof Item) return setEquipped(document, checked);
  return inOrder(document, () => {
    const typed = read(document, path, { type, value, checked });
    // Marks the typing as finished, so that a redraw may replace the text.
    if (type === "text" && input.value === value) input.defaultValue = value;
    if ("value" in typed) return update(document, { [path]: typed.value });
    refuse("Field.refused", { label: input.ariaLabel ?? path, problem: typed.problem });
    return false;
  });
}
