import { toHundredths } from "../numbers";
import type { Size } from "./races";
import { requireNumber } from "../arguments";

/** Armor Points. */
export const ARMORS = {
  padded: 10,
  leather: 20,
  studdedLeather: 30,
  ring: 40,
  chain: 50,
  banded: 60,
  plate: 70,
} as const;
export type ArmorKey = keyof typeof ARMORS;

/** Shield Points. */
export const SHIELDS = { wooden: 5, small: 10, spikedBuckler: 10, large: 15, tower: 25 } as const;
export type ShieldKey = keyof typeof SHIELDS;

/** The Armor Rating or Shield Rating of the points that are left. */
export function rating(points: number): number {
  requireNumber("points", points, 0);
  return Math.ceil(points / 10);
}

/** Armor costs a smaller race a quarter less, and a larger one half as much again. */
export const armorPrice = (price: number, size: Size): number =>
  toHundredths(price * { smaller: 0.75, man: 1, larger: 1.5 }[size]);
