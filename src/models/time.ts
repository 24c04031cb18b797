// How long an effect has left. That follows from the clock and the combat, so an effect ends with no write and no GM.
import { clamp } from "../rules/numbers";
import { flagOf, flagPath } from "../platform/documents";
import { lengthIn, secondsOf, startIn, type Length, type Start } from "../platform/durations";
import { bearerOf } from "../platform/effects";
import { modelOf } from "../platform/model";
import { valueAt } from "../platform/schema";
import type { Data } from "../platform/system";
import { tCount, t } from "../platform/text";
import { timeNow } from "./clock";
import { currentGame } from "./games";
import { isReleased } from "./holds";
import { ItemModel } from "./item";

/** How many ended effects that cards gave an actor are kept, for time to be stepped back. */
const ENDED_KEPT = 10;

/** For the copy of an actor that a preview reads, how many seconds ahead of the clock it is. */
const ahead = new WeakMap<Actor, number>();

/** The combats under way. An actor may be prepared before the world has any list of them. */
const runningCombats = (): Combat[] => game.combats?.filter(({ round }) => round > 0) ?? [];

/** Goes by ids, as asking a combatant for its actor would prepare that actor in the middle of this one. */
const standsFor = (one: Combatant, { id, token }: Actor): boolean =>
  token ? one.tokenId === token.id : one.actorId === id;

export const fightsIn = (actor: Actor, { combatants }: Combat): boolean =>
  combatants.some((one) => standsFor(one, actor));

/** The seconds of a combat's round that lie before its present beat, or after it if `isOver`. Without beats, a round is one. */
function secondsInto(combat: Combat, isOver = false): number {
  const beats = currentGame()?.tracker.beats;
  const past = (beats?.current(combat) ?? 1) - Number(!isOver);
  return (past * CONFIG.time.roundTime) / (beats?.count ?? 1);
}

/** The start of an effect that an actor gets now. Its time counts from the actor's next turn, so that it lasts through them all. */
export function startNow(actor: Actor): Start {
  const combats = runningCombats();
  const combat = combats.find((one) => fightsIn(actor, one)) ?? combats.find(({ active }) => active);
  const turn = combat?.turns.findIndex((one) => standsFor(one, actor)) ?? -1;
  const now = combat?.turn ?? -1;
  const hasHadTurn = combat && currentGame()?.tracker.awaitsOrder?.(combat) ? turn === now : turn <= now;
  const delay = combat && turn >= 0 ? secondsInto(combat, hasHadTurn) : 0;
  return { time: timeNow(), combat: combat?.id ?? null, round: combat?.round ?? 0, delay };
}

/** What an item stores as it comes into play: a start for its effects, which holds until one gets a new start of its own. */
interface InPlay {
  start: Start;
  replaces: string[];
  /** The id of the actor that had it then. */
  bearer: string | null;
}

const startKey = ({ id, _source }: ActiveEffect): string => `${id} ${startIn(_source)?.time}`;

/** The changes to an item that start its effects' time now. They go in the write that puts it into play. */
export function inPlayChanges({ parent, effects }: Item): Data {
  const replaces = effects.filter(({ _source }) => !!lengthIn(_source)).map(startKey);
  if (!parent || !replaces.length) return {};
  return { [flagPath("inPlay")]: { start: startNow(parent), replaces, bearer: parent.id } satisfies InPlay };
}

/** Goes by what is stored, as the item may not be prepared yet. */
const isPutAway = ({ _source }: Item): boolean =>
  valueAt(_source, "system.equipped") === false || valueAt(_source, "system.quantity") === 0;

/** False for an effect on an item that is not in use, or that keeps it for its targets. */
export function isInPlay(effect: ActiveEffect): boolean {
  const { parent: item } = effect;
  if (!(item instanceof Item)) return true;
  return valueAt(item._source, "system.equipped") !== false && !modelOf(item, ItemModel)?.gives(effect);
}

