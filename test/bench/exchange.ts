import { createTable, type Table } from "../driver/table.ts";
import { cpuMeter, medianCost } from "./cpu.ts";
import { atDuel, exchange, mend, USERS } from "./duel.ts";
import { interleave, ms, times, type GameId, type Row } from "./measure.ts";

const BATCH = 4;

/** Returns the function that takes one sample: the cost of an exchange, on both clients together. */
async function sampler(table: Table, id: GameId) {
  const measure = await cpuMeter(table);
  return async () => {
    await mend(table, id);
    const { ours, all } = await measure(async () => {
      for (let played = 0; played < BATCH; played++) await exchange(table, id);
    });
    return { ours: ours / BATCH, all: all / BATCH };
  };
}

/** A world whose log is `count` messages long, made of earlier copies of its last exchange. */
function withLog(world: Record<string, any[]>, count: number) {
  const pair = world.messages.slice(-2);
  const copies = Array.from({ length: count / 2 - 1 }, (_, index) => {
    let text = JSON.stringify(pair);
    for (const [place, { _id }] of pair.entries())
      text = text.replaceAll(_id, String(2 * index + place).padStart(16, "m"));
    const { nonce } = pair[0].system;
    if (nonce) text = text.replaceAll(nonce, String(index).padStart(8, "n"));
    const earlier = (key: string, value: any) =>
      ["timestamp", "createdTime", "modifiedTime"].includes(key) ? value - (count - index) * 1000 : value;
    return JSON.parse(text, earlier);
  });
  // The ledgers have long since dropped the copies, whose addresses are from before the first write.
  const actors = structuredClone(world.actors);
  for (const { ledger } of actors.map(({ system }) => system)) {
    if (ledger.dropped) ledger.dropped.exchanges = ledger.serial;
    // A baseline that stores format 1 goes by the time.
    else ledger.horizon = (ledger.entries[0]?.time ?? 1) - 1;
  }
  return { ...world, actors, messages: [...copies.flat(), ...pair] };
}

const playedWorld = (id: GameId, systemDir?: string) =>
  atDuel(id, (table) => exchange(table, id).then(() => table.dump()), systemDir);

/** Opens a world with a log of this length, and fails if that makes any of the old cards act. */
async function openLog(world: Record<string, any[]>, count: number, systemDir?: string) {
  const table = await createTable({ world: withLog(world, count), users: [...USERS], systemDir });
  if (!table.log().some(({ documentName }) => documentName === "Actor")) return table;
  await table.close();
  throw new Error("Opening the world wrote to an actor");
}

export async function exchanges(id: GameId, baseline?: string): Promise<Row[]> {
  const world = await playedWorld(id);
  const tables: Table[] = [];
  try {
    for (const count of [50, 5000]) tables.push(await openLog(world, count));
    if (baseline) tables.push(await openLog(await playedWorld(id, baseline), 50, baseline));
    const takers = await Promise.all(tables.map((table) => sampler(table, id)));
    await interleave(1, takers);
    const [short, long, before] = (await interleave(9, takers)).map(medianCost);
    const rows: Row[] = [
      {
        what: "Our share of an exchange, with 5,000 messages",
        found: `${ms(long.ours)}, ${times(long.ours / short.ours)}`,
        baseline: `with 50 messages ${ms(short.ours)}`,
        goal: { text: "1.2×", holds: long.ours <= 1.2 * short.ours },
      },
    ];
    if (before)
      rows.push({
        what: "The same with 50, against another build",
        found: `${ms(short.ours)} of ${ms(short.all)}, ${times(short.ours / before.ours)}`,
        baseline: `that build ${ms(before.ours)} of ${ms(before.all)}`,
        goal: { text: "0.5×", holds: short.ours <= before.ours / 2 },
      });
    return rows;
  } finally {
    for (const table of tables) await table.close();
  }
}

/** What a GM's page spends on loading a long log. Most of it is the building of 5,000 documents. */
export async function longLog(id: GameId, baseline?: string): Promise<Row[]> {
  const load = async (systemDir?: string) => {
    const table = await openLog(await playedWorld(id, systemDir), 5000, systemDir);
    try {
      await table.player1.disconnect();
      const measure = await cpuMeter(table);
      return await measure(() => table.gm.reload());
    } finally {
      await table.close();
    }
  };
  const [now, before] = [await load(), baseline && (await load(baseline))];
  return [
    {
      what: "Our share of start-up, with 5,000 messages",
      found: `${ms(now.ours)} of ${ms(now.all)}`,
      baseline: before ? `the other build ${ms(before.ours)} of ${ms(before.all)}` : "",
    },
  ];
}
