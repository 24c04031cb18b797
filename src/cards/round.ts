// What time costs, as a round ends or as the clock is moved on. Each writer posts a card for its own actors, and undoes
// it on a step back.
import { isPoolPath } from "../rules/changes";
import { isUndone } from "../rules/decision";
import { post, postAll } from "../platform/chat";
import { boolean, count, decimal, json, keyed, list, text } from "../platform/fields";
import { onHook } from "../platform/hooks";
import { withFields } from "../platform/model";
import { oneAtATime, withRetries } from "../platform/queue";
import { combatantOf, viewedScene } from "../platform/scene";
import { valueAt } from "../platform/schema";
import { icon } from "../platform/system";
import { t } from "../platform/text";
import type { ActorModel } from "../models/actor";
import { followRound, onTimePassed } from "../models/clock";
import { party } from "../models/party";
import { playedModels } from "../models/played";
import type { MoveOptions } from "../models/turns";
import {
  addressOf,
  allHistories,
  cardOf,
  isByOwner,
  mayUndo,
  postDecided,
  replyTo,
  rowStates,
  busyStates,
  isWriter,
  type CardContent,
  type Effect,
  type Line,
  type Offer,
  type RowContent,
  type RowState,
} from "../exchange";
import { timeText } from "./action/text";
import { beforeOf, type Before } from "./before";
import { ChangeCardModel, changeRow, type ChangeState } from "./changes";
import { offerEscapes } from "./escape";
import { tickLines, toldTicks, type ToldTick } from "./tick-changes";
import { rollTicks, type Tick } from "./ticks";
import {
  passing,
  roundsIn,
  rowIdOf,
  slippedHolds,
  spanOf,
  ticksFor,
  upkeepOf,
  withTicks,
  type Round,
} from "./upkeep";

type TollState = RowState<
  ChangeState["row"],
  object,
  { dead?: boolean; before?: Before; ticks?: ToldTick[] }
>;

/** Whether an actor paid in another combat during a round. It lives through that time only once. */
const paidElsewhere = (model: ActorModel, { combat, began }: Round): boolean =>
  !!combat && model.notesOf<Round>().some((note) => note.combat !== combat && Number(note.ended) > began);

