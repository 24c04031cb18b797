import { rating, type DamageStep } from "../../rules/chaos";
import { t } from "../../platform/text";
import type { Figure, Line, RowContent } from "../../exchange/card-content";
import type { FighterModel } from "../models/fighter";
import { joined } from "../text";
import type { AttackState, ChaosAttackModel } from "./attack";
import type { Wear, HitSummary } from "./wound";

/** A part of a row's face. */
export type RowSection = Required<Pick<RowContent, "figures" | "notes" | "details">>;

/** Steps that tell of the defender's armor. The others tell of the blow, which everyone saw. */
const OF_ARMOR = ["shield", "armor", "overflow", "ignored", "wearBeats", "wearFails", "ratingDrops"];

/** Steps that belong in view, and not only in the working. */
const NOTABLE = /^(noBackstab|immune|kill|drops|wear|ratingDrops)/;

const stepLine = ({ key, values }: DamageStep): Line => ({
  for: OF_ARMOR.includes(key) ? "defender" : "all",
  label: t(`Chaos.Step.${key}`, values),
});

const loss = (label: string, lost: number): Figure => ({
  for: "defender",
  label,
  value: lost ? `−${lost}` : 0,
  tone: "bad",
});

function wearNotes({ kind, name, lost, left }: Wear): Line[] {
  if (!left) return [{ for: "defender", label: t("Chaos.Card.destroyed", { name }), tone: "bad" }];
  const [from, to] = [rating(left + lost), rating(left)];
  return from === to
    ? []
    : [{ for: "defender", label: name, value: `${t(`Chaos.Rating.${kind}`)} ${from} → ${to}` }];
}

export function hitSection({ hp, wear, steps, health }: HitSummary, name: string): RowSection {
  const lines = steps.map(stepLine);
  return {
    figures: [
      loss(t("Chaos.Card.hp"), hp),
      ...wear.map(({ kind, lost }) => loss(t(`Chaos.Card.${kind}`), lost)),
    ],
    notes: [
      ...wear.flatMap(wearNotes),
      ...steps.filter(({ key }) => NOTABLE.test(key)).map(stepLine),
      ...(health ? [{ for: "all", label: t(`Chaos.Health.${health}`, { name }), tone: "bad" } as const] : []),
    ],
    details: [...lines, { for: "defender", label: t("Chaos.Card.hpLost"), value: hp, strong: true }],
  };
}

/** What each answer would cost the defender as they are now. */
export function answersSection(
  card: ChaosAttackModel,
  state: AttackState,
  defender: FighterModel,
): RowSection {
  const notes = state.offers
    .filter(({ id }) => id !== "apply")
    .map(({ id, label }): Line => {
      const hit = card.resultNow(state, defender, id === "shield");
      const losses = (["hp", "shield", "armor"] as const).map(
        (key) => !!hit[key] && `${t(`Chaos.Card.${key}`)} −${hit[key]}`,
      );
      return { for: "defender", label, value: joined(...losses) };
    });
  return { figures: [], notes, details: [] };
}
