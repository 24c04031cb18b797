import { randomIcon } from "../../rules/iconoclast/creation/random";
import type { Strength } from "../../rules/random";
import { rollDie } from "../../platform/library";
import { t } from "../../platform/text";
import type { Catalog } from "../../creation/catalog";
import type { NewActor } from "../../creation/creator";
import { tierSource } from "./items";
import { PORTRAITS } from "./portraits";

/** The weapons for each strength. All are published ones, so that no NPC depends on our samples. */
const ARMS: Record<Strength, string[]> = {
  green: ["Small knife"],
  regular: ["Submachine gun", "Small knife"],
  veteran: ["Rifle", "Knife"],
  elite: ["Rifle", "Knife"],
};

export function randomIconNpc(strength: Strength, catalog: Catalog): NewActor {
  const { draft, scores, tiers, ip, influence } = randomIcon(strength, rollDie);
  const genotype = t(`Content.iconoclast.Genotype.${draft.genotype}`);
  const weapons = ARMS[strength].map((name) => catalog.copy("weapon", name));
  return {
    name: t("Content.Random.name", { strength: t(`Content.Random.${strength}`), kind: genotype }),
    type: "iconNpc",
    img: PORTRAITS[draft.genotype],
    system: { attributes: scores, genotype, influence, ip },
    items: [...tiers.map((tier) => tierSource(tier, catalog)), ...weapons],
  };
}
