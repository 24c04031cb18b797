import { post, privacyOf } from "../platform/chat";
import { choice, count, json, optionalInteger, text } from "../platform/fields";
import { modelOf, SystemModel, withFields } from "../platform/model";
import type { AnyRoll } from "../platform/roll";
import type { Data } from "../platform/system";
import type { TargetState } from "./target-state";
import { ExchangeModel } from "./model";

/** An answer, an undo or a GM's ruling. Nobody may write on another user's card, so each is a message. */
export class ReplyModel extends withFields(SystemModel, () => ({
  kind: choice(["answer", "undo", "ruling"], "Reply"),
  exchange: text(),
  row: text(),
  attempt: count(),
  /** An answer's offer, or a ruling's forced outcome. */
  choice: text(),
  data: json<object>(),
  /** The result as it stood when answered. The card falls back on it once the defender's ledger is gone. */
  result: json<object>(),
  damage: optionalInteger(),
})) {
  declare readonly parent: ChatMessage;

  get origin(): ExchangeModel | null {
    return modelOf(game.messages.get(this.exchange), ExchangeModel);
  }
}

export function postReply(
  state: TargetState,
  system: Data,
  summary: string,
  rolls?: AnyRoll[],
): Promise<ChatMessage | null> {
  const message = state.exchange.parent;
  return post({
    type: "reply",
    system: { exchange: message.id, row: state.row.id, attempt: state.attempt, ...system },
    summary,
    actor: system.kind === "answer" ? state.defender?.parent : null,
    rolls,
    ...privacyOf(message),
  });
}
