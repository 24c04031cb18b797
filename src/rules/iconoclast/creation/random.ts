import type { RollDie } from "../../numbers";
import { keysOf, pick, type Strength } from "../../random";
import { raiseCost } from "../advancement";
import type { Attribute, Attributes } from "../attributes";
import { CHAINS, COMBAT, MAX_TIER_LEVEL, type Tier } from "../tiers";
import { GENOTYPES } from "./genotypes";
import { type Draft, potentialFor, review } from "./review";
import { eachAttribute, type Method, rollShares } from "./scores";

/** `training` is the share of the creation cap that goes into each tier, and `ip` what was earned since. */
const GRADES: Record<Strength, { method: Method; training: number; ip: number }> = {
  green: { method: "bestOfThree", training: 0.4, ip: 0 },
  regular: { method: "tenDice", training: 0.7, ip: 0 },
  veteran: { method: "tenDice", training: 1, ip: 50 },
  elite: { method: "tenDice", training: 1, ip: 500 },
};

/** The order in which attributes get the best rolls. */
const PRIORITY: Attribute[] = ["pa", "pp", "pe", "ps", "mp", "me", "ms", "ma", "pm", "mm"];

export interface RandomIcon {
  /** The icon as it was made, before any IP was spent. */
  draft: Draft;
  scores: Attributes;
  tiers: Tier[];
  ip: number;
  influence: number;
}

function rollLegalScores(strength: Strength, rollDie: RollDie): Draft {
  const { method } = GRADES[strength];
  const genotype = rollDie(2) === 1 ? "human" : pick(keysOf(GENOTYPES), rollDie);
  const rolled = rollShares(method, rollDie);
  const best = rolled.toSorted((a, b) => b - a);
  const shares = eachAttribute(
    (key, index) => (strength === "green" ? rolled[index] : best[PRIORITY.indexOf(key)]) ?? 0,
  );
  const draft = { method, genotype, shares, tiers: [] } as const;
  // The rules advise starting again. The first method always gives 11 or more, so it cannot fail in turn.
  return review(draft).broken.genotype.length ? rollLegalScores("regular", rollDie) : draft;
}

/** A legal icon who can shoot, fight and do one other thing. */
export function randomIcon(strength: Strength, rollDie: RollDie): RandomIcon {
  const { training, ip: earned } = GRADES[strength];
  const blank = rollLegalScores(strength, rollDie);
  const { scores, points } = review(blank);
  const trade = pick(
    CHAINS.filter(({ path, attribute }) => attribute && path[0] !== COMBAT),
    rollDie,
  );

  let left = points;
  const learn = (path: readonly string[], attribute: Attribute): Tier[] => {
    const cap = Math.min(scores[potentialFor({ attribute })], MAX_TIER_LEVEL);
    const level = Math.min(Math.ceil((cap * training) / path.length), left);
    left -= level;
    return level ? [{ path, attribute, level }] : [];
  };
  const fighting = [[COMBAT], [COMBAT, "Firearms"], [COMBAT, "Melee"], [COMBAT, "Firearms", "Rifle"]].flatMap(
    (path) => learn(path, "pa"),
  );
  const tradeTiers = [1, 2].flatMap((depth) => learn(trade.path.slice(0, depth), trade.attribute ?? "ma"));

  // The tiers rise together, so none overtakes its parent. Beginners keep their leftovers.
  let ip = left + earned;
  const improved = fighting.map((tier) => ({ ...tier }));
  for (let pass = 0; earned && pass < MAX_TIER_LEVEL; pass++) {
    const rising = improved.filter(({ level }) => level < MAX_TIER_LEVEL);
    const cost = rising.reduce((total, { level }) => total + raiseCost(level), 0);
    if (cost > ip) break;
    ip -= cost;
    for (const tier of rising) tier.level += 1;
  }
  const draft = { ...blank, tiers: [...fighting, ...tradeTiers] };
  return { draft, scores, tiers: [...improved, ...tradeTiers], ip, influence: rollDie(10) };
}
