import fc from "fast-check";
import { expect, test } from "vitest";
import { feasible, follow, LEDGER_LENGTH, record, trueValue } from "../../src/rules/ledger.ts";
import { readNumber, sum } from "../../src/rules/numbers.ts";

const bookOf = (value: number, { min = -Infinity, max = 100 } = {}) => ({
  tallies: [{ path: "pool", value, min, max }],
  ledger: { horizon: 0, entries: [], totals: [] },
});
const entry = (time: number, delta: number, item = "") => ({
  key: `hit${time}`,
  time,
  changes: [{ item, path: "pool", delta }],
});
const apply = (book, one) => record(book, one.key, one);
const valueOf = (book) => book.tallies[0].value;

test("hits that are repeated or undone, in any order, add up to those that stand", () => {
  const step = fc.record({ time: fc.integer({ min: 1, max: 8 }), undo: fc.boolean() });
  const property = fc.property(fc.array(step, { maxLength: 40 }), (steps) => {
    let book = bookOf(20);
    const standing = new Set<number>();
    for (const { time, undo } of steps) {
      book = undo ? record(book, `hit${time}`) : apply(book, entry(time, -time));
      standing[undo ? "delete" : "add"](time);
    }
    expect(valueOf(book)).toBe(20 - sum([...standing]));
  });
  fc.assert(property, { seed: 1 });
});

test("a change is cut to what its number can take, so that undo gives back no more", () => {
  const book = bookOf(3, { min: 0 });
  const wanted = [-2, -2, NaN].map((delta) => ({ path: "pool", delta }));
  const changes = feasible(wanted, () => book.tallies[0]);
  expect(changes.map(({ delta }) => delta)).toEqual([-2, -1]);
  const hit = apply(book, { key: "hit", time: 1, changes });
  expect([valueOf(hit), valueOf(record(hit, "hit"))]).toEqual([0, 3]);
});

const takeOn = (book, time: number, delta: number) =>
  apply(book, { ...entry(time, 0), changes: feasible([{ path: "pool", delta }], () => book.tallies[0]) });

test("undoing every hit and healing, in any order, ends at the start, even one above the maximum", () => {
  const step = fc.record({ delta: fc.integer({ min: -60, max: 60 }), undoneAt: fc.nat() });
  const property = fc.property(fc.integer({ min: 0, max: 120 }), fc.array(step), (start, steps) => {
    let book = steps.reduce((book, { delta }, time) => takeOn(book, time, delta), bookOf(start, { min: 0 }));
    for (const [time] of [...steps.entries()].sort(([, a], [, b]) => a.undoneAt - b.undoneAt)) {
      book = record(book, `hit${time}`);
      expect(valueOf(book)).toBeGreaterThanOrEqual(0);
      expect(valueOf(book)).toBeLessThanOrEqual(Math.max(100, start));
    }
    expect(valueOf(book)).toBe(start);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("a smaller hit in place of one that was partly healed leaves more, not less", () => {
  const healed = takeOn(takeOn(bookOf(100), 1, -20), 2, 15);
  expect(valueOf(takeOn(record(healed, "hit1"), 1, -10))).toBe(100);
  expect(valueOf(takeOn(record(healed, "hit1"), 1, -20))).toBe(95);
  expect(valueOf(takeOn(record(healed, "hit1"), 3, -10))).toBe(90);
});

test("the ledger is bounded, and what ages out stays in the number", () => {
  const times = Array.from({ length: LEDGER_LENGTH + 5 }, (_, index) => index + 1);
  const book = times.reduce((book, time) => apply(book, entry(time, -1)), bookOf(100));
  expect(book.ledger.entries).toHaveLength(LEDGER_LENGTH);
  expect(book.ledger.horizon).toBe(5);
  expect(valueOf(record(book, "hit1"))).toBe(100 - times.length);
});

test("an edit by hand that a hit overwrote still counts, with that hit on top", () => {
  const { tallies, ledger } = apply(bookOf(50), entry(1, -7));
  const crossed = { ...tallies[0], edit: { id: "edit", value: 30, total: 0 } };
  expect(trueValue(crossed, ledger)).toBe(23);
  const mended = record({ tallies: [crossed], ledger }, "");
  expect([valueOf(mended), trueValue(mended.tallies[0], mended.ledger)]).toEqual([23, 23]);
});

test("an item follows its share of its actor's ledger, there and back", () => {
  const settle = (book, actor) => {
    const next = follow(book, "vest", actor);
    return next ? settle(next, actor) : book;
  };
  const entries = [entry(1, -4, "vest"), entry(2, -9, "helmet"), entry(3, -5, "vest")];
  const worn = settle(bookOf(20), { horizon: 0, entries, totals: [] });
  expect(valueOf(worn)).toBe(11);
  expect(valueOf(settle(worn, { horizon: 0, entries: entries.slice(1), totals: [] }))).toBe(15);
  expect(valueOf(settle(worn, { horizon: 1, entries: entries.slice(1), totals: [] }))).toBe(11);
});

test.each([
  [" 7 ", 7],
  ["9,3", 9.3],
  ["+ 4", 4],
  ["−2", -2],
  ["１２", 12],
  ["1,000", null],
  ["", null],
  ["1e3", null],
  ["9²", null],
  ["seven", null],
])("the typed number %j reads as %s", (text, value) => expect(readNumber(text)).toBe(value));
