import { requireInteger, requireNumber } from "./arguments";

/** How long a rest is unless someone says otherwise, and how long it may be: ten years. */
export const REST_HOURS = { usual: 8, most: 87_600 };

/** Splits money evenly, with `coins` of the smallest coin to the unit. The odd coins go to the first in line. */
export function splitMoney(total: number, people: number, coins: number): number[] {
  requireNumber("total", total, 0);
  requireInteger("people", people, 1);
  const all = Math.round(total * coins);
  const each = Math.floor(all / people);
  return Array.from({ length: people }, (_, place) => (each + Number(place < all % people)) / coins);
}
