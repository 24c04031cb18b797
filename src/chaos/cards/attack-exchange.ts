import {
  HOUSE_RULES,
  isHit,
  NOBODY,
  type AttackRolls,
  type Defender,
  type ExplainedResult,
} from "../../rules/chaos";
import { isUndone } from "../../rules/decision";
import { nonZero, type Change } from "../../rules/changes";
import { sum } from "../../rules/numbers";
import { boolean, choice, count, group, json, list, sparse, termList, text } from "../../platform/fields";
import { withFields } from "../../platform/model";
import type { Target } from "../../platform/scene";
import type { GameId } from "../../platform/system";
import { t } from "../../platform/text";
import { riderRules } from "../../cards/action/rider";
import {
  available,
  CardModel,
  costsStand,
  rowFields,
  rowStates,
  shotsOf,
  type Offer,
  type RowRules,
  type Effect,
  type RowState,
} from "../../exchange";
import type { ActorModel } from "../../models/actor";
import { ammoSpent } from "../../models/ammunition";
import { FighterModel } from "../models/fighter";
import { inHand } from "../play/blow";
import { backfireOf } from "../play/backfire";
import { defenderOf } from "../play/defender";
import type { AttackNote } from "../play/combat-history";
import { rulesWith } from "../settings";
import { blindResult } from "../play/blind";
import {
  attackOn,
  blowsFor,
  isFullAttack,
  lateRowsAgainst,
  withLateRolls,
  type RowContext,
  type AttackRow,
  type Cast,
  type RolledBlow,
} from "../play/rows";
import { ChaosAttackRoll, ChaosDamageRoll } from "../play/rolls";
import { ammoSourceOf, GUARD_PACKING, restoredBlow, type StoredBlow } from "../play/stored-blow";
import { creditTo } from "../models/skill";
import { gearFor, hitEffect, isShieldMoot, protectionOf, type HitSummary } from "./hit-effect";
import { mishapsOf } from "./mishaps";
import { realGuard } from "./misstated";

/** The answer to a row that misstated its defender brings the real numbers. */
export type AttackState = RowState<AttackRow, { guard?: Defender }, HitSummary>;

/** Each row's result as it was posted, which every reading of the row needs. An edit of the card builds the key anew. */
const postedResults = new WeakMap<AttackRow["terms"], ExplainedResult>();

