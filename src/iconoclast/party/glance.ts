import { t } from "../../platform/text";
import type { ActorModel } from "../../models/actor";
import type { Glance } from "../../party/game";
import { ArmorModel } from "../models/armor";
import { IconModel } from "../models/icon";
import { overloadText } from "../play/downtime";

export function glance(model: ActorModel): Glance {
  if (!(model instanceof IconModel)) return { armor: [], facts: [] };
  const worn = model.itemsOf(ArmorModel).filter(({ equipped }) => equipped);
  const load = t("Icon.Sheet.load", { load: model.load, carry: model.derived.carry });
  return {
    armor: worn.map(({ parent, capacity }) => ({ label: parent.name, ...capacity })),
    facts: [
      { label: t("Party.ip"), value: model.ip },
      { label: t("Icon.Sheet.carried"), value: load, warning: overloadText(model) },
    ],
  };
}
