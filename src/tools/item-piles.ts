// Tells the Item Piles module, which makes shops and chests, where the world's game keeps its things and money.
import { onHook } from "../platform/hooks";
import { valueAt } from "../platform/schema";
import { icon, type Data, type GameId } from "../platform/system";
import { t } from "../platform/text";
import { currentGame } from "../models/games";

interface Goods {
  /** The subtype of a new pile's actor. */
  pile: string;
  gear: string;
  weapon: string;
  armor: [string, ...string[]];
  purse: "gold" | "credits";
  coin: string;
  smallestSum: number;
}

const GOODS: Record<GameId, Goods> = {
  iconoclast: {
    pile: "iconNpc",
    gear: "gear",
    weapon: "weapon",
    armor: ["armor"],
    purse: "credits",
    coin: icon("swipe-card"),
    smallestSum: 1,
  },
  chaos: {
    pile: "chaosNpc",
    gear: "chaosGear",
    weapon: "chaosWeapon",
    armor: ["chaosArmor", "shield"],
    purse: "gold",
    coin: icon("two-coins"),
    smallestSum: 0.01,
  },
};

const CAN_STACK = "flags.item-piles.item.canStack";

/** A row has one count of charges, so gear with charges gets the module's own mark for what never stacks. */
function markCharged(item: Data): Data {
  if (valueAt(item, "system.usedUp") === "charges") foundry.utils.setProperty(item, CAN_STACK, "no");
  return item;
}

function integrationOf(
  { pile, gear, weapon, armor, purse, coin, smallestSum }: Goods,
  types: string[],
): Data {
  const carried = [gear, weapon, ...armor];
  return {
    // The module takes these settings anew only when this rises.
    VERSION: "1.0.0",
    ACTOR_CLASS_TYPE: pile,
    ITEM_CLASS_LOOT_TYPE: gear,
    ITEM_CLASS_WEAPON_TYPE: weapon,
    ITEM_CLASS_EQUIPMENT_TYPE: armor[0],
    ITEM_QUANTITY_ATTRIBUTE: "system.quantity",
    ITEM_PRICE_ATTRIBUTE: "system.price",
    ITEM_FILTERS: [
      { path: "type", filters: types.filter((type) => !carried.includes(type)).join(",") },
      { path: "system.natural", filters: "true" },
    ],
    // The mark keeps an arrival apart from a namesake that the module has never handled.
    ITEM_SIMILARITIES: ["name", "type", "system.price", "system.ammoKind", CAN_STACK],
    UNSTACKABLE_ITEM_TYPES: [weapon, ...armor],
    ITEM_TRANSFORMER: markCharged,
    CURRENCIES: [
      {
        type: "attribute",
        name: t(`Piles.${purse}`),
        img: coin,
        abbreviation: t(`Piles.${purse}Short`, { amount: "{#}" }),
        data: { path: `system.${purse}` },
        primary: true,
        exchangeRate: 1,
      },
    ],
    CURRENCY_DECIMAL_DIGITS: smallestSum,
  };
}

export function offerToItemPiles(): void {
  onHook("item-piles-ready", () => {
    const playing = currentGame();
    if (!playing) return;
    // The module puts this on `game` before it calls the hook.
    const { API } = Reflect.get(game, "itempiles") as { API: { addSystemIntegration(data: Data): void } };
    API.addSystemIntegration(integrationOf(GOODS[playing.id], Object.keys(playing.items)));
  });
}
