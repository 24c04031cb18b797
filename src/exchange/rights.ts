// Who may do what to an exchange. A message is judged once, when this client first reads it, so that handing over
// an actor or changing a role neither revives a forged message nor voids an honest one.
import { actorAt, owns, update } from "../platform/documents";
import { gmOnlyUndo, worldFormat } from "../platform/settings";
import { FORMAT } from "../platform/system";
import { holderAt, type HolderModel } from "../models/holder";
import type { CardModel, PostedModel } from "./card";
import type { CardRow } from "./row";
import type { ReplyModel } from "./reply";

interface Verdict {
  /** What the message claimed. If an edit changes that, it is judged again. */
  claim: string;
  allowed: boolean;
}

const verdicts = new WeakMap<ChatMessage, Verdict>();

/** The messages that were refused here, each with the test that it failed. */
const refusals = new Map<ChatMessage, () => boolean>();

export function judge(
  { parent: message, refused }: PostedModel,
  claim: string,
  test: () => boolean,
): boolean {
  if (refused) return false;
  const known = verdicts.get(message);
  if (known?.claim === claim) return known.allowed;
  const allowed = test();
  verdicts.set(message, { claim, allowed });
  if (allowed) refusals.delete(message);
  else refusals.set(message, test);
  return allowed;
}

/** Marks each refused message that would pass now, so that it stays refused after a reload. Only a GM can. */
export async function storeRefusals(): Promise<void> {
  if (!game.user.isActiveGM) return;
  for (const [message, test] of refusals) {
    const exists = game.messages.get(message.id ?? "") === message;
    if (exists && !test()) continue;
    refusals.delete(message);
    if (exists) await update(message, { "system.refused": true });
  }
}

/**
 * Whether the card's author owned its attacker or, where there is none, all of its targets. Only then does it apply
 * without a click, or charge the attacker.
 */
export function isTrusted(exchange: CardModel): boolean {
  const { attacker, allRows, parent } = exchange;
  const actors = actorAt(attacker.uuid) || !allRows.length ? [attacker] : allRows;
  const claim = attacker.uuid || allRows.map(({ uuid }) => uuid).join();
  return judge(exchange, claim, () => actors.every(({ uuid }) => owns(parent.author, actorAt(uuid))));
}

/** Cards that were not trusted at the moment of their posting. Another may only have seen its attacker change hands. */
const forgeries = new WeakSet<ChatMessage>();

export function judgeNewCard(exchange: CardModel): void {
  if (!isTrusted(exchange) && actorAt(exchange.attacker.uuid)) forgeries.add(exchange.parent);
}

export const isForged = ({ parent }: CardModel): boolean => forgeries.has(parent);

/** A row with no target has only the attacker's costs to give back. */
export const mayUndo = (user: User | null, exchange: CardModel, row: CardRow): boolean =>
  gmOnlyUndo.value ? !!user?.isGM : owns(user, actorAt(row.uuid || exchange.attacker.uuid));

export const mayCallOff = (user: User | null, exchange: CardModel, row: CardRow): boolean =>
  exchange.isOffer?.(row)
    ? [row, exchange.attacker].some(({ uuid }) => owns(user, actorAt(uuid)))
    : !!user?.isGM || (exchange.mayBeTakenBack && owns(user, actorAt(exchange.attacker.uuid)));

/** Whether a reply's author had the right to it. */
export function isEntitled(reply: ReplyModel, exchange: CardModel, row: CardRow): boolean {
  const { kind, choice } = reply;
  return judge(reply, [kind, choice, reply.exchange, row.uuid, exchange.attacker.uuid].join(), () => {
    const { author } = reply.parent;
    if (author?.isGM) return true;
    if (kind === "answer") return owns(author, actorAt(row.uuid));
    if (kind === "undo") return mayUndo(author, exchange, row);
    return kind === "withdraw" && choice === "off" && mayCallOff(author, exchange, row);
  });
}

export const ownersOf = (actor: Actor): User[] => game.users.filter((user) => owns(user, actor));

/** The one connected owner who decides and writes for an actor: a GM if there is one, and otherwise the first by id. */
export function writerOf(actor: Actor): User | undefined {
  const { format = 0 } = holderAt(actor.uuid) ?? {};
  // Nobody writes to an actor from a later release, or to one that the migration has yet to reach.
  if (format > FORMAT || (format < FORMAT && worldFormat.value < FORMAT)) return undefined;
  const present = ownersOf(actor).filter((user) => user.active || user.isSelf);
  return present.sort(
    (a, b) => Number(b.isGM) - Number(a.isGM) || String(a.id).localeCompare(String(b.id)),
  )[0];
}

export const isWriter = ({ parent }: HolderModel): boolean => !!writerOf(parent)?.isSelf;

export const mayRetarget = (exchange: CardModel): boolean =>
  exchange.takesTargets && !exchange.isOtherFormat && (game.user.isGM || exchange.parent.isAuthor);
