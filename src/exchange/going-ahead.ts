// Picks, from all the cards that wait on an actor, the few that its writer has to look at again.
import { ActorModel } from "../models/actor";
import type { HolderModel } from "../models/holder";
import { forcedOffer, isFromFight } from "./answer";
import type { History } from "./history";
import { isWriter } from "./rights";
import { fightOf, type RowState } from "./row";
import { needsOf, untilRead, watchedHistories, type Needs } from "./watch";

const keptGoingAhead = untilRead<History[]>();

/** The cards that a change to an actor may let go ahead. A row that waits for a click is not among them. */
export function historiesFor(model: HolderModel): History[] {
  const { uuid } = model.parent;
  const defender = model instanceof ActorModel && isWriter(model) ? model : null;
  const fight = defender && fightOf(defender.parent);
  const answersAlone = !!defender?.answersAlone;
  const needsNoClick = (state: RowState): boolean =>
    fight !== null && isFromFight(state, fight) && (answersAlone || !!forcedOffer(state));
  const mayGoAhead = ({ due, open }: Needs): boolean => due.length > 0 || open.some(needsNoClick);
  return keptGoingAhead(uuid, [!!defender, fight, answersAlone], () =>
    watchedHistories(uuid).filter((one) => mayGoAhead(needsOf(one))),
  );
}
