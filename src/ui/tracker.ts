import { isUndone } from "../rules/decision";
import { modelOf } from "../platform/model";
import { changeHooks, onHook } from "../platform/hooks";
import { viewedScene } from "../platform/scene";
import { valueAt } from "../platform/schema";
import { closest, render } from "../platform/templates";
import { answerAll, isMineToAnswer } from "../exchange/answer";
import { pendingOn } from "../exchange/watch";
import { PostedModel, type TargetState } from "../exchange/model";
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

/** What each of our elements was made from. */
const sources = new WeakMap<Element, string>();

/** Puts our one element at the end of one of Foundry's, unless the one from an earlier draw is the same. */
function append(parent: Element | null | undefined, html: string, act: (action: string) => unknown): void {
  const old = parent?.querySelector(":scope > .frg");
  if (!parent || (old && sources.get(old) === html)) return;
  old?.remove();
  parent.insertAdjacentHTML("beforeend", html);
  const added = parent.lastElementChild;
  if (added) sources.set(added, html);
  added?.addEventListener("click", (event) => {
    const action = closest(event.target, "[data-frg-action]")?.dataset.frgAction;
    if (!action) return;
    event.stopPropagation();
    void act(action);
  });
}

/** Foundry's tracker, in the sidebar or popped out. */
interface TrackerApp {
  viewed: Combat | null;
}

/** The game's own part of each row. No message changes it, so it is kept until something else changes. */
let ownRows = new WeakMap<Combatant, Promise<string>>();

/** Adds to Foundry's own tracker: one element in its header, and one under each name. */
async function decorate(app: TrackerApp, element: HTMLElement, forecast: () => unknown): Promise<void> {
  const playing = currentGame();
  if (!playing) return;
  const { id, tracker } = playing;
  const combat = app.viewed;
  const sceneNow = (): Scene | null => app.viewed?.scene ?? viewedScene();
  const rows = (combat?.combatants.contents ?? []).map((combatant) => {
    const plays = modelOf(combatant.actor, ActorModel)?.game === id;
    const own = plays ? (ownRows.get(combatant) ?? tracker.row(combatant)) : null;
    if (own) ownRows.set(combatant, own);
    return { combatant, own, states: pending(combatant) };
  });

  const header = await render("tracker-header", {
    game: id,
    own: combat && (await tracker.header(combat)),
    pending: rows.flatMap(({ states }) => states).filter(isMineToAnswer).length,
    forecast: game.user.isGM,
    light: game.user.isGM && !!sceneNow() && !!tracker.askForLight,
  });
  append(element.querySelector(".combat-tracker-header"), header, (action) => {
    const [shown, scene] = [app.viewed, sceneNow()];
    if (action === "forecast") return forecast();
    if (action === "light") return scene && tracker.askForLight?.(scene);
    return (
      shown && (action === "answerAll" ? answerAll(mine(shown)) : tracker.actions[action]?.(shown, undefined))
    );
  });

  const names = new Map(
    [...element.querySelectorAll("[data-combatant-id] .token-name")].map((name) => [
      closest(name, "[data-combatant-id]")?.dataset.combatantId,
      name,
    ]),
  );
  // The rows of a crowd are mostly alike.
  const rendered = new Map<string, string>();
  for (const { combatant, own, states } of rows) {
    const view = own ? { own: await own, pending: states.length } : { stray: true };
    const key = JSON.stringify(view);
    const html = rendered.get(key) ?? (await render("tracker-row", { game: id, ...view }));
    rendered.set(key, html);
    append(
      names.get(combatant.id ?? ""),
      html,
      (action) => combat && tracker.actions[action]?.(combat, combatant),
    );
  }
}

export function extendTracker(openForecast: () => unknown): void {
  const elements = new Map<TrackerApp, HTMLElement>();
  /** The trackers that have not been drawn since the last change. */
  const stale = new Set<TrackerApp>();
  // One draw at a time, or a slow one could put its older rows over those of the next.
  let drawing = Promise.resolve();
  const draw = (app: TrackerApp, element: HTMLElement): Promise<void> => {
    stale.delete(app);
    return (drawing = drawing.then(() => decorate(app, element, openForecast)).catch(console.error));
  };
  onHook("renderCombatTracker", (app: TrackerApp, element: HTMLElement) => {
    elements.set(app, element);
    ownRows = new WeakMap();
    return draw(app, element);
  });

  // Only our own elements are drawn again, in place.
  const drawStale = foundry.utils.debounce(() => {
    for (const [app, element] of elements) {
      if (!element.isConnected) elements.delete(app);
      else if (stale.has(app) && app.viewed) void draw(app, element);
    }
    stale.clear();
  }, 50);
  const onChange = (): void => {
    for (const app of elements.keys()) stale.add(app);
    drawStale();
  };
  onHook(changeHooks("ChatMessage"), (message: ChatMessage) => modelOf(message, PostedModel) && onChange());
  onHook([...changeHooks("Item", "ActiveEffect"), "updateActor", "updateScene", "userConnected"], () => {
    ownRows = new WeakMap();
    onChange();
  });
}
