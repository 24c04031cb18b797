import { modelOf } from "../../platform/model";
import { ActorModel } from "../../models/actor";
import { ForgeActorSheet } from "./actor-sheet";

const idle = (): Promise<unknown> => new Promise((resolve) => requestIdleCallback(resolve));

/**
 * Fetches and compiles a sheet's templates while the page is idle, by filling them in for the actor that this user is
 * most likely to open. Otherwise that work would be most of the wait for the first sheet.
 */
export async function warmUpSheets(): Promise<void> {
  // Safari has no idle callbacks.
  if (!("requestIdleCallback" in globalThis)) return;
  const isCharacter = (actor: Actor): boolean =>
    actor.isOwner && !!modelOf(actor, ActorModel)?.isPlayerCharacter;
  await idle();
  const sheet = (game.user.character ?? game.actors.find(isCharacter))?.sheet;
  if (sheet instanceof ForgeActorSheet) await sheet.rehearse(idle);
}
