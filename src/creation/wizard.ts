import { templatePath, type Data, type GameId } from "../platform/system";
import { partialName } from "../platform/templates";
import { t, typeLabel } from "../platform/text";
import { goodsText } from "../models/goods";
import { saveActor } from "./save-actor";
import type { Creator } from "./creator";
import { overruleBox, selectField, textField } from "../ui/form-field";
import { noticeTexts } from "../ui/notices";
import { ToolWindow } from "../ui/tool-window";
import { typeOptions } from "../ui/field";
import { action } from "../ui/window";

/** Walks through a game's steps, and then asks for a name. Any step can be visited at any time. */
export class Wizard extends ToolWindow {
  static override DEFAULT_OPTIONS: Data = {
    actions: {
      step: action((wizard: Wizard, id) => wizard.#go(wizard.#stepIds.indexOf(id))),
      back: action((wizard: Wizard) => wizard.#go(wizard.#step - 1)),
      next: action((wizard: Wizard) => wizard.#go(wizard.#step + 1)),
      create: action((wizard: Wizard) => wizard.#create()),
    },
  };

  static override PARTS = { body: { template: templatePath("tools/wizard") } };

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
    const actions = Object.entries(creator.actions).map(([name, run]) => [
      name,
      action((wizard: Wizard, value) => {
        wizard.isTouched = true;
        return run(value);
      }),
    ]);
    super(gameId, { actions: Object.fromEntries(actions) });
    this.#name = blank?.name ?? "";
    this.#type = blank?.type ?? characters[0] ?? "";
  }

  override get title(): string {
    return t(`Content.${this.gameId}.create`);
  }

  protected override get hasUnsavedWork(): boolean {
    return this.isTouched;
  }

  get #stepIds(): string[] {
    return [...this.creator.steps().map(({ id }) => id), "finish"];
  }

  protected override get partials(): string[] {
    return [...super.partials, ...this.creator.steps().map(({ template }) => template)];
  }

  #lastStep(): object {
    const name = textField("name", t("Content.name"), this.#name, (name) => (this.#name = name));
    const types = typeOptions("Actor", this.characters);
    const type = selectField("type", t("Content.type"), this.#type, types, (type) => (this.#type = type));
    const rows = this.creator.build().items.map(({ name, img, type, system }, index) => ({
      key: String(index),
      label: goodsText(name, Number(system.quantity ?? 1)),
      img,
      tag: typeLabel({ documentName: "Item", type }),
    }));
    return {
      hint: t(this.blank ? "Content.finishBlank" : "Content.finishNew"),
      name,
      type: !this.blank && type,
      items: { title: t("Content.startsWith"), rows, note: rows.length ? "" : t("Content.nothingYet") },
    };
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

  protected override values(): object {
    const steps = this.creator.steps();
    const step = steps[this.#step];
    const broken = step?.broken ?? steps.flatMap((each) => each.broken);
    const forbidden = broken.length > 0 && !this.#overruled;
    const nameless = !this.#name.trim();
    const hindrance =
      forbidden && !game.user.isGM ? t("Content.askGm") : nameless ? t("Content.needsName") : "";
    return {
      steps: [...steps, { id: "finish", broken: [] }].map(({ id, broken }, index) => ({
        id,
        label: t(`Content.Step.${id}`),
        isCurrent: index === this.#step,
        isBroken: broken.length > 0,
      })),
      page: step && { ...step.values(), partial: partialName(step.template) },
      finish: !step && this.#lastStep(),
      summary: this.creator.summary(),
      problems: noticeTexts(broken),
      warnings: [
        ...(step ? [] : noticeTexts(steps.flatMap(({ unused = [] }) => unused))),
        ...(step ? [step] : steps).flatMap((each) => each.cautions?.() ?? []),
      ],
      overrule: step ? undefined : overruleBox(broken, this.#overruled, (on) => (this.#overruled = on)),
      status: step ? "" : hindrance,
      isFirst: !this.#step,
      canCreate: !forbidden && !nameless,
    };
  }
}
