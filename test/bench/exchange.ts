import { sum } from "../../src/rules/numbers.ts";
import { beginCombat } from "../browser/support.ts";
import type { Seat } from "../driver/seat.ts";
import { createTable, type Table } from "../driver/table.ts";
import { atFight, interleave, kB, median, ms, times, type GameId, type Row } from "./measure.ts";

declare const game: any, driver: any;

/** A light hit that wears armor: the attacker's dice, and the defender's answer with its own. */
const DUELS = {
  iconoclast: {
    names: ["Rahl", "Kram"],
    dice: [5],
    answer: "dodge",
    answerDice: [99],
    armor: "Leather jacket (sample)",
  },
  chaos: { names: ["Pic", "Kameron"], dice: [19, 1, 1], answer: "shield", answerDice: [], armor: null },
};
const BATCH = 3;
const MARKER = "Only the actor knows this.";
const USERS = ["gm", "player1"] as const;

/** A player attacks, and the GM answers on the card. */
async function exchange({ gm, player1 }: Table, id: GameId) {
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
const mend = (table: Table, id: GameId) =>
  table.asGM(async (name) => {
    const actor = driver.find(name);
    for (const document of [actor, ...actor.items]) {
      const key = ["trauma", "hp", "capacity", "points"].find((key) => document.system[key]?.max);
      if (key) await document.update({ [`system.${key}.value`]: document.system[key].max });
    }
  }, DUELS[id].names[1]);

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
  await session.send("Profiler.setSamplingInterval", { interval: 250 });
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
  for (const { ledger } of actors.map(({ system }) => system)) ledger.horizon = (ledger.entries[0]?.time ?? 1) - 1;
  return { ...world, actors, messages: [...copies.flat(), ...pair] };
}

const bytes = (data: unknown) => Buffer.byteLength(JSON.stringify(data));

/** Plays the first exchange of a combat, and weighs all that it adds to the world. */
const firstExchange = (id: GameId) =>
  atFight(id, { users: [...USERS] }, async (table) => {
    const { names, armor } = DUELS[id];
    if (armor) await table.giveItem(names[1], "forge-rpg.iconoclast-items", armor);
    for (const name of names) await table.gm.update(name, { "system.notes": MARKER });
    await beginCombat(table);
    await table.gm.sidebar("chat");
    const before = table.dump();
    await exchange(table, id);
    const world = table.dump();
    const hasCopy = JSON.stringify(world.messages).includes(MARKER);
    const actor = bytes(before.actors.find(({ name }) => name === names[0]));
    return { world, stored: bytes(world) - bytes(before), hasCopy, actor };
  });

export async function exchanges(id: GameId): Promise<Row[]> {
  const { world, stored, hasCopy, actor } = await firstExchange(id);
  const tables: Table[] = [];
  try {
    for (const count of [50, 5000])
      tables.push(await createTable({ world: withLog(world, count), users: [...USERS] }));
    const takers = await Promise.all(tables.map((table) => sampler(table, id)));
    await interleave(2, takers);
    const [short, long] = (await interleave(11, takers)).map(median);
    return [
      {
        what: "Our share of an exchange, with 5,000 messages",
        found: `${ms(long)}, ${times(long / short)}`,
        baseline: `with 50 messages ${ms(short)}`,
        goal: { text: "1.2×", holds: long <= 1.2 * short },
      },
      {
        what: "What an exchange stores",
        found: `${kB(stored)}, ${hasCopy ? "with a" : "no"} copy of an actor`,
        baseline: `the attacker ${kB(actor)}`,
        goal: { text: "4 kB", holds: stored <= 4000 && !hasCopy },
      },
    ];
  } finally {
    for (const table of tables) await table.close();
  }
}
