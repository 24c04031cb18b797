import {
  HOUSE_RULES,
  isHit,
  NOBODY,
  resolve,
  type Defender,
  type Resolution as Struck,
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
import type { Swing } from "../play/fight";
import type { FighterModel } from "../models/fighter";
import { rulesWith } from "../settings";
import { attackFace } from "./attack-face";
import { attackerCosts, swingOf, type Cast } from "./costs";
import { rowFace } from "./row-face";
import { attackWith, rowsAgainst, type AttackRow, type RolledBlow } from "../play/rows";
import { wound, type Wound } from "./wound";

export type AttackState = TargetState<AttackRow, object, Wound>;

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

  #strike({ row, ruling }: Judged, defender: Defender, shield: boolean, hits: boolean | null): Struck {
    const { attack, rolls } = this.blowAt(row.blow);
    const choice = { shield, hits, total: ruling?.damage };
    return resolve(attackWith(attack, row.terms), rolls, defender, choice, rulesWith(this.houseRules));
  }

  /** The blow against the defender as they stood when it fell. It decides the hit, and what befalls the attacker. */
  judge(state: Judged): Struck {
    const { row, ruling } = state;
    return this.#strike(state, row.guard ?? NOBODY, false, ruling?.outcome ? ruling.outcome === "hit" : null);
  }

  /** The hit against the armor that the defender has now. */
  land(state: AttackState, defender: FighterModel, shield: boolean): Struck {
    return this.#strike(state, defenderOf(defender, state.row.guard?.facing), shield, true);
  }

  override offers(state: AttackState): Offer[] | null {
    const judged = this.judge(state);
    if (!isHit(judged)) return null;
    if (!judged.mayShield) return [];
    const bare = state.row.guard?.armor?.points ? "armor" : "body";
    return [
      { id: "shield", label: t("Chaos.Answer.shield"), hint: t("Chaos.Answer.shieldHint") },
      { id: "armor", label: t(`Chaos.Answer.${bare}`), hint: t(`Chaos.Answer.${bare}Hint`) },
    ];
  }

  override effectOn(state: AttackState, defender: FighterModel): RowEffect<Wound> {
    return wound(defender, this.land(state, defender, state.answer?.choice === "shield"));
  }

  override attackerChanges(states: AttackState[], attacker: FighterModel): Change[] {
    return attackerCosts(this, states, attacker);
  }

  override attackerMemo(states: AttackState[]): Swing | undefined {
    return this.combat ? swingOf(this, states) : undefined;
  }

  override rowAgainst(target: Target): AttackRow[] {
    const assault = {
      attackerUuid: this.attacker.uuid,
      rules: rulesWith(this.houseRules),
      onFoot: this.onFoot,
    };
    return rowsAgainst(
      target,
      this.blows.map((_, index) => [index, this.blowAt(index)]),
      assault,
    );
  }

  override describe(): CardContent {
    return attackFace(this);
  }

  override describeRow(state: AttackState): RowContent {
    return rowFace(this, state);
  }
}

type Judged = Pick<AttackState, "row" | "ruling">;