/** Null while the effect is not in play. */
function startOf(effect: ActiveEffect): Start | null {
  const { parent: item, _source } = effect;
  if (!(item instanceof Item)) return startIn(_source);
  if (!isInPlay(effect)) return null;
  // Only this file writes the flag.
  const inPlay = flagOf(item, "inPlay") as Partial<InPlay> | undefined;
  return (inPlay?.replaces?.includes(startKey(effect)) && inPlay.start) || startIn(_source);
}

/** Whether an effect is the light of a lamp that its bearer no longer has in use, or has lit again. */
function lacksLamp(effect: ActiveEffect): boolean {
  const id = flagOf(effect, "lamp");
  if (typeof id !== "string") return false;
  const lamp = bearerOf(effect)?.items.get(id);
  const latest = lamp?.parent?.effects.contents.findLast((one) => flagOf(one, "lamp") === id);
  return !lamp || isPutAway(lamp) || (!!latest && latest.id !== effect.id);
}

/** Something that lasts for a time, such as an effect. */
export interface Run {
  bearer: Actor;
  start: Start;
  length: Length;
}

/** Null for an effect that has no end, or has not begun. */
export function runOf(effect: ActiveEffect): Run | null {
  const length = lengthIn(effect._source);
  const [start, bearer] = [length && startOf(effect), bearerOf(effect)];
  return length && start && bearer && { bearer, start, length };
}

interface Timing {
  combat?: Combat;
  /** These are in seconds. */
  length: number;
  age: number;
  /** The part of its age that does not count yet, as its bearer's turn is still to come. */
  waits: number;
}

/** The clock stands still while no GM is here, so the age is the clock's or the rounds', whichever is more. */
function timingAt({ bearer, start, length }: Run, now: number): Timing {
  const running = runningCombats();
  const combat =
    running.find(({ id }) => id === start.combat) ?? running.find((one) => fightsIn(bearer, one));
  const firstRound = start.combat && start.combat !== combat?.id ? 1 : Math.max(1, start.round);
  const byRounds = combat ? (combat.round - firstRound) * CONFIG.time.roundTime : -Infinity;
  // The clock counts whole rounds. Once the fight is over, there is no turn left to wait for.
  const waits =
    start.delay && combat?.id === start.combat ? Math.max(0, start.delay - secondsInto(combat)) : 0;
  const age = Math.max(now - start.time, byRounds);
  return { combat, length: secondsOf(length, combat?.combatants.size), age, waits };
}

function timingOf(effect: ActiveEffect): (Timing & { passed: number }) | null {
  const run = runOf(effect);
  if (!run) return null;
  const timing = timingAt(run, game.time.worldTime);
  // An ambush is over with the first round, whoever's turn it was when the GM called it.
  const waits = run.start.round === 1 && effect.statuses.has("surprised") ? 0 : timing.waits;
  const passed = Math.max(0, timing.age + (ahead.get(run.bearer) ?? 0) - waits);
  return timing.length ? { ...timing, passed } : null;
}

/** The flag on an effect that a card has ended. It stays, like one that has run out, so that an undo is exact. */
export const ENDED_FLAG = "ended";

/** Whether an effect is over, whatever the time. */
const isCutShort = (effect: ActiveEffect): boolean =>
  !!flagOf(effect, ENDED_FLAG) || isReleased(effect) || lacksLamp(effect);

/** Infinity for an effect that has no end, and 0 or less once it has ended. */
function secondsLeft(effect: ActiveEffect): number {
  if (isCutShort(effect)) return 0;
  const timing = timingOf(effect);
  return timing ? timing.length - timing.passed : Infinity;
}

export const hasEnded = (effect: ActiveEffect): boolean => secondsLeft(effect) <= 0;

/** Some rounds in a row. They are charged for as they were, however far the clock has gone on since. */
export interface Span {
  rounds: number;
  /** The seconds since the last of them ended. Negative for rounds that are still to come. */
  ago: number;
  /** The GM charges for heavy loads. */
  chargesLoad?: boolean;
}

