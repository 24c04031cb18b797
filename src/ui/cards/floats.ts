// Floats damage, healing and misses over tokens: an owner's own numbers, and for others only a card's public words.
import { floatOver, type Float } from "../../platform/floating";
import { actorAt } from "../../platform/documents";
import { onHook } from "../../platform/hooks";
import { modelOf } from "../../platform/model";
import { visibleTokenOf } from "../../platform/pointing";
import { signed } from "../../platform/text";
import { ActorModel } from "../../models/actor";
import { CardModel, isRolling, rowsOf, rowStates, rulesOf, type Entry, type RowState } from "../../exchange";
import { isMine, isReadable } from "./audience";
import { safely } from "./status";

/** The entries that wait for their card's dice to land. */
const held = new WeakMap<ChatMessage, Entry[]>();

/** For each attack that was posted since this client connected, the ids of the rows that have been looked at. */
const seen = new WeakMap<ChatMessage, Set<string>>();

/** How a row ended, as its card tells everyone: "Miss", "Dodged" or "12 damage". */
function wordsOf(state: RowState | undefined): { outcome: string; amount: string } | null {
  if (state?.status !== "settled" && state?.status !== "missed") return null;
  const { exchange, row } = state;
  if (!isReadable(exchange) || exchange.hasPrivateRows || exchange.conceals(row)) return null;
  const { outcome, sentence } = safely(() => rulesOf(state).describeRow(state));
  const isAttack = exchange.isAttack && !row.follows;
  const isSafe = isAttack && outcome?.kind === "safe";
  return { outcome: isAttack ? (outcome?.label ?? "") : "", amount: isSafe ? "" : (sentence?.result ?? "") };
}

/** What an entry did to its actor's life. */
function lifeMoved({ uuid, moves }: Entry): number {
  const life = modelOf(actorAt(uuid), ActorModel)?.lifePath;
  const move = moves.find(({ item, path }) => !item && path === life);
  return move ? Math.round(move.to - move.from) : 0;
}

function floatOf(uuid: string, stateOf: () => RowState | undefined, moved: number): Float {
  if (moved && isMine(uuid)) return { text: signed(moved), tone: moved < 0 ? "bad" : "good" };
  const { outcome = "", amount = "" } = wordsOf(stateOf()) ?? {};
  // To an owner, the damage before armor would read as a loss. A color would tell others whether it was one.
  return { text: isMine(uuid) ? outcome : amount || outcome, tone: "plain" };
}

function show(uuid: string, stateOf: () => RowState | undefined, moved = 0): void {
  const token = visibleTokenOf(actorAt(uuid));
  if (!token) return;
  const float = floatOf(uuid, stateOf, moved);
  if (float.text) floatOver(token, float);
}

function showNews(card: CardModel): void {
  const rows = rowsOf(card).byId;
  for (const entry of held.get(card.parent)?.splice(0) ?? []) {
    const row = entry.kind === "row" && rows.get(entry.row);
    show(entry.uuid, () => (row ? rowStates(card, [row])[0] : undefined), lifeMoved(entry));
  }
  // A miss gets no receipt.
  const ids = seen.get(card.parent);
  if (!ids || card.isHeld || !isReadable(card)) return;
  const fresh = [...rows.values()].filter(({ id, uuid, follows }) => uuid && !follows && !ids.has(id));
  for (const state of rowStates(card, fresh)) {
    ids.add(state.row.id);
    if (state.status === "missed" && !state.entry) show(state.row.uuid, () => state);
  }
}

/** Floats what is new on a card, unless its dice are rolling. Dice So Nice may not have heard of them yet. */
export function floatNews(card: CardModel): void {
  void Promise.resolve().then(() => canvas.ready && !isRolling(card.parent) && showNews(card));
}

export function floatEntries(card: CardModel, entries: Entry[]): void {
  if (!canvas.ready) return;
  held.set(card.parent, [...(held.get(card.parent) ?? []), ...entries]);
  floatNews(card);
}

export function startFloats(): void {
  onHook("createChatMessage", (message: ChatMessage) => {
    const card = modelOf(message, CardModel);
    if (card?.isAttack && !card.isStandIn) seen.set(message, new Set());
  });
}
