import type { Request } from "../rules/decision";
import { privacyOf, type Post } from "../platform/chat";
import { choice, sparse, text } from "../platform/fields";
import { withFields, type StoredFields } from "../platform/model";
import type { AnyRoll } from "../platform/roll";
import { PostedModel } from "./card";
import { addressOf } from "./chain";
import type { RowState } from "./row";

/** An answer, an undo, a ruling or a withdrawal. Nobody may write on another user's card, so each is a message. */
export class ReplyModel extends withFields(PostedModel, () => ({
  kind: choice(["answer", "undo", "ruling", "withdraw"], "Reply"),
  /** The id of the card's message, and the card's key for when that is gone. */
  exchange: text(),
  card: text(),
  row: text(),
  /** The keeper's address, and the row's counts, as the author saw them. */
  address: text(),
  attempt: sparse.count(),
  overrides: sparse.count(),
  /** An answer's offer, a ruling's forced outcome, or for a withdrawal "off" to call it off and "back" to take it back. */
  choice: sparse.text(),
  data: sparse.json<object>(),
  damage: sparse.optionalInteger(),
  /** The name of the GM who chose this answer for a player. */
  by: sparse.text(),
})) {
  get request(): Request {
    const { kind, attempt, overrides, choice, damage, by, parent } = this;
    const id = parent.id ?? "";
    if (kind === "undo") return { kind, attempt };
    if (kind === "answer")
      return { kind, attempt, answer: { id, choice, data: this.data ?? {}, ...(by && { by }) } };
    if (kind === "withdraw")
      return {
        kind,
        overrides,
        withdrawn: choice !== "back",
        calledOff: choice === "off",
        byGM: !!parent.author?.isGM,
      };
    const outcome = choice === "hit" || choice === "miss" ? choice : null;
    const ruling = { id, by: parent.author?.name ?? "", outcome, damage, attempt } as const;
    return { kind, overrides, ruling: outcome || damage !== null ? ruling : null };
  }
}

/** The message for a reply to a row as this client sees it now. It is as private as the card. */
export function replyTo(
  { exchange, row, keeper, attempt, overrides }: RowState,
  system: Partial<StoredFields<ReplyModel>>,
  summary: string,
  rolls?: AnyRoll[],
): Post {
  return {
    type: "reply",
    system: {
      exchange: exchange.parent.id,
      card: exchange.key,
      row: row.id,
      address: keeper ? addressOf(keeper) : "",
      attempt,
      overrides,
      ...system,
    },
    summary,
    // It is hidden, so only its dice need a speaker.
    actor: rolls?.length ? keeper?.parent : null,
    rolls,
    ...privacyOf(exchange.parent),
  };
}
