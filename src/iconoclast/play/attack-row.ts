import { modifierTerms, type Situation } from "../../rules/iconoclast";
import type { Term } from "../../rules/numbers";
import type { Target } from "../../platform/scene";
import { rowFor, type TargetRow } from "../../exchange/model";

/** One roll serves every target, but each has its own modifiers and so its own target number. */
export interface IconAttackRow extends TargetRow {
  terms: Term[];
}

export const attackRow = (target: Target | null, situation: Situation, pe: number): IconAttackRow => ({
  ...rowFor(target),
  terms: modifierTerms(situation, pe),
});
