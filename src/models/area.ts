// Finds who is in a circle, from the tokens' documents.
import { isWithin } from "../platform/map";
import { modelOf } from "../platform/model";
import { targetOf, type Target } from "../platform/scene";
import { ActorModel } from "./actor";
import { currentGame } from "./games";
import { sideOf } from "./sides";

/** A token that the GM hides may be waiting for its cue, and a card would give it away. */
const isOnStage = ({ hidden, actor }: TokenDocument): boolean => !hidden || !!actor?.hasPlayerOwner;

/** Those who are not dead within so many feet of a token, itself first. An actor with several tokens counts once. */
export function inRadius(center: TokenDocument, feet: number): Target[] {
  const playing = modelOf(center.actor, ActorModel)?.game ?? currentGame()?.id;
  const near = center.parent?.tokens.filter((token) => isWithin(feet, center, token) && isOnStage(token));
  const seen = new Set<ActorModel>();
  return [center, ...(near ?? [])].flatMap((token) => {
    const model = modelOf(token.actor, ActorModel);
    if (!model || model.game !== playing || model.dying.dead || seen.has(model)) return [];
    seen.add(model);
    return targetOf(token) ?? [];
  });
}

/** Whether an area leaves an actor out altogether: its user and, if it spares them, the user's allies. */
export const isLeftOut = (actor: Actor, user: Actor | undefined, sparesAllies = false): boolean =>
  !!user && (actor.uuid === user.uuid || (sparesAllies && sideOf(actor) === sideOf(user)));
