// Posts what is put in a stash, coin that is taken from one, and a shop's sales and purchases.
import { toHundredths } from "../../rules/numbers";
import { actorAt } from "../../platform/documents";
import { modelOf } from "../../platform/model";
import { moneyText, t } from "../../platform/text";
import type { ActorModel } from "../../models/actor";
import { sameGame, type Posted } from "../../models/games";
import { carried, type Carried } from "../../models/goods";
import { StashModel } from "../../models/stash";
import { about, inWholeCoins, partWith, shortfall, takeFrom, trade } from "./post";
import { COIN } from "./stash";

/** Why this user cannot deal with a stash now, or null. A shop needs a GM, whose one receipt holds both sides. */
export function whyClosed({ parent: { uuid, name } }: StashModel): string | null {
  const stash = modelOf(actorAt(uuid), StashModel);
  if (!stash?.parent.isOwner) return t("Stash.notOpen", { name });
  return stash.isShop && !game.users.activeGM ? t("Stash.needsGm", { name }) : null;
}

/** Puts in some of an item or, without one, money. */
export async function store(owner: ActorModel, stash: StashModel, amount: number, item?: Item): Posted {
  if (!sameGame(owner, stash)) return null;
  const kind = "store";
  const problem = (): string | null => whyClosed(stash) ?? (stash.latest.isShop ? t("Stash.notFree") : null);
  if (item)
    return partWith(
      owner,
      item,
      amount,
      () => problem() ?? { kind, gains: [{ model: stash, quantity: amount }] },
    );
  const title = moneyText(owner.game, amount);
  return trade(
    owner,
    (model) =>
      problem() ?? shortfall(model, amount) ?? { kind, title, gains: [{ model: stash, money: amount }] },
  );
}

export const takeCoin = (stash: StashModel, model: ActorModel, money: number): Posted =>
  takeFrom(
    stash,
    COIN,
    model,
    (_left, payer) =>
      shortfall(payer, money) ?? { title: moneyText(model.game, money), gains: [{ model, money }] },
  );

/** What a shop asks this buyer for so many of an item. */
export const askingPrice = (buyer: ActorModel, { parent, price }: Carried, quantity: number): number =>
  toHundredths(buyer.priceFor(parent, price) * quantity);

/** What a shop pays for so many of an item, rounded down to the game's smallest coin. */
export const shopOffer = (shop: StashModel, seller: ActorModel, item: Carried, quantity: number): number =>
  inWholeCoins(shop.game, (askingPrice(seller, item, quantity) * shop.latest.pays) / 100);

export async function buyFrom(
  shop: StashModel,
  item: Carried,
  model: ActorModel,
  quantity: number,
  money: number,
): Posted {
  if (!sameGame(item, model)) return null;
  const piece = item.parent.id ?? "";
  return takeFrom(shop, piece, model, (left, payer) => {
    if (left < quantity) return t("Trade.tooFew", { name: payer.parent.name, item: item.parent.name, left });
    const gains = [{ model, quantity, money }];
    return (
      whyClosed(shop) ??
      shortfall(model, money) ?? { ...about(item, quantity), kind: "shopBuy", piece, gains }
    );
  });
}

export async function sellTo(
  shop: StashModel,
  item: Item,
  seller: ActorModel,
  quantity: number,
  money: number,
): Posted {
  if (!carried(item) || !sameGame(seller, shop)) return null;
  const gains = [{ model: shop, quantity, money }];
  return partWith(
    seller,
    item,
    quantity,
    () => whyClosed(shop) ?? shortfall(shop, money) ?? { kind: "shopSell", gains },
  );
}
