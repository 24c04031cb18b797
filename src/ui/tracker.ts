import { isUndone } from "../rules/decision";
import { modelOf } from "../platform/model";
import { changeHooks, onHook } from "../platform/hooks";
import { viewedScene } from "../platform/scene";
import { valueAt } from "../platform/schema";
import { closest, render } from "../platform/templates";
import { answerAll, isMineToAnswer } from "../exchange/answer";
import { pendingOn } from "../exchange/watch";
import type { TargetState } from "../exchange/model";
import { ActorModel } from "../models/actor";
import { currentGame } from "../models/games";

/** How long before a combat is created an attack still counts as part of it, as an ambush does. */
const LEAD_MS = 15 * 60_000;

/** This fight's rows that wait on a combatant, and that this user may know of. Undone rows are left out. */
function pending({ actor, parent: combat }: Combatant): TargetState[] {
  const model = modelOf(actor, ActorModel);
  const states = model ? pendingOn(model) : [];
  const since = Number(valueAt(combat ?? {}, "_stats.createdTime") ?? 0) - LEAD_MS;
  return states
    .filter(({ exchange, ...decision }) => exchange.time > since && !isUndone(decision))
    .filter(({ exchange }) => exchange.isAttack && (actor?.isOwner || exchange.parent.isContentVisible));
}

const mine = (combat: Combat): TargetState[] =>
  combat.combatants
    .filter(({ actor }) => !!actor?.isOwner)
    .flatMap(pending)
    .filter(isMineToAnswer);

/** Puts our one element at the end of one of Foundry's, in place of the one from an earlier render. */
function append(parent: Element | null, html: string, act: (action: string) => unknown): void {
  parent?.querySelector(":scope > .frg")?.remove();
  parent?.insertAdjacentHTML("beforeend", html);
  parent?.querySelector(":scope > .frg")?.addEventListener("click", (event) => {
    const action = closest(event.target, "[data-frg-action]")?.dataset.frgAction;
    if (!action) return;
    event.stopPropagation();
    void act(action);
  });
}

/** Adds to Foundry's own tracker: one element in its header, and one under each name. */
async function decorate(
  { viewed: combat }: { viewed: Combat | null },
  element: HTMLElement,
  forecast: () => unknown,
): Promise<void> {
  const playing = currentGame();
  if (!playing) return;
  const { id, tracker } = playing;
  const scene = combat?.scene ?? viewedScene();
  const header = await render("tracker-header", {
    game: id,
    own: combat && (await tracker.header(combat)),
    pending: combat && mine(combat).length,
    forecast: game.user.isGM,
    light: game.user.isGM && !!scene && !!tracker.askForLight,
  });
  append(element.querySelector(".combat-tracker-header"), header, (action) => {
    if (action === "forecast") return forecast();
    if (action === "light") return scene && tracker.askForLight?.(scene);
    return (
      combat &&
      (action === "answerAll" ? answerAll(mine(combat)) : tracker.actions[action]?.(combat, undefined))
    );
  });

  for (const combatant of combat?.combatants ?? []) {
    const plays = modelOf(combatant.actor, ActorModel)?.game === id;
    const view = plays
      ? { own: await tracker.row(combatant), pending: pending(combatant).length }
      : { stray: true };
    const html = await render("tracker-row", { game: id, ...view });
    const name = element.querySelector(`[data-combatant-id="${combatant.id}"] .token-name`);
    append(name, html, (action) => combat && tracker.actions[action]?.(combat, combatant));
  }
}

export function extendTracker(openForecast: () => unknown): void {
  onHook("renderCombatTracker", (app: { viewed: Combat | null }, element: HTMLElement) =>
    decorate(app, element, openForecast),
  );
  const redraw = foundry.utils.debounce(() => game.combat && void ui.combat.render(), 50);
  onHook(
    [...changeHooks("ChatMessage", "Item", "ActiveEffect"), "updateActor", "updateScene", "userConnected"],
    redraw,
  );
}
