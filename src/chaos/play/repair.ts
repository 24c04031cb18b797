import { armory, fieldRepair, type Mending } from "../../rules/chaos";
import { icon } from "../../platform/system";
import { refuse, signed, t } from "../../platform/text";
import { postChanges } from "../../exchange/change-card";
import type { Posted } from "../../models/games";
import { ask } from "../../ui/dialog";
import type { FighterModel } from "../models/fighter";
import { ProtectionModel, ShieldModel } from "../models/protection";
import type { SkillModel } from "../models/skill";
import type { WeaponModel } from "../models/weapon";
import { kitsField, kitsOf, patientsOf, pick, spend } from "./kits";

/** Field Repair or Armory, on a suit or shield. The card's row is its wearer's, who must agree to it. */
export async function repair(model: FighterModel, { definition, parent: skill }: SkillModel): Posted {
  const { name } = model.parent;
  const inField = definition?.dialog === "repairInField";
  const stock = kitsOf(model, "repair");
  if (inField && !stock) return refuse("Chaos.Mend.Problem.noKits");
  const pieces = patientsOf(model).flatMap((wearer) =>
    wearer.itemsOf(ProtectionModel).map((worn) => ({ wearer, worn })),
  );
  const mending = (worn: ProtectionModel, kits: number): Mending => {
    const damaged = {
      ...worn.points,
      shield: worn instanceof ShieldModel,
      metal: worn instanceof ShieldModel && worn.metal,
    };
    return inField ? fieldRepair(damaged, kits) : armory(damaged);
  };
  const planOf = ({ piece, kits }: { piece: string; kits: number }) => {
    const picked = pieces[Number(piece)];
    return picked && { ...picked, ...mending(picked.worn, kits) };
  };
  if (!pieces.length) return refuse("Chaos.Mend.nothing", { name });
  const first = Math.max(
    0,
    pieces.findIndex(({ worn }) => mending(worn, stock).ok),
  );
  const chosen = await ask({
    title: t("Card.summary", { name, title: skill.name }),
    confirm: t("Chaos.Mend.repair"),
    values: { piece: String(first), kits: stock },
    groups: () => [
      {
        fields: [
          pick(
            "piece",
            pieces.map(({ wearer, worn }) =>
              t("Card.summary", { name: wearer.parent.name, title: worn.parent.name }),
            ),
          ),
          ...(inField ? [kitsField(stock)] : []),
        ],
      },
    ],
    preview: (values) => {
      const plan = planOf(values);
      if (!plan?.ok) return { figures: [], problem: t(`Chaos.Mend.Problem.${plan?.reason ?? "whole"}`) };
      const figures = [
        { label: t("Number.points_value"), value: signed(plan.points) },
        { label: t("Chaos.Mend.minutes"), value: plan.minutes },
      ];
      return inField
        ? { figures: [...figures, { label: t("Chaos.Mend.used"), value: plan.kits }] }
        : { figures, lines: [t("Chaos.Mend.forge")] };
    },
  });
  const plan = chosen && planOf(chosen);
  if (!plan?.ok) return null;
  return postChanges({
    title: t("Chaos.Mend.took", { name: skill.name, minutes: plan.minutes }),
    img: skill.img ?? undefined,
    source: model,
    cost: spend(model, "repair", plan.kits),
    rows: [
      { model: plan.wearer, changes: [{ item: plan.worn.id, path: "points.value", delta: plan.points }] },
    ],
  });
}

/** Removes a weapon's notches. It charges nothing, because the GM sets the craftsman's price. */
export function mendNotches(model: FighterModel, { id, notches }: WeaponModel): Posted {
  const rows = [{ model, changes: [{ item: id, path: "notches" as const, delta: -notches }] }];
  return postChanges({ title: t("Chaos.Mend.notches"), img: icon("anvil"), source: model, rows });
}
