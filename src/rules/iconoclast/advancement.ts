import { requireInteger } from "../arguments";
import type { Notice } from "../text/notice";
import type { Attributes } from "./attributes";
import { MAX_TIER_LEVEL, nameOf, SkillTree, type Tier } from "./tiers";

/** Raising a tier by one costs its new level. Ruling: a new tier is raised from 0, so it costs 1. */
export function raiseCost(from: number, to = from + 1): number {
  requireInteger("from", from, 0);
  requireInteger("to", to, from);
  return (to * (to + 1) - from * (from + 1)) / 2;
}

/** How many Broad, Narrowed and Specific tiers an icon may know. */
export function tierLimits({ mp, pp }: Pick<Attributes, "mp" | "pp">): [number, number, number] {
  const narrowed = Math.ceil((mp + pp) / 2);
  return [Math.ceil(narrowed / 2), narrowed, mp + pp];
}

export const tierCounts = (tiers: readonly Tier[]): number[] =>
  [1, 2, 3].map((depth) => tiers.filter(({ path }) => path.length === depth).length);

const TOO_MANY = ["tooManyBroad", "tooManyNarrowed", "tooManySpecific"];

/** Lists the limits on the number and level of tiers that these break. They apply after creation too. */
export function brokenTierLimits(tiers: readonly Tier[], scores: Attributes): Notice[] {
  const tree = new SkillTree(tiers);
  const limits = tierLimits(scores);
  const broken: Notice[] = tierCounts(tiers).flatMap((count, depth) => {
    const limit = limits[depth] ?? 0;
    return count > limit ? [{ key: TOO_MANY[depth] ?? "", data: { count, limit } }] : [];
  });
  for (const tier of tiers) {
    const name = nameOf(tier);
    const parent = tier.path.at(-2);
    if (tier.level > MAX_TIER_LEVEL)
      broken.push({ key: "aboveMaximum", data: { name, limit: MAX_TIER_LEVEL } });
    if (parent && tier.level > (tree.at(tier.path.slice(0, -1))?.level ?? 0)) {
      broken.push({ key: "aboveParent", data: { name, parent } });
    }
  }
  return broken;
}

export interface Improvement {
  cost: number;
  /** Only the limits that these raises break: what the GM has allowed before stays allowed. */
  broken: Notice[];
}

export function reviewImprovement(
  before: readonly Tier[],
  after: readonly Tier[],
  { scores, ip }: { scores: Attributes; ip: number },
): Improvement {
  const known = new SkillTree(before);
  const raised = after.filter((tier) => tier.level > (known.at(tier.path)?.level ?? 0));
  const cost = raised.reduce(
    (total, tier) => total + raiseCost(known.at(tier.path)?.level ?? 0, tier.level),
    0,
  );
  const allowed = new Set(brokenTierLimits(before, scores).map((notice) => JSON.stringify(notice)));
  const broken = brokenTierLimits(after, scores).filter(
    (notice) =>
      !allowed.has(JSON.stringify(notice)) || raised.some((tier) => nameOf(tier) === notice.data?.name),
  );
  if (cost > ip) broken.unshift({ key: "tooFewIp", data: { cost, ip } });
  return { cost, broken };
}
