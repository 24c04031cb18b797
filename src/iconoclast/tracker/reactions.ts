// The attacks that wait for a reaction beat, which decide where the tracker stops.
import { nextReaction } from "../../rules/iconoclast";
import { isUndone } from "../../rules/decision";
import { modelOf } from "../../platform/model";
import { pause } from "../../platform/queue";
import {
  automaticAnswer,
  forcedOffer,
  latestState,
  unwritten,
  busyStates,
  partedOn,
  untilRead,
  watchedStates,
  writerOf,
  type RowState,
} from "../../exchange";
import { IconModel } from "../models/icon";
import { lostTicksOf } from "../play/clock";

const POLL_MS = 25;

/** How long the tracker waits for automatic answers. It then goes on, and they land when they can. */
const LONGEST_WAIT_MS = 5000;

/** An attack that is yet to land on a combatant. */
export interface Incoming {
  /** The tick from which its answer is due. */
  tick: number;
  /** It needs no click, and somebody is here to apply it. */
  isAutomatic: boolean;
}

const isAttackIn = (fight: unknown, { exchange: card }: RowState): boolean =>
  card.isAttack && card.allRows.some((row) => row.fight === fight);

/** The tick of a fight on which a row's attack was made. Null for a rider, which waits for no beat. */
const tickMade = (fight: unknown, { exchange: card, row }: RowState): number | null =>
  !row.follows && "combat" in card && card.combat === fight && "tick" in card ? Number(card.tick) : null;

const keptUnlike = untilRead<RowState[]>();

/** An actor's waiting rows, with only one for all that need a click and were made on the same tick. */
const unlikeRows = (uuid: string, fight: unknown): RowState[] =>
  keptUnlike(uuid, [fight], () => {
    const rows = partedOn(uuid).waiting.filter((state) => isAttackIn(fight, state) && !isUndone(state));
    return [...new Map(rows.map((one) => [forcedOffer(one) ? one : tickMade(fight, one), one])).values()];
  });

/** When the attacks of this fight that are yet to land on a combatant do. One that was undone holds nobody up. */
export function incomingOn(combatant: Combatant): Incoming[] {
  const model = modelOf(combatant.actor, IconModel);
  if (!model) return [];
  const [{ uuid }, fight] = [model.parent, combatant.parent?.id];
  let lost: ReturnType<typeof lostTicksOf> | undefined;
  const { answersAlone, isHelpless, openBeats } = model;
  const rows = answersAlone ? watchedStates(uuid) : [...unlikeRows(uuid, fight), ...busyStates(uuid)];
  return rows.flatMap((read) => {
    if (!isAttackIn(fight, read)) return [];
    // Only a row that may need no click is worth reading again.
    const mayBeAutomatic = answersAlone || !!forcedOffer(read);
    const state = (mayBeAutomatic && latestState(read)) || read;
    const isAnswered = state.status === "applying";
    if (!isAnswered && (state.status !== "open" || isUndone(state))) return [];
    const isAutomatic = isAnswered || (mayBeAutomatic && !!automaticAnswer(state));
    if (isAutomatic && !writerOf(model.parent)) return [];
    const made = tickMade(fight, state);
    const waits = !isAnswered && !isHelpless && made !== null;
    lost ??= lostTicksOf(model, combatant);
    return { tick: waits ? nextReaction(made, openBeats, lost) : 0, isAutomatic };
  });
}

/** Resolves once the automatic answers that are due by a tick have been written to their defenders, whoever writes them. */
export async function whenLanded(combat: Combat, tick: number): Promise<void> {
  const isBehind = (combatant: Combatant): boolean => {
    const model = modelOf(combatant.actor, IconModel);
    if (!model || !writerOf(model.parent)) return false;
    return (
      unwritten(model).length > 0 || incomingOn(combatant).some((one) => one.isAutomatic && one.tick <= tick)
    );
  };
  let behind = combat.combatants.filter(isBehind);
  for (let waited = 0; behind.length && waited < LONGEST_WAIT_MS; waited += POLL_MS) {
    await pause(POLL_MS);
    behind = behind.filter(isBehind);
  }
}
