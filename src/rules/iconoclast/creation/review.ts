import { sum } from "../../numbers";
import type { Notice } from "../../text/notice";
import { brokenTierLimits } from "../advancement";
import { type Attributes, MENTAL } from "../attributes";
import { nameOf, type Tier } from "../tiers";
import { type Genotype, GENOTYPES } from "./genotypes";
import {
  BASE,
  eachAttribute,
  type Method,
  type AdjustedScores,
  applyGenotype,
  SHARED_POINTS,
} from "./scores";

export interface Draft {
  method: Method;
  /** The dice or points that each attribute was given. */
  shares: Attributes;
  genotype: Genotype;
  tiers: readonly Tier[];
}

export interface Review extends Omit<AdjustedScores, "broken"> {
  points: number;
  spent: number;
  /** The points that are left over. */
  ip: number;
  broken: { scores: Notice[]; genotype: Notice[]; tiers: Notice[] };
}

/** The attribute that caps a tier at creation. */
export const potentialFor = ({ attribute }: Pick<Tier, "attribute">): "mp" | "pp" =>
  MENTAL.some((key) => key === attribute) ? "mp" : "pp";

export function review({ method, shares, genotype, tiers }: Draft): Review {
  const raw = eachAttribute((key) => BASE[method] + shares[key]);
  const { scores, steps, broken } = applyGenotype(raw, GENOTYPES[genotype]);
  const shared = sum(Object.values(shares));
  const overspent = method === "points" && shared > SHARED_POINTS;
  const brokenScores = overspent
    ? [{ key: "tooManyShared", data: { spent: shared, limit: SHARED_POINTS } }]
    : [];

  const points = sum(Object.values(scores));
  const spent = sum(tiers.map(({ level }) => level));
  const brokenTiers = brokenTierLimits(tiers, scores);
  if (spent > points) brokenTiers.unshift({ key: "tooManyPoints", data: { spent, limit: points } });
  for (const tier of tiers) {
    const potential = potentialFor(tier);
    if (tier.level <= scores[potential]) continue;
    const data = { name: nameOf(tier), potential: potential.toUpperCase(), limit: scores[potential] };
    brokenTiers.push({ key: "abovePotential", data });
  }
  const ip = Math.max(points - spent, 0);
  return {
    scores,
    steps,
    points,
    spent,
    ip,
    broken: { scores: brokenScores, genotype: broken, tiers: brokenTiers },
  };
}
