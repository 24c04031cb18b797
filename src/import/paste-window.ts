import type { Parsed } from "../rules/text/notice";
import { t } from "../platform/text";
import { GAMES } from "../models/games";
import { actorTypes, save } from "../creation/save";
import type { Catalog } from "../creation/catalog";
import type { GameContent, Pasted } from "../tools/game";
import { noticeTexts } from "../ui/notices";
import { select, textControl } from "../ui/controls";
import type { Section } from "../ui/section";
import { SourceWindow } from "./source-window";
import type { View } from "../ui/tool-window";

export class PasteWindow extends SourceWindow<Pasted> {
  /** What the user has set by hand, over what the text says. */
  #name?: string;
  #type?: string;

  constructor(
    readonly content: GameContent,
    readonly catalog: Catalog,
    readonly blank?: Actor,
  ) {
    super(content.id);
    this.#type = blank?.type;
  }

  override get title(): string {
    return t("Content.Paste.title");
  }

  protected override parse(text: string): Parsed<Pasted> {
    return this.content.readPasted(text, this.catalog, this.#type);
  }

  get #actor(): Pasted | undefined {
    const actor = this.parsed?.ok ? this.parsed.value : undefined;
    return actor && { ...actor, name: this.#name ?? (actor.name || (this.blank?.name ?? "")) };
  }

  async #create(): Promise<void> {
    this.reread();
    const actor = this.#actor;
    if (!actor?.name.trim()) return;
    await save({ ...actor.build(), name: actor.name.trim(), type: actor.type }, this.blank);
    await this.close();
  }

  #head({ name, type }: Pasted): Section {
    const types = actorTypes(Object.keys(GAMES.find(({ id }) => id === this.gameId)?.actors ?? {}));
    const retype = (type: string) => {
      this.#type = type;
      this.reread();
    };
    const controls = [textControl("name", t("Content.name"), name, (name) => (this.#name = name))];
    return {
      controls: this.blank ? controls : [...controls, select("type", t("Content.type"), type, types, retype)],
    };
  }

  protected override view(): View {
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
          name: "create",
          label: t("Content.create"),
          primary: true,
          disabled: !named,
          run: () => this.#create(),
        },
      ],
    };
  }
}
