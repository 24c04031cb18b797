// Hears of every change, and wakes just the actors and cards that it concerns.
import type { Move } from "../rules/revision";
import { create, actorAt, flagOf, owns } from "../platform/documents";
import { changeHooks, onHook } from "../platform/hooks";
import { modelOf } from "../platform/model";
import { valueAt } from "../platform/schema";
import { notify, t } from "../platform/text";
import { holderAt } from "../models/holder";
import { BOOKKEEPING } from "../models/tracked";
import { automaticAnswer } from "./answer";
import { CardModel } from "./card";
import { entriesAfter, isCounted, namedActors, receiptWithId, unwritten } from "./chain";
import { stands, type Entry, type Receipt } from "./entry";
import {
  allHistories,
  cardOf,
  hear,
  historiesNaming,
  historiesSetOff,
  historyAt,
  historyWith,
  isInLog,
  shownCards,
  type History,
} from "./history";
import { isKept, keptReceipts } from "./kept";
import { ReceiptModel } from "./receipt";
import { ReplyModel } from "./reply";
import { isTrusted, judgeNewCard, storeRefusals } from "./rights";
import { followDice } from "./rolling";
import { rulesOf, type RowState } from "./row";
import { actorsOf, needsOf, watchAll, watchedActors, watchedHistories } from "./watch";
import { sweepCopies, wake } from "./writer";

/** How far back a change of ownership, settings or presence redraws cards. Older ones check again when clicked. */
const RECENT_MESSAGES = 300;

/** How many of an actor's waiting cards, or of those after an undone one, a change redraws. */
const RECENT_CARDS = 12;

/** How long a card waits after a reply for the receipt that follows it, so that it is drawn once for both. */
const RECEIPT_WAIT_MS = 100;

/** How long a deleted receipt waits to see whether its card goes too. */
const REPOST_MS = 500;

/** What the interface does for the exchange. It supplies this at start-up. */
export interface Display {
  redraw(message: ChatMessage): void;
  /** A card may have new rows for this user to answer. */
  announce(card: CardModel): void;
  /** A new receipt has decided these. */
  report(card: CardModel, entries: Entry[]): void;
}

let display: Display = { redraw() {}, announce() {}, report() {} };

/** The timers of the cards that expect more changes at any moment. */
const gathering = new Map<History, ReturnType<typeof setTimeout>>();

/** Whether a card is one of those. It is redrawn when the changes are in. */
export const isGathering = ({ key }: CardModel): boolean => gathering.has(historyAt(key));

function redraw(history: History, wait = 0): void {
  clearTimeout(gathering.get(history));
  gathering.delete(history);
  if (wait)
    gathering.set(
      history,
      setTimeout(() => redraw(history), wait),
    );
  else for (const { parent } of shownCards(history)) display.redraw(parent);
}

/** Redraws the card with this key, as when something that it shows has changed. */
export const redrawCard = (key: string): void => redraw(historyAt(key));

function onReceipt(receipt: Receipt, card: CardModel | null): void {
  for (const uuid of receipt.places.keys()) wake(uuid);
  for (const entry of receipt.entries.filter(isCounted)) {
    const { kind, row, problem, revises, uuid } = entry;
    if (kind === "refusal" && game.messages.get(row)?.isAuthor) notify("warn", String(problem));
    // The cards since may tell of a death or a breakage that this has taken back.
    const model = revises && holderAt(uuid);
    const since = model ? entriesAfter(model, revises).filter(({ fate, armor }) => fate || armor) : [];
    for (const later of since.slice(-RECENT_CARDS)) redrawCard(later.receipt.card);
    if (revises) for (const history of historiesSetOff(uuid, revises)) look(history);
  }
  if (card) display.report(card, receipt.entries.filter(isCounted));
  if (card && receipt.entries.some(({ hasRider }) => hasRider)) display.announce(card);
}

function look(history: History, wait = 0): void {
  if (!needsOf(history).due.length) watchAll(history);
  wake(history);
  redraw(history, wait);
}

/** Calls off a card that fired by itself. Every client that is connected does so, for the actors that it writes. */
export function lapse(history: History): void {
  history.hasLapsed = true;
  look(history);
}

function onMessage(message: ChatMessage, isNew: boolean): void {
  const [before, history] = [historyWith(message), hear(message)];
  if (!history) return;
  const [card, model] = [modelOf(message, CardModel), modelOf(message, ReceiptModel)];
  const receipt = isNew && model && receiptWithId(model.receiptId);
  if (receipt) onReceipt(receipt, cardOf(history));
  if (card && !model && isNew) judgeNewCard(card);
  if (card && !model) display.announce(card);
  if (before && before !== history) look(before);
  look(history, modelOf(message, ReplyModel) ? RECEIPT_WAIT_MS : 0);
}