/** In how many of a span's rounds any of these was running. Each counts for as many as it is long, and null for all. */
export function roundsLasted(runs: (Run | null)[], { rounds, ago }: Span): number {
  const endsWithin = (seconds: number): number =>
    clamp(Math.ceil(seconds / CONFIG.time.roundTime), 0, rounds);
  const counts = runs.map((run) => {
    if (!run) return rounds;
    const { age, length } = timingAt(run, timeNow());
    return endsWithin(age - ago) - endsWithin(age - ago - length);
  });
  return Math.max(0, ...counts);
}

/**
 * The rounds of a span that an effect ran in, after the one that it began in: from `from` up to but not including
 * `to`, counted from 0. `began` is its start on the clock. Null if it does not count at any time.
 */
export function roundsRun(effect: ActiveEffect, span: Span): Record<"from" | "to" | "began", number> | null {
  const [start, bearer] = [startIn(effect._source), bearerOf(effect)];
  if (
    !start ||
    !bearer ||
    effect.disabled ||
    isCutShort(effect) ||
    (effect.isSuppressed && !hasEnded(effect))
  )
    return null;
  const seconds = (count: number): Length => ({ seconds: count, rounds: 0, turns: 0 });
  const lasted = (length: Length): number => roundsLasted([{ bearer, start, length }], span);
  const before = span.rounds - lasted(seconds(Infinity));
  const to = before + lasted(lengthIn(effect._source) ?? seconds(Infinity));
  return { from: before + lasted(seconds(CONFIG.time.roundTime)), to, began: start.time };
}

export function isOverAfter(run: Run, { ago }: Span): boolean {
  const { age, waits, length } = timingAt(run, timeNow());
  return age - waits - ago >= length;
}

/** Prepares a copy of an actor as it will be in so many seconds. */
export function putAhead(copy: Actor, seconds: number): void {
  ahead.set(copy, seconds);
  copy.reset();
}

/** Names each of an actor's effects that has ended, or that has not, together with its start. */
export const effectRuns = (actor: Actor, ended: boolean): string[] =>
  [...actor.allApplicableEffects()]
    .filter((effect) => timingOf(effect) && hasEnded(effect) === ended)
    .map((effect) => `${effect.id} ${startOf(effect)?.time}`);

/** Such as "2 rounds left", rounded up. Blank for an effect that has no end. */
export function timeLeftText(effect: ActiveEffect): string {
  const [timing, left] = [timingOf(effect), secondsLeft(effect)];
  if (left <= 0) return t("Time.ended");
  if (!timing) return "";
  const { roundTime } = CONFIG.time;
  const inRounds = left < (timing.combat ? 10 * roundTime : Math.min(60, 10 * roundTime));
  const [unit, size] = inRounds ? ["rounds", roundTime] : left < 7200 ? ["minutes", 60] : ["hours", 3600];
  return t("Time.left", { time: tCount(`Time.${unit}`, Math.ceil(left / size)) });
}

/** What is left of the longest effect that puts a condition on an actor. */
export function conditionTimeText(actor: Actor, id: string): string {
  const causes = actor.statuses.has(id)
    ? actor.appliedEffects.filter(({ statuses }) => statuses.has(id))
    : [];
  const [longest] = causes.sort((a, b) => secondsLeft(b) - secondsLeft(a) || 0);
  return longest ? timeLeftText(longest) : "";
}

/** The effects that ended longest ago, if an actor has too many. One that a user made, and that ran out, is theirs to delete. */
export const effectsToSweep = (actor: Actor): ActiveEffect[] =>
  actor.effects
    .filter((effect) => !!(flagOf(effect, "entry") || flagOf(effect, ENDED_FLAG)) && hasEnded(effect))
    .sort((a, b) => secondsLeft(a) - secondsLeft(b))
    .slice(0, -ENDED_KEPT);
