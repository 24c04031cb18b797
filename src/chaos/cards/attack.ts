import {
  HOUSE_RULES,
  isHit,
  NOBODY,
  explainAttack,
  type Defender,
  type ExplainedResult,
} from "../../rules/chaos";
import type { Change } from "../../rules/ledger";
import { choice, count, boolean, group, json, list, termList, text } from "../../platform/fields";
import { withFields } from "../../platform/model";
import type { Target } from "../../platform/scene";
import type { GameId } from "../../platform/system";
import { t } from "../../platform/text";
import type { TargetState } from "../../exchange/target-state";
import type { CardContent, RowContent } from "../../exchange/card-content";
import { ExchangeModel, rowFields, type Offer, type RowEffect } from "../../exchange/model";
import { defenderOf } from "../play/defender";
import type { AttackMemo } from "../play/combat-history";
import type { FighterModel } from "../models/fighter";
import { rulesWith } from "../settings";
import { attackContent } from "./attack-face";
import { attackerCosts, attackMemoOf, type Cast } from "./costs";
import { rowContent } from "./row-face";
import { attackWith, rowsAgainst, type AttackRow, type RolledBlow } from "../play/rows";
import { hitEffect, type HitSummary } from "./wound";

export type AttackState = TargetState<AttackRow, object, HitSummary>;

/** One or more blows of one attacker: a weapon, a spell, or a monster's full attack. */
export class ChaosAttackModel extends withFields(ExchangeModel, () => ({
  blows: list(json<RolledBlow>()),
  /** The house rules that were on. Switching one later leaves this card as it was. */
  houseRules: list(choice(HOUSE_RULES, "Chaos.House")),
  cast: json<Cast>(),
  onFoot: boolean(),
  combat: text(),
  round: count(),
  rows: list(
    group({ ...rowFields(), blow: count(), terms: termList(), guard: json<Defender>(), dvTerms: termList() }),
  ),
})) {
  override get game(): GameId {
    return "chaos";
  }

  override get isAttack(): boolean {
    return true;
  }

  blowAt(index: number): RolledBlow {
    const blow = this.blows[index];
    if (!blow) throw new RangeError(`This attack has no blow ${index}`);
    return blow;
  }

  #explain(
    { row, ruling }: RuledRow,
    defender: Defender,
    shield: boolean,
    hits: boolean | null,
  ): ExplainedResult {
    const { attack, rolls } = this.blowAt(row.blow);
    const choice = { shield, hits, total: ruling?.damage };
    return explainAttack(attackWith(attack, row.terms), rolls, defender, choice, rulesWith(this.houseRules));
  }

  /** The blow against the defender as they stood when it fell. It decides the hit, and what befalls the attacker. */
  resultWhenRolled(state: RuledRow): ExplainedResult {
    const { row, ruling } = state;
    return this.#explain(
      state,
      row.guard ?? NOBODY,
      false,
      ruling?.outcome ? ruling.outcome === "hit" : null,
    );
  }

  /** The hit against the armor that the defender has now. */
  resultNow(state: AttackState, defender: FighterModel, shield: boolean): ExplainedResult {
    return this.#explain(state, defenderOf(defender, state.row.guard?.facing), shield, true);
  }

  override offers(state: AttackState): Offer[] | null {
    const rolled = this.resultWhenRolled(state);
    if (!isHit(rolled)) return null;
    if (!rolled.mayShield) return [];
    const bare = state.row.guard?.armor?.points ? "armor" : "body";
    return [
      { id: "shield", label: t("Chaos.Answer.shield"), hint: t("Chaos.Answer.shieldHint") },
      { id: "armor", label: t(`Chaos.Answer.${bare}`), hint: t(`Chaos.Answer.${bare}Hint`) },
    ];
  }

  override effectOn(state: AttackState, defender: FighterModel): RowEffect<HitSummary> {
    return hitEffect(defender, this.resultNow(state, defender, state.answer?.choice === "shield"));
  }

  override attackerChanges(states: AttackState[], attacker: FighterModel): Change[] {
    return attackerCosts(this, states, attacker);
  }

  override attackerMemo(states: AttackState[]): AttackMemo | undefined {
    return this.combat ? attackMemoOf(this, states) : undefined;
  }

  override rowAgainst(target: Target): AttackRow[] {
    const context = {
      attackerUuid: this.attacker.uuid,
      rules: rulesWith(this.houseRules),
      onFoot: this.onFoot,
    };
    return rowsAgainst(
      target,
      this.blows.map((_, index) => [index, this.blowAt(index)]),
      context,
    );
  }

  override describe(): CardContent {
    return attackContent(this);
  }

  override describeRow(state: AttackState): RowContent {
    return rowContent(this, state);
  }
}

type RuledRow = Pick<AttackState, "row" | "ruling">;
