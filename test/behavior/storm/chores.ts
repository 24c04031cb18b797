// What a GM does between two squalls, while cards are open, answered and undone. The table is still, as Foundry has no
// way to keep a write that is already on its way from landing on top of a backup.
import type { Table } from "../../driver/index.ts";
import type { Accounts } from "./accounts.ts";

declare const game: any, driver: any, Actor: any, Item: any;

const PLAYERS = ["player1", "player2", "player3"] as const;
const HOUR = 3_600_000;

/** Each chore by name. `fighters` are the actors' UUIDs. */
export function choresAt(
  table: Table,
  accounts: Accounts,
  fighters: string[],
  pick: <T>(list: readonly T[]) => T,
) {
  /** Looted armor lies in the Items sidebar, named for the actor who wore it. */
  async function moveArmor(actor: string) {
    const isWorn = !accounts.suitOf(actor);
    await table.asGM(async (uuid) => {
      const actor = driver.find(uuid);
      const [worn, loot] = [actor.items.getName("Armor"), game.items.getName(uuid)];
      if (worn) await Item.implementation.create({ ...worn.toObject(), name: uuid });
      else await actor.createEmbeddedDocuments("Item", [{ ...loot.toObject(), name: "Armor" }]);
      await (worn ?? loot).delete();
    }, actor);
    accounts.changeSuit(actor, isWorn);
  }

  /** An unlinked token's backup is its scene's. Each is taken with the armor on. */
  const backups = new Map<string, { data: any; onRestored(): void }>();
  async function backUp(actor: string) {
    if (!accounts.suitOf(actor)) await moveArmor(actor);
    const data = await table.gm.source(actor.split(".Token")[0]);
    backups.set(actor, { data, onRestored: accounts.backUp(actor) });
  }

  async function restore(actor: string, byImport: boolean) {
    const { data, onRestored } = backups.get(actor);
    await table.asGM(
      async ({ uuid, data, byImport }) => {
        const actor = driver.find(uuid);
        const { token, ownership } = actor;
        await game.items.getName(uuid)?.delete();
        if (byImport) return void (await (token?.parent ?? actor).importFromJSON(JSON.stringify(data)));
        await (token ?? actor).delete();
        const saved = token && data.tokens.find(({ _id }) => _id === token.id);
        if (token) await token.parent.createEmbeddedDocuments("Token", [saved], { keepId: true });
        else await Actor.implementation.create({ ...data, ownership }, { keepId: true });
      },
      { uuid: actor, data, byImport },
    );
    onRestored();
  }

  return {
    async restore() {
      const actor = pick(fighters);
      if (!backups.has(actor)) await backUp(actor);
      await restore(actor, pick([true, false]));
    },
    backUp: () => backUp(pick(fighters)),
    loot: () => moveArmor(pick(fighters)),
    handOver() {
      const owner = pick(PLAYERS);
      const levels = PLAYERS.map((name) => [
        name,
        name === owner ? "OWNER" : pick(["NONE", "NONE", "OWNER"]),
      ]);
      return table.setOwnership(`Actor.${pick(fighters).slice(-16)}`, Object.fromEntries(levels));
    },
    changeRole: () =>
      table.asGM(async (id) => {
        const user = game.users.get(id);
        await user.update({ role: user.isGM ? 1 : 3 });
      }, table.player3.userId),
    /** A week passes, and one machine's clock is set wrong until it reloads. */
    async moveClock() {
      await table.advanceClock(7 * 24 * HOUR);
      await pick(table.seats).evaluate(
        (skew) => {
          const { now } = Date;
          Date.now = () => now() + skew;
        },
        pick([-500, -2, 2, 500]) * HOUR,
      );
    },
  };
}