/** One or more blows of one attacker: a weapon, a spell, or a monster's full attack. */
export abstract class AttackExchange extends withFields(CardModel, () => ({
  blows: list(json<StoredBlow>()),
  /** What pays for a single blow at each further target at the roll, as its `ammo` does for the first. */
  moreAmmo: sparse.list(text()),
  /** The house rules that were on. Switching one later leaves this card as it was. */
  houseRules: sparse.list(choice(HOUSE_RULES, "Chaos.House")),
  cast: sparse.json<Cast>(),
  onFoot: boolean(),
  combat: text(),
  round: count(),
  rows: list(
    group({
      ...rowFields(),
      blow: sparse.count(),
      terms: termList(),
      guard: sparse.json(GUARD_PACKING),
      dvTerms: termList(),
      lateRolls: sparse.json<Partial<AttackRolls>>(),
    }),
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
    return restoredBlow(blow);
  }

  /** A row's blow, with the dice that were rolled for that row alone. */
  blowOf({ blow, lateRolls }: AttackRow): RolledBlow {
    return withLateRolls(this.blowAt(blow), lateRolls);
  }

  get allBlows(): RolledBlow[] {
    return this.blows.map((_, index) => this.blowAt(index));
  }

  get context(): RowContext {
    return { attackerUuid: this.attacker.uuid, rules: rulesWith(this.houseRules), onFoot: this.onFoot };
  }

  /** Whether a blow's costs count. A row that a change of targets left behind does not outlast the blow's undo. */
  blowStands(index: number): boolean {
    const rows = this.rows.filter(({ blow }) => blow === index);
    const remaining = rowStates(this, rows).filter(({ withdrawn }) => !withdrawn);
    return remaining.length ? !remaining.every(isUndone) : costsStand(this);
  }

  /** What pays for each time that a blow is struck: once in a full attack, and otherwise once for each target. */
  shotsOf(index: number): string[] {
    const first = ammoSourceOf(this.blowAt(index));
    return isFullAttack(this.allBlows) ? [first] : shotsOf(this, [first, ...this.moreAmmo]);
  }

  override targetsAfforded(attacker: ActorModel): number {
    if (isFullAttack(this.allBlows)) return Infinity;
    const blow = this.blowAt(0);
    const source = this.moreAmmo.at(-1) ?? ammoSourceOf(blow);
    const cost = this.cast?.cost;
    const left = Math.min(
      source ? available(attacker, ammoSpent(source)) : Infinity,
      blow.thrown === "offStack" ? inHand(attacker, blow.item) : Infinity,
      cost ? Math.floor(available(attacker, { path: "spellPoints.value" }) / cost) : Infinity,
    );
    return (costsStand(this) ? this.shotsOf(0).length : 0) + Math.max(0, left);
  }

  get pointsSpent(): number {
    return this.cast ? this.cast.cost * this.shotsOf(0).length : 0;
  }

  #explain(
    { row, ruling }: RuledRow,
    defender: Defender,
    shield: boolean,
    hits: boolean | null,
  ): ExplainedResult {
    const blow = this.blowOf(row);
    const { rules } = this.context;
    const choice = { shield, hits, total: ruling?.damage ?? ChaosDamageRoll.of(blow).damage };
    const met = { attack: attackOn(blow, row.terms, defender, rules), rolls: blow.rolls };
    return ChaosAttackRoll.of(met).strike(met, defender, choice, rules);
  }

  /** The result against the defender's numbers at the roll. It decides the hit, and what happens to the attacker. */
  resultWhenRolled(state: RuledRow, guard = state.answer?.data.guard ?? state.row.guard): ExplainedResult {
    const { row, ruling } = state;
    const isAsPosted = !ruling && guard === row.guard;
    const known = isAsPosted && postedResults.get(row.terms);
    if (known) return known;
    const result = this.#explain(
      state,
      guard ?? NOBODY,
      false,
      ruling?.outcome ? ruling.outcome === "hit" : null,
    );
    if (isAsPosted) postedResults.set(row.terms, result);
    return result;
  }

  /** The result of a hit against the gear that it meets. It decides the damage. */
  resultNow(state: AttackState, defender: FighterModel, shield: boolean): ExplainedResult {
    const guard = (state.answer ? state.answer.data.guard : realGuard(this, state)) ?? state.row.guard;
    const met = defender.keepingLists(() => {
      const gear = gearFor(state, defender, this.blowOf(state.row).attack.kinds);
      return {
        ...defenderOf(defender, guard?.facing),
        armor: protectionOf(gear.armor),
        shield: protectionOf(gear.shield),
        defenses: gear.defenses,
      };
    });
    return this.#explain(state, met, shield, true);
  }

  override riderOf({ blow }: AttackRow): RowRules | null {
    const first = this.blows.find((one) => one?.item === this.blows[blow]?.item);
    return first?.rider ? riderRules(first.rider, first.name) : null;
  }

  override rolledDamage({ row }: AttackState): number {
    return ChaosDamageRoll.of(this.blowOf(row)).damage;
  }

  override misstatesDefender(state: AttackState): boolean {
    return !!realGuard(this, state);
  }

  override offers(state: AttackState): Offer[] | null {
    const rolled = this.resultWhenRolled(state);
    if (!isHit(rolled)) return null;
    const real = state.answer ? undefined : (realGuard(this, state) ?? undefined);
    if (!(real ? this.resultWhenRolled(state, real) : rolled).mayShield)
      return real ? [{ id: "real", label: t("Chaos.Answer.real"), hint: t("Chaos.Answer.realHint") }] : [];
    const bare = (real ?? state.row.guard)?.armor?.points ? "armor" : "body";
    const { defender } = state;
    const hit =
      defender instanceof FighterModel && ((shield: boolean) => this.resultNow(state, defender, shield));
    let isMoot: boolean | undefined;
    return [
      { id: "shield", label: t("Chaos.Answer.shield"), hint: t("Chaos.Answer.shieldHint") },
      {
        id: "armor",
        label: t(`Chaos.Answer.${bare}`),
        hint: t(`Chaos.Answer.${bare}Hint`),
        get automatic() {
          return (isMoot ??= !!hit && isShieldMoot(hit));
        },
      },
    ];
  }

  override async prepareAnswer(state: AttackState): Promise<{ data: { guard?: Defender }; rolls: [] }> {
    const guard = realGuard(this, state);
    return { data: guard ? { guard } : {}, rolls: [] };
  }

  override effectOn(state: AttackState, defender: FighterModel): Effect<HitSummary> {
    return hitEffect(
      defender,
      gearFor(state, defender, this.blowOf(state.row).attack.kinds),
      this.resultNow(state, defender, state.answer?.choice === "shield"),
    );
  }

  /** A spell can be called off while its target is yet to answer. */
  override get mayBeTakenBack(): boolean {
    return !!this.cast;
  }

  override get paysFirst(): boolean {
    return !!this.cast;
  }

  override cost(rows: AttackState[]): Effect {
    const standing = rows.filter(({ withdrawn, row }) => !withdrawn || this.blowStands(row.blow));
    const items = this.allBlows.flatMap(({ item, skill, techniqueSkill }) => [item, skill, techniqueSkill]);
    return {
      changes: attackerCosts(this, standing),
      result: blindResult(this, items),
      note: this.combat ? attackNoteOf(this, rows) : undefined,
    };
  }

  /** The targets in the order that blows are dealt. Those that stay keep their places, and new ones fill the gaps. */
  #inTurn(all: Target[]): Target[] {
    const rows = rowStates(this).flatMap(({ row, withdrawn }) => (row.uuid && !withdrawn ? row.id : []));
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

  override async rowsAgainst(added: Target[], staying: AttackRow[], all: Target[]): Promise<AttackRow[]> {
    const targets = isFullAttack(this.allBlows) ? this.#inTurn(all) : added;
    const rows = targets.map((target, place) => {
      const isNew = ([index]: [number, RolledBlow]): boolean =>
        !staying.some(({ uuid, blow }) => uuid === target.actor.uuid && blow === index);
      return lateRowsAgainst(
        target,
        blowsFor(this.allBlows, place, targets.length).filter(isNew),
        this.context,
      );
    });
    return (await Promise.all(rows)).flat();
  }
}

