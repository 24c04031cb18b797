import { afterLayout } from "../../platform/layout";
import { keyLabel } from "../../platform/keyboard";
import { isChatOpen } from "../../platform/sidebar";
import { templatePath, type Data } from "../../platform/system";
import { closest, partialsLoaded } from "../../platform/templates";
import { refuse, t } from "../../platform/text";
import { actorAt, openSheet } from "../../platform/documents";
import { modelOf } from "../../platform/model";
import { answerAll } from "../../exchange";
import { ActorModel } from "../../models/actor";
import { press } from "../cards/actions";
import { pointAtTokens } from "../cards/pointing";
import { LiveWindow } from "../live-window";
import { viewAction } from "../sheets/actions";
import { barOf } from "../sheets/values";
import { statusValues } from "../sheets/status";
import { answersView, asTheyStand, waitingRows } from "./answers";
import { groupsOf, targetText, type Group } from "./moves";
import { isFolded } from "./preferences";
import { subjectOfBar } from "./subject";
import { endTurn, rollInitiative, turnView } from "./turn";

/** An action for the actor that was drawn, as it is now. The selection may have changed since. */
const onActor = (run: (model: ActorModel, button: HTMLElement, event: MouseEvent) => unknown) =>
  viewAction((_bar: TurnBar, button, event) => {
    const model = modelOf(actorAt(closest(button, "[data-uuid]")?.dataset.uuid ?? ""), ActorModel);
    return model?.parent.isOwner ? run(model, button, event) : refuse("Bar.gone");
  });

function makeMove(model: ActorModel, button: HTMLElement, { shiftKey }: MouseEvent): unknown {
  const id = closest(button, "[data-group]")?.dataset.group;
  const moves =
    groupsOf(model)
      .find((group) => group.id === id)
      ?.moves() ?? [];
  const buttons = moves.flatMap((move) => [move, ...(move.extras ?? [])]);
  const chosen = buttons.find(({ id }) => id === button.dataset.value);
  return chosen ? chosen.run(shiftKey) : refuse("Bar.gone");
}

/** The bar above the hotbar. It is no form, as Foundry ignores its keys while a form's button has the focus. */
export class TurnBar extends LiveWindow {
  static override DEFAULT_OPTIONS: Data = {
    id: "frg-turn-bar",
    classes: ["frg-dock"],
    window: { frame: false, positioned: false },
    actions: {
      move: onActor(makeMove),
      endTurn: onActor(endTurn),
      initiative: onActor(rollInitiative),
      answerWaiting: onActor((model) => answerAll(asTheyStand(waitingRows(model)))),
      sheet: onActor(({ parent }) => openSheet(parent)),
      fold: viewAction(() => isFolded.set(!isFolded.value)),
      group: viewAction((bar: TurnBar, { dataset }) => {
        bar.#group = dataset.value;
        return bar.redraw();
      }),
    },
  };

  static override PARTS = { body: { template: templatePath("turn-bar") } };

  /** The group that the user chose. An actor that lacks it shows its first. */
  #group?: string;

  /** The template's values, and their JSON. Most changes to the world leave them as they are. */
  #shown = { values: {}, json: "" };

  /** Shows the bar, and draws it again if it would look different. */
  async redraw(): Promise<void> {
    await partialsLoaded;
    const values = this.#values();
    const json = JSON.stringify(values);
    if (!this.rendered || json !== this.#shown.json) {
      this.#shown = { values, json };
      await this.render({ force: true });
    }
    // The pop-ups may have moved, even if the bar is as it was.
    if (this.rendered && (!isChatOpen() || this.element.style.translate))
      afterLayout(this.element, () => this.#moveAside());
  }

  /** Presses the button that shows a key. False if there is none, so that the key is left to others. */
  pressKey(action: string): boolean {
    const button = this.rendered && this.element.querySelector<HTMLElement>(`[data-binding="${action}"]`);
    if (button) button.click();
    return !!button;
  }

  #movesView(model: ActorModel, groups: Group[]): object {
    const open = groups.find(({ id }) => id === this.#group) ?? groups[0];
    return {
      groups: groups.map(({ id }) => ({ id, label: t(`Bar.Group.${id}`), isOpen: id === open?.id })),
      group: open?.id,
      moves: open?.moves(),
      target: targetText(model),
    };
  }

  #values(): object {
    const model = subjectOfBar();
    if (!model) return {};
    const { uuid, name, img, token } = model.parent;
    return model.keepingLists(() => ({
      actor: { uuid, img, name: token?.name ?? name },
      game: model.game,
      isFolded: isFolded.value,
      fold: t(isFolded.value ? "Bar.unfold" : "Bar.fold"),
      keys: { endTurn: keyLabel("endTurn"), fold: keyLabel("fold") },
      turn: turnView(model),
      answers: answersView(waitingRows(model)),
      pools: model.pools
        .map((pool) => ({ ...barOf(model.poolOf(pool), t(`Pool.${pool}`)), name: pool }))
        .filter(({ max }, index) => !index || max > 0),
      holding: statusValues(model).holding,
      ...(!isFolded.value && this.#movesView(model, groupsOf(model))),
    }));
  }

  protected override async _prepareContext(): Promise<object> {
    return { ...this.#shown.values };
  }

  protected override _insertElement(element: HTMLElement): void {
    (document.querySelector("#ui-bottom") ?? document.body).prepend(element);
  }

  protected override async _onFirstRender(context: object, options: Data): Promise<void> {
    await super._onFirstRender(context, options);
    pointAtTokens(this.element);
  }

  /** Moves aside for the cards that pop up beside the sidebar, which would cover End turn on a small screen. */
  #moveAside(): void {
    if (!this.rendered) return;
    const { element } = this;
    const popUps = document.querySelector("#chat-notifications")?.getBoundingClientRect();
    element.style.translate = "";
    const { left, right } = element.getBoundingClientRect();
    if (popUps?.width && right > popUps.left)
      element.style.translate = `${-Math.min(left, right - popUps.left)}px`;
  }

  /** Any other button is one of a waiting card's own. */
  protected override _onClickAction(event: PointerEvent, button: HTMLElement): void {
    if (event.button || event.detail > 1) return;
    const message = game.messages.get(closest(button, "[data-card]")?.dataset.card ?? "");
    if (message) void press(message, button, event.shiftKey);
    else refuse("Notice.staleCard");
  }
}
