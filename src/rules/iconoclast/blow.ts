import { absorb, type Absorbed, type Layer } from "./armor";
import { avoids } from "./checks";

export const ANSWERS = ["dodge", "deflect", "absorb"] as const;
export type AnswerChoice = (typeof ANSWERS)[number];

export interface IconHit {
  damage: number;
  /** The roll of a dodge or a deflect; absent for an absorb. */
  reaction?: { roll: number; target: number } | null;
  /** What is left of the deflecting item, if it has a capacity. */
  heldCapacity?: number | null;
  layers: readonly Layer[];
}

export interface IconHitResult extends Absorbed {
  avoided: boolean;
  heldWear: number;
}

/** What a successful attack does, given the defender's answer. A failed reaction is an absorb. */
export function resolveHit({ damage, reaction, heldCapacity, layers }: IconHit): IconHitResult {
  const avoided = !!reaction && avoids({ roll: reaction.roll, target: reaction.target, damage });
  const { trauma, wear } = absorb({ damage: avoided ? 0 : damage, layers });
  return { avoided, trauma, wear, heldWear: avoided ? Math.min(damage, heldCapacity ?? 0) : 0 };
}
