// The rows that wait for this user, drawn as on their cards, so that the bar tells no more than a card does.
import { isUndone } from "../../rules/decision";
import { keyLabel } from "../../platform/keyboard";
import {
  automaticAnswer,
  forcedOffer,
  isCurrent,
  isMineToAnswer,
  isRolling,
  latestState,
  busyStates,
  partedOn,
  untilRead,
  type RowState,
} from "../../exchange";
import type { ActorModel } from "../../models/actor";
import { isReadable } from "../cards/audience";
import { rowView } from "../cards/row-view";
import { KEYS } from "./preferences";
import { awaitedActors, ownCombatants } from "./subject";

/** More would cover the map. The next moves up as each is answered. */
const MOST_SHOWN = 2;

/** What was left unanswered in an earlier fight, or long ago, stays in the log. */
function isOpenInView(state: RowState): boolean {
  const { parent: message } = state.exchange;
  const isOpen = state.status === "open" && state.offers.length > 0 && !isUndone(state);
  return (
    isOpen &&
    isCurrent(state) &&
    game.messages.has(message.id ?? "") &&
    message.visible &&
    !isRolling(message)
  );
}

/** Attacks first, and then the oldest. */
const byUrgency = (a: RowState, b: RowState): number =>
  Number(b.exchange.isAttack) - Number(a.exchange.isAttack) || a.exchange.time - b.exchange.time;

const keptInView = untilRead<{ rows: RowState[]; hasForced: boolean }>();

const MINUTE_MS = 60_000;

/** An actor's rows that wait for this user's click, in order. Only one that may need none is read again. */
function rowsWaitingOn(uuid: string): RowState[] {
  const moment = [Math.floor(Date.now() / MINUTE_MS), ...game.combats.map(({ id }) => id)];
  const { rows, hasForced } = keptInView(uuid, moment, () => {
    const rows = partedOn(uuid).waiting.filter(isOpenInView).sort(byUrgency);
    return { rows, hasForced: rows.some(forcedOffer) };
  });
  const busy = busyStates(uuid).filter(isOpenInView);
  const open = busy.length ? [...rows, ...busy].sort(byUrgency) : rows;
  // Who answers is the same for all of an actor's rows.
  const [first] = open;
  if (!first || !isMineToAnswer(first)) return [];
  const answersAlone = first.defender?.latest.answersAlone;
  const needsClick = (read: RowState): boolean => {
    if (!answersAlone && !forcedOffer(read)) return true;
    const state = latestState(read);
    return !!state && !automaticAnswer(state);
  };
  return answersAlone || hasForced || busy.length ? open.filter(needsClick) : open;
}

export const asTheyStand = (states: RowState[]): RowState[] =>
  states.flatMap((state) => latestState(state) ?? []);

/**
 * A player gets those of all their actors. A GM gets only those of the bar's, unless
 * the chat is closed. Each is as it was last read.
 */
export function waitingRows(model: ActorModel): RowState[] {
  const owned = game.user.isGM ? [] : game.actors.filter(({ isOwner }) => isOwner);
  const actors = [model.parent, ...owned, ...ownCombatants().flatMap(({ actor }) => actor ?? [])];
  const uuids = new Set([...actors, ...awaitedActors()].map(({ uuid }) => uuid));
  const [first = [], ...others] = [...uuids].map(rowsWaitingOn).filter(({ length }) => length);
  return others.length ? first.concat(...others).sort(byUrgency) : first;
}

function answerView(state: RowState, place: number): object {
  const { exchange } = state;
  const isOpen = isReadable(exchange);
  const row = rowView(state, isOpen);
  const offers = row.offers.map((offer, index) => {
    const action = `answer${index + 1}`;
    return place === 0 && action in KEYS ? { ...offer, binding: action, key: keyLabel(action) } : offer;
  });
  // A row may leave it to the top of its card to say what it is about.
  const title = isOpen && !row.headline?.hasTitle ? [{ label: exchange.title }] : [];
  return {
    message: exchange.parent.id,
    row: { ...row, offers, notes: [...title, ...row.notes], figures: [] },
  };
}

export const answersView = (states: RowState[]): object => ({
  count: states.length,
  shown: asTheyStand(states.slice(0, MOST_SHOWN)).map(answerView),
  more: Math.max(0, states.length - MOST_SHOWN),
});
