import { confirm, type AnySheet } from "../../platform/applications";
import { addEffect } from "../../platform/effects";
import { documentAt, openSheet, update } from "../../platform/documents";
import { inOrder } from "../../platform/queue";
import { closest } from "../../platform/templates";
import { refuse, t } from "../../platform/text";
import { commit } from "./commit";
import { ask } from "../dialog";
import { morphBody } from "../morph";

/** Runs when a button with that `data-action` is clicked on an editable sheet. */
export type Actions = Record<string, (target: HTMLElement, event: MouseEvent) => unknown>;

/** What actor and item sheets share: saving field by field, redrawing in place, and effects. */
export abstract class SheetView<D extends Actor | Item> {
  constructor(protected readonly sheet: AnySheet<D>) {}

  abstract context(): Promise<object>;

  protected abstract get effectTargets(): Record<string, string>;

  readonly morph = morphBody;

  protected get document(): D {
    return this.sheet.document;
  }

  protected get actions(): Actions {
    return {
      createEffect: () => this.#createEffect(),
      editEffect: (target) => openSheet(this.#effectAt(target)),
      toggleEffect: (target) => {
        const effect = this.#effectAt(target);
        return effect && inOrder(this.document, () => update(effect, { disabled: !effect.disabled }));
      },
      deleteEffect: (target) => confirmDelete(this.#effectAt(target)),
    };
  }

  /** The item whose row an element is in. */
  protected itemAt(element: EventTarget | null): Item | undefined {
    const id = closest(element, "[data-item-id]")?.dataset.itemId;
    return this.document instanceof Actor ? this.document.items.get(id ?? "") : undefined;
  }

  #effectAt(element: HTMLElement): ActiveEffect | undefined {
    const document: Actor | Item = this.document;
    const effects =
      document instanceof Actor ? [...document.allApplicableEffects()] : document.effects.contents;
    return effects.find(({ uuid }) => uuid === closest(element, "[data-effect]")?.dataset.effect);
  }

  async #createEffect(): Promise<void> {
    const options = this.effectTargets;
    const effect = await ask({
      title: t("Effect.new"),
      confirm: t("Sheet.add"),
      values: { name: "", path: Object.keys(options)[0] ?? "", amount: 1 },
      groups: () => [
        {
          fields: [
            { name: "name", label: t("Sheet.name"), wide: true },
            { name: "path", label: t("Effect.target"), options },
            { name: "amount", label: t("Effect.amount"), number: { integer: false } },
          ],
        },
      ],
    });
    if (!effect) return;
    await addEffect(
      this.document,
      effect.name.trim() || t("Effect.new"),
      `system.${effect.path}`,
      effect.amount,
    );
  }

  listen(element: HTMLElement): void {
    element.addEventListener("click", (event) => {
      const target = closest(event.target, ".frg [data-action]");
      // A double click is one roll, not two.
      if (target && this.sheet.isEditable && event.detail < 2)
        void this.actions[target.dataset.action ?? ""]?.(target, event);
    });
  }

  /** An open rich text editor reports no change until its own button is pressed. Call this before it goes. */
  saveNotes(): void {
    const editor = this.sheet.element?.querySelector("prose-mirror");
    if (editor && Reflect.get(editor, "open")) void this.save(editor);
  }

  async save(field: EventTarget | null): Promise<void> {
    // Inputs, selects and the rich text editor all have a name and a value.
    const input = field as HTMLInputElement;
    const path = input.dataset.path ?? input.getAttribute("name");
    const document = input.dataset.path ? this.itemAt(input) : this.document;
    if (!path || !document || !this.sheet.isEditable) return;
    const written = await commit(document, path, input).catch(() => refuse("Notice.notSent"));
    if (!written) await this.sheet.render();
  }

  async drop(_event: DragEvent, dropped: Item | Actor | Folder): Promise<unknown> {
    return refuse("Notice.cannotDrop", { name: dropped.name, onto: this.document.name });
  }
}

export async function confirmDelete(document: Item | ActiveEffect | undefined): Promise<void> {
  if (!document || !(await confirm(t("Sheet.delete"), t("Sheet.confirmDelete", { name: document.name }))))
    return;
  // Someone else may have deleted it while the question stood.
  if (documentAt(document.uuid) || document.pack) await document.delete();
}
