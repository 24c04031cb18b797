import { isUndone } from "../../rules/decision";
import { valueAt } from "../../platform/schema";
import {
  automaticAnswer,
  fightOf,
  isMineToAnswer,
  isWatching,
  isRolling,
  latestState,
  pendingOn,
  untilRead,
  type RowState,
} from "../../exchange";

/** How long before a combat is created an attack still counts as part of it, as an ambush does. */
const LEAD_MS = 15 * 60_000;

const startOf = (combat: Combat | null): number =>
  Number(valueAt(combat ?? {}, "_stats.createdTime") ?? 0) - LEAD_MS;

/** This fight's rows that wait on a combatant, and that this user may know of. Undone rows are left out. */
export function pending({ actor, parent: combat }: Combatant): RowState[] {
  const since = startOf(combat);
  const isOwner = !!actor?.isOwner;
  const isShown = ({ exchange }: RowState): boolean =>
    exchange.isAttack && exchange.time > since && (isOwner || exchange.parent.isContentVisible);
  return pendingOn(actor?.uuid ?? "").filter(
    (state) => isShown(state) && !isUndone(state) && !isRolling(state.exchange.parent),
  );
}

/** Whether a row waits for a click, and will not land by itself. */
const needsAnswer = (state: RowState): boolean => !automaticAnswer(state);

/** Those that wait for a click, and how many more will land by themselves. */
interface Waiting {
  states: RowState[];
  incoming: number;
}

const keptWaiting = untilRead<Waiting>();

export function waitingOn(combatant: Combatant): Waiting {
  const { actor, parent: combat } = combatant;
  if (!actor || !isWatching(actor.uuid)) return { states: [], incoming: 0 };
  return keptWaiting(actor.uuid, [startOf(combat), actor.isOwner, fightOf(actor)], () => {
    const all = pending(combatant);
    const states = all.filter(needsAnswer);
    return { states, incoming: all.length - states.length };
  });
}

export const mine = (combat: Combat): RowState[] =>
  combat.combatants
    .filter(({ actor }) => !!actor?.isOwner)
    .flatMap((combatant) => pending(combatant).sort((a, b) => a.exchange.time - b.exchange.time))
    .flatMap((state) => latestState(state) ?? [])
    .filter((state) => isMineToAnswer(state) && needsAnswer(state));

/** How many of one actor's unanswered rows this user should answer. That is all of them or none. */
export const countMine = (states: RowState[]): number =>
  states[0] && isMineToAnswer(states[0]) ? states.length : 0;
