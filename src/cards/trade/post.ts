// Posts purchases, sales, gifts, loot and claims. Each checks what is true when its turn comes.
import { toHundredths } from "../../rules/numbers";
import { splitMoney } from "../../rules/party";
import { blindPrivacy, currentPrivacy, type Privacy } from "../../platform/chat";
import { actorAt, itemAt } from "../../platform/documents";
import { actorFrom } from "../../platform/drafts";
import { modelOf, type StoredFields } from "../../platform/model";
import { inOrder } from "../../platform/queue";
import { isOutOfSight, targetOf } from "../../platform/scene";
import { icon, type GameId } from "../../platform/system";
import { moneyText, refuse, t } from "../../platform/text";
import { ActorModel } from "../../models/actor";
import { gameById, sameGame, type Posted } from "../../models/games";
import { carried, carriedBy, goodsOf, goodsText, type Carried } from "../../models/goods";
import type { HolderModel } from "../../models/holder";
import { StashModel } from "../../models/stash";
import { available, postCard, rowFor, statesOn, watched } from "../../exchange";
import type { TradeCardModel } from "./card";
import { LootCardModel } from "./loot-card";
import { COIN, leftIn, lootData, makeStash } from "./stash";

/** A trade is no roll, so the roll mode does not hide it or hold it back. */
const PUBLIC = { whisper: [], blind: false };

/** A trade among the GM's own actors is the GM's secret, if one of them is out of sight or the roll mode is private. */
function privacyAmong(actors: Actor[]): Privacy {
  const isHidden = currentPrivacy().whisper.length > 0 || actors.some(isOutOfSight);
  return isHidden && !actors.some(({ hasPlayerOwner }) => hasPlayerOwner)
    ? { ...blindPrivacy(), blind: false }
    : PUBLIC;
}

interface Trade extends Partial<Pick<StoredFields<TradeCardModel>, "goods" | "piece">> {
  kind: TradeCardModel["kind"];
  title: string;
  img?: string | null;
  /** The stash that it is taken from. */
  payer?: StashModel;
  gains: { model: HolderModel; quantity?: number; money?: number }[];
}

/** How many of a game's smallest coin make one gold or one credit. */
const coinsPerUnit = (gameId: GameId): number => 1 / gameById(gameId).money.smallest;

/** A sum of money, rounded down to the game's smallest coin. */
export const inWholeCoins = (gameId: GameId, amount: number): number =>
  Math.floor(toHundredths(amount * coinsPerUnit(gameId))) / coinsPerUnit(gameId);

/** Why an actor cannot part with this much money, or with this many of an item. Null if they can. */
export function shortfall(model: HolderModel, amount: number, item?: Item): string | null {
  const left = toHundredths(
    available(model, item ? { item: item.id ?? "", path: "quantity" } : { path: model.pursePath }),
  );
  const { name } = model.parent;
  const thrown = item ? available(model, { item: item.id ?? "", path: "thrown" }) : 0;
  if (amount <= left - thrown) return null;
  if (item && thrown)
    return t("Trade.notInHand", { name, item: item.name, left: Math.max(0, left - thrown) });
  if (item) return t("Trade.tooFew", { name, item: item.name, left });
  return t("Trade.tooPoor", {
    name,
    left: moneyText(model.game, left),
    price: moneyText(model.game, amount),
  });
}

/** Posts a trade in its turn among its actor's other steps. `prepare` gives it, or says why it cannot be. */
export function trade<M extends HolderModel>(acting: M, prepare: (model: M) => Trade | string): Posted {
  return inOrder(acting.parent, () => {
    const model = acting.latest;
    if (!actorAt(model.parent.uuid)) return refuse("Notice.actorGone");
    if (!model.parent.isOwner) return refuse("Notice.notOwner", { name: model.parent.name });
    const prepared = prepare(model);
    if (typeof prepared === "string") return refuse("Trade.refused", { reason: prepared });
    const { kind, title, img, gains, payer, goods = null, piece = "" } = prepared;
    const rows = gains.map(({ model: { parent }, quantity = 0, money = 0 }) => ({
      ...rowFor(targetOf(parent)),
      quantity,
      money,
      isOffer: kind === "give" && !parent.isOwner,
    }));
    const system = { gameId: model.game, kind, goods, piece, rows };
    return postCard(null, modelOf(model.parent, ActorModel), {
      type: "trade",
      title,
      img: img ?? icon("two-coins"),
      privacy: privacyAmong([model, ...gains.map((gain) => gain.model)].map(({ parent }) => parent)),
      payer,
      system,
    }).catch(() => refuse("Notice.notSent"));
  });
}

export const about = ({ parent }: Carried, quantity: number): Pick<Trade, "title" | "img"> => ({
  title: goodsText(parent.name, quantity),
  img: parent.img,
});

/** Buys an item from a compendium or the sidebar. With a `total` of 0 it is taken free. */
export const buy = (buyer: ActorModel, item: Carried, quantity: number, total: number): Posted =>
  trade(
    buyer,
    (model) =>
      shortfall(model, total) ?? {
        ...about(item, quantity),
        kind: total ? "buy" : "take",
        goods: goodsOf(item),
        gains: [{ model, quantity, money: total }],
      },
  );

