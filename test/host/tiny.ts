import { fileURLToPath } from "node:url";
import { openTable, type TableOptions } from "../driver/index.ts";

export const TINY = fileURLToPath(new URL("fixture", import.meta.url));

/** A table on the fixture system, with Ann, whom player1 owns. */
export async function openTiny(options: TableOptions) {
  const table = await openTable({ systemDir: TINY, users: ["gm", "player1"], ...options });
  await table.createActor(
    { name: "Ann", type: "hero", items: [{ name: "Rope", type: "tool" }] },
    { owner: "player1" },
  );
  return table;
}
