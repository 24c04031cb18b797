import { BaseActorSheet, BaseItemSheet, type AnySheet } from "../../platform/applications";
import { modelOf } from "../../platform/model";
import { valueAt } from "../../platform/schema";
import { templatePath, type Data } from "../../platform/system";
import { closest, partialsLoaded } from "../../platform/templates";
import { LedgeredModel } from "../../models/ledgered";
import type { SheetView } from "./view";

/** Foundry needs a sheet's class at start-up. What the sheet shows and does is its view, loaded when it first opens. */
type LoadView<D extends Actor | Item> = () => Promise<{
  default: new (sheet: AnySheet<D>) => SheetView<D>;
}>;

function shellOver<D extends Actor | Item>(
  Base: typeof AnySheet<D>,
  load: LoadView<D>,
  kind: string,
  size: Data,
) {
  return class ForgeSheet extends Base {
    static override DEFAULT_OPTIONS: Data = {
      classes: ["frg-window", "frg-sheet", `frg-${kind}-sheet`],
      position: size,
      window: { resizable: true },
      form: { submitOnChange: true },
    };

    static override PARTS = { body: { template: templatePath(kind) } };

    #view?: SheetView<D>;

    override get isEditable(): boolean {
      return super.isEditable && !modelOf(this.document, LedgeredModel)?.isNewer;
    }

    protected override async _prepareContext(): Promise<object> {
      this.#view ??= new (await load()).default(this);
      await partialsLoaded;
      return this.#view.context();
    }

    protected override _replaceHTML(
      rendered: Record<string, HTMLElement>,
      content: HTMLElement,
      options: Data,
    ): void {
      if (!this.#view?.morph(rendered, content)) super._replaceHTML(rendered, content, options);
    }

    protected override async _onFirstRender(context: object, options: Data): Promise<void> {
      await super._onFirstRender(context, options);
      this.#view?.listen(this.element);
    }

    protected override async _preClose(options: Data): Promise<void> {
      this.#view?.saveNotes();
      await super._preClose(options);
    }

    protected override _onChangeForm(
      config: foundry.applications.api.ApplicationV2.FormConfiguration,
      event: Event,
    ): void {
      // Foundry itself saves the revealing of a secret in the notes.
      if (closest(event.target, "secret-block")) super._onChangeForm(config, event);
      else void this.#view?.save(event.target);
    }

    /** Only a new portrait is saved by submitting the form. */
    protected override _processFormData(
      event: SubmitEvent | null,
      form: HTMLFormElement,
      data: foundry.applications.ux.FormDataExtended,
    ): Data {
      const img = valueAt(super._processFormData(event, form, data), "img");
      return img ? { img } : {};
    }

    protected async _onDropItem(event: DragEvent, item: Item): Promise<unknown> {
      return this.#view?.drop(event, item);
    }

    protected async _onDropActor(event: DragEvent, actor: Actor): Promise<unknown> {
      return this.#view?.drop(event, actor);
    }

    protected async _onDropFolder(event: DragEvent, folder: Folder): Promise<unknown> {
      return this.#view?.drop(event, folder);
    }
  };
}

/** The base of an actor's sheet. Give each subclass a name for good: Foundry stores it with a user's choice of sheet. */
export const actorSheet = (
  load: LoadView<Actor>,
  size = { width: 620, height: 680 },
): typeof AnySheet<Actor> => shellOver<Actor>(BaseActorSheet, load, "actor", size);

export const itemSheet = (load: LoadView<Item>): typeof AnySheet<Item> =>
  shellOver<Item>(BaseItemSheet, load, "item", { width: 480, height: 560 });

/** For a change that is not to a sheet's own document, such as a setting. */
export function redrawSheets(): void {
  for (const window of foundry.applications.instances.values()) {
    if (window.element?.classList.contains("frg-sheet")) void window.render();
  }
}
