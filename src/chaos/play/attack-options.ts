import { TECHNIQUE_IDS } from "../../rules/chaos";
import { toWhole } from "../../rules/numbers";
import type { Target } from "../../platform/scene";
import { FighterModel } from "../models/fighter";
import { automaticTechniques, conditionChoices, type AttackChoices, type WeaponOrSpell } from "./blow";
import { startingPumps } from "./pumps";

/** Our ruling: each blow takes one target, unless it is a single attack on an area. */
export const mostTargets = (sources: WeaponOrSpell[]): number =>
  sources.length === 1 && sources[0]?.area ? Infinity : sources.length;

/** Who attacks whom with what. For a full attack, `source` is its first weapon. */
export interface AttackSetup {
  model: FighterModel;
  source: WeaponOrSpell;
  title: string;
  targets: Target[];
}

/** What a plain click uses: the attacker's conditions, and their automatic technique. */
const defaultChoices = (model: FighterModel): AttackChoices => ({
  ...conditionChoices(model),
  technique: automaticTechniques(model).length ? "automatic" : "",
});

/** The default choices, overridden by a macro's `situation`, whose numbers may be strings. */
export function startingChoices(
  { model }: Pick<AttackSetup, "model">,
  situation: AttackChoices,
): AttackChoices {
  const against = (["dv1", "dv2"] as const).find((key) => key === situation.against) ?? "";
  const { technique, ...choices } = { ...defaultChoices(model), ...situation };
  return {
    ...choices,
    against,
    technique: [...TECHNIQUE_IDS, "automatic" as const].find((key) => key === technique) ?? "",
    av: toWhole(choices.av),
    damage: toWhole(choices.damage),
    ...startingPumps(choices),
  };
}
