import { flagOf } from "../platform/documents";
import { modelOf } from "../platform/model";
import { ActorModel } from "./actor";
import { currentGame } from "./games";

/** Whether the sample fight imported this actor. It marks no others. */
export const isSample = (actor: Actor): boolean => !!flagOf(actor, "mark");

/** Whether each of a sample's players has gone on to another character, and has not chosen this one. */
function isOutgrown(sample: Actor, owned: ActorModel[]): boolean {
  const others = owned.filter(({ isPlayerCharacter, parent }) => isPlayerCharacter && !isSample(parent));
  return game.users
    .filter((user) => !user.isGM && sample.testUserPermission(user, "OWNER"))
    .every(
      (user) =>
        user.character !== sample && others.some(({ parent }) => parent.testUserPermission(user, "OWNER")),
    );
}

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
  const played = owned.filter(({ parent }) => !isSample(parent) || !isOutgrown(parent, owned));
  return [played, ours].find(({ length }) => length) ?? characters;
}

export const livingParty = (): ActorModel[] => party().filter(({ dying }) => !dying.dead);
