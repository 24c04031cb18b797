import type { Locator } from "playwright-core";
import { openFight, type Seat, type Table } from "../../driver/index.ts";
import { button, click, lastExchange, openTab, rowOf } from "../support.ts";

export const ITEMS = "forge-rpg.chaos-items";
export const ACTORS = "forge-rpg.chaos-actors";

type Options = Omit<Parameters<typeof openFight>[0], "game">;

/** Pic (player1) against Kameron (player2), with these house rules on. */
export const openDuel = (options: Options = {}, houseRules: string[] = []) =>
  openFight({
    ...options,
    game: "chaos",
    settings: Object.fromEntries(houseRules.map((rule) => [`forge-rpg.${rule}`, true])),
  });

/** Gives an item from the pack, with changes to its `system`. */
export async function give(table: Table, actor: string, name: string, system: object = {}) {
  const uuid = await table.giveItem(actor, ITEMS, name);
  if (Object.keys(system).length) await table.gm.update(uuid, { system });
  await table.settle();
  return uuid;
}

/** Imports a sample monster and places a token of it, whose HP the GM rolls. Returns the token's actor. */
export async function summon(table: Table, name: string, hpDice: number[], place: object = { x: 2, y: 2 }) {
  const base = await table.importActor(ACTORS, `${name} (Sample)`);
  await table.gm.rollNext(hpDice);
  return (await table.placeToken(base, { ...place, name } as never)).actorUuid;
}

/** Everything that an exchange may change on an actor, without the bookkeeping. */
export async function stateOf(seat: Seat, actor: string) {
  const numbers = ({ system }) => ({ ...system, ledger: null, edits: null });
  const { system, items, statuses } = await seat.evaluate((ref) => {
    const found = driver.find(ref);
    return { ...found.toObject(), statuses: [...found.statuses].sort() };
  }, actor);
  return { ...numbers({ system }), statuses, items: items.map(numbers) };
}

/** A number of the first item with this name and type. A weapon and its skill share a name. */
export const itemValue = (seat: Seat, actor: string, type: string, name: string, path: string) =>
  seat.evaluate(
    ({ actor, type, name, path }) =>
      foundry.utils.getProperty(
        driver.find(actor).items.find((item) => item.type === type && item.name === name).system,
        path,
      ),
    { actor, type, name, path },
  );

export const credits = (seat: Seat, actor: string, skill: string) =>
  itemValue(seat, actor, "skill", skill, "credits");

/** Clicks a row's button on a tab of a sheet. */
export async function press(
  seat: Seat,
  actor: string,
  tab: string,
  row: string,
  action: string,
  dice: number[] = [],
) {
  await click(seat, button(rowOf(await openTab(seat, actor, tab), row), action), dice);
}

/** Attacks with a weapon, whichever tab was open, and returns the id of the card. */
export async function swing(seat: Seat, actor: string, weapon: string, dice: number[]) {
  await press(seat, actor, "combat", weapon, "attack", dice);
  return lastExchange(seat);
}

/** The lines of a card that are in view without opening its working. */
export const notes = async (card: Locator) =>
  (await card.locator(".frg-line:not(details *)").allTextContents()).map((text) =>
    text.replace(/\s+/g, " ").trim(),
  );

/** AV, DV1 and DV2 as a sheet shows them, each with its working. */
export const values = async (sheet: Locator) =>
  (await sheet.locator(".frg-tile", { hasText: /^\s*(AV|DV\d) / }).allTextContents()).map((text) =>
    text.replace(/\s+/g, " ").trim(),
  );
