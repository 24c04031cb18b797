import { sum } from "../../rules/numbers";
import { t } from "../../platform/text";
import type { ActorModel } from "../../models/actor";
import type { Glance } from "../../party/game";
import { FighterModel } from "../models/fighter";
import { credited } from "./credits";

export function glance(model: ActorModel): Glance {
  const worn = model instanceof FighterModel ? [model.armor, model.shield] : [];
  const credits = sum(credited(model.parent).map((skill) => skill.credits));
  return {
    armor: worn.flatMap((piece) => (piece ? { label: piece.parent.name, ...piece.points } : [])),
    facts: [{ label: t("Party.credits"), value: credits }],
  };
}
