import { health, type Health, type HouseRule, type Resolution as Struck, type Step } from "../../rules/chaos";
import type { Change } from "../../rules/ledger";
import type { Resolution } from "../../exchange/model";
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

function wearOn(kind: Wear["kind"], worn: ProtectionModel | undefined, lost: number, ratingLost: number) {
  if (!worn) return { wear: [], changes: [] };
  return {
    wear: lost ? [{ kind, name: worn.parent.name, lost, left: worn.points.value - lost }] : [],
    changes: [
      { item: worn.id, path: "points.value", delta: -lost },
      { item: worn.id, path: "ratingLost", delta: ratingLost },
    ],
  };
}

/** Turns the rules' result into changes to a defender and their gear. */
export function wound(defender: FighterModel, struck: Struck): Resolution<Wound> {
  const { hp, slain, bleeding, steps, changedBy } = struck;
  const worn = [
    wearOn("shield", defender.shield, struck.shield, struck.shieldRating),
    wearOn("armor", defender.armor, struck.armor, struck.armorRating),
  ];
  const changes: Change[] = [
    ...defender.harm(hp),
    { path: "marks.slain", delta: Number(slain) },
    { path: "marks.bleeding", delta: Number(bleeding) },
    ...worn.flatMap((one) => one.changes),
  ];
  const { body } = defender;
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
      wear: worn.flatMap(({ wear }) => wear),
      health: after === health(body) ? null : after,
    },
    changes: changes.filter(({ delta }) => delta),
  };
}
