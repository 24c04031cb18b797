// The storm between fights. What each card moves is read from the card, and whether it happened from its receiver's
// ledger. Every actor must then hold just what those cards add up to, whoever paid.
import { describe, expect } from "vitest";
import { eachGeneration, hostTest, openTable } from "../../driver/index.ts";
import { seeded } from "../../host/shared/random.js";
import { trade } from "./trader.js";
import { FAULTS, PATIENCE_MS, SEED } from "./weather.ts";

declare const game: any, Item: any, foundry: any;

const TABLES = Number(process.env.STORM_TABLES ?? 1);
/** Few enough that no ledger drops an entry. */
const [SQUALLS, MOVES_EACH] = [3, 6];
const MOVES = [
  "buy",
  "buy",
  "sell",
  "giveItem",
  "giveMoney",
  "accept",
  "accept",
  "claim",
  "claim",
  "undo",
  "undo",
  "rest",
];
const PRICES = { Rope: 3, Sword: 20 };
const OWNERS = { One: ["player1"], Two: ["player2", "player3"], Three: ["player3"] };

const GAMES = {
  iconoclast: {
    pc: "icon",
    npc: "iconNpc",
    Rope: "gear",
    Sword: "weapon",
    purse: "credits",
    life: "trauma",
    system: { attributes: { pe: 100, me: 100, ps: 100 } },
  },
  chaos: {
    pc: "adventurer",
    npc: "chaosNpc",
    Rope: "chaosGear",
    Sword: "chaosWeapon",
    purse: "gold",
    life: "hp",
    system: { scores: { stamina: 13 } },
  },
};

/** Runs in a client: what each actor holds, and each card with the rows that its actor's ledger has as done. */
function books({ purse, life }) {
  const actors = new Map(game.scenes.active.tokens.map(({ actor }) => [actor.uuid, actor]));
  const held = {};
  for (const [uuid, { system, items }] of actors) {
    Object.assign(held, {
      [`${uuid} money`]: system[purse],
      [`${uuid} life`]: system[life].value,
      [`${uuid} Rope`]: 0,
      [`${uuid} Sword`]: 0,
    });
    for (const { name, system } of items) held[`${uuid} ${name}`] += system.quantity || NaN;
  }
  const cards = game.messages
    .filter(({ system }) => system.rows)
    .map(({ id, type, system }) => {
      const isDone = (row) => actors.get(row.uuid).system.entryAt(`${system.key}.${row.id}`)?.changes.length;
      const data = foundry.utils.deepClone(system._source);
      return { ...data, id, type, done: data.rows.filter(isDone) };
    });
  return { held, cards };
}

/** What the cards say that each actor and each loot card should hold. */
function expected(start: Record<string, number>, cards: any[], lifePerRest: number) {
  const held = { ...start };
  const add = (holder: string, what: string, amount: number) =>
    (held[`${holder} ${what}`] = (held[`${holder} ${what}`] ?? 0) + amount);
  const move = (from: string, to: string, what: string, amount: number) => [
    add(from, what, -amount),
    add(to, what, amount),
  ];
  for (const { id, type, kind, attacker, loot, piece, pieces, goods, title, cost, done } of cards) {
    for (const { id: row, uuid, quantity, money } of done) {
      const name = goods?.name ?? title.split(" ")[0];
      if (type === "loot") {
        move(uuid, `${id}.coin`, "money", money);
        for (const one of pieces.filter((one) => one.row === row))
          move(uuid, `${id}.${one.id}`, one.goods.name, one.quantity);
      } else if (type !== "trade") add(uuid, "life", lifePerRest);
      else if (kind === "buy" || kind === "sell") {
        const gained = kind === "buy" ? quantity : cost[0].delta;
        add(uuid, name, gained);
        add(uuid, "money", -gained * PRICES[name]);
      } else
        move(
          kind === "claim" ? `${loot}.${piece}` : attacker.uuid,
          uuid,
          quantity ? name : "money",
          quantity || money,
        );
    }
  }
  return held;
}

