// Who is in the party, and who gets a share of its pay.
import { flagOf } from "../platform/documents";
import { modelOf } from "../platform/model";
import { oneAtATime } from "../platform/queue";
import { Setting } from "../platform/settings";
import { ActorModel } from "./actor";
import { currentGame } from "./games";

export type Place = "share" | "noShare" | "out";

/** The places that the GM has chosen, by actor id. A setting, so that no player, copy or import changes one. */
export const chosenPlaces = new Setting<Record<string, Place>>("party", {}, { config: false });

export const playersOf = (actor: Actor): User[] =>
  game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER"));

/** Whether the sample fight imported this actor. It marks no others. */
export const isSample = (actor: Actor): boolean => !!flagOf(actor, "mark");

/** The place of one who joins: a character gets a share, and a pet or a mule does not. */
export const firstPlace = ({ isPlayerCharacter, parent }: ActorModel): Place =>
  isPlayerCharacter || playersOf(parent).some(({ character }) => character === parent) ? "share" : "noShare";

/** A player's actor joins unasked. An NPC's unlinked tokens are each their own actor, so it must be linked. */
export const joinsUnasked = ({ isPlayerCharacter, parent }: ActorModel): boolean =>
  parent.hasPlayerOwner && (isPlayerCharacter || parent.prototypeToken.actorLink);

export const chosenPlace = ({ id }: Actor): Place | undefined => chosenPlaces.value[id ?? ""];

export function placeOf(model: ActorModel): Place {
  const { parent } = model;
  // An unlinked token's actor has its base actor's id.
  if (parent.isToken || parent.pack) return "out";
  return chosenPlace(parent) ?? (joinsUnasked(model) ? firstPlace(model) : "out");
}

/** Whether it rests and advances as the party does, which a foe does not. */
export const isWithParty = (model: ActorModel): boolean =>
  model.isPlayerCharacter || model.parent.hasPlayerOwner || placeOf(model) !== "out";

const inTurn = oneAtATime();

/** Stores the GM's choices. Calls take turns, as each writes the whole setting. */
export function setPlaces(places: [Actor, Place][]): Promise<unknown> {
  const changed = Object.fromEntries(places.map(([{ id }, place]) => [id ?? "", place]));
  const save = (): Promise<void> => chosenPlaces.set({ ...chosenPlaces.value, ...changed });
  return places.length ? inTurn(save) : Promise.resolve();
}

/** The world's actors of one game, which is the world's own unless another is given. */
export const worldModels = (id = currentGame()?.id): ActorModel[] =>
  game.actors.contents.flatMap((actor) => modelOf(actor, ActorModel) ?? []).filter(({ game }) => game === id);

export const party = (): ActorModel[] => worldModels().filter((model) => placeOf(model) !== "out");

export const livingParty = (): ActorModel[] => party().filter(({ dying }) => !dying.dead);

export const livingActors = (): Actor[] => livingParty().map(({ parent }) => parent);

/** Those who get money and advancement. */
export const sharers = (): ActorModel[] => livingParty().filter((model) => placeOf(model) === "share");
