// Does this tab's work as a writer: it finishes receipts, decides the cards that are due, and tidies up. Each actor has
// one job at a time, so that every decision meets the actor as the last one left it.
import type { Request } from "../rules/decision";
import { gathered } from "../platform/batch";
import { draftPost, postAll, privacyOf, type Post } from "../platform/chat";
import { actorAt } from "../platform/documents";
import { modelOf } from "../platform/model";
import { pauseWhile } from "../platform/queue";
import { notify, t } from "../platform/text";
import { holderAt, type HolderModel } from "../models/holder";
import { automaticAnswer, rollAutomatically, type Automatic } from "./answer";
import { CardModel } from "./card";
import { fireTriggers } from "./causes";
import { receiptWithId, unwritten } from "./chain";
import { decide } from "./decide";
import type { Receipt } from "./entry";
import { historiesFor } from "./going-ahead";
import { cardOf, historyAt, type History } from "./history";
import { dropCopy, keepCopy, needsCopy, planSweep } from "./kept";
import { isWriter } from "./rights";
import { poolsToMend } from "./overflow";
import { receiptPost } from "./receipt";
import { isRolling } from "./rolling";
import { rulesOf } from "./row";
import { allStates } from "./state";
import { actorsOf, needsOf, review, unwatch, watchedHistories } from "./watch";
import { tidying, writeReceipt } from "./write";
import { writesOf } from "./writes";

const RETRY_MS = 100;
const LONGEST_RETRY_MS = 30_000;
const FAILURES_BEFORE_NOTICE = 5;

/** How long another tab has to write its own receipt, before this one does. */
const TAKEOVER_MS = 1500;

/** What has changed since the last pass. Actors go by UUID. */
const woken = { actors: new Set<string>(), histories: new Set<History>(), isPlanned: false };

/** The cards that found an actor taken. Every pass tries them again, as what frees one may be a change to any other actor. */
const queued = new Set<History>();

const busy = new Set<string>();
const failures = new Map<string, number>();

/** The ids of the receipts that this tab posted, or has taken over. */
const ours = new Set<string>();

/** By actor, a receipt that this tab has begun to write and not closed. It must, even if another tab has since. */
const begun = new Map<string, Receipt>();

/** By actor, the wait for another tab's write. */
const takeovers = new Map<string, { receipt: Receipt; timer: ReturnType<typeof setTimeout> }>();

/** Has this tab look at an actor or a card again. Call it on every change that may concern one. */
export function wake(what: string | History): void {
  if (typeof what === "string") woken.actors.add(what);
  else woken.histories.add(what);
  // Hooks of one batch come one by one, and the rest of it should be in before anything is planned.
  if (!woken.isPlanned) void Promise.resolve().then(pass);
  woken.isPlanned = true;
}

/** Runs a job with these actors to itself. If it fails, they rest a while, longer each time, before the next try. */
function run(uuids: string[], job: () => Promise<boolean>): void {
  for (const uuid of uuids) busy.add(uuid);
  const release = (): void => uuids.forEach((uuid) => busy.delete(uuid) && wake(uuid));
  void job()
    .catch((error: unknown) => (console.warn(error), false))
    .then((hasWorked) => {
      const count = hasWorked ? 0 : 1 + Math.max(...uuids.map((uuid) => failures.get(uuid) ?? 0));
      for (const uuid of uuids) failures.set(uuid, count);
      if (count === FAILURES_BEFORE_NOTICE)
        notify("warn", t("Notice.writeFailing", { name: actorAt(uuids[0] ?? "")?.name ?? "" }));
      if (hasWorked) release();
      else setTimeout(release, Math.min(RETRY_MS * 2 ** count, LONGEST_RETRY_MS));
    });
}

const nextToWrite = (model: HolderModel): Receipt | undefined => {
  const receipt = begun.get(model.parent.uuid);
  return receipt?.places.get(model.parent.uuid)?.tag === model.tag ? receipt : unwritten(model)[0];
};

/** Whether this tab should write a receipt now. If another should, it begins the wait after which it will. */
function isOursToWrite(receipt: Receipt | undefined, model: HolderModel): receipt is Receipt {
  const { uuid, isOwner } = model.parent;
  const waited = takeovers.get(uuid);
  if (waited && waited.receipt !== receipt) {
    clearTimeout(waited.timer);
    takeovers.delete(uuid);
  }
  if (!receipt || !isOwner) return false;
  if (ours.has(receipt.id)) return true;
  if (!isWriter(model)) return false;
  if (!receipt.author?.active) return true;
  const takeOver = (): void => void (ours.add(receipt.id) && wake(uuid));
  if (!takeovers.has(uuid)) takeovers.set(uuid, { receipt, timer: setTimeout(takeOver, TAKEOVER_MS) });
  return false;
}

