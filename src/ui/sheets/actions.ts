// Helpers for the handlers in a sheet's `DEFAULT_OPTIONS.actions`.
import { confirm } from "../../platform/applications";
import { documentAt } from "../../platform/documents";
import { closest } from "../../platform/templates";
import { t } from "../../platform/text";

type Run<Sheet> = (sheet: Sheet, target: HTMLElement, event: MouseEvent) => unknown;
type Handler<Sheet> = (this: Sheet, event: MouseEvent, target: HTMLElement) => void;

/** An action for anyone who sees the sheet. A double click sets it off once. */
export const viewAction = <Sheet>(run: Run<Sheet>): Handler<Sheet> =>
  function (event, target) {
    if (event.detail < 2) void run(this, target, event);
  };

/** An action for those who may edit the sheet. */
export const editAction = <Sheet extends { isEditable: boolean }>(run: Run<Sheet>): Handler<Sheet> =>
  viewAction((sheet, target, event) => sheet.isEditable && run(sheet, target, event));

/** The actor's item whose row an element is in. */
export function itemInRow(document: Actor | Item, element: EventTarget | null): Item | undefined {
  const id = closest(element, "[data-item-id]")?.dataset.itemId;
  return document instanceof Actor ? document.items.get(id ?? "") : undefined;
}

export async function confirmDelete(document: Item | ActiveEffect | undefined): Promise<void> {
  if (!document || !(await confirm(t("Sheet.delete"), t("Sheet.confirmDelete", { name: document.name }))))
    return;
  // Someone else may have deleted it while the question stood.
  if (documentAt(document.uuid) || document.pack) await document.delete();
}