export class RoundCardModel extends withFields(ChangeCardModel, () => ({
  combat: text(),
  round: count(),
  began: decimal(),
  ended: decimal(),
  chargesLoad: boolean(),
  before: keyed(json<Before>()),
  ticks: list(json<Tick>()),
  resting: list(text()),
})) {
  override get isRound(): boolean {
    return true;
  }

  override get hasPrivateRows(): boolean {
    return true;
  }

  /** A clock that runs by itself counts toward each point of bleeding in many steps, which change nothing to see. */
  override get isQuiet(): boolean {
    const shows = (state: ChangeState): boolean => {
      const conditions = Object.values(state.defender?.switches ?? {}).flat();
      return this.changesOf(state).some(
        ({ item, path }) => !!item || isPoolPath(path) || conditions.includes(path),
      );
    };
    return !this.combat && !tollStates(this).some(shows);
  }

  #isPaidBy(model: ActorModel): boolean {
    const notes = model.notesOf<Round>();
    return notes.some(({ ended, combat, round }) => ended && combat === this.combat && round === this.round);
  }

  /** A round that was undone can be charged again only while it is still over, and no other card has charged it. */
  override offers(state: ChangeState): Offer[] | null {
    const isOver = this.combat
      ? (game.combats.get(this.combat)?.round ?? 0) > this.round
      : game.time.worldTime >= this.ended;
    const isVoid = isUndone(state) && (!isOver || !state.defender || this.#isPaidBy(state.defender));
    return isVoid ? null : super.offers(state);
  }

  /** Rounds can end faster than they are written, so each is worked out from the actor as the last one left it. */
  override effectOn(state: ChangeState, model: ActorModel): Effect {
    const { combat, round, began, ended, chargesLoad, before, resting } = this;
    if (this.#isPaidBy(model) || paidElsewhere(model, this)) return { changes: [] };
    // Only someone who could change the actor by hand says what falls on it.
    const ticks = isByOwner(state) ? ticksFor(model, this) : [];
    const changes = upkeepOf(model, { combat, round, began, ended, chargesLoad, before, resting, ticks });
    const effect = {
      changes,
      ends: slippedHolds(model),
      result: ticks.length ? { ticks: toldTicks(model, ticks) } : {},
    };
    const note = { combat, round, ended };
    if (combat) return { ...effect, note };
    if (roundsIn(this) < 2) return effect;
    return { ...effect, result: { ...effect.result, before: before[rowIdOf(model)] ?? beforeOf(model) } };
  }

  /** The rows are folded away, so the title tells when all of them are undone. */
  override describe(): CardContent {
    return { sentence: { key: rowStates(this).every(isUndone) ? "undone" : "title" } };
  }

  override describeRow(state: TollState): RowContent {
    const { row, result, entry } = state;
    const ticks = tickLines(row.name, result?.ticks ?? [], spanOf(this).rounds < 2);
    const freed: Line[] =
      result && entry?.ends ? [{ for: "defender", label: t("Sentence.isFree", { target: row.name }) }] : [];
    return { sentence: { key: "target" }, notes: [...this.linesOf(state, false), ...ticks, ...freed] };
  }
}

// A round card's rows and results are of its own kind.
const tollStates = (card: RoundCardModel): TollState[] => rowStates(card) as TollState[];

/** Whether an earlier step of the clock is still being written, and may leave the actor owing something. */
const isBehind = ({ parent: { uuid } }: ActorModel): boolean =>
  busyStates(uuid).some(
    ({ status, exchange }) => status === "applying" && exchange instanceof RoundCardModel && !exchange.combat,
  );

/** Those of these actors who need a row on a time's card. */
const owing = (models: ActorModel[], time: Round): ActorModel[] =>
  models.filter((model) => upkeepOf(model, time).length || slippedHolds(model).length || isBehind(model));

/** Those for whom time passes: the party, and whoever is in the scene. */
export const modelsAround = (scene = viewedScene()): ActorModel[] =>
  playedModels([...party().map(({ parent }) => parent), ...(scene?.tokens.map(({ actor }) => actor) ?? [])]);

const roundCards = (): RoundCardModel[] =>
  allHistories()
    .map(cardOf)
    .filter((card) => card instanceof RoundCardModel);

/** A user's two tabs both post the card, and with one nonce that is one card. */
async function charge(models: ActorModel[], ended: Round, title: string, nonce: string): Promise<void> {
  const rows = models
    .filter((model) => isWriter(model) && !paidElsewhere(model, ended))
    .map((model) => ({ model, changes: upkeepOf(model, ended) }))
    .map((one) => ({
      ...changeRow(one),
      id: rowIdOf(one.model),
      address: addressOf(one.model),
    }));
  if (!rows.length) return;
  const uuids = new Set(rows.map(({ uuid }) => uuid));
  const ticks = ended.ticks?.filter((tick) => uuids.has(tick?.on ?? "")) ?? [];
  const system = { ...ended, ticks, title, img: icon("sands-of-time"), nonce, rows };
  const card = { type: "round", system, summary: title };
  if (ended.combat && (await postDecided(card))) return;
  await withRetries(() => post(card));
}

/** The last round's dice in each combat. Those that came to nothing are on no card. */
const lastRolled = new WeakMap<Combat, Round>();

async function chargeRound(combat: Combat, round: Round): Promise<void> {
  const { turns, scene } = combat;
  const nonce = [round.combat.slice(-4), round.round, round.ended].join("-");
  const title = t("Combat.upkeep", { round: round.round });
  const fighters = playedModels(turns.map(({ actor }) => actor));
  const others = modelsAround(scene ?? viewedScene()).filter((model) => !fighters.includes(model));
  const { ticks } = withTicks(round, [...fighters, ...others].filter(isWriter), scene ?? viewedScene());
  const own = ticks.length ? roundCards().filter(({ parent }) => parent.isAuthor) : [];
  const earlier = [...own, lastRolled.get(combat)].flatMap((one) =>
    one?.combat === round.combat && one.round === round.round ? (one.ticks ?? []) : [],
  );
  const ended = { ...round, ticks: await rollTicks(ticks, earlier) };
  lastRolled.set(combat, ended);
  // One who is in another combat pays for that one's rounds.
  const bystanders = owing(others, ended).filter(({ parent }) => !combatantOf(parent));
  await charge([...owing(fighters, ended), ...bystanders], ended, title, nonce);
}

const standingRows = (card: RoundCardModel): TollState[] =>
  tollStates(card).filter(
    (one) =>
      !!one.defender && isWriter(one.defender) && !isUndone(one) && mayUndo(game.user, one.exchange, one.row),
  );

/** Undoes these cards, the latest first. */
async function refund(cards: RoundCardModel[]): Promise<void> {
  const undone = cards.flatMap(standingRows);
  await postAll(undone.reverse().map((state) => replyTo(state, { kind: "undo" }, t("Reply.undo"))));
}

/** Those whom this time costs something. */
export function chargedFor(time: Round): ActorModel[] {
  if (!(roundsIn(time) > 0)) return [];
  // A fighter's single round is the tracker's to charge, whatever else moves the clock with it.
  return owing(modelsAround(), time).filter(({ parent }) => roundsIn(time) > 1 || !combatantOf(parent));
}

function chargeTime(models: ActorModel[], time: Round): Promise<void> {
  const { began, ended } = time;
  // The clock may be turned back and pass the same time again.
  const before = roundCards().filter((card) => !card.combat && card.ended === ended).length;
  const title = t("Combat.timePasses", { time: timeText(ended - began, CONFIG.time.roundTime) });
  return charge(models, time, title, ["time", ended, before].join("-"));
}

async function passTime(passed: Round): Promise<void> {
  if (!(roundsIn(passed) > 0)) return;
  const mine = modelsAround().filter(isWriter);
  const time = withTicks(passed, mine);
  await chargeTime(chargedFor(time), time);
  const held = mine.filter(({ parent }) => parent.statuses.has("held") && !combatantOf(parent));
  await offerEscapes(held, { combat: "", at: time.ended });
}

/** Undoes the time that has not passed after all. What is left of a card's time is charged anew. */
async function turnBack(now: number): Promise<void> {
  const cards = roundCards().filter(({ combat, ended }) => !combat && ended > now);
  const cut = cards
    .filter(({ began }) => roundsIn(passing(began, now)) > 0)
    .map((card) => {
      const rows = standingRows(card);
      const before = Object.fromEntries(rows.map(({ row, result }) => [row.id, result?.before ?? null]));
      const { chargesLoad, resting, ticks } = card;
      const time = { ...passing(card.began, now), chargesLoad, resting, ticks, before };
      return { time, actors: rows.map(({ defender }) => defender?.parent ?? null) };
    });
  await refund(cards);
  for (const { time, actors } of cut) await chargeTime(playedModels(actors), time);
}

const changedAt = (combat: Combat): number => Number(valueAt(combat, "_stats.modifiedTime")) || 0;

/** Follows the clock and each combat's round. However far a round jumps, one round has ended: nobody lived through the rest. */
export function startRounds(): void {
  const known = new WeakMap<Combat, { round: number; began: number }>();
  const note = (combat: Combat): unknown =>
    known.set(combat, { round: combat.round, began: changedAt(combat) });
  // A step back has to find the card of the step before it.
  const steps = oneAtATime();
  const inTurn = (step: () => Promise<void>): unknown => steps(step).catch(console.warn);
  for (const combat of game.combats) note(combat);
  onHook("createCombat", note);
  onHook("updateCombat", (combat: Combat) => {
    const [before, { round }] = [known.get(combat), combat];
    if (!before || before.round === round) return;
    note(combat);
    followRound(combat, before.round);
    const ended = { ...before, combat: combat.id ?? "", ended: changedAt(combat) };
    const isAhead = (card: RoundCardModel): boolean => card.combat === combat.id && card.round >= round;
    if (before.round)
      inTurn(() =>
        round > before.round ? chargeRound(combat, ended) : refund(roundCards().filter(isAhead)),
      );
  });
  onHook("updateCombat", ({ id, round, combatant }: Combat, changes: object, { direction }: MoveOptions) => {
    if (round && direction !== -1 && ("turn" in changes || "round" in changes))
      inTurn(() =>
        offerEscapes(playedModels([combatant?.actor ?? null]).filter(isWriter), {
          combat: id ?? "",
          at: round,
        }),
      );
  });
  onTimePassed((from, to, { resting = [], chargesLoad = false }) => {
    inTurn(() => (to < from ? turnBack(to) : passTime({ ...passing(from, to), chargesLoad, resting })));
  });
}