async function play(id: string, generation: 13 | 14, seed: number, seen: Set<string>) {
  const kit = GAMES[id];
  const users = ["gm", "player1", "player2", "player3"] as const;
  const table = await openTable({
    backend: "node",
    generation,
    users: [...users],
    seed,
    settings: { "forge-rpg.game": id },
    canvas: false,
    cards: "onDemand",
    listed: undefined,
  });
  const { gm } = table;
  const wares = Object.entries(PRICES).map(([name, price]) => ({
    type: kit[name],
    name,
    system: { price },
    ownership: { default: 2 },
  }));
  await table.asGM(async (wares) => void (await Item.createDocuments(wares)), wares);
  const system = { ...kit.system, [kit.purse]: 60, [kit.life]: { value: 1 } };
  for (const [x, [name, owner]] of Object.entries(OWNERS).entries())
    await table.placeToken(await table.createActor({ type: kit.pc, name, system, items: wares }, { owner }), {
      x,
      linked: true,
    });
  const foe = await table.createActor({
    type: kit.npc,
    name: "Foe",
    system: { [kit.purse]: 10, [kit.life]: { value: -99 } },
    items: wares,
  });
  await gm.evaluate(() => game.system.api.rest([game.actors.getName("One")], { hours: 8 }).then(() => {}));
  await table.settle();
  const lifePerRest = (await gm.read("One", `system.${kit.life}.value`)) - 1;
  expect(lifePerRest).toBeGreaterThan(0);
  await gm.secondTab();

  const random = seeded(`${seed}/${id}/${generation}`);
  const start = {};
  for (let squall = 0; squall < SQUALLS; squall++) {
    await table.placeToken(foe, { x: squall, y: 3, linked: false });
    for (const [key, amount] of Object.entries((await gm.evaluate(books, kit)).held))
      start[key] ??= key.endsWith("life") && Number(amount) > 0 ? 1 : amount;
    await (await gm.sidebar("combat")).getByRole("button", { name: "Loot" }).click();
    await gm.sidebar("chat");
    await table.settle();
    // Every second squall is played with no GM.
    const away = squall % 2 ? table.seats.filter(({ name }) => name === "gm") : [];
    await Promise.all(away.map((seat) => seat.leave()));
    const script = () =>
      Array.from({ length: MOVES_EACH }, () => ({
        kind: MOVES[Math.floor(random() * MOVES.length)],
        wait: random() * 60,
        draws: [random(), random(), random()],
      }));
    table.setFaults(FAULTS);
    await Promise.all(
      table.seats.filter((seat) => !away.includes(seat)).map((seat) => seat.evaluate(trade, script())),
    );
    await table.settle();
    table.setFaults({});
    await Promise.all(away.map((seat) => seat.join()));
    await table.advanceClock(PATIENCE_MS);
    await table.settle();

    const [{ held, cards }, ...others] = await Promise.all(
      table.seats.map((seat) => seat.evaluate(books, kit)),
    );
    const should = expected(start, cards, lifePerRest);
    expect(should, `seed ${seed}, squall ${squall}`).toMatchObject(held);
    expect(Object.entries(should).filter(([key, amount]) => amount < 0 && !key.endsWith("life"))).toEqual([]);
    for (const other of others) expect(other.held).toEqual(held);
    for (const { kind, type, done } of cards) if (done.length) seen.add(kind ?? type);
  }
  if (await gm.evaluate(() => game.messages.some(({ system }) => system.kind === "undo"))) seen.add("undo");
  await table.close();
}

describe.each(Object.keys(GAMES))("%s", (id) =>
  eachGeneration((generation) => {
    hostTest(
      "a storm of trades and rests keeps the world's money and things",
      { timeout: 60_000 * (TABLES + 2) },
      async () => {
        const seen = new Set<string>();
        const kinds = ["buy", "claim", "give", "harm", "loot", "sell", "undo"];
        // A short storm goes on a little until it has done everything once.
        for (let played = 0; played < TABLES + (seen.size < kinds.length ? 2 : 0); played++)
          await play(id, generation, SEED + played, seen);
        expect([...seen].sort()).toEqual(kinds);
      },
    );
  }),
);
