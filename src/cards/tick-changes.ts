// What ticks do to an actor, in one round or in many, together with whatever else those rounds cost.
import { outcomeOf, type ActionOutcome } from "../rules/action-outcome";
import { deltaAt, isPoolPath, isSameNumber, nonZero, onePerNumber, type Change } from "../rules/changes";
import { sum } from "../rules/numbers";
import { joined, t } from "../platform/text";
import type { ActorModel } from "../models/actor";
import { afterChanges, type Line } from "../exchange";
import { wearChanges } from "./action/gear";
import { bodyOf, lossTo, playedOf, subjectOf } from "./action/play";
import { actionRules, type ArmorHit } from "./action/rules";
import { amountsText } from "./action/content";
import { defendedLines } from "./defenses";
import type { Tick } from "./ticks";

/** What else the rounds from `from` up to `to` cost an actor. */
export type Toll = (model: ActorModel, from: number, to: number) => Change[];

/** Each step makes a copy of the actor. After so many, the rest of a span goes at the rate that it has then. */
const MOST_STEPS = 200;

function outcomeOn(model: ActorModel, tick: Tick): ActionOutcome<ArmorHit> {
  const subject = { ...subjectOf(model, null), defenses: tick.defenses ?? [] };
  return outcomeOf(playedOf(tick, model), subject, { passed: null }, bodyOf(tick, model, null));
}

/** One round of these ticks. Our ruling: its damage and healing count together, and the dead get neither. */
function tickChanges(model: ActorModel, ticks: Tick[]): Change[] {
  if (!ticks.length || model.dying.dead) return [];
  const outcomes = ticks.map((tick) => ({ pool: tick.pool || model.pools[0], ...outcomeOn(model, tick) }));
  const pools = model.pools.flatMap((pool) => {
    const net = sum(outcomes.map((one) => (one.pool === pool ? one.loss - one.heal : 0)));
    const { value = 0, min = 0, max = 0 } = model.numberAt(`${pool}.value`) ?? {};
    const hasRoom = net > 0 ? value > min : value < max || (pool === model.pools[0] && model.dying.bleeding);
    return hasRoom ? lossTo({ pool }, model, net) : [];
  });
  const worn = wearChanges(actionRules(model.game).layersOf(model), sum(outcomes.map(({ wear }) => wear)));
  return nonZero([...pools, ...outcomes.flatMap(({ hit }) => hit?.changes ?? []), ...worn]);
}

/** For how many rounds these changes stay the same: until a pool is full or nearly empty. */
function strideOf(model: ActorModel, round: Change[], toll: Change[]): number {
  if (model.dying.dead) return Infinity;
  if (deltaAt(toll, model.lifePath)) return 1;
  const strides = round.map((change) => {
    const { item, path, delta } = change;
    if (!isPoolPath(path)) return Infinity;
    const { value = 0, max = 0 } = model.numberAt(path) ?? {};
    if (item || value <= 0 || toll.some((one) => isSameNumber(one, change))) return 1;
    return delta < 0 ? Math.floor((value - 1) / -delta) : Math.ceil((max - value) / delta);
  });
  return Math.max(1, Math.min(...strides));
}

/** What so many rounds do to an actor. It comes to the same as if they had been charged one by one. */
export function spanChanges(model: ActorModel, ticks: Tick[], rounds: number, toll: Toll): Change[] {
  if (!ticks.length || rounds < 2)
    return [
      ...toll(model, 0, rounds),
      ...tickChanges(
        model,
        ticks.filter(({ from }) => from < rounds),
      ),
    ];
  const all: Change[] = [];
  for (let [now, done, steps] = [model, 0, 1]; done < rounds; steps++) {
    const until = Math.min(
      rounds,
      ...ticks.flatMap(({ from, to }) => [from, to]).filter((one) => one > done),
    );
    const due = ticks.filter(({ from, to }) => from <= done && done < to);
    const round = tickChanges(now, due);
    const stride = due.length && steps < MOST_STEPS ? strideOf(now, round, toll(now, done, until)) : Infinity;
    const count = Math.min(until - done, stride);
    const times = round.map((one) => (isPoolPath(one.path) ? { ...one, delta: one.delta * count } : one));
    const after = afterChanges(now, [...toll(now, done, done + count), ...times]);
    all.push(...after.changes);
    [now, done] = [after.model, done + count];
  }
  return onePerNumber(all).map((name) => ({ ...name, delta: deltaAt(all, name.path, name.item) }));
}

/** What a card keeps of a tick, to say what it did in a round. */
export type ToldTick = Pick<Tick, "name" | "damage" | "heal" | "wear"> &
  Pick<ActionOutcome<never>, "defended">;

export const toldTicks = (model: ActorModel, ticks: Tick[]): ToldTick[] =>
  (model.dying.dead ? [] : ticks).map((tick) => {
    const { name, damage, heal, wear } = tick;
    return { name, damage, heal, wear, defended: outcomeOn(model, tick).defended };
  });

/** Such as "Heat: 2 damage". `target` is the name of whom they fell on. */
export const tickLines = (target: string, ticks: ToldTick[], isOneRound: boolean): Line[] =>
  ticks.flatMap((tick): Line[] => {
    const what = joined(amountsText(tick), tick.wear && t("Action.Note.wears", { amount: tick.wear.total }));
    const label = t(isOneRound ? "Combat.tick" : "Combat.ticks", { name: tick.name, what });
    return [{ for: "defender", label, tone: "aside" }, ...defendedLines(target, tick.defended)];
  });
