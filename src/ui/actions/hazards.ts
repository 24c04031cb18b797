// A game's own kinds of harm, such as a fall, for the Harm or heal dialog and for journal links.
import { modelOf } from "../../platform/model";
import type { Target } from "../../platform/scene";
import type { GameId } from "../../platform/system";
import { refuse } from "../../platform/text";
import { mayTarget } from "../../exchange";
import { ActorModel } from "../../models/actor";
import type { Posted } from "../../models/games";
import type { Preview } from "../dialog";
import type { FieldView } from "../field";

/** The numbers and dice that describe one, by the names of their fields. */
export type HazardValues = Record<string, number | string | null>;

export interface Hazard {
  /** Its link is [[/<id> …]], with its values in the order of its fields. */
  id: string;
  /** The key of its name. */
  name: string;
  /** A Font Awesome name, for its link. */
  icon: string;
  values: HazardValues;
  /** Each is a number, or else dice. One that is nullable may be left out of a link. */
  fields(): FieldView[];
  /** For each field, a pattern of what a link may have before or after its number, such as "feet|ft". */
  units: string[];
  /** Its title unless the GM gives another, such as "Fall of 30 feet". */
  title(values: HazardValues): string;
  preview(values: HazardValues): Preview;
  /** `kinds` are those of its damage. */
  post(values: HazardValues, targets: Target[], title: string, kinds: string[]): Posted;
}

/** Whether there are targets, and all of this game. If not, says why: `otherGame` is the key of the text for that. */
export function mayStrike(id: GameId, targets: Target[], otherGame: string): boolean {
  const stranger = targets.find(({ actor }) => modelOf(actor, ActorModel)?.game !== id);
  if (!targets.length) refuse("Action.Problem.noTarget");
  else if (!stranger) return true;
  else if (mayTarget(null, stranger)) refuse(otherGame, { name: stranger.name });
  return false;
}

declare module "../../models/games" {
  interface Game {
    /** Loads each, by its id. */
    hazards: Record<string, () => Promise<Hazard>>;
  }
}
