// Watches for the moments at which abilities fire by themselves. Each writer fires those of its own actors.
import { actorAt } from "../../platform/documents";
import { onHook } from "../../platform/hooks";
import { modelOf } from "../../platform/model";
import { oneAtATime } from "../../platform/queue";
import { valueAt } from "../../platform/schema";
import { AbilityModel, timeOfUse } from "../../models/ability";
import { ActorModel } from "../../models/actor";
import { playedModels } from "../../models/played";
import {
  allHistories,
  cardOf,
  followTriggers,
  isWriter,
  lapse,
  whenWritten,
  type CardModel,
  type Cause,
} from "../../exchange";
import { AbilityCardModel } from "../../cards/ability/card";
import { abilitiesSetOff } from "../../cards/ability/set-off";
import type { Firing } from "./fire";

function firingFor(cause: Cause, card: CardModel | null): Firing[] {
  const bearer = modelOf(actorAt(cause.uuid), ActorModel);
  const ability = modelOf(bearer?.parent.items.get(cause.item), AbilityModel);
  if (!bearer || !ability) return [];
  const root = (card instanceof AbilityCardModel && card.root) || `${cause.card}-${cause.row}`;
  const isDeath = ability.trigger === "death";
  return [{ ability, bearer, card, root, cause: { ...cause, isDeath }, time: timeOfUse(bearer.parent) }];
}

/** Fires what comes as a fight starts, which is the end of round 0, or as one of its rounds ends. */
async function fireRound(combat: Combat, ended: number, root: string): Promise<void> {
  const trigger = ended ? "round" : "fight";
  const abilitiesOf = (model: ActorModel): AbilityModel[] =>
    model.itemsOf(AbilityModel).filter((one) => one.trigger === trigger && !one.isUpkeep);
  const fighters = playedModels(combat.turns.map(({ actor, isDefeated }) => (isDefeated ? null : actor)));
  const bearers = fighters.filter((model) => abilitiesOf(model).length && isWriter(model));
  if (!bearers.length) return;
  const { fire } = await import("./fire");
  // Rounds can end faster than they are written, and the last use decides whether the next is ready.
  await Promise.all(bearers.map(whenWritten));
  const standing = bearers.map(({ latest }) => latest).filter(({ isDown }) => !isDown);
  await fire(
    standing.flatMap((bearer) => {
      const time = { ...timeOfUse(bearer.parent), combat: combat.id ?? "", round: ended || 1 };
      return abilitiesOf(bearer).map((ability) => ({ ability, bearer, time, root }));
    }),
  );
}

/** Calls off what fired at moments that a combat has not reached after all. */
function stepBack(id: string | null, round: number): void {
  for (const history of allHistories()) {
    const card = cardOf(history);
    if (!(card instanceof AbilityCardModel) || card.use?.combat !== id) continue;
    if (card.trigger === "round" ? card.use.round >= round : card.trigger === "fight" && !round)
      lapse(history);
  }
}

/** `redrawSheets` is called when time passes, as sheets show what is ready. */
export function startTriggers(redrawSheets: () => void): void {
  followTriggers({
    find: abilitiesSetOff,
    async fire(causes, card) {
      const { fire } = await import("./fire");
      await fire(causes.flatMap((cause) => firingFor(cause, card)));
    },
  });
  const rounds = new WeakMap(game.combats.map((combat): [Combat, number] => [combat, combat.round]));
  const inTurn = oneAtATime();
  onHook("createCombat", (combat: Combat) => rounds.set(combat, combat.round));
  onHook("updateCombat", (combat: Combat) => {
    const [before, { id, round }] = [rounds.get(combat), combat];
    if (before === undefined || before === round) return;
    rounds.set(combat, round);
    const root = [id, before, valueAt(combat, "_stats.modifiedTime")].join("-");
    // A step back has to find the cards of the step before it.
    inTurn(() => (round > before ? fireRound(combat, before, root) : stepBack(id, round))).catch(
      console.warn,
    );
  });
  onHook(["updateWorldTime", "updateCombat", "deleteCombat"], () => {
    if (showsWait()) redrawSheets();
  });
}

/** Whether an open sheet is of an actor, or of its item, with an ability that may be waiting to be ready. */
const showsWait = (): boolean =>
  [...foundry.applications.instances.values()].some((window) => {
    const shown = valueAt(window, "document");
    const actor = shown instanceof Item ? shown.parent : shown;
    return actor instanceof Actor && actor.items.some((item) => !!modelOf(item, AbilityModel)?.timesUsed);
  });
