import {
  HOUSE_RULES,
  isHit,
  NOBODY,
  resolve,
  type Defender,
  type Resolution as Struck,
} from "../../rules/chaos";
import type { Change } from "../../rules/ledger";
import { choice, count, flag, group, json, list, terms, text } from "../../platform/fields";
import { withFields } from "../../platform/model";
import type { Target } from "../../platform/scene";
import type { GameId } from "../../platform/system";
import { t } from "../../platform/text";
import type { Bout } from "../../exchange/bout";
import type { Face, RowFace } from "../../exchange/face";
import { ExchangeModel, rowFields, type Offer, type Resolution } from "../../exchange/model";
import { defenderOf } from "../defender";
import type { Swing } from "../fight";
import type { FighterModel } from "../models/fighter";
import { rulesWith } from "../settings";
import { attackFace } from "./attack-face";
import { attackerCosts, swingOf, type Cast } from "./costs";
import { rowFace } from "./row-face";
import { attackWith, rowsAgainst, type AttackRow, type RolledBlow } from "./rows";
import { wound, type Wound } from "./wound";

export type AttackBout = Bout<AttackRow, object, Wound>;

/** One or more blows of one attacker: a weapon, a spell, or a monster's full attack. */
export class ChaosAttackModel extends withFields(ExchangeModel, () => ({
  blows: list(json<RolledBlow>()),
  /** The house rules that were on. Switching one later leaves this card as it was. */
  houseRules: list(choice(HOUSE_RULES, "Chaos.House")),
  cast: json<Cast>(),
  onFoot: flag(),
  combat: text(),
  round: count(),
  rows: list(
    group({ ...rowFields(), blow: count(), terms: terms(), guard: json<Defender>(), dvTerms: terms() }),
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
  judge(bout: Judged): Struck {
    const { row, ruling } = bout;
    return this.#strike(bout, row.guard ?? NOBODY, false, ruling?.outcome ? ruling.outcome === "hit" : null);
  }

  /** The hit against the armor that the defender has now. */
  land(bout: AttackBout, defender: FighterModel, shield: boolean): Struck {
    return this.#strike(bout, defenderOf(defender, bout.row.guard?.facing), shield, true);
  }

  override offers(bout: AttackBout): Offer[] | null {
    const judged = this.judge(bout);
    if (!isHit(judged)) return null;
    if (!judged.mayShield) return [];
    const bare = bout.row.guard?.armor?.points ? "armor" : "body";
    return [
      { id: "shield", label: t("Chaos.Answer.shield"), hint: t("Chaos.Answer.shieldHint") },
      { id: "armor", label: t(`Chaos.Answer.${bare}`), hint: t(`Chaos.Answer.${bare}Hint`) },
    ];
  }

  override resolve(bout: AttackBout, defender: FighterModel): Resolution<Wound> {
    return wound(defender, this.land(bout, defender, bout.answer?.choice === "shield"));
  }

  override attackerChanges(bouts: AttackBout[], attacker: FighterModel): Change[] {
    return attackerCosts(this, bouts, attacker);
  }

  override attackerMemo(bouts: AttackBout[]): Swing | undefined {
    return this.combat ? swingOf(this, bouts) : undefined;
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

  override describe(): Face {
    return attackFace(this);
  }

  override describeRow(bout: AttackBout): RowFace {
    return rowFace(this, bout);
  }
}

type Judged = Pick<AttackBout, "row" | "ruling">;
