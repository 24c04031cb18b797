import { flagOf } from "../platform/documents";
import { modelOf } from "../platform/model";
import { ActorModel } from "./actor";
import { currentGame } from "./games";

/** Whether the sample fight imported this actor. It marks no others. */
export const isSample = (actor: Actor): boolean => !!flagOf(actor, "mark");

/**
 * The players' own actors in the world's game. Until any has an owner, all of the player characters, and those of the
 * sample fight only if there are no others.
 */
export function party(): ActorModel[] {
  const all = game.actors.contents
    .flatMap((actor) => modelOf(actor, ActorModel) ?? [])
    .filter((model) => model.game === currentGame()?.id);
  // An NPC's unlinked tokens are each their own actor, so it joins only if its token is linked.
  const owned = all.filter(
    ({ isPlayerCharacter, parent }) =>
      parent.hasPlayerOwner && (isPlayerCharacter || parent.prototypeToken.actorLink),
  );
  const characters = all.filter(({ isPlayerCharacter }) => isPlayerCharacter);
  const ours = characters.filter(({ parent }) => !isSample(parent));
  return [owned, ours].find(({ length }) => length) ?? characters;
}
