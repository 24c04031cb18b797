import { update } from "../../platform/documents";
import { modelOf } from "../../platform/model";
import { fieldAt, isNumeric } from "../../platform/schema";
import { refuse, t } from "../../platform/text";
import { LedgeredModel } from "../../models/ledgered";
import { readTyped } from "../field";

function read(
  document: Actor | Item,
  path: string,
  input: HTMLInputElement,
): { value: unknown } | { problem: string } {
  if (path === "name") return input.value.trim() ? { value: input.value } : { problem: t("Field.blank") };
  const model = modelOf(document, LedgeredModel);
  const inSystem = path.replace(/^system\./, "");
  const field = model ? fieldAt(model.schema, inSystem) : undefined;
  if (input.type === "checkbox") return { value: isNumeric(field) ? Number(input.checked) : input.checked };
  // Other systems read "+5" in a pool as a change, and here it would set the pool to 5.
  if (inSystem.endsWith(".value") && input.value.trim().startsWith("+"))
    return { problem: t("Field.notTotal", { text: input.value }) };
  const typed = field && isNumeric(field) ? readTyped(input.value, field) : { value: input.value };
  const problem = "value" in typed && model?.objection(inSystem, typed.value);
  return problem ? { problem } : typed;
}

/**
 * Saves the one field that changed, where Foundry would save the whole form and with it any number that an exchange
 * has changed since. A value that is refused leaves the old one. Resolves to whether anything was written.
 */
export async function commit(
  document: Actor | Item,
  path: string,
  input: HTMLInputElement,
): Promise<boolean> {
  const typed = read(document, path, input);
  // From here on the field is no longer being typed in, and a redraw may replace its text.
  if (input.type === "text") input.defaultValue = input.value;
  if ("value" in typed) return update(document, { [path]: typed.value });
  refuse("Field.refused", { label: input.ariaLabel ?? path, problem: typed.problem });
  return false;
}
