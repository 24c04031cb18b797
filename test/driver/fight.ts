import { FIGHTS, stageFight, takeSeat } from "../workbench/fight.js";
import { createTable, type Table } from "./table.ts";
import type { TableOptions } from "./types.ts";

export type FightOptions = TableOptions & { game: keyof typeof FIGHTS; sheets?: boolean };

/** The workbench's sample fight. A GM sets it up, and leaves again unless `users` names one. */
export async function createFight(
  { game, sheets = false, ...options }: FightOptions,
  open = createTable,
): Promise<Table> {
  const { users = ["gm", "player1", "player2"] } = options;
  const settings = { "forge-rpg.game": game, ...options.settings };
  const table = await open({ ...options, settings, users: [...new Set(["gm" as const, ...users])] });
  const players = [table.player1, table.player2];
  const fight = FIGHTS[game];
  await table.asGM(stageFight, { ...fight, owners: players.map(({ userId }) => userId) });
  for (const [i, seat] of players.entries()) {
    if (seat.connected)
      await seat.evaluate(takeSeat, { own: fight.names[i], foe: fight.names[1 - i], sheet: sheets });
  }
  if (!users.includes("gm")) await table.gm.disconnect();
  await table.settle();
  return table;
}
