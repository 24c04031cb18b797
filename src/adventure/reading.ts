// What the GM's links share: amounts that may be dice, and names that may be mistyped.
import {
  fixedAmount,
  isRolled,
  printAmount,
  rangeOf,
  readRolled,
  totalFor,
  type Amount,
} from "../rules/amounts";
import { DICE_LIMITS } from "../rules/dice";
import { nearestName, pairsOf } from "../rules/text/nearest";
import { rollDie } from "../platform/library";
import { untilChanged } from "../platform/remember";
import type { GameId } from "../platform/system";
import { moneyText, notify, refuse, t } from "../platform/text";
import type { Link } from "../ui/actions/links";
import { readTyped, type NumberLimits } from "../ui/field";

/** A link that only a GM can follow. `hint` names a text under `Link.Hint`. */
export const gmLink = (icon: string, label: string, hint: string, run: (place: string) => unknown): Link => ({
  problem: null,
  icon,
  label,
  hint: t(`Link.Hint.${hint}`),
  follow: (_title, place) => (game.user.isGM ? run(place) : refuse("Link.gmOnly")),
});

/** Reads a number, or dice of which every result is within the limits. */
export function readAmount(text: string, limits: NumberLimits): Amount | { problem: string } {
  const rolled = readRolled(text);
  if (!rolled) {
    const typed = readTyped(text, limits);
    return "problem" in typed ? typed : fixedAmount(typed.value ?? 0);
  }
  if ("problem" in rolled) return { problem: t(`Dice.${rolled.problem}`, { text, ...DICE_LIMITS }) };
  const [least, most] = rangeOf(rolled);
  const { min = 0, max = most } = limits;
  return least < min || most > max ? { problem: t("Dice.range", { text, least, most, min, max }) } : rolled;
}

/** Such as "12 gold" or "2d6 gold". */
export const moneyLabel = (id: GameId, amount: Amount): string =>
  isRolled(amount) ? t(`Money.${id}`, { count: printAmount(amount) }) : moneyText(id, amount.dice.bonus);

/** Rolls an amount of something, and tells this user alone: Foundry would tell everyone of a roll in the chat. */
export function rollAmount(amount: Amount, name: string): number {
  const total = totalFor(amount, rollDie);
  if (isRolled(amount)) notify("info", t("Link.rolled", { dice: printAmount(amount), name, total }));
  return total;
}

const knownPairs = untilChanged(pairsOf);

/** Says that nothing has this name, by the text under `Link` with this key, and offers the nearest one. */
export function unknownName(key: string, name: string, names: readonly string[]): { problem: string } {
  const [problem, nearest] = [t(`Link.${key}`, { name }), nearestName(name, names, knownPairs)];
  return { problem: nearest ? t("Link.nearest", { problem, nearest }) : problem };
}
