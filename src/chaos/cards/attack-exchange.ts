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
  type Protection,
} from "../../rules/chaos";
import { nonZero, type Change } from "../../rules/ledger";
import { sum } from "../../rules/numbers";
import { boolean, choice, count, group, json, list, termList, text } from "../../platform/fields";
import { withFields } from "../../platform/model";
import type { Target } from "../../platform/scene";
import type { GameId } from "../../platform/system";
import { t } from "../../platform/text";
import { ExchangeModel, rowFields, type Offer, type RowEffect } from "../../exchange/model";
import type { TargetState } from "../../exchange/model";
import { armorMet, targetStates } from "../../exchange/target-state";
import { ammoSpent } from "../../models/item";
import type { FighterModel } from "../models/fighter";
import type { ProtectionModel } from "../models/protection";
import { defenderOf } from "../play/defender";
import type { AttackMemo } from "../play/combat-history";
import { rulesWith } from "../settings";
import { blindMemo } from "../play/blind";
import {
  attackOn,
  blowsFor,
  isFullAttack,
  rowsAgainst,
  type RowContext,
  type AttackRow,
  type Cast,
  type RolledBlow,
} from "../play/rows";
import { creditTo } from "../models/skill";
import { realGuard } from "./misstated";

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

/** A suit or shield as a hit met it. The ledger stores it, so it is short. */
type Piece = [id: string, points: number, max: number, ratingLost: number];
type Gear = Record<Wear["kind"], Piece | null>;

const pieceOf = (worn: ProtectionModel | undefined, counts: Protection | null): Piece | null =>
  worn && counts ? [worn.id, counts.points, counts.max, counts.ratingLost] : null;

const protectionOf = (piece: Piece | null): Protection | null =>
  piece && { points: piece[1], max: piece[2], ratingLost: piece[3] };

/** What a hit meets: the defender's gear now or, if the GM rules on it later, what it met the first time. */
function gearFor(state: AttackState, defender: FighterModel): Gear {
  // `hitEffect` gave it to the ledger.
  const met = armorMet(state) as Gear | undefined;
  if (met) return met;
  const { armor, shield } = defenderOf(defender);
  return { armor: pieceOf(defender.armor, armor), shield: pieceOf(defender.shield, shield) };
}

/** Turns the rules' result into changes to a defender and their gear. */
function hitEffect(defender: FighterModel, gear: Gear, hit: ExplainedResult): RowEffect<HitSummary> {
  const { hp, slain, bleeding, steps, changedBy } = hit;
  const { vitals } = defender;
  const wear = (["shield", "armor"] as const).flatMap((kind): Wear[] => {
    const [id = "", points = 0] = gear[kind] ?? [];
    const name = defender.parent.items.get(id)?.name ?? t(`Chaos.Term.${kind}`);
    return hit[kind] ? [{ kind, name, lost: hit[kind], left: points - hit[kind] }] : [];
  });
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
    changes: [
      ...defender.harm(hp),
      ...lossChanges(hit, { armor: gear.armor?.[0], shield: gear.shield?.[0] }),
    ],
    armor: gear,
  };
}

