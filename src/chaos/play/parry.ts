import { totalOf } from "../../rules/numbers";
import { nonZero } from "../../rules/ledger";
import { t } from "../../platform/text";
import { postChanges } from "../../exchange/change-card";
import type { Posted } from "../../models/games";
import { ask } from "../../ui/dialog";
import type { FighterModel } from "../models/fighter";
import type { SkillModel } from "../models/skill";
import { houseRules } from "../settings";
import { currentAvTerms } from "./blow";
import { defenderOf, defenseTerms } from "./defender";

/** Asks how many points move from AV to each DV, until the round ends. */
export async function parry(model: FighterModel, { parent: item }: SkillModel): Posted {
  const { parryDv1, parryDv2 } = model.boons;
  const av = totalOf(currentAvTerms(model)) + parryDv1 + parryDv2;
  const dv = (key: "dv1" | "dv2"): number =>
    totalOf(defenseTerms(model, defenderOf(model), key, houseRules()));
  const moved = await ask({
    title: t("Card.summary", { name: model.parent.name, title: item.name }),
    confirm: t("Card.apply"),
    values: parryDv1 || parryDv2 ? { dv1: parryDv1, dv2: parryDv2 } : { dv1: Math.max(0, av), dv2: 0 },
    groups: () => [
      {
        fields: ["dv1", "dv2"].map((name) => ({
          name,
          label: t("Chaos.Parry.to", { dv: t(`Chaos.Value.${name}`) }),
          number: { min: 0 },
        })),
      },
    ],
    preview: ({ dv1, dv2 }) => ({
      figures: [
        { label: t("Chaos.Value.av"), value: av - dv1 - dv2 },
        { label: t("Chaos.Value.dv1"), value: dv("dv1") - parryDv1 + dv1 },
        { label: t("Chaos.Value.dv2"), value: dv("dv2") - parryDv2 + dv2 },
      ],
      lines: [t("Chaos.Parry.lasts")],
      problem: dv1 + dv2 > Math.max(0, av) ? t("Chaos.Parry.tooMany", { av }) : undefined,
    }),
  });
  if (!moved) return null;
  const now = model.latest.boons;
  const changes = nonZero([
    { path: "boons.parryDv1", delta: moved.dv1 - now.parryDv1 },
    { path: "boons.parryDv2", delta: moved.dv2 - now.parryDv2 },
  ]);
  return changes.length
    ? postChanges({ title: item.name, img: item.img ?? undefined, source: model, rows: [{ model, changes }] })
    : null;
}
