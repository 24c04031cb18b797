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
  type AttackProfile,
  type Defender,
} from "../../rules/chaos";
import { percent, signed, t } from "../../platform/text";
import { ask, type Preview } from "../../ui/dialog";
import { optionsOf, type FieldGroup, type FieldView } from "../../ui/field";
import { SpellModel } from "../models/spell";
import { houseRules } from "../settings";
import { damageText, numberText, termsText } from "../text";
import { attackKindOf, prepareBlow, type AttackChoices } from "./blow";
import { choiceProblem, defenderAt, type AttackSetup } from "./choices";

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
  // Left as the scene had it, the rider's modifier stays each target's own.
  const untouched = chosen?.againstRider === values.againstRider && !chosen?.mounted;
  return chosen && { ...chosen, ...(untouched && { againstRider: wanted.againstRider }) };
}
