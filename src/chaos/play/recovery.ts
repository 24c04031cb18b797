import type { Change, PoolName } from "../../rules/ledger";
import { sum } from "../../rules/numbers";
import { armory, binding, fieldRepair, HOURS_A_NIGHT, sleep, type Mending } from "../../rules/chaos";
import { modelOf } from "../../platform/model";
import { userTargets } from "../../platform/scene";
import { refuse, signed, t } from "../../platform/text";
import { icon } from "../../platform/system";
import { postChanges } from "../../exchange/change-card";
import type { Posted } from "../../models/games";
import type { FieldView } from "../../ui/field";
import { ask } from "../../ui/dialog";
import { FighterModel } from "../models/fighter";
import { GearModel, type Kit } from "../models/item";
import type { SkillModel } from "../models/skill";
import { ProtectionModel, ShieldModel } from "../models/protection";
import type { WeaponModel } from "../models/weapon";

const stacksOf = (model: FighterModel, kind: Kit): GearModel[] =>
  model.itemsOf(GearModel).filter(({ kit }) => kit === kind);

const kitsOf = (model: FighterModel, kind: Kit): number =>
  sum(stacksOf(model, kind).map(({ quantity }) => quantity));

/** Takes kits from the first stack, then from the next. */
function spend(model: FighterModel, kind: Kit, kits: number): Change[] {
  let owed = kits;
  return stacksOf(model, kind).flatMap(({ id, quantity }) => {
    const taken = Math.min(owed, quantity);
    owed -= taken;
    return taken ? { item: id, path: "quantity", delta: -taken } : [];
  });
}

/** Whom a healer or smith can help: those they have targeted, and then themselves. */
const patientsOf = (model: FighterModel): FighterModel[] =>
  [...new Set([...userTargets().map(({ actor }) => actor), model.parent])].flatMap(
    (actor) => modelOf(actor, FighterModel) ?? [],
  );

const kitsField = (max: number): FieldView => ({
  name: "kits",
  label: t("Chaos.Mend.kits", { max }),
  number: { min: 1, max },
});

const pick = (name: string, labels: string[]): FieldView => ({
  name,
  label: t(`Chaos.Mend.${name}`),
  hint: t("Chaos.Mend.others"),
  options: Object.fromEntries(labels.entries()),
  wide: true,
});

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
