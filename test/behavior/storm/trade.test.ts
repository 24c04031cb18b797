// The storm between fights. What each card moves is read from the card, and whether it happened from its receiver's
// receipts. Every actor and every stash must then hold just what those cards add up to, whoever paid.
import { describe, expect } from "vitest";
import { eachGeneration, hostTest, openTable } from "../../driver/index.ts";
import { seeded } from "../../host/shared/random.js";
import { play } from "./moves.js";
import { traceFailures } from "./trace.ts";
import { FAULTS, PATIENCE_MS, SEED } from "./weather.ts";

declare const game: any, Item: any, foundry: any;

const TABLES = Number(process.env.STORM_TABLES ?? 1);
const [SQUALLS, MOVES_EACH] = [3, 8];
const MOVES = [
  "buy",
  "buy",
  "sell",
  "giveItem",
  "giveMoney",
  "answer",
  "answer",
  "claim",
  "claim",
  "undo",
  "undo",
  "undo",
  "rest",
  "store",
  "fetch",
  "shopBuy",
  "shopSell",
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

/** Runs in a client: what each actor holds, and each card with the rows that its actor's receipts have as done. */
function books({ purse, life }) {
  const stashes = game.actors.filter(({ type }) => type === "stash");
  const all = [...game.scenes.active.tokens.map(({ actor }) => actor), ...stashes];
  const actors = new Map(all.map((actor) => [actor.uuid, actor]));
  const held = {};
  for (const [uuid, { system, items }] of actors) {
    Object.assign(held, {
      [`${uuid} money`]: system[purse] ?? system.coin,
      [`${uuid} life`]: system[life]?.value ?? 0,
      [`${uuid} Rope`]: 0,
      [`${uuid} Sword`]: 0,
    });
    for (const { name, system } of items) held[`${uuid} ${name}`] += system.quantity || NaN;
  }
  const receipts = new Map<string, any>(
    game.messages.map(({ author, system }) => [system.nonce + author.id, system]),
  );
  /** A row's last entry among the receipts that have been written to its actor, each of which names the one before. */
  function entryOf(card: string, { id, uuid }) {
    let receipt = receipts.get(actors.get(uuid).system.lastReceipt.id);
    for (; receipt; receipt = receipts.get(receipt.read().places.get(uuid).after)) {
      const entry = receipt.read().entries.findLast(({ kind, row }) => kind === "row" && row === id);
      if (entry && receipt.card === card) return { ...entry, receipt: null };
    }
  }
  const cards = game.messages
    .filter(({ system }) => system.rows)
    .map(({ id, type, system }) => {
      const data = foundry.utils.deepClone(system._source);
      const rows = data.rows.map((row) => ({ ...row, entry: entryOf(system.key, row) }));
      return { ...data, id, type, done: rows.filter(({ entry }) => entry?.changes.length) };
    });
  return { held, cards };
}

/** What the cards say that each actor and each stash should hold. */
function expected(start: Record<string, number>, cards: any[], lifePerRest: number) {
  const held = { ...start };
  const add = (holder: string, what: string, amount: number) =>
    (held[`${holder} ${what}`] = Math.round(100 * ((held[`${holder} ${what}`] ?? 0) + amount)) / 100);
  const move = (from: string, to: string, what: string, amount: number) => [
    add(from, what, -amount),
    add(to, what, amount),
  ];
  for (const { type, kind, attacker, goods, title, done } of cards) {
    for (const { uuid, quantity, money, entry } of done) {
      const name = goods?.name ?? title.split(" ")[0];
      if (type === "loot") {
        // A loot card names no goods. It takes whatever the foe has by then.
        for (const { item, delta } of entry.changes)
          move(
            uuid,
            attacker.uuid,
            item ? entry.goods.find(({ _id }) => _id === item).name : "money",
            -delta,
          );
      } else if (type !== "trade") add(uuid, "life", lifePerRest);
      else if (kind === "buy" || kind === "sell") {
        const gained = kind === "buy" ? quantity : -quantity;
        add(uuid, name, gained);
        add(uuid, "money", -gained * PRICES[name]);
      } else if (kind === "shopBuy" || kind === "shopSell") {
        move(attacker.uuid, uuid, name, quantity);
        move(uuid, attacker.uuid, "money", money);
      } else move(attacker.uuid, uuid, quantity ? name : "money", quantity || money);
    }
  }
  return held;
}

/** An emptied stash is deleted, and so holds nothing. */
const nonZero = (amounts: object) => Object.fromEntries(Object.entries(amounts).filter(([, n]) => n !== 0));

async function playTable(id: string, generation: 13 | 14, seed: number, seen: Set<string>) {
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
  traceFailures(table);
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
  for (const name of ["Bag", "Shop"]) {
    const system = { gameId: id, coin: 25, isShop: name === "Shop" };
    await table.createActor({ type: "stash", name, system, items: wares, ownership: { default: 3 } });
  }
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
      if (!squall || key.startsWith("Scene"))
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
      table.seats
        .filter((seat) => !away.includes(seat))
        .map((seat) => seat.evaluate(play, { moves: script() })),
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
    expect(nonZero(held), `seed ${seed}, squall ${squall}`).toEqual(nonZero(should));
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
        const kinds = [
          "buy",
          "claim",
          "give",
          "harm",
          "loot",
          "sell",
          "shopBuy",
          "shopSell",
          "store",
          "undo",
        ];
        // A short storm goes on a little until it has done everything once.
        for (let played = 0; played < TABLES + (seen.size < kinds.length ? 4 : 0); played++)
          await playTable(id, generation, SEED + played, seen);
        expect([...seen].sort()).toEqual(kinds);
      },
    );
  }),
);