/** Writes an actor's next receipt, with the shares of the other actors that this tab can write. */
function finish(model: HolderModel): void {
  const receipt = nextToWrite(model);
  const card = receipt && cardOf(historyAt(receipt.card))?.parent;
  // A token's bar would give away the result of dice that are still rolling.
  if (!isOursToWrite(receipt, model) || (card && isRolling(card))) return;
  const all = [...receipt.places.keys()].flatMap((uuid) => holderAt(uuid) ?? []);
  const own = all.filter(
    (one) => one.parent.isOwner && !busy.has(one.parent.uuid) && nextToWrite(one) === receipt,
  );
  const loses = (one: HolderModel): boolean => {
    const entries = receipt.entries.filter(({ uuid }) => uuid === one.parent.uuid);
    return (
      unwritten(one).includes(receipt) && writesOf(one, entries, entries[0]?.serial ?? 0).losses.length > 0
    );
  };
  // What this tab cannot take from its giver yet must not reach its taker.
  const models = all.some((one) => !own.includes(one) && loses(one)) ? own.filter(loses) : own;
  const uuids = models.map(({ parent }) => parent.uuid);
  if (!uuids.length) return;
  ours.add(receipt.id);
  for (const uuid of uuids) begun.set(uuid, receipt);
  run(uuids, async () => {
    // What it sets off is posted first, so that whoever finishes the receipt after a reload finds that done or does it.
    const setsOff = receipt.entries.some((entry) => entry.setsOff);
    if (setsOff) await fireTriggers(receipt, uuids, cardOf(historyAt(receipt.card)));
    const hasLanded = await writeReceipt(
      receipt,
      models.map(({ latest }) => latest),
      card,
      // A deletion that fails must not hold up the receipt, so the next try leaves it to `tidy`.
      (one) => mayDelete(one, receipt) && !failures.get(one.parent.uuid),
    );
    for (const uuid of uuids) if (hasLanded || !actorAt(uuid)) begun.delete(uuid);
    return hasLanded;
  });
}

/** Resolves once this tab has nothing left to decide or write for an actor, or has taken too long over it. */
export async function whenWritten({ parent: { uuid } }: HolderModel): Promise<void> {
  const isBehind = (): boolean =>
    busy.has(uuid) || woken.isPlanned || [...queued].some((one) => needsOf(one).due.includes(uuid));
  await pauseWhile(isBehind);
}

const isDue = (key: string): boolean => needsOf(historyAt(key)).due.length > 0;

const hasCardsDue = (uuid: string, but?: string): boolean =>
  watchedHistories(uuid).some((one) => one.key !== but && needsOf(one).due.length);

/** Whether this user may delete an actor, and nothing waits for it but the receipt that is being written. */
const mayDelete = (model: HolderModel, writing?: Receipt): boolean =>
  game.user.isGM &&
  unwritten(model).every((one) => one === writing) &&
  !hasCardsDue(model.parent.uuid, writing?.card);

const postTogether = gathered(postAll);

/** The receipt that a card is due for these actors. It has no entries if all that is due waits for another writer. */
function draftFor(card: CardModel, uuids: string[], answers = new Map<string, Request>()): Receipt {
  const mayWrite = (model: HolderModel): boolean =>
    uuids.includes(model.parent.uuid) && !unwritten(holderAt(model.parent.uuid) ?? model).length;
  return decide(cardOf(historyAt(card.key)) ?? card, mayWrite, answers);
}

/** Posts a receipt, with the dice of its automatic answers, and with its card if that is yet to be posted. */
async function postReceipt(
  card: CardModel,
  draft: Receipt,
  { dice, cardPost }: { dice?: Partial<Post>; cardPost?: Post } = {},
): Promise<boolean> {
  if (!draft.entries.length) return true;
  const history = historyAt(card.key);
  const nonce = foundry.utils.randomID(8);
  const id = nonce + game.user.id;
  ours.add(id);
  const post = receiptPost(card, draft, nonce);
  const copy = needsCopy(card, draft) ? keepCopy(nonce, post.system, isDue) : null;
  const posts = [cardPost ?? [], { ...post, ...dice }].flat();
  await Promise.all([...posts.map((one) => postTogether(one).catch(console.warn)), copy]);
  const receipt = receiptWithId(id);
  if (receipt && !receipt.isVoid) return receipt.entries.length === draft.entries.length;
  if (receipt) void history.receipts.get(receipt)?.delete().catch(console.warn);
  if (copy) void dropCopy(nonce);
  return false;
}

/** Rolls the answers that nobody clicks, and decides the card with them. */
async function answerAndPost(card: CardModel, uuids: string[], automatic: Automatic[]): Promise<boolean> {
  const { answers, rolls } = await rollAutomatically(automatic);
  const actor = automatic[0]?.state.defender?.parent;
  const dice = rolls.length ? { rolls, actor, ...privacyOf(card.parent) } : {};
  return postReceipt(card, draftFor(card, uuids, answers), { dice });
}

/**
 * Posts a card that needs no answer in one request with its receipt, which saves a trip. The card must bring its nonce
 * and addresses. Resolves to whether it is in the log, which it is not if any of its actors has other work first.
 */
