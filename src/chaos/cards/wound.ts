import {
  health,
  lossChanges,
  type Health,
  type HouseRule,
  type ExplainedResult,
  type DamageStep,
} from "../../rules/chaos";
import type { RowEffect } from "../../exchange/model";
import type { FighterModel } from "../models/fighter";
import type { ProtectionModel } from "../models/protection";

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
  steps: DamageStep[];
  changedBy: HouseRule[];
  /** Set when the hit changed it. */
  health: Health | null;
}

const wearOn = (kind: Wear["kind"], worn: ProtectionModel | undefined, lost: number): Wear[] =>
  worn && lost ? [{ kind, name: worn.parent.name, lost, left: worn.points.value - lost }] : [];

/** Turns the rules' result into changes to a defender and their gear. */
export function hitEffect(defender: FighterModel, hit: ExplainedResult): RowEffect<HitSummary> {
  const { hp, slain, bleeding, steps, changedBy } = hit;
  const { vitals, armor, shield } = defender;
  const wear = [...wearOn("shield", shield, hit.shield), ...wearOn("armor", armor, hit.armor)];
  const after = health({
    ...vitals,
    hp: vitals.hp - hp,
    slain: vitals.slain || slain,
    bleeding: vitals.bleeding || bleeding,
    stabilized: vitals.stabilized && !hp,
  });
  return {
    result: {
      hp,
      steps,
      changedBy,
      wear,
      health: after === health(vitals) ? null : after,
    },
    changes: [...defender.harm(hp), ...lossChanges(hit, { armor: armor?.id, shield: shield?.id })],
  };
}
