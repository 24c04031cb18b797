// When our part of Foundry's tracker is drawn.
import { sum } from "../../rules/numbers";
import { modelOf } from "../../platform/model";
import { changeHooks, onHook } from "../../platform/hooks";
import { releaseTargetsIn } from "../../platform/scene";
import { PostedModel } from "../../exchange";
import { currentGame } from "../../models/games";
import { followAims } from "../aim";
import type { TrackerAddition } from "./addition";
import { drawHeader } from "./header";
import { countMine, waitingOn } from "./pending";
import { drawRows, forgetRows } from "./rows";
import { TrackerScroll } from "./scroll";
import { carryOver, type TrackerApp } from "./slots";

/** Whether an item or an effect is on an actor in some combat. An unlinked token's actor has its base actor's id. */
function isOnCombatant({ parent }: Item | ActiveEffect): boolean {
  const actor = parent instanceof Item ? parent.parent : parent;
  return (
    !!actor && game.combats.some(({ combatants }) => combatants.some(({ actorId }) => actorId === actor.id))
  );
}

/** How many tasks are keeping our elements as they are. */
let resting = 0;

/** Adds to Foundry's own tracker: one element in its header, and one under each name. */
async function decorate(app: TrackerApp, additions: TrackerAddition[]): Promise<void> {
  const playing = currentGame();
  if (!playing) return;
  const combatants = app.viewed?.combatants.contents ?? [];
  const rows = combatants.map((combatant) => ({ combatant, ...waitingOn(combatant) }));
  await drawHeader(app, playing, additions, sum(rows.map(({ states }) => countMine(states))));
  await drawRows(app, playing, additions, rows);
}

let redraw: (() => void) | undefined;

/** Draws our elements again soon, in each tracker that is in sight. */
export const redrawTrackers = (): void => redraw?.();

/** Draws our elements only once a task has ended. Otherwise each of many steps would draw every row. */
export async function whileTrackersRest(task: () => Promise<void>): Promise<void> {
  resting++;
  try {
    await task();
  } finally {
    resting--;
    redrawTrackers();
  }
}

export function extendTracker(...additions: TrackerAddition[]): void {
  const elements = new Map<TrackerApp, HTMLElement>();
  /** The trackers that have not been drawn since the last change. */
  const stale = new Set<TrackerApp>();
  // One draw at a time, or a slow one could put its older rows over those of the next.
  let drawing = Promise.resolve();
  const scrolls = new WeakMap<TrackerApp, TrackerScroll>();
  const draw = (app: TrackerApp, element: HTMLElement): Promise<void> => {
    const scroll = scrolls.get(app) ?? new TrackerScroll();
    scrolls.set(app, scroll);
    stale.delete(app);
    carryOver(app, element);
    if (resting) return drawing;
    scroll.restore(element, `${app.viewed?.round} ${app.viewed?.combatant?.id}`);
    return (drawing = drawing
      .then(() => decorate(app, additions))
      .then(() => scroll.showTurn())
      .catch(console.error));
  };
  /** The trackers that are out of sight, as behind the chat tab. They catch up when they are shown. */
  const unseen = new WeakSet<Element>();
  const sight = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      // The observer cannot look into a detached window.
      if (isIntersecting || target.ownerDocument !== document) unseen.delete(target);
      else unseen.add(target);
    }
    drawStale();
  });
  onHook("renderCombatTracker", (app: TrackerApp, element: HTMLElement) => {
    elements.set(app, element);
    sight.observe(element);
    forgetRows();
    return unseen.has(element) ? stale.add(app) : draw(app, element);
  });

  // Only our own elements are drawn again, in place.
  function drawStale(): void {
    for (const [app, element] of elements) {
      if (!element.isConnected) {
        elements.delete(app);
        stale.delete(app);
        sight.unobserve(element);
      } else if (stale.has(app) && !unseen.has(element)) void draw(app, element);
    }
  }
  const drawSoon = foundry.utils.debounce(drawStale, 50);
  const onChange = (): void => {
    if (resting) return;
    for (const app of elements.keys()) stale.add(app);
    if ([...elements.values()].some((element) => !unseen.has(element))) drawSoon();
  };
  onHook(changeHooks("ChatMessage"), (message: ChatMessage) => modelOf(message, PostedModel) && onChange());
  redraw = onChange;
  onHook("diceSoNiceRollComplete", onChange);
  followAims(() => game.user.isGM && onChange());
  const onRowChange = (): void => {
    forgetRows();
    onChange();
  };
  onHook(
    changeHooks("Item", "ActiveEffect"),
    (one: Item | ActiveEffect) => isOnCombatant(one) && onRowChange(),
  );
  onHook(["updateActor", "updateScene", "userConnected"], onRowChange);
  onHook("deleteCombat", releaseTargetsIn);
}
