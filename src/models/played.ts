import { modelOf } from "../platform/model";
import { ActorModel } from "./actor";
import { currentGame } from "./games";

/** The models of those of these actors who belong to the world's game, each once. */
export const playedModels = (actors: (Actor | null)[]): ActorModel[] =>
  [...new Set(actors)]
    .flatMap((actor) => modelOf(actor, ActorModel) ?? [])
    .filter((model) => model.game === currentGame()?.id);
