// The link that puts treasure in a stash and posts it, such as [[/loot 120 gold, 2 Torch]].
import { fixedAmount, printAmount, type Amount } from "../rules/amounts";
import { sum, toHundredths } from "../rules/numbers";
import { isOtherMoney, treasureReader, type Find } from "../rules/treasure";
import { actorAt, create } from "../platform/documents";
import { otherPacksItems } from "../platform/library";
import { packDocuments } from "../platform/drafts";
import { modelOf } from "../platform/model";
import { untilChanged } from "../platform/remember";
import type { GameId } from "../platform/system";
import { refuse, t } from "../platform/text";
import { postStash } from "../cards/trade/post";
import { lootData } from "../cards/trade/stash";
import { carried, goodsOf, type Carried } from "../models/goods";
import { StashModel } from "../models/stash";
import { BOOKKEEPING } from "../models/tracked";
import { amountLimits } from "../party/money";
import type { Link } from "../ui/actions/links";
import { ask } from "../ui/dialog";
import { digest, stashUuid, storeTimesGiven, timesGiven } from "./once";
import { gmLink, moneyLabel, readAmount, rollAmount, unknownName } from "./reading";

const COUNT_LIMITS = { min: 1, max: 9999, integer: true };

interface Thing {
  name: string;
  item: Carried;
}

interface Treasure {
  gameId: GameId;
  money: Amount[];
  goods: { item: Carried; count: Amount; unidentified: boolean }[];
}

/** Returns what reads a treasure that is made of these items. Of two with one name, it takes the first. */
function readerOf(items: Item[], gameId: GameId): (text: string) => Treasure | { problem: string } {
  const things = items.flatMap((one) => {
    const item = carried(one);
    return item?.game === gameId ? { name: one._source.name, sample: item.sample, item } : [];
  });
  const findsIn = treasureReader(things);
  return (text) => treasureOf(findsIn(text), things, gameId);
}

function treasureOf(finds: Find<Thing>[], things: Thing[], gameId: GameId): Treasure | { problem: string } {
  const treasure: Treasure = { gameId, money: [], goods: [] };
  for (const find of finds) {
    if (find.isMoney) {
      const amount = find.amount ? readAmount(find.amount, amountLimits(gameId)) : null;
      if (!amount || "problem" in amount) return amount ?? { problem: t("Treasure.needsAmount") };
      treasure.money.push(amount);
      continue;
    }
    const { thing, amount, name, unidentified } = find;
    if (!thing) {
      if (isOtherMoney(name))
        return { problem: t("Treasure.otherMoney", { name, money: t(`Treasure.money.${gameId}`) }) };
      const names = things.map((one) => one.name);
      return unknownName("noItem", name, names);
    }
    const count = amount ? readAmount(amount, COUNT_LIMITS) : fixedAmount(thing.item.quantity || 1);
    if ("problem" in count) return { problem: t("Card.summary", { name, title: count.problem }) };
    treasure.goods.push({ item: thing.item, count, unidentified });
  }
  return finds.length ? treasure : { problem: t("Treasure.needsAmount") };
}

const usualItems = async (gameId: GameId): Promise<Item[]> => [
  ...game.items,
  ...(await packDocuments<Item>(`${gameId}-items`)),
];

const usualReader = untilChanged(async (gameId: GameId) => readerOf(await usualItems(gameId), gameId));

const widerReader = untilChanged(async (gameId: GameId) =>
  readerOf([...(await usualItems(gameId)), ...(await otherPacksItems())], gameId),
);

/** The world's items come before ours. Other compendiums are loaded only for a link that needs them. */
async function read(gameId: GameId, text: string): Promise<Treasure | { problem: string }> {
  const treasure = (await usualReader(gameId))(text);
  return "problem" in treasure ? (await widerReader(gameId))(text) : treasure;
}

function labelOf({ gameId, money, goods }: Treasure): string {
  const sums = money.map((amount) => moneyLabel(gameId, amount));
  const pieces = goods.map(({ item, count, unidentified }) => {
    const [{ name }, quantity] = [item.parent._source, printAmount(count)];
    const piece = quantity === "1" ? name : t("Trade.several", { name, quantity });
    return unidentified ? t("Treasure.unidentified", { piece }) : piece;
  });
  return t("Card.summary", { name: t("Trade.loot"), title: [...sums, ...pieces].join(", ") });
}

/** Rolls the amounts, and makes the stash with all of it in one write. Null if that was refused. */
async function fill(
  uuid: string,
  name: string,
  { gameId, money, goods }: Treasure,
): Promise<StashModel | null> {
  const coin = toHundredths(sum(money.map((amount) => rollAmount(amount, t(`Treasure.money.${gameId}`)))));
  const items = goods.map(({ item, count, unidentified }, sort) => {
    const data = goodsOf(item);
    const quantity = rollAmount(count, data.name);
    const system = { ...data.system, quantity, ...(unidentified && { unidentified }) };
    return { ...data, _id: foundry.utils.randomID(), sort, system };
  });
  const data = { ...lootData(uuid, gameId, coin), name, items };
  return modelOf(await create("Actor", data, { keepId: true, [BOOKKEEPING]: true }), StashModel);
}

/** Asks about a link that was followed before. Resolves to whether the GM wants its treasure made anew. */
async function askAgain(uuid: string, title: string): Promise<boolean> {
  const lying = (): StashModel | null => modelOf(actorAt(uuid), StashModel);
  const isThere = !!lying();
  const answer = await ask({
    title,
    confirm: t(isThere ? "Treasure.show" : "Treasure.again"),
    alternatives: isThere ? [{ label: t("Treasure.again"), values: { isAnew: true } }] : [],
    values: { isAnew: !isThere },
    groups: () => [],
    preview: () => ({ figures: [], lines: [t(lying() ? "Treasure.lies" : "Treasure.taken")] }),
  });
  if (!answer || answer.isAnew) return !!answer;
  const stash = lying();
  await (stash ? postStash(stash) : refuse("Treasure.taken"));
  return false;
}

async function give(treasure: Treasure, key: string, title: string): Promise<unknown> {
  const before = timesGiven(key);
  if (before && !(await askAgain(stashUuid(key, before), title))) return null;
  if (timesGiven(key) > before) return refuse("Treasure.meanwhile");
  const uuid = stashUuid(key, before + 1);
  const stash = await fill(uuid, title, treasure).catch(() => null);
  if (!stash) return refuse(actorAt(uuid) ? "Treasure.meanwhile" : "Notice.notSent");
  const done = [storeTimesGiven(key, before + 1), postStash(stash, stash.parent.id ?? "")];
  return Promise.all(done).catch(() => refuse("Notice.notSent"));
}

export async function treasureLink(gameId: GameId, text: string): Promise<Link> {
  // A player is not told what lies there.
  if (!game.user.isGM) return gmLink("sack-dollar", t("Trade.loot"), "treasure", () => null);
  const treasure = await read(gameId, text);
  if ("problem" in treasure) return treasure;
  return {
    problem: null,
    icon: "sack-dollar",
    label: labelOf(treasure),
    hint: t("Link.Hint.treasure"),
    follow: (title, place) => give(treasure, digest(place), title || t("Trade.loot")),
  };
}
