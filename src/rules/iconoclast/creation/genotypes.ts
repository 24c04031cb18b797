import type { Attribute, Attributes } from "../attributes";

type Three = [Attribute, Attribute, Attribute];

const genotype = (weak: Three, strong: [Attribute, Attribute], best: Attribute): Partial<Attributes> =>
  Object.fromEntries([...weak.map((key) => [key, -5]), ...strong.map((key) => [key, 5]), [best, 10]]);

/** What each genotype adds to the raw scores. */
export const GENOTYPES = {
  human: {},
  daemon: genotype(["pe", "ps", "pp"], ["pa", "mm"], "ma"),
  goth: genotype(["me", "ms", "ma"], ["ps", "pm"], "pp"),
  morph: genotype(["ms", "mp", "mm"], ["pa", "ma"], "pm"),
  psycho: genotype(["pp", "pa", "mp"], ["pe", "me"], "mm"),
  rager: genotype(["ms", "ma", "mm"], ["pe", "me"], "ps"),
  savant: genotype(["ps", "pp", "pm"], ["mp", "mm"], "ms"),
  shifter: genotype(["pa", "me", "ma"], ["ps", "pm"], "pe"),
  spectre: genotype(["pe", "pm", "mm"], ["ms", "ma"], "pa"),
  vampire: genotype(["pe", "ps", "me"], ["pp", "ms"], "mp"),
} satisfies Record<string, Partial<Attributes>>;

export type Genotype = keyof typeof GENOTYPES;
