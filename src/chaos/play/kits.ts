import type { Change } from "../../rules/ledger";
import { sum } from "../../rules/numbers";
import { modelOf } from "../../platform/model";
import { userTargets } from "../../platform/scene";
import { t } from "../../platform/text";
import type { FieldView } from "../../ui/field";
import { FighterModel } from "../models/fighter";
import { GearModel, type Kit } from "../models/item";

const stacksOf = (model: FighterModel, kind: Kit): GearModel[] =>
  model.itemsOf(GearModel).filter(({ kit }) => kit === kind);

export const kitsOf = (model: FighterModel, kind: Kit): number =>
  sum(stacksOf(model, kind).map(({ quantity }) => quantity));

/** Takes kits from the first stack, then from the next. */
export function spend(model: FighterModel, kind: Kit, kits: number): Change[] {
  let owed = kits;
  return stacksOf(model, kind).flatMap(({ id, quantity }) => {
    const taken = Math.min(owed, quantity);
    owed -= taken;
    return taken ? { item: id, path: "quantity", delta: -taken } : [];
  });
}

/** Whom a healer or smith can help: those they have targeted, and then themselves. */
export const patientsOf = (model: FighterModel): FighterModel[] =>
  [...new Set([...userTargets().map(({ actor }) => actor), model.parent])].flatMap(
    (actor) => modelOf(actor, FighterModel) ?? [],
  );

export const kitsField = (max: number): FieldView => ({
  name: "kits",
  label: t("Chaos.Mend.kits", { max }),
  number: { min: 1, max },
});

export const pick = (name: string, labels: string[]): FieldView => ({
  name,
  label: t(`Chaos.Mend.${name}`),
  hint: t("Chaos.Mend.others"),
  options: Object.fromEntries(labels.entries()),
  wide: true,
});
