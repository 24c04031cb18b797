// The fields with which a new effect is given a defense.
import { kindKey } from "../../rules/defenses";
import type { GameId } from "../../platform/system";
import { t } from "../../platform/text";
import { actionRules } from "../../cards/action/rules";
import { conditionName } from "../../models/condition-text";
import { gameById } from "../../models/games";
import { kindOptions } from "../../models/kinds";
import { optionsOf, type FieldView, type Option } from "../field";

/** Stands among the numbers that an effect can change. */
export const DEFENSE = "defenses";

const FACTORS: Partial<Record<string, number>> = { nothing: 0, quarter: 0.25, half: 0.5, double: 2 };

/** Saves and harmful conditions, which only an immunity keeps off. */
function immunityOptions(game: GameId): Option[] {
  const saves = actionRules(game)
    .builtInTests()
    .filter(({ isSave, key }) => isSave && key !== "save");
  const conditions = gameById(game).conditions.filter(({ harms, id }) => harms && id !== "dead");
  return [
    ...saves.map(({ key, name }) => ({ value: kindKey(key), label: name })),
    ...conditions.map(({ id }) => ({ value: kindKey(id), label: conditionName(id) })),
  ];
}

interface Values {
  against: string;
  takes: string;
  amount: number;
}

const isDamage = (game: GameId, against: string): boolean => Object.hasOwn(kindOptions(game), against);

export function defenseFields(game: GameId, { against, takes }: Values): FieldView[] {
  const immunities = immunityOptions(game).filter(({ value }) => !isDamage(game, value));
  const kinds = Object.entries(kindOptions(game)).map(([value, label]) => ({ value, label }));
  const first = { name: "against", label: t("Defense.against"), options: [...kinds, ...immunities] };
  if (!isDamage(game, against)) return [{ ...first, hint: t("Defense.immunityHint") }];
  const options = optionsOf([...Object.keys(FACTORS), "perDie"], "Defense.Takes");
  const amount = { name: "amount", label: t("Effect.amount"), number: { min: -99, max: 99 } };
  return [
    first,
    { name: "takes", label: t("Defense.takes"), options },
    ...(takes === "perDie" ? [amount] : []),
  ];
}

/** The path under an actor's `system`, and its value. */
export function defenseChange(
  game: GameId,
  { against, takes, amount }: Values,
): { path: string; amount: number } {
  const factor = isDamage(game, against) ? FACTORS[takes] : 0;
  return {
    path: `${DEFENSE}.${against}.${factor === undefined ? "perDie" : "factor"}`,
    amount: factor ?? amount,
  };
}
