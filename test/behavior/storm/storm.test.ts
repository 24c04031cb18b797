import { isDeepStrictEqual } from "node:util";
import { describe, expect } from "vitest";
import { eachGeneration, type Generation, hostTest, openTable } from "../../driver/index.ts";
import { seeded } from "../../host/shared/random.js";
import { Accounts } from "./accounts.ts";
import { STORMS } from "./games.ts";
import { play } from "./player.js";

declare const game: any, driver: any, ChatMessage: any;

const SEED = Number(process.env.STORM_SEED ?? 1);
/** Shared between the games and the generations. */
const EXCHANGES = Number(process.env.STORM_EXCHANGES ?? 80) / Object.keys(STORMS).length / 2;
const FAULTS = { writeDelay: 25, deliveryDelay: 25, reject: 0.04, drop: 0.04 };
/** A write that failed several times is tried again after longer than `settle` waits. */
const PATIENCE_MS = 20_000;
const MOVES = [...Array(5).fill("attack"), ...Array(9).fill("answer"), "undo", "undo"];
/** Few enough that nothing ages out of a ledger before it is checked. */
const MOVES_EACH = 14;

/** Each fighter's owners. The last is an unlinked token. */
const FIGHTERS = { One: ["player1"], Two: ["player2", "player3"], Three: ["player3"], Copy: ["player1"] };

async function seat(table, { actor }) {
  for (const [x, [name, owner]] of Object.entries(FIGHTERS).entries()) {
    const uuid = await table.createActor({ ...actor, name: `Actor ${x}` }, { owner });
    await table.placeToken(uuid, { x, name, linked: name !== "Copy" });
  }
  await table.gm.secondTab();
}

const numbersOn = (seat, { numbers }) =>
  seat.evaluate(
    (numbers) =>
      Object.fromEntries(
        game.scenes.active.tokens.contents.flatMap(({ actor }) =>
          Object.entries(numbers).map(([number, [item, path]]) => [
            `${actor.uuid} ${number}`,
            driver.read((actor.items.getName(item) ?? actor).uuid, path),
          ]),
        ),
      ),
    numbers,
  );

/** Everyone plays at once, while someone edits by hand, someone deletes, and someone may leave or reload. */
async function squall(table, storm, random: () => number, movesEach: number) {
  const pick = (list) => list[Math.floor(random() * list.length)];
  const move = (kind: string, more = {}) => ({
    kind,
    wait: random() * 60,
    draws: [random(), random(), random()],
    ...more,
  });
  const scripts = new Map(
    table.seats.map((one) => [one, Array.from({ length: movesEach }, () => move(pick(MOVES)))]),
  );
  const add = (one, extra) => scripts.get(one).splice(random() * movesEach, 0, extra);

  const fighter = pick(Object.keys(FIGHTERS));
  const [number, [item, path]] = pick(Object.entries(storm.numbers));
  const uuid = await table.gm.uuid(item ? `${fighter}/${item}` : fighter);
  const edit = {
    key: `${await table.gm.uuid(fighter)} ${number}`,
    uuid,
    path,
    delta: pick([-70, -3, 11, 200]),
  };
  add(table[pick(["gm", ...FIGHTERS[fighter]])], move("edit", edit));
  add(pick(table.seats), move("delete"));

  const [leaver, leavesAt, trouble] = [pick(table.seats), random() * 400, random()];
  const leaving =
    trouble < 0.1 ? table.seats.filter(({ name }) => name === "gm") : trouble < 0.35 ? [leaver] : [];
  const playing = [...scripts].map(([one, moves]) =>
    one
      .evaluate(play, { moves, situation: storm.situation })
      .catch((error) => (leaving.includes(one) ? null : Promise.reject(error))),
  );
  await table.advanceClock(leavesAt);
  await Promise.all(leaving.map((one) => one.leave()));
  // Coming straight back is a reload; the others stay away until the rest have played on without them.
  if (trouble < 0.25) await Promise.all(playing).then(() => table.settle());
  await Promise.all([...leaving.map((one) => one.join()), ...playing]);
  await table.settle();
  return [edit];
}

/** Clears the log of what the accounts no longer follow, so that nobody presses it. */
async function sweep(table, followed: string[]) {
  table.setFaults({});
  await table.asGM(async (followed) => {
    const old = game.messages.filter(({ id, system }) => !followed.includes(system.exchange ?? id));
    const attacksFirst = [
      old.filter(({ type }) => type !== "reply"),
      old.filter(({ type }) => type === "reply"),
    ];
    for (const batch of attacksFirst) await ChatMessage.deleteDocuments(batch.map(({ id }) => id));
  }, followed);
}

/** Fails unless every client agrees with the accounts, at once or after the writes that failed are tried again. */
async function audit(table, storm, accounts: Accounts, edits) {
  for (let waited = 0; ; waited += 500) {
    accounts.hear(table.log(), edits);
    const [seen, ...others] = await Promise.all(table.seats.map((one) => numbersOn(one, storm)));
    const agree = others.every((other) => isDeepStrictEqual(other, seen));
    if (agree && !accounts.settle(seen)) return;
    if (waited >= PATIENCE_MS) {
      expect(others).toEqual(others.map(() => seen));
      expect(seen, String(accounts)).toEqual(accounts.settle(seen));
    }
    await table.advanceClock(500);
    await table.settle();
  }
}

async function playStorm(game: string, generation: Generation, exchanges: number, movesEach = MOVES_EACH) {
  const storm = STORMS[game];
  const table = await openTable({
    backend: "node",
    generation,
    users: ["gm", "player1", "player2", "player3"],
    seed: SEED,
    settings: { "forge-rpg.game": game },
    // Drawing the scene and watching the API would take much of the time.
    canvas: false,
    listed: undefined,
  });
  const random = seeded(`${SEED}/${game}/${generation}`);
  await seat(table, storm);
  const accounts = new Accounts(await numbersOn(table.gm, storm), storm.cost, table.log().length);

  while (accounts.counts.exchanges < exchanges) {
    table.setFaults(FAULTS);
    await audit(table, storm, accounts, await squall(table, storm, random, movesEach));
    await sweep(table, accounts.retire(6));
  }
  return { counts: accounts.counts, log: table.log() };
}

describe.each(Object.keys(STORMS))("%s", (game) =>
  eachGeneration((generation) => {
    hostTest("a storm loses and doubles nothing", { timeout: 60_000 + EXCHANGES * 3000 }, async () => {
      const { counts } = await playStorm(game, generation, EXCHANGES);
      for (const count of Object.values(counts)) expect(count).toBeGreaterThan(0);
      if (process.env.STORM_EXCHANGES) console.log(game, generation, counts);
    });
  }),
);

hostTest("a storm repeats from its seed, down to every id and millisecond", async () => {
  const { log } = await playStorm("chaos", 14, 1, 3);
  expect(log.length).toBeGreaterThan(20);
  expect((await playStorm("chaos", 14, 1, 3)).log).toEqual(log);
});