/** The answer to a row that misstated its defender brings the real numbers. */
export type AttackState = TargetState<AttackRow, { guard?: Defender }, HitSummary>;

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

  get allBlows(): RolledBlow[] {
    return this.blows.map((_, index) => this.blowAt(index));
  }

  get context(): RowContext {
    return { attackerUuid: this.attacker.uuid, rules: rulesWith(this.houseRules), onFoot: this.onFoot };
  }

  #explain(
    { row, ruling }: RuledRow,
    defender: Defender,
    shield: boolean,
    hits: boolean | null,
  ): ExplainedResult {
    const blow = this.blowAt(row.blow);
    const { rules } = this.context;
    const choice = { shield, hits, total: ruling?.damage };
    return explainAttack(attackOn(blow, row.terms, defender, rules), blow.rolls, defender, choice, rules);
  }

  /** The result against the defender's numbers at the roll. It decides the hit, and what happens to the attacker. */
  resultWhenRolled(state: RuledRow, guard = state.answer?.data.guard ?? state.row.guard): ExplainedResult {
    const outcome = state.ruling?.outcome;
    return this.#explain(state, guard ?? NOBODY, false, outcome ? outcome === "hit" : null);
  }

  /** The result of a hit against the gear that it meets. It decides the damage. */
  resultNow(state: AttackState, defender: FighterModel, shield: boolean): ExplainedResult {
    const guard = (state.answer ? state.answer.data.guard : realGuard(this, state)) ?? state.row.guard;
    const gear = gearFor(state, defender);
    const met = {
      ...defenderOf(defender, guard?.facing),
      armor: protectionOf(gear.armor),
      shield: protectionOf(gear.shield),
    };
    return this.#explain(state, met, shield, true);
  }

  override misstatesDefender(state: AttackState): boolean {
    return !!realGuard(this, state);
  }

  override offers(state: AttackState): Offer[] | null {
    if (!isHit(this.resultWhenRolled(state))) return null;
    const real = state.answer ? undefined : (realGuard(this, state) ?? undefined);
    if (!this.resultWhenRolled(state, real).mayShield)
      return real ? [{ id: "real", label: t("Chaos.Answer.real"), hint: t("Chaos.Answer.realHint") }] : [];
    const bare = (real ?? state.row.guard)?.armor?.points ? "armor" : "body";
    return [
      { id: "shield", label: t("Chaos.Answer.shield"), hint: t("Chaos.Answer.shieldHint") },
      { id: "armor", label: t(`Chaos.Answer.${bare}`), hint: t(`Chaos.Answer.${bare}Hint`) },
    ];
  }

  override async prepareAnswer(state: AttackState): Promise<{ data: { guard?: Defender }; rolls: [] }> {
    const guard = realGuard(this, state);
    return { data: guard ? { guard } : {}, rolls: [] };
  }

  override effectOn(state: AttackState, defender: FighterModel): RowEffect<HitSummary> {
    return hitEffect(
      defender,
      gearFor(state, defender),
      this.resultNow(state, defender, state.answer?.choice === "shield"),
    );
  }

  override attackerChanges(states: AttackState[], attacker: FighterModel): Change[] {
    return attackerCosts(this, states, attacker);
  }

  override get price(): Change[] {
    const shots = this.blows.flatMap((blow) => (blow?.ammo ? ammoSpent(blow.item) : []));
    return nonZero([...shots, { path: "spellPoints.value", delta: -(this.cast?.cost ?? 0) }]);
  }

  override attackerMemo(states: AttackState[]): object | undefined {
    const items = this.allBlows.flatMap(({ item, skill, techniqueSkill }) => [item, skill, techniqueSkill]);
    const blind = blindMemo(this, items);
    return this.combat ? { ...attackMemoOf(this, states), ...blind } : blind;
  }

  /** The targets in the order that blows are dealt. Those that stay keep their places, and new ones fill the gaps. */
  #inTurn(all: Target[]): Target[] {
    const rows = targetStates(this).flatMap(({ row, withdrawn }) => (row.uuid && !withdrawn ? row.id : []));
    const aimed = this.rows.filter(({ id }) => rows.includes(id)).sort((a, b) => a.blow - b.blow);
    const before = [...new Set(aimed.map(({ uuid }) => uuid))];
    const fresh = all.filter(({ actor }) => !before.includes(actor.uuid));
    const placed = before.flatMap(
      (uuid) => all.find(({ actor }) => actor.uuid === uuid) ?? fresh.shift() ?? [],
    );
    return [...placed, ...fresh];
  }

  override keepsRow({ uuid, blow }: AttackRow, all: Target[]): boolean {
    return !isFullAttack(this.allBlows) || this.#inTurn(all)[blow % all.length]?.actor.uuid === uuid;
  }

  override rowsAgainst(added: Target[], staying: AttackRow[], all: Target[]): AttackRow[] {
    const targets = isFullAttack(this.allBlows) ? this.#inTurn(all) : added;
    return targets.flatMap((target, place) => {
      const isNew = ([index]: [number, RolledBlow]): boolean =>
        !staying.some(({ uuid, blow }) => uuid === target.actor.uuid && blow === index);
      return rowsAgainst(target, blowsFor(this.allBlows, place, targets.length).filter(isNew), this.context);
    });
  }
}

type RuledRow = Pick<AttackState, "row" | "ruling"> & Partial<Pick<AttackState, "answer">>;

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
  const inMelee = states.findLast(
    ({ row }) => !row.withdrawn && ["melee", "touch"].includes(card.blowAt(row.blow).attack.kind),
  );
  return {
    combat: card.combat,
    round: card.round,
    weapons: [...new Set(states.map(({ row }) => card.blowAt(row.blow).item))],
    foe: inMelee?.row.uuid ?? "",
    secret: card.parent.whisper.length > 0,
  };
}
