import type { Term } from "../numbers";
import type { Attribute, Attributes } from "./attributes";

export const COMBAT = "Combat";
export const MEDICINE = "Medicine";
export const MAX_TIER_LEVEL = 25;

/** A tier's place in its tree is its path of names, from the Broad tier down to itself. */
export interface Tier {
  path: readonly string[];
  level: number;
  attribute: Attribute;
  dodging?: boolean;
  /** Names that it had before, oldest first. A path that has one of them still leads here. */
  formerNames?: readonly string[];
  /** What effects add wherever it is used. */
  readonly effectTerms?: readonly Term[];
}

/** The published chains. No attribute is published for the last two. */
export const CHAINS: readonly { path: readonly string[]; attribute: Attribute | null }[] = [
  { path: [COMBAT, "Firearms", "Rifle"], attribute: "pa" },
  { path: [COMBAT, "Melee"], attribute: "pa" },
  { path: [COMBAT, "Unarmed"], attribute: "pa" },
  { path: ["Piloting", "Ground Vehicle", "Racing"], attribute: "ma" },
  { path: ["Engineering", "Computer", "Hacking"], attribute: "ms" },
  { path: [MEDICINE, "Doctor"], attribute: null },
  { path: ["Creative Expression", "Dance"], attribute: null },
];

/** Equal for paths that differ only in letter case or spacing. */
export const pathKey = (path: readonly string[]): string =>
  path.map((name) => name.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase()).join("\n");

/** Whether a path is that of `top`, or of a tier under it. */
export const isWithin = (path: readonly string[], top: readonly string[]): boolean =>
  pathKey(path.slice(0, top.length)) === pathKey(top);

export const nameOf = (tier: Tier): string => tier.path.at(-1) ?? "";

/** One icon's tiers, indexed so that a sheet with hundreds of items stays quick. */
export class SkillTree<T extends Tier = Tier> {
  readonly #byPath = new Map<string, T>();
  readonly #byFormerPath = new Map<string, T>();
  readonly #byName = new Map<string, T[]>();
  readonly #chains = new Map<T, readonly T[]>();

  constructor(readonly tiers: readonly T[]) {
    const addName = (name: string, tier: T): unknown =>
      this.#byName.set(pathKey([name]), [...(this.#byName.get(pathKey([name])) ?? []), tier]);
    for (const tier of tiers) addName(nameOf(tier), tier);
    // Parents come first, since a child may name them as they were.
    for (const tier of tiers.toSorted((a, b) => a.path.length - b.path.length)) {
      const above = this.current(tier.path.slice(0, -1));
      this.#byPath.set(pathKey([...above, nameOf(tier)]), tier);
      for (const name of tier.formerNames ?? []) {
        const key = pathKey([...above, name]);
        if (!this.#byFormerPath.has(key)) this.#byFormerPath.set(key, tier);
        addName(name, tier);
      }
    }
  }

  /** A path in the names that its tiers have now. A tier that has a name comes before one that had it. */
  current(path: readonly string[]): readonly string[] {
    if (!this.#byFormerPath.size) return path;
    return path.reduce<string[]>((above, name) => {
      const key = pathKey([...above, name]);
      const renamed = !this.#byPath.has(key) && this.#byFormerPath.get(key);
      return [...above, renamed ? nameOf(renamed) : name];
    }, []);
  }

  /** A path in the names that its tiers had first, which are the ones that other icons are likely to know. */
  original(path: readonly string[]): string[] {
    return path.map((name, depth) => this.at(path.slice(0, depth + 1))?.formerNames?.[0] ?? name);
  }

  at(path: readonly string[]): T | undefined {
    return this.#byPath.get(pathKey(this.current(path)));
  }

  /** The tier and those above it that the icon knows, broadest first. */
  chain(tier: T | undefined): readonly T[] {
    if (!tier) return [];
    const { path } = tier;
    const chain = this.#chains.get(tier) ?? [
      ...path.slice(0, -1).flatMap((_, depth) => this.at(path.slice(0, depth + 1)) ?? []),
      tier,
    ];
    this.#chains.set(tier, chain);
    return chain;
  }

  /** Equal for paths under the same Broad tier. */
  rootKey(path: readonly string[]): string {
    return pathKey(this.current(path.slice(0, 1)));
  }

  /** The most specific known tier for a skill, falling back up its path. Groups file skills differently, so a name elsewhere in the same tree counts too. */
  best(path: readonly string[]): T | undefined {
    const root = this.rootKey(path);
    for (let depth = path.length; depth > 0; depth--) {
      const namesakes = this.#byName.get(pathKey(path.slice(depth - 1, depth))) ?? [];
      const tier =
        this.at(path.slice(0, depth)) ??
        namesakes.find((other) => depth === 1 || this.rootKey(other.path) === root);
      if (tier) return tier;
    }
    return undefined;
  }

  /** Broad Combat, with every tier that is marked as applying to dodging. */
  dodging(): T[] {
    const marked = this.tiers.filter((tier) => tier.dodging);
    const used = new Set([this.at([COMBAT]), ...marked].flatMap((tier) => this.chain(tier)));
    return [...used].sort((a, b) => a.path.length - b.path.length);
  }
}

/** The tiers in use plus one attribute: that of the most specific tier, or the fallback when there is none. */
export function skillTerms(used: readonly Tier[], scores: Attributes, fallback: Attribute = "pa"): Term[] {
  const attribute = used.at(-1)?.attribute ?? fallback;
  return [
    ...used.flatMap((tier) => [
      { key: "tier", name: nameOf(tier), value: tier.level },
      ...(tier.effectTerms ?? []),
    ]),
    { key: attribute, value: scores[attribute] },
  ];
}
