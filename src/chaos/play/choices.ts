import {
  casting,
  maxPumps,
  TECHNIQUE_IDS,
  techniqueObstacle,
  techniqueOf,
  TECHNIQUES,
  wrongWeapon,
  type Defender,
  type TechniqueId,
} from "../../rules/chaos";
import { modelOf } from "../../platform/model";
import type { Target } from "../../platform/scene";
import { t } from "../../platform/text";
import { FighterModel } from "../models/fighter";
import { SpellModel } from "../models/spell";
import { houseRules } from "../settings";
import { attackKindOf, conditionChoices, prepareBlow, type AttackChoices, type WeaponOrSpell } from "./blow";
import { defenderOf } from "./defender";
import { facingOf } from "./combat-history";

/** Who attacks whom with what. For a full attack, `source` is its first weapon. */
export interface AttackSetup {
  model: FighterModel;
  source: WeaponOrSpell;
  title: string;
  targets: Target[];
}

export function defenderAt({ model }: AttackSetup, target: Target | undefined): Defender | null {
  const foe = modelOf(target?.actor, FighterModel);
  return foe && defenderOf(foe, facingOf(foe, model.parent.uuid));
}

/** What a plain click uses: the attacker's conditions, and an automatic technique that works on some target. */
function defaultChoices(setup: AttackSetup, { against }: AttackChoices): AttackChoices {
  const { model, source, targets } = setup;
  const defenders = targets.flatMap((target) => defenderAt(setup, target) ?? []);
  const usable = automaticTechniques(model).find((technique) => {
    const attack = prepareBlow(model, source, { against, technique })?.attack;
    return (
      attack?.technique && defenders.some((defender) => !techniqueObstacle(attack, defender, houseRules()))
    );
  });
  return { ...conditionChoices(model), technique: usable ?? "" };
}

export const automaticTechniques = (model: FighterModel): TechniqueId[] =>
  TECHNIQUES.flatMap(({ id, skill, automatic }) => (automatic && model.skillWith(skill) ? id : []));

/** The default choices, overridden by a macro's `situation`, whose numbers may be strings. */
export function startingChoices(setup: AttackSetup, situation: AttackChoices): AttackChoices {
  const whole = (value: unknown): number => Math.round(Number(value)) || 0;
  const against = (["dv1", "dv2"] as const).find((key) => key === situation.against) ?? "";
  const { technique, ...choices } = { ...defaultChoices(setup, { against }), ...situation };
  return {
    ...choices,
    against,
    technique: TECHNIQUE_IDS.find((key) => key === technique) ?? "",
    av: whole(choices.av),
    damage: whole(choices.damage),
    pumps: whole(choices.pumps),
  };
}

/** Why the attacker cannot attack with these choices, or null if they can. */
export function choiceProblem(
  { model, source }: AttackSetup,
  { technique, pumps = 0 }: AttackChoices,
): string | null {
  const { name } = model.parent;
  if (source instanceof SpellModel) {
    const most = maxPumps(source.spell);
    if (pumps < 0 || pumps > most) return t("Chaos.Notice.pumps", { name: source.parent.name, most });
    return source.tooCostly(model, casting(source.spell, pumps).cost);
  }
  const kind = attackKindOf(source);
  const form = kind && techniqueOf({ technique: technique || null, kind });
  if (!form) return null;
  const mismatch = wrongWeapon(form, kind);
  if (mismatch) return t(`Chaos.Step.${mismatch}`);
  return model.skillWith(form.skill)
    ? null
    : t("Chaos.Notice.unskilled", { name, skill: t(`Chaos.Role.${form.skill}`) });
}
