import type { Target } from "../../platform/scene";
import { refuse } from "../../platform/text";
import type { Moment } from "../../exchange";
import type { IconModel } from "../models/icon";
import { isPatient } from "./medicine";
import { isAttribute, tierFor } from "./skills";

/** Whether the icon has this attribute or tier, with a notice if not. */
export function knows(model: IconModel, key: string): boolean {
  if (isAttribute(key) || tierFor(model, key)) return true;
  refuse("Icon.Notice.unknownSkill", { name: model.parent.name, key });
  return false;
}

interface Treatment {
  tier: ReturnType<typeof tierFor>;
  rolled: { path: string[]; originalPath: string[] };
  patients: Target[];
}

/** What a check with this skill rolls, and the targets that it would stabilize. */
export function treatmentOf({ model, targets }: Moment<IconModel>, skill: string): Treatment {
  const tier = tierFor(model, skill);
  const renamed = tier && model.tree.chain(tier).some(({ formerNames }) => formerNames.length);
  const rolled = { path: tier?.path ?? [], originalPath: renamed ? model.tree.original(tier.path) : [] };
  return { tier, rolled, patients: targets.filter((target) => isPatient(rolled, target)) };
}
