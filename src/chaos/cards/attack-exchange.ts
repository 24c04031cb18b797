import {
  backfires,
  explainAttack,
  health,
  HOUSE_RULES,
  isHit,
  lossChanges,
  NOBODY,
  type DamageStep,
  type Defender,
  type ExplainedResult,
  type Health,
  type HouseRule,
} from "../../rules/chaos";
import type { Change } from "../../rules/ledger";
import { sum } from "../../rules/numbers";
import { boolean, choice, count, group, json, list, termList, text } from "../../platform/fields";
import { withFields } from "../../platform/model";
import type { Target } from "../../platform/scene";
import type { GameId } from "../../platform/system";
import { t } from "../../platform/text";
import { ExchangeModel, rowFields, type Offer, type RowEffect } from "../../exchange/model";
import type { TargetState } from "../../exchange/model";
import { ammoSpent } from "../../models/item";
import type { FighterModel } from "../models/fighter";
import type { ProtectionModel } from "../models/protection";
import { defenderOf } from "../play/defender";
import type { AttackMemo } from "../play/combat-history";
import { rulesWith } from "../settings";
import { attackWith, rowsAgainst, type AttackRow, type Cast, type RolledBlow } from "../play/rows";
import { creditTo } from "../models/skill";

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
function hitEffect(defender: FighterModel, hit: ExplainedResult): RowEffect<HitSummary> {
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

export type AttackState = TargetState<AttackRow, object, HitSummary>;

/** One or more blows of one attacker: a weapon, a spell, or a monster's full attack. */
export abstract class AttackExchange extends withFields(ExchangeModel, () => ({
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

  /** The result against the defender's numbers at the roll. It decides the hit, and what happens to the attacker. */
  resultWhenRolled(state: RuledRow): ExplainedResult {
    const { row, ruling } = state;
    return this.#explain(
      state,
      row.guard ?? NOBODY,
      false,
      ruling?.outcome ? ruling.outcome === "hit" : null,
    );
  }

  /** The result of a hit against the armor that the defender has now. It decides the damage. */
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

  override rowsAgainst(added: Target[]): AttackRow[] {
    const context = {
      attackerUuid: this.attacker.uuid,
      rules: rulesWith(this.houseRules),
      onFoot: this.onFoot,
    };
    return added.flatMap((target) =>
      rowsAgainst(
        target,
        this.blows.map((_, index) => [index, this.blowAt(index)]),
        context,
      ),
    );
  }
}

type RuledRow = Pick<AttackState, "row" | "ruling">;

/** The actual damage of a pump that went wrong. Null when none did. */
export const backfireOf = (cast: Cast | null): number | null =>
  cast?.risk && backfires(cast.risk, cast.risk.roll) ? cast.risk.damage : null;

/** The changes to the attacker from the rows not undone. A blow notches, drops and credits once for all its targets. */
function attackerCosts(card: AttackExchange, states: AttackState[], attacker: FighterModel): Change[] {
  const rolled = states.map((state) => ({ ...card.resultWhenRolled(state), row: state.row }));
  const byBlow = [...new Set(states.map(({ row }) => row.blow))].flatMap((index): Change[] => {
    const { item, ammo, skill, techniqueSkill } = card.blowAt(index);
    const results = rolled.filter(({ row }) => row.blow === index);
    const hits = results.filter((result) => result.row.uuid && !result.row.withdrawn && isHit(result));
    return [
      { item, path: "notches", delta: Number(results.some(({ notch }) => notch)) },
      { item, path: "dropped", delta: Number(results.every(({ dropped }) => dropped)) },
      ...(ammo ? [ammoSpent(item)] : []),
      ...(hits.some(({ credit }) => credit) ? creditTo(skill) : []),
      ...(hits.some(({ techniqueCredit }) => techniqueCredit) ? creditTo(techniqueSkill) : []),
    ];
  });
  const hurt =
    sum(rolled.map(({ quills, row }) => (row.withdrawn ? 0 : quills))) + (backfireOf(card.cast) ?? 0);
  const spent: Change = { path: "spellPoints.value", delta: -(card.cast?.cost ?? 0) };
  return [...byBlow, spent, ...attacker.harm(hurt)].filter(({ delta }) => delta);
}

function attackMemoOf(card: AttackExchange, states: AttackState[]): AttackMemo {
  const inMelee = states.findLast(({ row }) =>
    ["melee", "touch"].includes(card.blowAt(row.blow).attack.kind),
  );
  return {
    combat: card.combat,
    round: card.round,
    weapons: [...new Set(states.map(({ row }) => card.blowAt(row.blow).item))],
    foe: inMelee?.row.uuid ?? "",
    secret: card.parent.whisper.length > 0,
  };
}