/** A trade that takes some of an actor's own item. */
export const partWith = (
  owner: ActorModel,
  { uuid }: Item,
  quantity: number,
  details: (model: ActorModel) => Pick<Trade, "kind" | "gains"> | string,
): Posted =>
  trade(owner, (model) => {
    const item = carried(itemAt(uuid));
    if (!item) return t("Notice.itemGone");
    const piece = item.parent.id ?? "";
    const terms = shortfall(model, quantity, item.parent) ?? details(model);
    return typeof terms === "string" ? terms : { ...about(item, quantity), piece, ...terms };
  });

export const sell = (seller: ActorModel, item: Item, quantity: number, money: number): Posted =>
  partWith(seller, item, quantity, (model) => ({ kind: "sell", gains: [{ model, quantity, money }] }));

/** Hands over some of an item or, without one, money. Another player's character has to accept it. */
export async function give(giver: ActorModel, to: ActorModel, amount: number, item?: Item): Posted {
  if (!actorAt(to.parent.uuid)) return refuse("Action.Problem.gone", { name: to.parent.name });
  if (!sameGame(giver, to)) return null;
  if (item)
    return partWith(giver, item, amount, () => ({
      kind: "give",
      gains: [{ model: to, quantity: amount }],
    }));
  return trade(
    giver,
    (model) =>
      shortfall(model, amount) ?? {
        kind: "give",
        title: moneyText(model.game, amount),
        gains: [{ model: to, money: amount }],
      },
  );
}

/** A trade that takes from a stash as it is when its turn comes. Whose claim was first is for its receipts to say. */
export const takeFrom = (
  stash: StashModel,
  piece: string,
  taker: HolderModel,
  details: (left: number, payer: StashModel) => (Omit<Trade, "kind"> & { kind?: "shopBuy" }) | string,
): Posted =>
  trade(taker, () => {
    const payer = modelOf(actorAt(stash.parent.uuid), StashModel);
    if (payer && !payer.parent.isOwner) return t("Notice.notOwner", { name: payer.parent.name });
    const left = payer ? leftIn(payer, piece) : 0;
    const taken = payer && left > 0 ? details(left, payer) : t("Trade.tooLate");
    if (typeof taken !== "string" && payer?.isShop && !taken.kind && !game.user.isGM)
      return t("Stash.notFree");
    return typeof taken === "string" ? taken : { kind: "claim", payer: payer ?? undefined, ...taken };
  });

/** Claims as many of an item as are wanted and left. */
export async function claim(stash: StashModel, piece: string, model: HolderModel, wanted = Infinity): Posted {
  const item = carried(stash.parent.items.get(piece));
  if (!item) return refuse("Trade.tooLate");
  if (!sameGame(item, model)) return null;
  return takeFrom(stash, piece, model, (left) => {
    const quantity = Math.min(left, wanted);
    return { ...about(item, quantity), piece, gains: [{ model, quantity }] };
  });
}

/** Splits the money that is left, down to the game's smallest coin. */
export const splitCoin = (stash: StashModel, by: ActorModel, among: ActorModel[]): Posted =>
  takeFrom(stash, COIN, by, (_left, payer) => {
    // An absent player's share of an earlier split still lies there.
    const left = available(payer, { path: COIN });
    if (left <= 0) return t("Trade.alreadySplit");
    // What is too small for a purse stays in the stash.
    const total = inWholeCoins(by.game, left);
    return {
      title: moneyText(by.game, total),
      gains: splitMoney(total, among.length, coinsPerUnit(by.game)).flatMap((money, index) =>
        money && among[index] ? { model: among[index], money } : [],
      ),
    };
  });

const isBeingLooted = ({ parent: { uuid } }: ActorModel): boolean =>
  watched(uuid).some(
    (card) => card instanceof LootCardModel && statesOn(card, uuid).some(({ isDue }) => isDue),
  );

/** Whether an actor carries anything that is not on its way to a stash. */
export const hasLoot = (model: ActorModel): boolean =>
  !isBeingLooted(model) &&
  (available(model, { path: model.pursePath }) > 0 ||
    carriedBy(model).some(({ parent }) => available(model, { item: parent.id ?? "", path: "quantity" }) > 0));

/** Moves what these foes carry into a new stash, with a card that shows it. */
export async function postLoot(foes: ActorModel[]): Posted {
  const laden = foes.filter(hasLoot);
  const [first] = laden;
  if (!first) return refuse("Trade.nothingToLoot");
  const [uuid, gameId] = [`Actor.${foundry.utils.randomID()}`, first.game];
  const payer = modelOf(actorFrom(lootData(uuid, gameId)), StashModel) ?? undefined;
  const system = { gameId, rows: laden.map(({ parent }) => rowFor(targetOf(parent))) };
  // The card makes its stash if this fails, so neither has to wait for the other.
  makeStash(uuid, gameId).catch(console.warn);
  return postCard(null, null, {
    type: "loot",
    title: t("Trade.loot"),
    img: icon("swap-bag"),
    privacy: PUBLIC,
    payer,
    system,
  });
}

/** Posts a card that shows what lies in a stash. Two tabs that give one nonce post one card. */
export function postStash(payer: StashModel, nonce = foundry.utils.randomID(8)): Posted {
  const { name: title, img } = payer.parent;
  const system = { gameId: payer.game, rows: [], nonce };
  return postCard(null, null, { type: "loot", title, img, privacy: PUBLIC, payer, system });
}
