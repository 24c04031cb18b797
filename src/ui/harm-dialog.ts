import { t } from "../platform/text";
import { postChanges } from "../exchange/change-card";
import type { ActorModel } from "../models/actor";
import { ask } from "./dialog";
import { optionsOf } from "./field";

/** Subtracts an amount from a pool, ignoring armor. A negative amount heals, and the dead too if a GM sets `revives`. */
export function harmByHand(
  model: ActorModel,
  amount: number,
  pool = model.pools[0],
  revives = false,
): Promise<ChatMessage | null> {
  const changes = [{ path: `${pool}.value` as const, delta: -amount }];
  return postChanges({
    title: t(amount < 0 ? "Harm.heal" : "Harm.harm"),
    rows: [{ model, changes }],
    revives,
  });
}

export async function askForHarm(model: ActorModel): Promise<void> {
  const amountOf = ({ kind, amount }: { kind: string; amount: number }): number =>
    kind === "heal" ? -amount : amount;
  const harm = await ask({
    title: t("Harm.title", { name: model.parent.name }),
    confirm: t("Card.apply"),
    values: { kind: "harm", amount: 1, pool: model.pools[0], revive: false },
    groups: () => [
      {
        fields: [
          { name: "amount", label: t("Harm.amount"), number: { min: 1 } },
          { name: "kind", label: t("Harm.kind"), options: optionsOf(["harm", "heal"], "Harm") },
          { name: "pool", label: t("Harm.pool"), options: optionsOf(model.pools, "Pool") },
          ...(game.user.isGM && model.latest.dying.dead
            ? [{ name: "revive", label: t("Harm.revive"), checkbox: true }]
            : []),
        ],
      },
    ],
    preview: (values) => {
      const { dying, parent, pools } = model.latest;
      if (dying.dead && values.kind === "heal" && values.pool === pools[0] && !values.revive)
        return { figures: [], problem: t("Harm.dead", { name: parent.name }) };
      const { value, max } = model.latest.poolOf(values.pool);
      const after = Math.min(value - amountOf(values), max);
      return { figures: [{ label: t(`Pool.${values.pool}`), value: `${value} → ${after}` }] };
    },
  });
  if (harm) await harmByHand(model, amountOf(harm), harm.pool, harm.revive);
}
