import { timeOf } from "../platform/chat";
import { modelOf } from "../platform/model";
import { ReplyModel } from "./reply";

/** Reply ids by the id of their exchange, so that drawing a card never searches the log. */
let replies: Map<string, Set<string>> | null = null;

function index(): Map<string, Set<string>> {
  if (!replies) {
    replies = new Map();
    for (const message of game.messages) register(message);
  }
  return replies;
}

export function register(message: ChatMessage): void {
  const reply = modelOf(message, ReplyModel);
  if (!reply || !message.id) return;
  index().set(reply.exchange, (index().get(reply.exchange) ?? new Set<string>()).add(message.id));
}

/** The replies to an exchange that still exist, oldest first. A tie goes by id, the same on every client. */
export function repliesTo(id: string): ReplyModel[] {
  return [...(index().get(id) ?? [])]
    .sort()
    .flatMap((replyId) => modelOf(game.messages.get(replyId), ReplyModel) ?? [])
    .filter((reply) => reply.exchange === id)
    .sort((a, b) => timeOf(a.parent) - timeOf(b.parent));
}
