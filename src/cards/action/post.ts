import { blindPrivacy } from "../../platform/chat";
import { actorAt } from "../../platform/documents";
import { modelOf } from "../../platform/model";
import type { AnyRoll } from "../../platform/roll";
import { icon } from "../../platform/system";
import { refuse, t, warn } from "../../platform/text";
import { ActorModel } from "../../models/actor";
import { conditionName } from "../../models/condition-text";
import { currentGame, gameOf, type Game, type Posted } from "../../models/games";
import { mayTarget, postCard, rowFor } from "../../exchange";
import { storedChanges } from "../changes";
import { withArea } from "./area";
import { hasEffect, type RolledAction } from "./prepare";
import { checkAction, rollAction } from "./roll";
import { testTitle } from "./text";
import type { Performance } from "./perform";

/** The game that an action is played in, or null after a notice if a target cannot take part. */
function gameFor({ targets, user }: Performance): Game | null {
  if (!targets.length) return refuse("Action.Problem.noTarget");
  const gone = targets.find(({ actor }) => !actorAt(actor.uuid));
  if (gone) return refuse("Action.Problem.gone", { name: gone.name });
  const first = user ?? modelOf(targets[0]?.actor, ActorModel);
  if (!targets.every((target) => mayTarget(first, target))) return null;
  const playing = first && gameOf(first);
  // Without a user, the action was written for the world's game.
  const world = currentGame();
  if (!playing || user || !world || playing === world) return playing ?? null;
  const games = { game: t(`Game.${playing.id}`), world: t(`Game.${world.id}`) };
  return refuse("Action.Problem.otherGame", { name: targets[0]?.name ?? "", ...games });
}

function defaultTitle({ test, damage, heal, conditions = [] }: RolledAction): string {
  if (test) return testTitle(test);
  if (damage || heal) return t(damage ? "Harm.harm" : "Harm.heal");
  return conditions.map(conditionName).join(", ") || t("Action.lit");
}

export async function postAction(aimed: Performance): Posted {
  const performance = withArea(aimed);
  if (!performance) return null;
  const {
    action,
    effects,
    targets,
    user = null,
    title,
    img,
    description,
    used,
    cost = [],
    privacy,
  } = performance;
  const playing = gameFor(performance);
  if (!playing) return null;
  const models = targets.flatMap(({ actor }) => modelOf(actor, ActorModel) ?? []);
  const checked = await checkAction(playing, performance, models);
  if (checked.problem !== null) return warn(checked.problem);
  if (!action.test && !hasEffect({ ...action, effects }) && description === undefined)
    return refuse("Action.Problem.empty");

  const rolls: AnyRoll[] = [];
  const rolled = await rollAction(playing, performance, checked, rolls, targets);
  const { consequences = [], facts = [], fails } = (await performance.extras?.(rolls)) ?? {};
  const post = performance.post ?? ((card): Posted => postCard(null, user, card));
  return post({
    type: "action",
    title: title?.trim() || defaultTitle(rolled),
    img: img ?? (hasEffect(rolled) ? icon("health-normal") : icon("rolling-dices")),
    // Foundry tells everyone of a message that has dice, however private it is.
    ...(action.test?.secret ? { privacy: blindPrivacy() } : { rolls, privacy }),
    weapons: used && [used],
    mostTargets: performance.mostTargets,
    system: {
      gameId: playing.id,
      action: fails ? { text: "" } : rolled,
      price: storedChanges(cost),
      consequences: storedChanges(consequences),
      facts,
      description: description ?? "",
      rows: targets.map(rowFor),
    },
  });
}
