import type { Term } from "../../rules/numbers";
import { withSource } from "../../models/effects";
import type { FighterModel } from "../models/fighter";

/** Terms as a card stores them: one from a score that effects changed names them. `score` is the score being checked. */
export const sourced = (model: FighterModel, terms: readonly Term[], score = ""): Term[] =>
  terms.map((term) =>
    withSource(model, term, "Chaos.Term", `scores.${term.key === "score" ? score : term.key}`),
  );
