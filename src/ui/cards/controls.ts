import { isUndone } from "../../rules/decision";
import { costEntry } from "../../exchange/costs";
import type { TargetState } from "../../exchange/row";
import { mayCallOff, mayUndo } from "../../exchange/rights";
import { isWaiting } from "../../exchange/target-state";
import { writerOf } from "../../exchange/writer";

function canUndo(state: TargetState): boolean {
  const { exchange, row, status, entry } = state;
  if (isWaiting(state)) {
    const waitsForAbsent = !entry && !state.answer && !!state.defender && !writerOf(state.defender.parent);
    const isOpenOffer = status === "open" && !!exchange.isOffer?.(row);
    return (
      (isOpenOffer || (exchange.mayBeTakenBack && waitsForAbsent)) && mayCallOff(game.user, exchange, row)
    );
  }
  if (status === "missed" && state.ruling?.outcome) return game.user.isGM;
  const hasOnlyCost = (): boolean =>
    !row.follows && !isUndone(state) && !!costEntry(exchange)?.changes.length;
  const isLastResort = (): boolean =>
    status === "withdrawn" && exchange.allRows.every(({ withdrawn }) => withdrawn);
  const undoable =
    status === "settled"
      ? !!entry
      : (["missed", "untargeted", "gone"].includes(status) || isLastResort()) && hasOnlyCost();
  return undoable && mayUndo(game.user, exchange, row);
}

/** What this user may do with a row now. The click handler asks again, as a card can be stale. */
export function controlsOf(state: TargetState): { answer: boolean; undo: boolean; adjust: boolean } {
  const { exchange, status, defender, entry } = state;
  const live = !exchange.isNewer;
  const takesRuling = status === "missed" || status === "open" || (status === "settled" && !!entry);
  return {
    answer: live && status === "open" && !!defender?.parent.isOwner,
    undo: live && canUndo(state),
    adjust: live && exchange.takesRulings && game.user.isGM && takesRuling && !!defender,
  };
}
