import type { GameId } from "../platform/system";
import { t, typeLabel } from "../platform/text";
import { saveActor } from "./save-actor";
import type { Creator } from "./creator";
import { noticeTexts, type Section, selectField, textField } from "../ui/section";
import { ToolWindow, overruleBox, type ToolView } from "../ui/tool-window";
import { typeOptions } from "../ui/field";

/** Walks through a game's steps, and then asks for a name. Any step can be visited at any time. */
export class Wizard extends ToolWindow {
  #step = 0;
  #name: string;
  #type: string;
  #overruled = false;

  constructor(
    gameId: GameId,
    /** The actor subtypes to choose from. */
    readonly characters: string[],
    readonly creator: Creator,
    readonly blank?: Actor,
  ) {
    super(gameId);
    this.#name = blank?.name ?? "";
    this.#type = blank?.type ?? characters[0] ?? "";
  }

  override get title(): string {
    return t(`Content.${this.gameId}.create`);
  }

  protected override get hasUnsavedWork(): boolean {
    return this.isTouched;
  }

  #lastStep(): Section[] {
    const name = textField("name", t("Content.name"), this.#name, (name) => (this.#name = name));
    const types = typeOptions("Actor", this.characters);
    const type = selectField("type", t("Content.type"), this.#type, types, (type) => (this.#type = type));
    const rows = this.creator.build().items.map(({ name, img, type }, index) => ({
      key: String(index),
      label: name,
      img,
      tag: typeLabel({ documentName: "Item", type }),
    }));
    return [
      {
        hint: t(this.blank ? "Content.finishBlank" : "Content.finishNew"),
        fields: this.blank ? [name] : [name, type],
      },
      { title: t("Content.startsWith"), rows, lines: rows.length ? [] : [t("Content.nothingYet")] },
    ];
  }

  async #create(): Promise<void> {
    await saveActor({ ...this.creator.build(), name: this.#name.trim(), type: this.#type }, this.blank);
    await this.finish();
  }

  /** Shows a step and focuses its first field, so that a keyboard user need not tab back through the window. */
  async #go(step: number): Promise<void> {
    this.#step = step;
    await this.render();
    this.element.querySelector(".frg-content-main")?.scrollTo(0, 0);
    this.element
      .querySelector<HTMLElement>(".frg-content-main :is(input:not([type=radio]), :checked, select)")
      ?.focus();
  }

  protected override view(): ToolView {
    const steps = this.creator.steps();
    const step = steps[this.#step];
    const broken = step?.broken ?? steps.flatMap((each) => each.broken);
    const forbidden = broken.length > 0 && !this.#overruled;
    const nameless = !this.#name.trim();
    const next = { action: "next", label: t("Content.next"), run: () => this.#go(this.#step + 1) };
    const create = {
      action: "create",
      label: t("Content.create"),
      disabled: forbidden || nameless,
      run: () => this.#create(),
    };
    return {
      steps: [...steps, { id: "finish", broken: [] }].map(({ id, broken }, index) => ({
        action: `step-${id}`,
        label: t(`Content.Step.${id}`),
        current: index === this.#step,
        broken: broken.length > 0,
        run: () => this.#go(index),
      })),
      sections: step?.sections() ?? this.#lastStep(),
      summary: this.creator.summary(),
      problems: noticeTexts(broken),
      warnings: step ? [] : noticeTexts(steps.flatMap(({ unused = [] }) => unused)),
      overrule: step ? undefined : overruleBox(broken, this.#overruled, (on) => (this.#overruled = on)),
      status: step
        ? ""
        : forbidden && !game.user.isGM
          ? t("Content.askGm")
          : nameless
            ? t("Content.needsName")
            : "",
      footer: [
        {
          action: "back",
          label: t("Content.back"),
          disabled: !this.#step,
          run: () => this.#go(this.#step - 1),
        },
        { ...(step ? next : create), primary: true },
      ],
    };
  }
}