export async function postDecided(cardPost: Post): Promise<boolean> {
  const card = modelOf(draftPost(cardPost), CardModel);
  if (!card) return false;
  const [{ cards }, uuids] = [historyAt(card.key), actorsOf(card)];
  const isFree = (uuid: string, model = holderAt(uuid)): boolean =>
    !!model &&
    isWriter(model) &&
    !busy.has(uuid) &&
    !nextToWrite(model) &&
    !hasCardsDue(uuid) &&
    !poolsToMend(model).values.size;
  if (cards.size || woken.isPlanned || !uuids.every((uuid) => isFree(uuid))) return false;
  const job = async (): Promise<boolean> => postReceipt(card, draftFor(card, uuids), { cardPost });
  await new Promise<void>((resolve) => run(uuids, () => job().finally(resolve)));
  return cards.size > 0;
}

/** Decides a card if it is due and its actors are free. Until then it reserves them, so that no later card overtakes it. */
function consider(history: History, card: CardModel, reserved: Set<string>): void {
  const isTaken = (model: HolderModel): boolean =>
    busy.has(model.parent.uuid) || reserved.has(model.parent.uuid) || !!nextToWrite(model);
  // An actor whose writes keep failing holds up nobody else on the card.
  const isStuck = (model: HolderModel): boolean =>
    (failures.get(model.parent.uuid) ?? 0) >= FAILURES_BEFORE_NOTICE && isTaken(model);
  const mine = (uuids: string[]): HolderModel[] =>
    uuids.flatMap((uuid) => holderAt(uuid) ?? []).filter((model) => isWriter(model) && !isStuck(model));
  const reserve = (models: HolderModel[]): void => {
    for (const { parent } of models) reserved.add(parent.uuid);
    if (models.length) queued.add(history);
  };
  const known = mine(needsOf(history).due);
  if (known.some(isTaken)) return reserve(known);

  const automatic = review(history, card).flatMap((state) => {
    const offer = state.defender && isWriter(state.defender) && automaticAnswer(state);
    return offer && rulesOf(state).isTimeToAnswer?.(state) !== false ? { state, offer } : [];
  });
  const { due } = needsOf(history);
  // This card may have been all that kept a spent actor, which a refusal's receipt does not name.
  for (const model of known) if (!due.length && model.isSpentAfter([])) wake(model.parent.uuid);
  const answering = automatic.length
    ? [card.attacker.uuid, ...automatic.map(({ state }) => state.row.uuid)]
    : [];
  const models = mine([...new Set([...due, ...answering])]);
  const uuids = models.map(({ parent }) => parent.uuid);
  if (models.some(isTaken) || isRolling(card.parent)) return reserve(models);
  const [make] =
    due.length && game.user.isActiveGM
      ? allStates(card).flatMap((state) => card.attackerMaker?.(state) ?? [])
      : [];
  if (make) return run([card.attacker.uuid, ...uuids], async () => !!(await make()));
  if (automatic.length) return run(uuids, () => answerAndPost(card, uuids, automatic));
  // A job with nothing to post would wake itself without end.
  const draft = uuids.length > 0 && draftFor(card, uuids);
  if (draft && draft.entries.length) run(uuids, () => postReceipt(card, draft));
}

const mayTidy = (model: HolderModel): boolean =>
  !busy.has(model.parent.uuid) && !nextToWrite(model) && isWriter(model);

function tidy(model: HolderModel): void {
  const { parent: actor } = model;
  if (!mayTidy(model)) return;
  const isDone = model.isSpentAfter([]) && mayDelete(model);
  const job = isDone ? async () => !!(await actor.delete()) : tidying(model);
  if (job) run([actor.uuid], job);
}

/** A hand-made message must hold up nothing but itself. */
function guarded(step: () => void, onError?: () => void): void {
  try {
    step();
  } catch (error) {
    console.warn(error);
    onError?.();
  }
}

export const sweepCopies = (): void => planSweep(isDue);

function pass(): void {
  const models = [...woken.actors].flatMap((uuid) => (busy.has(uuid) ? [] : (holderAt(uuid) ?? [])));
  const changed = [...woken.histories, ...queued];
  queued.clear();
  Object.assign(woken, { actors: new Set(), histories: new Set(), isPlanned: false });
  for (const model of models) if (!busy.has(model.parent.uuid)) guarded(() => finish(model));
  // A card has to meet pools that fit their maximums, or it would lose the points that an effect hides.
  for (const model of models) guarded(() => mayTidy(model) && poolsToMend(model).values.size && tidy(model));

  const free = models.filter(({ parent }) => !busy.has(parent.uuid));
  const cards = [...new Set([...changed, ...free.flatMap(historiesFor)])].flatMap((history) => {
    const card = cardOf(history);
    return card ? { history, card } : [];
  });
  const reserved = new Set<string>();
  for (const { history, card } of cards.sort((a, b) => a.card.time - b.card.time))
    guarded(
      () => consider(history, card, reserved),
      () => unwatch(history),
    );
  for (const model of free) guarded(() => tidy(model));
  sweepCopies();
}
