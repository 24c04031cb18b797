import { actorAt } from "../platform/documents";
import { changeHooks, onHook } from "../platform/hooks";
import { modelOf } from "../platform/model";
import { notify, t } from "../platform/text";
import { ActorModel } from "../models/actor";
import { automaticAnswer } from "./answer";
import { targetStates, keyOf } from "./target-state";
import { ExchangeModel } from "./model";
import { register } from "./registry";
import { ReplyModel } from "./reply";
import { unwatch, watch, watched, watchedActors, watchLedger } from "./watch";
import { ownersOf, reconcile } from "./writer";

/** How far back a change of ownership, settings or presence redraws cards. Older ones check again when clicked. */
const RECENT_MESSAGES = 300;
const NEWEST_MESSAGES = 5;

/** Redraws a card. The interface supplies it at start-up. */
let refresh: (message: ChatMessage) => void = () => {};

const alerted = new Set<string>();

/** Tells a defender's players that a row waits for them, or the GM when none of them is here. */
function alert(exchange: ExchangeModel): void {
  const names = targetStates(exchange).flatMap((state) => {
    const actor = state.defender?.parent;
    const waits = state.status === "open" && !state.attempt && !automaticAnswer(state);
    if (!waits || !actor?.isOwner || alerted.has(keyOf(state))) return [];
    alerted.add(keyOf(state));
    const covered = game.user.isGM && ownersOf(actor).some((user) => user.active && !user.isGM);
    return covered || exchange.parent.isAuthor ? [] : [state.row.name];
  });
  if (!names.length) return;
  notify("info", t("Notice.answerWanted", { names: names.join(", "), attacker: exchange.attacker.name }));
  void foundry.audio.AudioHelper.play({ src: CONFIG.sounds.notification, channel: "interface" }, false);
}

function touch(exchange: ExchangeModel): void {
  for (const uuid of watch(exchange)) void reconcile(uuid);
  refresh(exchange.parent);
}

function onMessage(message: ChatMessage): void {
  register(message);
  const exchange = modelOf(message, ExchangeModel) ?? modelOf(message, ReplyModel)?.origin;
  if (!exchange) return;
  touch(exchange);
  if (game.messages.has(exchange.parent.id ?? "")) alert(exchange);
}

function onActor(actor: unknown): void {
  const model = actor instanceof Actor && !actor.pack ? modelOf(actor, ActorModel) : null;
  if (!model) return;
  watchLedger(model).forEach(touch);
  for (const exchange of watched(model)) {
    refresh(exchange.parent);
    // An owner lets go of an exchange once it is written; the others have no more use for it after a redraw.
    const isSettled = targetStates(exchange).every(
      ({ status }) => status !== "open" && status !== "applying",
    );
    if (isSettled && !model.parent.isOwner) unwatch(model, exchange);
  }
  void reconcile(model.parent.uuid);
}

/** After a change that may bear on any exchange: a setting, a user's coming or going, a deleted actor. */
export function reviewAll(): void {
  const recent = game.messages.contents.slice(-RECENT_MESSAGES);
  for (const message of recent) refresh(message);
  for (const uuid of watchedActors()) void reconcile(uuid);
}

/** Picks up whatever was left undone, and from then on follows every change. */
export function startExchanges(redraw: typeof refresh): void {
  refresh = redraw;
  for (const message of game.messages) {
    const exchange = modelOf(message, ExchangeModel);
    if (exchange) watch(exchange);
  }
  for (const uuid of watchedActors()) onActor(actorAt(uuid));
  // Only the newest, or every card that was ever left unanswered would call again at each start.
  for (const message of game.messages.contents.slice(-NEWEST_MESSAGES)) {
    const exchange = modelOf(message, ExchangeModel);
    if (exchange) alert(exchange);
  }

  onHook(changeHooks("ChatMessage"), onMessage);
  onHook(["createActor", "updateActor"], (actor: Actor, changes: object) => {
    onActor(actor);
    if ("ownership" in changes) reviewAll();
  });
  onHook(changeHooks("Item", "ActiveEffect"), ({ parent }: Item | ActiveEffect) =>
    onActor(parent instanceof Item ? parent.parent : parent),
  );
  onHook(
    ["deleteActor", "deleteToken", "deleteScene", "userConnected", "updateCombat", "deleteCombat"],
    reviewAll,
  );
}
