// What a race's body gives it: attacks that need no weapon, sight, and the weapons that fit its hands.
import type { Dice } from "../dice";
import type { RaceKey, Size } from "./races";
import { SMALL_WEAPONS } from "./weapons";

export const RACIAL_ATTACKS = ["claws", "bite", "tail"] as const;
export type RacialAttack = (typeof RACIAL_ATTACKS)[number];
export type BodyAttack = RacialAttack | "unarmed";

/** One with a `fixedAv` takes nothing from skill, race, Dexterity or Strength. The others use Brawling. */
export const BODY_ATTACKS: Record<BodyAttack, { damage: string; fixedAv?: number }> = {
  unarmed: { damage: "1d2" },
  claws: { damage: "1d4" },
  bite: { damage: "1d3", fixedAv: 3 },
  tail: { damage: "1d3", fixedAv: 3 },
};

export interface Body {
  attack?: RacialAttack;
  /** In feet, where there is light. */
  sight: number;
  /** In feet, by night vision or heat vision. */
  darkSight: number;
  /** The size that it counts as for weapons, if that is not its own. */
  wields?: Size;
}

const BODIES: Partial<Record<RaceKey, Partial<Body>>> = {
  dunnar: { darkSight: 60 },
  dwarf: { darkSight: 30, wields: "man" },
  ghantu: { darkSight: 60, attack: "claws" },
  higmoni: { darkSight: 60 },
  jherEm: { sight: 30, attack: "tail" },
  kithsara: { attack: "bite" },
  merikii: { darkSight: 90 },
};

/** A race that a user made up has a human's. */
export const bodyOf = (race: string): Body => ({
  sight: 60,
  darkSight: 0,
  ...Object.entries(BODIES).find(([key]) => key === race)?.[1],
});

/** How many feet someone sees in light and in darkness. Our ruling: a bonus changes both, but gives no night vision. */
export function sightOf({ sight, darkSight }: Body, bonus: number): { lit: number; dark: number } {
  const dark = darkSight && Math.max(0, darkSight + bonus);
  return { lit: Math.max(dark, sight + bonus), dark };
}

export type Misfit = "tooLarge" | "tooSmall";

/** Why someone of this size cannot use a weapon, or null. Our ruling: the large weapons are those of 2d6 and 3d6. */
export function misfitOf(size: Size, key: string, { groups }: Dice): Misfit | null {
  if (size === "larger") return SMALL_WEAPONS.some((small) => small === key) ? "tooSmall" : null;
  const isLarge = groups.some(({ count, faces }) => faces === 6 && (count === 2 || count === 3));
  return size === "smaller" && isLarge ? "tooLarge" : null;
}
