import {
  casting,
  chanceAgainst,
  CIRCUMSTANCE_NAMES,
  circumstanceTerm,
  defenseReason,
  immunity,
  isSpell,
  maxPumps,
  TECHNIQUE_IDS,
  techniqueObstacle,
  techniqueOf,
  TECHNIQUES,
  wrongWeapon,
  type AttackProfile,
  type Defender,
  type TechniqueId,
} from "../../rules/chaos";
import { modelOf } from "../../platform/model";
import type { Target } from "../../platform/scene";
import { percent, signed, t } from "../../platform/text";
import { ask, type Preview } from "../../ui/dialog";
import { optionsOf, type FieldGroup, type FieldView } from "../../ui/field";
import { FighterModel } from "../models/fighter";
import { SpellModel } from "../models/spell";
import { houseRules } from "../settings";
import { damageText, numberText, termsText } from "../text";
import { attackKindOf, conditionChoices, prepareBlow, type AttackChoices, type WeaponOrSpell } from "./blow";
import { defenderOf } from "./defender";
import { facingOf } from "./combat-history";

/** Who attacks whom with what. For a full attack, `source` is its first weapon. */
interface AttackSetup {
  model: FighterModel;
  source: WeaponOrSpell;
  title: string;
  targets: Target[];
}

function defenderAt({ model }: AttackSetup, target: Target | undefined): Defender | null {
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

/** Why the technique will not work on this defender. Their Hit Points are for those who may observe them. */
function caveat(attack: AttackProfile, defender: Defender, observed: boolean): string[] {
  const obstacle = techniqueObstacle(attack, defender, houseRules());
  if (obstacle) return [t(`Chaos.Step.${obstacle}`)];
  if (!techniqueOf(attack)?.kills) return [];
  const immune = observed && immunity(defender);
  return [
    immune ? t(`Chaos.Step.immune.${immune}`) : t("Chaos.Options.killChance", { chance: attack.killChance }),
  ];
}

function preview(setup: AttackSetup, choices: AttackChoices): Preview {
  const { model, source, targets } = setup;
  const problem = choiceProblem(setup, choices) ?? undefined;
  const pumpable = !(source instanceof SpellModel) || (choices.pumps ?? 0) <= maxPumps(source.spell);
  const blow = pumpable && prepareBlow(model, source, choices);
  if (!blow) return { figures: [], problem };
  const { attack, terms } = blow;
  const rolled = attack.kind !== "automatic";
  const damage = damageText(attack);
  const figures = [
    ...(rolled ? [{ label: t("Chaos.Value.av"), value: numberText(attack.av) }] : []),
    { label: t("Chaos.Card.damage"), value: damage },
  ];
  const lines = rolled ? [termsText(terms)] : [];
  const defender = defenderAt(setup, targets[0]);
  if (defender) {
    const observed = !!targets[0]?.actor.testUserPermission(game.user, "OBSERVER");
    if (observed)
      figures.push({
        label: t("Chaos.Card.chance"),
        value: percent(chanceAgainst(attack, defender, houseRules())),
      });
    lines.push(
      t(`Chaos.Reason.${defenseReason(attack, defender.facing, houseRules())}`, {
        name: targets[0]?.name ?? "",
      }),
      ...caveat(attack, defender, observed),
    );
  }
  if (source instanceof SpellModel) {
    const { cost, risk } = casting(source.spell, choices.pumps ?? 0);
    figures.push({ label: t("Chaos.Field.cost"), value: String(cost) });
    if (risk) lines.push(t("Chaos.Options.risk", { ...risk }));
  }
  return { figures, lines, problem };
}

function groups({ source }: AttackSetup): FieldGroup[] {
  const kind = attackKindOf(source) ?? "automatic";
  const field = (name: string, more: Partial<FieldView>): FieldView => ({
    name,
    label: t(`Chaos.Options.${name}`),
    ...more,
  });
  const against = field("against", {
    options: { "": t("Chaos.Options.automatic"), ...optionsOf(["dv1", "dv2"], "Chaos.Options") },
  });
  const special =
    source instanceof SpellModel
      ? field("pumps", {
          number: { min: 0 },
          hint: t(maxPumps(source.spell) ? "Chaos.Options.upTo" : "Chaos.Options.noPumps", {
            most: maxPumps(source.spell),
          }),
        })
      : field("technique", {
          options: { "": t("Chaos.Options.none"), ...optionsOf(TECHNIQUE_IDS, "Chaos.Technique") },
        });
  const damage = field("damage", { number: { min: -999, max: 999 } });
  if (kind === "automatic") return [{ fields: [special, damage] }];
  const circumstances = CIRCUMSTANCE_NAMES.map((name) => ({
    name,
    label: `${t(`Chaos.Term.${name}`)} (${signed(circumstanceTerm(name, kind).value)})`,
  }));
  return [
    { fields: [special, ...(isSpell(kind) && kind !== "aimed" ? [] : [against])] },
    {
      legend: t("Chaos.Options.modifiers"),
      fields: [...circumstances, field("av", { number: { min: -99, max: 99 } }), damage],
    },
  ];
}

export async function askForChoices(
  setup: AttackSetup,
  wanted: AttackChoices,
): Promise<AttackChoices | null> {
  const { model, title, targets } = setup;
  const rider = !wanted.mounted && !!targets[0]?.actor.statuses.has("mounted");
  const values: AttackChoices = { againstRider: rider, ...wanted };
  const chosen = await ask({
    title: t("Card.summary", { name: model.parent.name, title }),
    confirm: t(setup.source instanceof SpellModel ? "Chaos.Sheet.cast" : "Chaos.Sheet.attack"),
    values,
    groups: () => groups(setup),
    preview: (choices) => preview(setup, choices),
  });
  // If the user did not change the modifier against a rider, each target keeps its own.
  const untouched = chosen?.againstRider === values.againstRider && !chosen?.mounted;
  return chosen && { ...chosen, ...(untouched && { againstRider: wanted.againstRider }) };
}
