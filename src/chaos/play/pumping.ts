// What pumps do to a casting and its action, and the fields that ask for them.
import { ASPECTS, maxPumps, pumpCount, SCHOOLS, type Aspect, type Gains } from "../../rules/chaos";
import { printDice, readDice } from "../../rules/dice";
import { signed, t, tCount } from "../../platform/text";
import { sourceOf, type ActionSource } from "../../cards/action/prepare";
import type { FieldView } from "../../ui/field";
import type { SpellModel } from "../models/spell";
import { PUMP_KEYS, type PumpChoices, pumpsOf } from "./pumps";

/** Why a spell cannot take these pumps, or null if it can. */
export function pumpProblem(spell: SpellModel, choices: PumpChoices): string | null {
  const [pumps, most] = [pumpsOf(spell, choices), maxPumps(spell.spell)];
  const isWrong = pumpCount(pumps) > most || Object.values(pumps).some((count) => count < 0);
  return isWrong ? tCount("Chaos.Notice.pumps", most, { name: spell.parent.name }) : null;
}

const gainText = (aspect: Aspect, gain: number): string => t(`Chaos.Gain.${aspect}`, { gain: signed(gain) });

/** Such as "range +10 feet, save −1". Blank without pumps. */
export const gainsText = (gains: Gains): string =>
  ASPECTS.flatMap((aspect) => (gains[aspect] ? gainText(aspect, gains[aspect]) : [])).join(", ");

/** A dialog's field for each aspect that can be pumped. */
export function pumpFields(spell: SpellModel): FieldView[] {
  const [{ pump }, most] = [SCHOOLS[spell.school], maxPumps(spell.spell)];
  if (!pump || !most) return [];
  return spell.aspects.map((aspect, index) => ({
    name: PUMP_KEYS[aspect],
    label: t("Chaos.Options.pumpsOf", { gain: gainText(aspect, pump[aspect]) }),
    number: { min: 0 },
    hint: index ? undefined : t("Chaos.Options.upTo", { most }),
  }));
}

/** A spell's action with its gains. An attack's own dice take the damage, so its rider does not. */
export function pumpedAction(spell: SpellModel, gains: Gains): ActionSource {
  const source = sourceOf(spell);
  const { test, damage = "" } = source.action;
  const dice = readDice(damage);
  const harder = test && { test: { ...test, modifier: (test.modifier ?? 0) + gains.save } };
  const stronger = dice.ok &&
    !spell.isRider && { damage: printDice({ ...dice.value, bonus: dice.value.bonus + gains.damage }) };
  return {
    ...source,
    action: { ...source.action, ...harder, ...stronger },
    extraSeconds: gains.duration * 60,
  };
}