/** A reload can keep a receipt from the log. Its author then writes it from its copy, and the others have to hear of it. */
function hearCopy(id: string): void {
  const copy = keptReceipts().find(({ receiptId }) => receiptId === id);
  if (copy) onMessage(copy.parent, true);
}

/** Posts a deleted receipt again while its card is there, or the card would forget what it did. Only a GM can for another. */
function repost(history: History, receipt: Receipt, message: ChatMessage): void {
  const isOurs = receipt.author?.active ? receipt.author.isSelf : game.user.isActiveGM;
  const isMissing = history.receipts.get(receipt) === message && [...history.cards].some(isInLog);
  if (isOurs && isMissing && receipt.entries.some(isCounted))
    create("ChatMessage", { ...message.toObject(), rolls: [], sound: null, whisper: [], blind: false }).catch(
      console.warn,
    );
}

/** Tells the GM when a player deletes a card whose changes to another's actor still stand. */
function warnOfDeletion(history: History, { title }: CardModel, user: User): void {
  const latest = [...history.entries.values()].flatMap((entries) => entries.findLast(isCounted) ?? []);
  const isOthers = (entry: Entry): boolean =>
    !!entry.target && stands(entry) && !owns(user, actorAt(entry.uuid));
  const [name] = latest
    .filter((entry) => isOthers(entry) && (entry.changes.length || entry.effects))
    .map(({ target }) => target?.name ?? "");
  if (name !== undefined) notify("warn", t("Notice.cardDeleted", { user: user.name, title, name }));
}

function onDeleted(message: ChatMessage, _options: object, userId: string): void {
  const [history, card, user] = [historyWith(message), modelOf(message, CardModel), game.users.get(userId)];
  if (!history || !card) return;
  const [receipt] = [...history.receipts].find(([, one]) => one === message) ?? [];
  const hasCard = [...history.cards].some(isInLog);
  if (receipt?.isVoid) return;
  if (receipt && hasCard) setTimeout(() => repost(history, receipt, message), REPOST_MS);
  if (!receipt && !hasCard && game.user.isGM && user && !user.isGM) warnOfDeletion(history, card, user);
  // Whoever deletes the receipt that stands in for a card means all of them. A cleared log has none left by then.
  if (receipt && !hasCard && user?.isSelf) void Promise.resolve().then(() => deleteRest(history));
  if (needsOf(history).watchers.length) wake(history);
  redraw(history);
}

function deleteRest({ receipts }: History): void {
  const next = [...receipts.values()].find((one) => isInLog(one) && (one.isAuthor || game.user.isGM));
  next?.delete().catch(console.warn);
}

/** Whether an item breaks, goes or comes back, as one to deflect with may. */
const turnsGear = ({ item, from, to }: Move): boolean => !!item && !from !== !to;

/** Whether a receipt leaves an actor as able to defend itself as it was, which is all that others see on a waiting card. */
const onlyMovesNumbers = ({ entries }: Receipt): boolean =>
  !entries.some(
    ({ turnsFate, effects, lifted, ends, resumes, moves }) =>
      turnsFate || effects || lifted || ends || resumes || moves.some(turnsGear),
  );

/** `options` tell a receipt's write from an edit that is made meanwhile. `closed` is the receipt whose last write this was. */
function onActor(actor: unknown, options: object = {}, closed?: Receipt): void {
  if (!(actor instanceof Actor) || actor.pack) return;
  wake(actor.uuid);
  const model = holderAt(actor.uuid);
  const coming = model ? unwritten(model) : [];
  const writing = closed ? [closed, ...coming] : coming;
  const isUnseen =
    !actor.isOwner && BOOKKEEPING in options && writing.length > 0 && writing.every(onlyMovesNumbers);
  for (const history of watchedHistories(actor.uuid).slice(-RECENT_CARDS)) {
    const { open, due } = needsOf(history);
    if (isUnseen && open.length && !due.length) continue;
    // On v13 a receipt is several writes, and a card that only waits for a click is read and drawn once for them all.
    const waits = coming.length > 0 && open.length > 0;
    if (!waits || due.length || !actor.isOwner) wake(history);
    if (!gathering.has(history)) redraw(history, waits ? RECEIPT_WAIT_MS : 0);
  }
}

/** Redraws the card that gave an effect. A hold that comes back also reopens the rolls to get out of it. */
function redrawGiver(effect: ActiveEffect): void {
  const entry = flagOf(effect, "entry");
  if (typeof entry === "string") redrawCard(entry.split(".")[0] ?? "");
  if (!flagOf(effect, "hold") || effect.isSuppressed) return;
  for (const [, histories] of historiesNaming((uuid) => uuid === effect.parent?.uuid))
    for (const history of histories.slice(-RECENT_CARDS)) look(history);
}

