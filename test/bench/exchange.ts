import { sum } from "../../src/rules/numbers.ts";
import type { Seat } from "../driver/seat.ts";
import { createTable, type Table } from "../driver/table.ts";
import { atDuel, exchange, mend, USERS } from "./duel.ts";
import { interleave, median, ms, times, type GameId, type Row } from "./measure.ts";

const BATCH = 4;

/** The milliseconds of a CPU profile during which the system's code is on the stack, with all that it calls. */
function ourTime({ nodes, samples, timeDeltas }: any) {
  const byId = new Map<number, any>(nodes.map((node) => [node.id, node]));
  const ours = new Set<number>();
  const visit = ({ id, callFrame, children = [] }, isOurs: boolean) => {
    if ((isOurs ||= callFrame.url.includes("/systems/forge-rpg/"))) ours.add(id);
    for (const child of children) visit(byId.get(child), isOurs);
  };
  visit(nodes[0], false);
  return sum(samples.map((id, index) => (ours.has(id) ? timeDeltas[index] : 0))) / 1000;
}

async function profiler({ page }: Seat) {
  const session = await page.context().newCDPSession(page);
  await session.send("Profiler.enable");
  return session;
}

/** Returns the function that takes one sample: our time for an exchange, on both clients together. */
async function sampler(table: Table, id: GameId) {
  const sessions = await Promise.all(table.connected.map(profiler));
  return async () => {
    await mend(table, id);
    for (const session of sessions) await session.send("Profiler.start");
    for (let played = 0; played < BATCH; played++) await exchange(table, id);
    const stopped = await Promise.all(sessions.map((session) => session.send("Profiler.stop")));
    return sum(stopped.map(({ profile }) => ourTime(profile))) / BATCH;
  };
}

/** A world whose log is `count` messages long, made of earlier copies of its last exchange. */
function withLog(world: Record<string, any[]>, count: number) {
  const pair = world.messages.slice(-2);
  const copies = Array.from({ length: count / 2 - 1 }, (_, index) => {
    let text = JSON.stringify(pair);
    for (const [place, { _id }] of pair.entries())
      text = text.replaceAll(_id, String(2 * index + place).padStart(16, "m"));
    const earlier = (key: string, value: any) =>
      ["timestamp", "createdTime", "modifiedTime"].includes(key) ? value - (count - index) * 1000 : value;
    return JSON.parse(text, earlier);
  });
  // Whoever the exchange was written to has long since let the earlier ones age out.
  const actors = structuredClone(world.actors);
  for (const { ledger } of actors.map(({ system }) => system))
    ledger.horizon = (ledger.entries[0]?.time ?? 1) - 1;
  return { ...world, actors, messages: [...copies.flat(), ...pair] };
}

export async function exchanges(id: GameId): Promise<Row[]> {
  const world = await atDuel(id, async (table) => {
    await exchange(table, id);
    return table.dump();
  });
  const tables: Table[] = [];
  try {
    for (const count of [50, 5000])
      tables.push(await createTable({ world: withLog(world, count), users: [...USERS] }));
    const takers = await Promise.all(tables.map((table) => sampler(table, id)));
    await interleave(1, takers);
    const [short, long] = (await interleave(9, takers)).map(median);
    return [
      {
        what: "Our share of an exchange, with 5,000 messages",
        found: `${ms(long)}, ${times(long / short)}`,
        baseline: `with 50 messages ${ms(short)}`,
        goal: { text: "1.2×", holds: long <= 1.2 * short },
      },
    ];
  } finally {
    for (const table of tables) await table.close();
  }
}
