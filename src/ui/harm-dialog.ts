import { t } from "../platform/text";
import { postChanges } from "../exchange/change-card";
import type { ActorModel } from "../models/actor";
import { ask } from "./dialog";
import { optionsOf } from "./field";

/** Subtracts an amount from a pool, ignoring armor. A negative amount heals. */
export function harmByHand(
  model: ActorModel,
  amount: number,
  pool = model.pools[0],
): Promise<ChatMessage | null> {
  const changes = [{ path: `${pool}.value` as const, delta: -amount }];
  return postChanges({ title: t(amount < 0 ? "Harm.heal" : "Harm.harm"), rows: [{ model, changes }] });
}

export async function askForHarm(model: ActorModel): Promise<void> {
  const amountOf = ({ kind, amount }: { kind: string; amount: number }): number =>
    kind === "heal" ? -amount : amount;
  const harm = await ask({
    title: t("Harm.title", { name: model.parent.name }),
    confirm: t("Card.apply"),
    values: { kind: "harm", amount: 1, pool: model.pools[0] },
    groups: () => [
      {
        fields: [
          { name: "amount", label: t("Harm.amount"), number: { min: 1 } },
          { name: "kind", label: t("Harm.kind"), options: optionsOf(["harm", "heal"], "Harm") },
          { name: "pool", label: t("Harm.pool"), options: optionsOf(model.pools, "Pool") },
        ],
      },
    ],
    preview: (values) => {
      const { value, max } = model.poolOf(values.pool);
      const after = Math.min(value - amountOf(values), Math.max(max, value));
      return { figures: [{ label: t(`Pool.${values.pool}`), value: `${value} → ${after}` }] };
    },
  });
  if (harm) await harmByHand(model, amountOf(harm), harm.pool);
}
