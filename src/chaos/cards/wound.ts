import {
  health,
  lossesOf,
  type Health,
  type HouseRule,
  type Resolution as Struck,
  type Step,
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
export interface Wound {
  hp: number;
  wear: Wear[];
  steps: Step[];
  changedBy: HouseRule[];
  /** Set when the hit changed it. */
  health: Health | null;
}

const wearOn = (kind: Wear["kind"], worn: ProtectionModel | undefined, lost: number): Wear[] =>
  worn && lost ? [{ kind, name: worn.parent.name, lost, left: worn.points.value - lost }] : [];

/** Turns the rules' result into changes to a defender and their gear. */
export function wound(defender: FighterModel, struck: Struck): RowEffect<Wound> {
  const { hp, slain, bleeding, steps, changedBy } = struck;
  const { body, armor, shield } = defender;
  const wear = [...wearOn("shield", shield, struck.shield), ...wearOn("armor", armor, struck.armor)];
  const after = health({
    ...body,
    hp: body.hp - hp,
    slain: body.slain || slain,
    bleeding: body.bleeding || bleeding,
    stabilized: body.stabilized && !hp,
  });
  return {
    result: {
      hp,
      steps,
      changedBy,
      wear,
      health: after === health(body) ? null : after,
    },
    changes: [...defender.harm(hp), ...lossesOf(struck, { armor: armor?.id, shield: shield?.id })],
  };
}
