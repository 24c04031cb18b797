import { checkChance, hitChance, multiplierWith } from "../../rules/iconoclast";
import { totalOf } from "../../rules/numbers";
import { modelOf } from "../../platform/model";
import type { Target } from "../../platform/scene";
import type { Data } from "../../platform/system";
import { joined, percent, t } from "../../platform/text";
import type { Moment } from "../../exchange";
import { ammoLeft } from "../../ui/actions/ammunition";
import { mayKnowOdds, type Odds } from "../../ui/aim";
import { defaultDefense } from "./defense";
import { IconModel } from "../models/icon";
import { unarmed, WeaponModel, type WeaponProfile } from "../models/weapon";
import { allTerms, termsText, type RollChoices } from "./options";
import { ownSituation, targetSituation } from "./situation";
import { skillFor } from "./skills";

export type AttackChoices = RollChoices & {
  /** The index of the chosen multiplier in the weapon's list. */
  multiplier: string;
  coverDurability: number;
  /** Blank if one attack cannot wear the cover out. */
  coverCapacity: number | null;
};

export function multiplierOf(
  model: IconModel,
  profile: WeaponProfile,
  choices: AttackChoices,
): { name: string; value: number } {
  const { name = "", value = 1 } =
    profile.multipliers[Number(choices.multiplier)] ?? profile.multipliers[0] ?? {};
  return { name, value: multiplierWith(value, model.bonus.multiplier) };
}

/** The chance to land past a dodge. Null if the target cannot dodge, or if this user may not know how well. */
export function chancePastDodge(
  model: IconModel,
  profile: WeaponProfile,
  choices: AttackChoices,
  foe?: Target | null,
): number | null {
  const defender = foe && mayKnowOdds(foe.actor) && modelOf(foe.actor, IconModel);
  if (!defender || defender.isHelpless) return null;
  return hitChance({
    target: totalOf(allTerms(model, "attack", choices)),
    multiplier: multiplierOf(model, profile, choices).value,
    maxDamage: profile.maxDamage,
    defenseTarget: totalOf(allTerms(defender, "defense", defaultDefense(defender, "dodge"))),
  });
}

/** What a plain click would roll against each target. */
export function attackOdds(
  model: IconModel,
  subject: Item | string,
  targets: Target[],
  situation: Data,
): Odds[] {
  const item = typeof subject === "string" ? null : subject;
  if (subject !== "unarmed" && !modelOf(item, WeaponModel)) return [];
  const profile = profileOf(item);
  const own = startingChoices({ model, item, targets, options: { situation } });
  return (targets.length ? targets : [null]).map((target) => {
    const choices = {
      ...(target && targetSituation(model.parent, target, profile, { quiet: true })),
      ...own,
    };
    const terms = allTerms(model, "attack", choices);
    const value = totalOf(terms);
    const [toHit, pastDodge] = [checkChance(value), chancePastDodge(model, profile, choices, target)];
    const hints = [
      t("Icon.Sheet.rollHint", { target: value, terms: termsText(terms) }),
      target && t("Aim.toHit", { chance: percent(toHit) }),
      pastDodge !== null && t("Aim.pastDodge", { chance: percent(pastDodge) }),
    ];
    return {
      target,
      value,
      chance: pastDodge ?? toHit,
      hint: joined(...hints),
      isBeyondReach: choices.isTooFar,
    };
  });
}

export const profileOf = (item: Item | null): WeaponProfile =>
  modelOf(item, WeaponModel)?.profile ?? unarmed();

/** An attack's choices before its dialog, and without what its targets bring. */
export const startingChoices = ({ model, item, options }: Moment<IconModel>): AttackChoices => ({
  skill: skillFor(model, profileOf(item)),
  multiplier: "0",
  coverDurability: 0,
  coverCapacity: null,
  ...model.kept(startingChoices, () => ownSituation(model, true)),
  ...options.situation,
});

/** Our ruling: an automatic weapon takes as many targets as it has shots, and any other takes one. */
export function mostTargets({ model, item }: Moment<IconModel>): number {
  const weapon = modelOf(item, WeaponModel);
  return weapon?.automatic ? ammoLeft(model, weapon) : 1;
}
