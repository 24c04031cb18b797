/** `slow` attacks every other round, and `double` twice a round. */
export const RATES = ["normal", "slow", "double"] as const;
export type Rate = (typeof RATES)[number];

export interface WeaponStats {
  damage: string;
  missile: boolean;
  /** Armor takes 1 per die, and HP the rest. */
  piercing: boolean;
  twoHanded: boolean;
  rate: Rate;
  notchLimit: number;
  throwing?: "yes";
}

/** Our ruling: only the spear's limit is known. */
export const DEFAULT_NOTCH_LIMIT = 3;

const weapon = (damage: string, differences: Partial<WeaponStats> = {}): WeaponStats => ({
  damage,
  missile: false,
  piercing: false,
  twoHanded: false,
  rate: "normal",
  notchLimit: DEFAULT_NOTCH_LIMIT,
  ...differences,
});

const twoHanded = true;
const throwing = "yes";
const piercingBow = { missile: true, piercing: true, twoHanded };

export const WEAPONS = {
  dagger: weapon("1d4", { throwing }),
  longKnife: weapon("1d4"),
  sling: weapon("1d4", { missile: true }),
  spikedBuckler: weapon("1d4", { rate: "slow" }),
  lightCrossbow: weapon("1d4", piercingBow),
  club: weapon("1d6"),
  handAxe: weapon("1d6", { throwing }),
  hammer: weapon("1d6", { throwing }),
  shortSword: weapon("1d6"),
  staff: weapon("1d6", { twoHanded }),
  longBow: weapon("1d6", piercingBow),
  scimitar: weapon("1d6+1"),
  battleAxe: weapon("1d8"),
  quarterStaff: weapon("1d8", { twoHanded }),
  heavyCrossbow: weapon("1d8", { ...piercingBow, rate: "slow" }),
  mace: weapon("1d8"),
  warHammer: weapon("1d8"),
  spear: weapon("2d4", { twoHanded, notchLimit: 1, throwing }),
  broadSword: weapon("1d8+1"),
  longSword: weapon("1d10"),
  bastardSword: weapon("2d6", { twoHanded }),
  boarSpear: weapon("2d6", { twoHanded }),
  flail: weapon("2d6", { twoHanded }),
  mattockAxe: weapon("2d6", { twoHanded }),
  maulHammer: weapon("2d6", { twoHanded }),
  twoHandedSword: weapon("3d6", { twoHanded, rate: "slow" }),
  shortBow: weapon("1d3", { missile: true, twoHanded, rate: "double" }),
} satisfies Record<string, WeaponStats>;

export type WeaponKey = keyof typeof WEAPONS;

/** It is only thrown, so it has no skill of its own as the others do. */
export const DART = { ...weapon("1d2", { missile: true, throwing }), av: 2 };

export const SMALL_WEAPONS: readonly WeaponKey[] = [
  "dagger",
  "longKnife",
  "club",
  "handAxe",
  "hammer",
  "shortSword",
  "scimitar",
];

const THROWN = Object.entries({ ...WEAPONS, dart: DART }).flatMap(([key, stats]) =>
  stats.throwing ? key : [],
);

export const isThrowable = (key: string): boolean => THROWN.includes(key);

/** Mighty races swing a large weapon every round; nobody winds a crossbow faster. */
export function rateFor(held: Pick<WeaponStats, "rate" | "twoHanded" | "missile">, mighty: boolean): Rate {
  return mighty && held.rate === "slow" && held.twoHanded && !held.missile ? "normal" : held.rate;
}
