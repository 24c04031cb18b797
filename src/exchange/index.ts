export { act, defendersAmong, onePerActor, type Moment } from "./act";
export { answer, answerAll, automaticAnswer, forcedOffer, isCurrent, isMineToAnswer, undo } from "./answer";
export { CardModel, PostedModel } from "./card";
export { entryOfCause, followTriggers, hasLapsed, isGone } from "./causes";
export { addressOf, entriesAfter, isAt, receiptsNaming, revisionsUnder, unwritten } from "./chain";
export { checksumOf, wasEdited } from "./checksum";
export {
  changeLines,
  costLines,
  lossOf,
  termLines,
  type Audience,
  type CardContent,
  type Claimable,
  type Figure,
  type Line,
  type Outcome,
  type RowContent,
  type Sentence,
} from "./content";
export { canAfford, costEntry, costsStand, dueCost, isPriced, shotsOf } from "./cost";
export { altered } from "./draft";
export { afterChanges, asMet } from "./enter";
export { poolsToMend } from "./overflow";
export { entryKey, stands, type Cause, type Effect, type Entry, type Place, type StoredEntry } from "./entry";
export {
  allHistories,
  cardOf,
  entriesAt,
  formerEntry,
  historyAt,
  isTwin,
  originOf,
  repliesTo,
  shownCards,
} from "./history";
export { isGathering, lapse, redrawCard, reviewAll, reviewEffects, startExchanges } from "./listen";
export { mayTarget, postCard, type CardPost } from "./post";
export { ReceiptModel } from "./receipt";
export { ReplyModel, replyTo } from "./reply";
export { retarget, targetCountProblem } from "./retarget";
export {
  isEntitled,
  isTrusted,
  isWriter,
  mayCallOff,
  mayUndo,
  ownersOf,
  writerOf,
  mayRetarget,
} from "./rights";
export { isOverdue, isRolling } from "./rolling";
export {
  rowFields,
  rowFor,
  fightOf,
  rulesOf,
  type AnswerOptions,
  type CardRow,
  type Offer,
  type RowRules,
  type RowState,
} from "./row";
export { rowsOf } from "./rows";
export {
  armorMet,
  isByOwner,
  isMisstated,
  isWaiting,
  isWearOutdated,
  keyOf,
  latestState,
  rowStates,
  shownStates,
  statesOn,
} from "./state";
export {
  available,
  busyStates,
  isWatching,
  partedOn,
  pendingOn,
  untilRead,
  watched,
  watchedStates,
} from "./watch";
export { postDecided, whenWritten } from "./writer";
export { creationIn, deletionOf, updateOf } from "./writes";

/** The model of each subtype of card. A card's file adds its own, so that posting is checked without importing it. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- The cards fill it.
export interface CardModels {}
