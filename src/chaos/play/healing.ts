import { binding, HOURS_A_NIGHT, sleep } from "../../rules/chaos";
import type { PoolName } from "../../rules/ledger";
import { icon } from "../../platform/system";
import { refuse, signed, t } from "../../platform/text";
import { postChanges } from "../../exchange/change-card";
import type { Posted } from "../../models/games";
import { ask } from "../../ui/dialog";
import type { FighterModel } from "../models/fighter";
import type { SkillModel } from "../models/skill";
import { kitsField, kitsOf, patientsOf, pick, spend } from "./kits";

export async function bind(model: FighterModel, { parent: skill }: SkillModel): Posted {
  const stock = kitsOf(model, "binding");
  if (!stock) return refuse("Chaos.Mend.noBindingKits");
  const patients = patientsOf(model);
  const planOf = ({ patient, kits }: { patient: string; kits: number }) => {
    const wounded = patients[Number(patient)] ?? model;
    return { wounded, ...binding(wounded.poolOf("hp"), kits) };
  };
  const chosen = await ask({
    title: t("Card.summary", { name: model.parent.name, title: skill.name }),
    confirm: t("Chaos.Mend.bind"),
    values: { patient: "0", kits: 1 },
    groups: () => [
      {
        fields: [
          pick(
            "patient",
            patients.map(({ parent }) => parent.name),
          ),
          kitsField(stock),
        ],
      },
    ],
    preview: (values) => {
      const { wounded, hp, kits } = planOf(values);
      const problem = wounded.dying.dead ? "dead" : !hp && "unhurt";
      if (problem) return { figures: [], problem: t(`Chaos.Mend.${problem}`, { name: wounded.parent.name }) };
      return {
        figures: [
          { label: t("Pool.hp"), value: signed(hp) },
          { label: t("Chaos.Mend.used"), value: kits },
        ],
      };
    },
  });
  if (!chosen) return null;
  const { wounded, hp, kits } = planOf(chosen);
  const rows = [{ model: wounded, changes: [{ path: "hp.value" as const, delta: hp }] }];
  return postChanges({
    title: skill.name,
    img: skill.img ?? undefined,
    source: model,
    cost: spend(model, "binding", kits),
    rows,
  });
}

export async function askForSleep(model: FighterModel): Posted {
  const { name } = model.parent;
  const { dead, bleeding } = model.dying;
  if (dead || bleeding) return refuse(dead ? "Chaos.Mend.dead" : "Chaos.Mend.bleeding", { name });
  const gains = (hours: number): [PoolName, number][] => {
    const pools = { hp: model.poolOf("hp"), spellPoints: model.poolOf("spellPoints") };
    const gained: Partial<Record<PoolName, number>> = sleep({ ...pools, heals: model.race.heals }, hours);
    return model.pools.map((pool) => [pool, gained[pool] ?? 0]);
  };
  const chosen = await ask({
    title: t("Card.summary", { name, title: t("Chaos.Sheet.sleep") }),
    confirm: t("Chaos.Sheet.sleep"),
    values: { hours: HOURS_A_NIGHT },
    groups: () => [
      {
        fields: [
          { name: "hours", label: t("Chaos.Mend.hours"), number: { min: 0, max: 24, integer: false } },
        ],
      },
    ],
    preview: ({ hours }) => ({
      figures: gains(hours).map(([pool, gain]) => ({ label: t(`Pool.${pool}`), value: signed(gain) })),
    }),
  });
  if (!chosen) return null;
  const changes = gains(chosen.hours).map(([pool, delta]) => ({ path: `${pool}.value` as const, delta }));
  return postChanges({
    title: t("Chaos.Mend.slept", chosen),
    img: icon("night-sleep"),
    rows: [{ model, changes }],
  });
}
