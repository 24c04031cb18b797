import type { Parsed } from "../rules/text/notice";
import type { GameId } from "../platform/system";
import { t } from "../platform/text";
import { GAMES } from "../models/games";
import { actorTypes, saveActor } from "../creation/save";
import type { Catalog } from "../creation/catalog";
import type { ActorParts } from "../creation/creator";
import { noticeTexts, type Section, selectField, textField } from "../ui/section";
import { Corrections } from "./corrections";
import { SourceWindow } from "./source-window";
import type { ToolView } from "../ui/tool-window";

export interface PastedActor {
  name: string;
  type: string;
  preview: Section[];
  build(): ActorParts;
}

/** What a game supplies to the paste window. */
export interface PasteReader {
  id: GameId;
  /** Without `type`, the subtype is guessed from the text. */
  readPasted(text: string, catalog: Catalog, corrections: Corrections, type?: string): Parsed<PastedActor>;
}

export class PasteWindow extends SourceWindow<PastedActor> {
  /** The name and subtype that the user entered, which override those in the text. */
  #name?: string;
  #type?: string;
  readonly #corrections = new Corrections(() => this.reread());

  constructor(
    readonly tools: PasteReader,
    readonly catalog: Catalog,
    readonly blank?: Actor,
  ) {
    super(tools.id);
    this.#type = blank?.type;
  }

  override get title(): string {
    return t("Content.Paste.title");
  }

  protected override parse(text: string): Parsed<PastedActor> {
    return this.tools.readPasted(text, this.catalog, this.#corrections, this.#type);
  }

  get #actor(): PastedActor | undefined {
    const actor = this.parsed?.ok ? this.parsed.value : undefined;
    return actor && { ...actor, name: this.#name ?? (actor.name || (this.blank?.name ?? "")) };
  }

  async #create(): Promise<void> {
    this.reread();
    const actor = this.#actor;
    if (!actor?.name.trim()) return;
    await saveActor({ ...actor.build(), name: actor.name.trim(), type: actor.type }, this.blank);
    await this.close();
  }

  #head({ name, type }: PastedActor): Section {
    const types = actorTypes(Object.keys(GAMES.find(({ id }) => id === this.gameId)?.actors ?? {}));
    const retype = (type: string) => {
      this.#type = type;
      this.reread();
    };
    const fields = [textField("name", t("Content.name"), name, (name) => (this.#name = name))];
    return {
      fields: this.blank ? fields : [...fields, selectField("type", t("Content.type"), type, types, retype)],
    };
  }

  protected override view(): ToolView {
    const { parsed } = this;
    const actor = this.#actor;
    const named = !!actor?.name.trim();
    const hint = [{ hint: t(`Content.${this.gameId}.pasteHint`) }];
    return {
      source: { label: t("Content.Paste.source"), example: t(`Content.${this.gameId}.pasteExample`) },
      sections: actor ? [this.#head(actor), ...actor.preview] : hint,
      problems: parsed && !parsed.ok ? noticeTexts(parsed.problems) : [],
      warnings: parsed?.ok
        ? noticeTexts(parsed.warnings.filter(({ key }) => key !== "noName" || !named))
        : [],
      footer: [
        {
          action: "create",
          label: t("Content.create"),
          primary: true,
          disabled: !named,
          run: () => this.#create(),
        },
      ],
    };
  }
}
