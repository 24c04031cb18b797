import { modelOf } from "../platform/model";
import { ActorModel } from "./actor";
import { currentGame } from "./games";

/** The players' own actors in the world's game. Until any has an owner, all of the player characters. */
export function party(): ActorModel[] {
  const all = game.actors.contents
    .flatMap((actor) => modelOf(actor, ActorModel) ?? [])
    .filter((model) => model.game === currentGame()?.id);
  // An NPC's unlinked tokens are each their own actor, so it joins only if its token is linked.
  const owned = all.filter(
    ({ isPlayerCharacter, parent }) =>
      parent.hasPlayerOwner && (isPlayerCharacter || parent.prototypeToken.actorLink),
  );
  return owned.length ? owned : all.filter(({ isPlayerCharacter }) => isPlayerCharacter);
}
