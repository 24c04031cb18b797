// What a hit does to its defender, and the gear that it meets.
import {
  lossChanges,
  type DamageStep,
  type ExplainedResult,
  type HouseRule,
  type Protection,
} from "../../rules/chaos";
import { defensesAgainst, type Defended, type Defense } from "../../rules/defenses";
import { t } from "../../platform/text";
import { armorMet, type Effect, type RowState } from "../../exchange";
import type { FighterModel } from "../models/fighter";
import type { ProtectionModel } from "../models/protection";
import { defenderOf } from "../play/defender";

/** What a suit or shield lost, and has left. */
export interface Wear {
  kind: "armor" | "shield";
  name: string;
  lost: number;
  left: number;
}

/** What a hit did, for the card. */
export interface HitSummary {
  hp: number;
  wear: Wear[];
  defended?: Defended;
  steps: DamageStep[];
  changedBy?: HouseRule[];
}

/** Such as "3 damage + 3 for Assassination": a skill's extra damage is no part of the roll. */
export function damageText(damage: number, steps: DamageStep[]): string {
  const extras = steps.flatMap(({ key, values }) =>
    values?.extra ? t("Chaos.Card.plusSkill", { extra: values.extra, skill: t(`Chaos.Term.${key}`) }) : [],
  );
  return [t("Card.damage", { damage }), ...extras].join(" ");
}

/** Whether a hit does the same with the shield as without, as when an earlier hit has broken it. */
export function isShieldMoot(hit: (shield: boolean) => ExplainedResult): boolean {
  const used = hit(true);
  const spared = !used.shield && hit(false);
  return !!spared && used.hp === spared.hp && used.armor === spared.armor;
}

/** A suit or shield as a hit met it. A receipt stores it, so it is short. */
type Piece = [id: string, points: number, max: number, ratingLost: number];
type Gear = Record<Wear["kind"], Piece | null> & { defenses?: Defense[] };

const pieceOf = (worn: ProtectionModel | undefined, counts: Protection | null): Piece | null =>
  worn && counts ? [worn.id, counts.points, counts.max, counts.ratingLost] : null;

export const protectionOf = (piece: Piece | null): Protection | null =>
  piece && { points: piece[1], max: piece[2], ratingLost: piece[3] };

/** What a hit meets: the defender's gear and defenses now or, if the GM rules on it later, what it met the first time. */
export function gearFor(state: RowState | null, defender: FighterModel, kinds?: readonly string[]): Gear {
  // `hitEffect` gave it to the row's entry.
  const met = (state && armorMet(state)) as Gear | undefined;
  if (met) return met;
  const { armor, shield } = defenderOf(defender);
  const defenses = defensesAgainst(defender.defenses, kinds);
  return {
    armor: pieceOf(defender.armor, armor),
    shield: pieceOf(defender.shield, shield),
    ...(defenses.length > 0 && { defenses }),
  };
}

/** Turns the rules' result into changes to a defender and their gear. */
export function hitEffect(defender: FighterModel, gear: Gear, hit: ExplainedResult): Effect<HitSummary> {
  const { hp, steps, changedBy, defended } = hit;
  const wear = (["shield", "armor"] as const).flatMap((kind): Wear[] => {
    const [id = "", points = 0] = gear[kind] ?? [];
    const name = defender.parent.items.get(id)?.name ?? t(`Chaos.Term.${kind}`);
    return hit[kind] ? [{ kind, name, lost: hit[kind], left: points - hit[kind] }] : [];
  });
  return {
    result: { hp, steps, wear, ...(changedBy.length > 0 && { changedBy }), ...(defended && { defended }) },
    changes: [
      ...defender.harm(hp),
      ...lossChanges(hit, { armor: gear.armor?.[0], shield: gear.shield?.[0] }),
    ],
    armor: gear,
  };
}
