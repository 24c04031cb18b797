import {
  backstabBar,
  casting,
  DEFENSE_FOR,
  defenseReason,
  maxPumps,
  TECHNIQUES,
  type AttackProfile,
  type BackstabBar,
  type Defender,
} from "../../rules/chaos";
import { modelOf } from "../../platform/model";
import type { Target } from "../../platform/scene";
import { t } from "../../platform/text";
import {
  prepareBlow,
  attackKindOf,
  conditionChoices,
  techniqueKey,
  type WeaponOrSpell,
  type AttackChoices,
} from "./blow";
import { defenderOf } from "./defender";
import { facingOf } from "./combat-history";
import { FighterModel } from "../models/fighter";
import { SpellModel } from "../models/spell";
import { houseRules } from "../settings";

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

export const barTo = (attack: AttackProfile, defender: Defender): BackstabBar | null =>
  backstabBar(attack.kind, DEFENSE_FOR[defenseReason(attack, defender.facing, houseRules())], defender);

/** What one click uses: the attacker's conditions, and Backstabbing where it works, since it costs nothing. */
function defaultChoices(setup: AttackSetup, { against }: AttackChoices): AttackChoices {
  const { model, source, targets } = setup;
  const attack = model.skillWith("backstabbing") && prepareBlow(model, source, { against })?.attack;
  const defenders = targets.flatMap((target) => defenderAt(setup, target) ?? []);
  const backstabs = attack && defenders.some((defender) => !barTo(attack, defender));
  return { ...conditionChoices(model), technique: backstabs ? "backstabbing" : "" };
}

/** The defaults with a macro's situation over them. Its numbers may have come as text. */
export function startingChoices(setup: AttackSetup, situation: AttackChoices): AttackChoices {
  const whole = (value: unknown): number => Math.round(Number(value)) || 0;
  const against = (["dv1", "dv2"] as const).find((key) => key === situation.against) ?? "";
  const { technique, ...choices } = { ...defaultChoices(setup, { against }), ...situation };
  return {
    ...{ ...choices, against, technique: TECHNIQUES.find((key) => key === technique) ?? "" },
    ...{ av: whole(choices.av), damage: whole(choices.damage), pumps: whole(choices.pumps) },
  };
}

/** What the attacker lacks for these choices, or null. */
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
  if (!technique || !kind) return null;
  if (technique === "backstabbing" && kind !== "melee") return t("Chaos.Step.noBackstab.notMelee");
  const key = techniqueKey(technique, kind);
  return model.skillWith(key) ? null : t("Chaos.Notice.unskilled", { name, skill: t(`Chaos.Role.${key}`) });
}