/** Looks again at an actor and at the cards that gave it effects, after one has ended or come back. */
export function reviewEffects(actor: Actor): void {
  onActor(actor);
  for (const effect of actor.effects) redrawGiver(effect);
}

/** Looks again at the cards that wait, after a change of writers or of a combat, and redraws those that it concerns. */
function reviewWaiting(isConcerned = (_history: History) => true): void {
  watchedActors().forEach(wake);
  for (const history of watchedHistories().slice(-2 * RECENT_CARDS))
    if (isConcerned(history)) redraw(history);
}

/** An attack that only waits for a click looks the same in every turn of its fight. */
function followsTurn(history: History): boolean {
  const { due, open } = needsOf(history);
  const isTimed = (state: RowState): boolean => !!rulesOf(state).isTimeToAnswer && !!automaticAnswer(state);
  return due.length > 0 || !open.length || open.some((state) => !state.exchange.isAttack || isTimed(state));
}

/** Looks again at everything that waits and at the recent cards, after a change of rights or settings. */
export function reviewAll(): void {
  for (const message of game.messages.contents.slice(-RECENT_MESSAGES)) display.redraw(message);
  watchedHistories().forEach(wake);
  namedActors().forEach(wake);
  void storeRefusals();
}

/** Looks again at the cards that name an actor who has gone or come back, or any actor of such a token or scene. */
function onComingOrGoing({ uuid, id }: Actor | TokenDocument | Scene): void {
  const isConcerned = (one: string): boolean => one.startsWith(uuid) || one.endsWith(`.Actor.${id}`);
  const concerned = historiesNaming(isConcerned).flatMap(([actor, histories]) => [
    ...watchedHistories(actor),
    ...histories.slice(-RECENT_MESSAGES),
  ]);
  for (const history of new Set(concerned)) look(history);
}

/** Finishes whatever was clicked and not yet written, and from then on follows every change. */
export function startExchanges(given: Display): void {
  display = given;
  for (const history of allHistories()) {
    const card = cardOf(history);
    // It is judged now, before anyone's rights can change.
    if (card && !card.isStandIn) isTrusted(card);
    wake(history);
  }
  for (const uuid of [...namedActors(), ...game.actors.map(({ uuid }) => uuid)]) wake(uuid);

  onHook("createChatMessage", (message: ChatMessage) => onMessage(message, true));
  followDice((card) => {
    const history = historyAt(card.key);
    look(history);
    actorsOf(card).forEach(wake);
    display.announce(card);
  });
  onHook("updateChatMessage", (message: ChatMessage) => onMessage(message, false));
  onHook("deleteChatMessage", onDeleted);
  onHook("updateActor", (actor: Actor, changes: object, options: object) => {
    const id = holderAt(actor.uuid)?.lastReceipt.id ?? "";
    const closes = !!valueAt(changes, "system.lastReceipt");
    onActor(actor, options, closes ? receiptWithId(id) : undefined);
    // Its unlinked tokens change with it, and no hook says so.
    if (!actor.isToken)
      for (const uuid of watchedActors()) if (uuid.endsWith(`.Actor.${actor.id}`)) onActor(actorAt(uuid));
    if (closes && !receiptWithId(id)) hearCopy(id);
    // The card's next step may be another writer's, who has waited for this write.
    const written = receiptWithId(id);
    if (written && (isKept(written) || needsOf(historyAt(written.card)).due.length))
      wake(historyAt(written.card));
    if ("ownership" in changes || "==ownership" in changes) reviewAll();
  });
  onHook("updateUser", (_user: User, changes: object) => {
    if ("role" in changes) reviewAll();
    // Another user's copy may have been all that kept one of ours.
    else sweepCopies();
  });
  // Each of these hooks ends with the options and the user's id.
  onHook(changeHooks("Item", "ActiveEffect"), ({ parent }: Item | ActiveEffect, ...rest: object[]) =>
    onActor(parent instanceof Item ? parent.parent : parent, rest.at(-2)),
  );
  onHook(["updateActiveEffect", "deleteActiveEffect"], redrawGiver);
  onHook("createActor", (actor: Actor) => onActor(actor));
  onHook(["deleteActor", "deleteToken", "deleteScene"], onComingOrGoing);
  onHook(
    ["createActor", "createToken", "createScene"],
    (one: Actor | TokenDocument | Scene, options: { keepId?: boolean }) =>
      options.keepId && onComingOrGoing(one),
  );
  onHook("updateCombat", (combat: Combat, changes: object) => {
    const isStep = !("active" in changes || "scene" in changes || ("round" in changes && combat.round <= 1));
    reviewWaiting(isStep ? followsTurn : undefined);
  });
  onHook("deleteCombat", () => reviewWaiting());
  onHook("userConnected", () => {
    namedActors().forEach(wake);
    reviewWaiting();
  });
}
