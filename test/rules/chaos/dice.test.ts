import fc from "fast-check";
import { expect, test } from "vitest";
import {
  averageOf,
  dice,
  maximumOf,
  minimumOf,
  printDice,
  readDice,
  rollDice,
} from "../../../src/rules/dice";

test.each([
  ["1d6+1", "1d6+1"],
  [" 28 + 1D6 ", "1d6+28"],
  ["d8 − 1", "1d8-1"],
  ["２ｄ４", "2d4"],
  ["2\u00a0d\u200b6", "2d6"],
  ["1d8+1d6+2-1", "1d8+1d6+1"],
  ["12", "12"],
])("%j reads as %s", (text, printed) => {
  expect(printDice(dice(text))).toBe(printed);
});

test.each(
  [
    [" ", "blank"],
    ["1d", "malformed"],
    ["1d6+", "malformed"],
    ["1d6 1", "malformed"],
    ["1.5d6", "malformed"],
    ["1d6+@bonus", "malformed"],
    ["1+".repeat(1e5) + "1", "malformed"],
    ["9-1d4", "subtracted"],
    ["0d6", "count"],
    ["60d6+60d4", "count"],
    ["1d0", "faces"],
    ["1d1000", "faces"],
    ["1d6+99999", "bonus"],
  ].map(([text, reason]) => ({ text: text!, reason })),
)("$text is refused as $reason", ({ text, reason }) => {
  expect(readDice(text)).toEqual({ ok: false, reason });
});

test("rolls span the minimum and the maximum", () => {
  const formula = dice("2d4+1d6+1");
  expect([rollDice(formula, () => 1), rollDice(formula, (faces) => faces)]).toEqual([4, 15]);
  expect([minimumOf(formula), averageOf(formula), maximumOf(formula)]).toEqual([4, 9.5, 15]);
});

test("whatever is accepted reads back the same once printed", () => {
  const text = fc.string({ unit: fc.constantFrom("1", "2", "6", "d", "+", "-", " "), maxLength: 7 });
  fc.assert(
    fc.property(text, (typed) => {
      const reading = readDice(typed);
      if (reading.ok) expect(readDice(printDice(reading.value))).toEqual(reading);
    }),
    { seed: 6, numRuns: 1000 },
  );
});

test("a footnote mark is not read as a digit", () => {
  expect(readDice("1d6²")).toEqual({ ok: false, reason: "malformed" });
});
