// Asks how many, for how much and to whom, before a purchase, a sale or a gift.
import { toHundredths } from "../../rules/numbers";
import { modelOf } from "../../platform/model";
import { candidates, targetOf, userTargets } from "../../platform/scene";
import { moneyText, refuse, t } from "../../platform/text";
import { buy, give, sell, shortfall } from "../../cards/trade/post";
import { ActorModel } from "../../models/actor";
import { gameById, type Posted } from "../../models/games";
import { carried, stacks, type Carried } from "../../models/goods";
import { party } from "../../models/party";
import { isOurs } from "../../models/sides";
import { isDead } from "../../models/standing";
import { ask, type Preview } from "../dialog";
import type { FieldView } from "../field";

const MOST_AT_ONCE = 9999;

export const quantityField = (max = MOST_AT_ONCE): FieldView => ({
  name: "quantity",
  label: t("Shared.FIELDS.quantity.label"),
  number: { min: 1, max },
});

export const moneyField = (model: ActorModel, name: string, hint?: string): FieldView => ({
  name,
  label: t(`Trade.${name}`),
  hint,
  number: { min: 0, integer: gameById(model.game).money.smallest === 1, isCoarse: true },
});

/** The total, and what the purse would hold. */
export function pursePreview(model: ActorModel, change: number, problem: string | null): Preview {
  const { money, game } = model.latest;
  const figures = [
    { label: t("Trade.total"), value: moneyText(game, Math.abs(change)) },
    {
      label: t(problem ? "Trade.purseNow" : "Trade.purseAfter"),
      value: moneyText(game, problem ? money : toHundredths(money + change)),
    },
  ];
  return { figures, problem: problem ?? undefined };
}

/** The price of one for this actor, and its field, which says if that is not the price on the item. */
function priceFor(
  model: ActorModel,
  { parent, price: listed }: Carried,
): { price: number; field: FieldView } {
  const price = model.priceFor(parent, listed);
  const hint = price === listed ? undefined : t("Trade.bySize", { listed: moneyText(model.game, listed) });
  return { price, field: moneyField(model, "price", hint) };
}

const totalOf = ({ price, quantity }: { price: number; quantity: number }): number =>
  toHundredths(price * quantity);

export async function askToBuy(model: ActorModel, item: Carried): Posted {
  const { price, field } = priceFor(model, item);
  const chosen = await ask({
    title: t("Card.summary", { name: model.parent.name, title: item.parent.name }),
    confirm: t("Trade.buy"),
    alternatives: [{ label: t("Trade.takeFree"), values: { price: 0 } }],
    values: { quantity: stacks(item) ? Math.max(1, item.quantity) : 1, price },
    groups: () => [{ fields: stacks(item) ? [quantityField(), field] : [field] }],
    preview: (values) => pursePreview(model, -totalOf(values), shortfall(model, totalOf(values))),
  });
  return chosen && buy(model, item, chosen.quantity, totalOf(chosen));
}

export async function askToSell(model: ActorModel, item: Item): Posted {
  const sold = carried(item);
  if (!sold) return null;
  const { price, field } = priceFor(model, sold);
  const chosen = await ask({
    title: t("Card.summary", { name: model.parent.name, title: item.name }),
    confirm: t("Trade.sell"),
    values: { quantity: 1, price },
    groups: () => [{ fields: sold.quantity > 1 ? [quantityField(), field] : [field] }],
    preview: (values) =>
      pursePreview(
        model,
        totalOf(values),
        shortfall(model, values.quantity, item) ?? (totalOf(values) ? null : t("Trade.noPrice")),
      ),
  });
  return chosen && sell(model, item, chosen.quantity, totalOf(chosen));
}

/** Asks to whom, among the party and the tokens in sight. Without an item it gives money. */
export async function askToGive(model: ActorModel, item?: Item): Posted {
  const near = [
    ...party().flatMap(({ parent }) => targetOf(parent) ?? []),
    ...candidates().filter(({ token }) => token),
  ];
  const others = near
    .filter(({ actor }) => actor !== model.parent && modelOf(actor, ActorModel)?.game === model.game)
    .sort((a, b) => Number(isDead(a.actor)) - Number(isDead(b.actor)));
  const byUuid = new Map(others.map((target) => [target.actor.uuid, target]));
  const aimedAt = userTargets().filter(({ actor }) => isOurs(actor) && !isDead(actor));
  const first = aimedAt.find(({ actor }) => byUuid.has(actor.uuid)) ?? others[0];
  if (!first) return refuse("Trade.nobodyToGiveTo");
  const options = [...byUuid].map(([value, { actor, name }]) => ({
    value,
    label: isDead(actor) ? t("Trade.dead", { name }) : name,
  }));
  const amountOf = ({ quantity, amount }: { quantity: number; amount: number }): number =>
    item ? quantity : toHundredths(amount);
  const counted = item
    ? Number(carried(item)?.quantity) > 1
      ? [quantityField()]
      : []
    : [moneyField(model, "amount")];
  const chosen = await ask({
    title: t("Card.summary", {
      name: model.parent.name,
      title: item?.name ?? t(`Number.purse_${model.pursePath}`),
    }),
    confirm: t("Trade.give"),
    values: { to: first.actor.uuid, quantity: 1, amount: 1 },
    groups: () => [{ fields: [{ name: "to", label: t("Trade.to"), options }, ...counted] }],
    preview: (values) => ({
      figures: [],
      problem: amountOf(values)
        ? (shortfall(model, amountOf(values), item) ?? undefined)
        : t("Trade.noAmount"),
    }),
  });
  const to = chosen && modelOf(byUuid.get(chosen.to)?.actor, ActorModel);
  return chosen && to && give(model, to, amountOf(chosen), item);
}