type RuledRow = Pick<AttackState, "row" | "ruling"> & Partial<Pick<AttackState, "answer">>;

/** The changes to the attacker from the rows not undone. A blow notches, drops and credits once for all its targets. */
function attackerCosts(card: AttackExchange, states: AttackState[]): Change[] {
  const rolled = states.map((state) => ({ ...card.resultWhenRolled(state), row: state.row }));
  const byBlow = [...new Set(states.map(({ row }) => row.blow))].flatMap((index): Change[] => {
    const [blow, shots] = [card.blowAt(index), card.shotsOf(index)];
    const results = rolled.filter(({ row }) => row.blow === index);
    const hits = results.filter((result) => result.row.uuid && !result.row.withdrawn && isHit(result));
    return [
      ...mishapsOf(blow, shots.length, results),
      ...shots.filter(Boolean).map(ammoSpent),
      ...(hits.some(({ credit }) => credit) ? creditTo(blow.skill) : []),
      ...(hits.some(({ techniqueCredit }) => techniqueCredit) ? creditTo(blow.techniqueSkill) : []),
    ];
  });
  const hurt =
    sum(rolled.map(({ quills, row }) => (row.withdrawn ? 0 : quills))) + (backfireOf(card.cast) ?? 0);
  const spent: Change = { path: "spellPoints.value", delta: -card.pointsSpent };
  return nonZero([...byBlow, spent, { path: "hp.value", delta: -hurt }]);
}

function attackNoteOf(card: AttackExchange, states: AttackState[]): AttackNote {
  const inMelee = states.findLast(
    ({ row }) => !row.withdrawn && ["melee", "touch"].includes(card.blowAt(row.blow).attack.kind),
  );
  return {
    combat: card.combat,
    round: card.round,
    weapons: [...new Set(states.map(({ row }) => card.blowAt(row.blow).item))],
    foe: inMelee?.row.uuid ?? "",
    ...(card.parent.whisper.length > 0 && { secret: true }),
  };
}
