// Earlier formats left sight off for Iconoclast's characters, and for any character from our compendiums.
import { flagOf, flagPath, updateAll, updateIn } from "../platform/documents";
import { isFromOurPacks } from "../platform/drafts";
import { modelOf } from "../platform/model";
import { tokensOf } from "../platform/scene";
import { hasDefaultSight } from "../platform/vision";
import { ActorModel } from "../models/actor";

/** Marks an actor that was given sight, so that a copy or a backup of it keeps what the GM has set since. */
const GIVEN = "sightGiven";

function lacksSight(actor: Actor): boolean {
  const model = modelOf(actor, ActorModel);
  if (!model?.isPlayerCharacter || model.isNewer || flagOf(actor, GIVEN)) return false;
  // Format 2 gave sight to each adventurer but our compendiums', so somebody has switched this one's off.
  const wasGiven = "sight" in model && model.format > 1 && !isFromOurPacks(actor);
  return !wasGiven && hasDefaultSight(actor._source.prototypeToken);
}

/** Switches sight on for the characters and their tokens, wherever nobody has set it. */
export async function giveSight(among: Actor[] = game.actors.contents): Promise<boolean> {
  const actors = among.filter(lacksSight);
  const blind = (): TokenDocument[] => actors.flatMap(tokensOf).filter((one) => hasDefaultSight(one._source));
  const tokens = blind();
  for (const scene of game.scenes) {
    const changes = tokens
      .filter(({ parent }) => parent === scene)
      .map(({ id }) => ({ _id: id, "sight.enabled": true }));
    await updateIn(scene, "Token", changes);
  }
  // The actors come last, as they are how a second run finds the tokens that are left.
  if (blind().length) return false;
  const changes = actors.map(({ id }) => ({
    _id: id,
    "prototypeToken.sight.enabled": true,
    [flagPath(GIVEN)]: true,
  }));
  return !changes.length || (await updateAll("Actor", changes)).length === changes.length;
}
