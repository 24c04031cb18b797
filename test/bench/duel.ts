import { beginCombat } from "../behavior/support.ts";
import type { Table } from "../driver/table.ts";
import { atFight, type GameId } from "./measure.ts";

declare const game: any, driver: any;

/** A light hit that wears armor: the attacker's dice, and the defender's answer with its own. */
export const DUELS = {
  iconoclast: {
    names: ["Rahl", "Kram"],
    dice: [5],
    answer: "dodge",
    answerDice: [99],
    armor: "Leather jacket (sample)",
  },
  chaos: { names: ["Pic", "Kameron"], dice: [19, 1, 1], answer: "shield", answerDice: [], armor: null },
};
export const USERS = ["gm", "player1"] as const;

/** A player attacks, and the GM answers on the card. */
export async function exchange({ gm, player1 }: Table, id: GameId) {
  const { names, dice, answer, answerDice } = DUELS[id];
  await player1.rollNext(dice);
  await gm.rollNext(answerDice);
  const card = await player1.evaluate(async ([attacker, defender]) => {
    const weapon = driver.find(attacker).items.find(({ type }) => /weapon/i.test(type));
    return (await game.system.api.attack(weapon, { targets: [driver.find(defender)] })).id;
  }, names);
  await gm.card(card).locator(`[data-action=${answer}]`).dispatchEvent("click");
  await gm.table.settle();
}

/** Fills the defender's pools and armor again, so that every batch is the same. */
export const mend = (table: Table, id: GameId) =>
  table.asGM(async (name) => {
    const actor = driver.find(name);
    for (const document of [actor, ...actor.items]) {
      const key = ["trauma", "hp", "capacity", "points"].find((key) => document.system[key]?.max);
      if (key) await document.update({ [`system.${key}.value`]: document.system[key].max });
    }
  }, DUELS[id].names[1]);

/** Runs a measurement on the sample fight, in a combat that has begun. */
export const atDuel = <Result>(id: GameId, measure: (table: Table) => Promise<Result>, systemDir?: string) =>
  atFight(id, { users: [...USERS], systemDir }, async (table) => {
    const { names, armor } = DUELS[id];
    if (armor) await table.giveItem(names[1], "forge-rpg.iconoclast-items", armor);
    await beginCombat(table);
    await table.gm.sidebar("chat");
    return measure(table);
  });
