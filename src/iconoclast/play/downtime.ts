// What time does to an icon: rest restores the pools, and bleeding, powers and a heavy load drain them.
import { loadCost, restored, ROUNDS_PER_MINUTE } from "../../rules/iconoclast";
import { nonZero, type Change } from "../../rules/changes";
import { toHundredths } from "../../rules/numbers";
import { t } from "../../platform/text";
import type { Span } from "../../models/time";
import type { TrackedModel } from "../../models/tracked";
import { IconModel, POOLS } from "../models/icon";
import { REST_RATES } from "../settings";
import { dropPowers, powerUpkeep } from "./power";

/** Bleeding costs a point of Trauma each minute, down to death, and powers cost Meta each round. */
export function tollOf(model: TrackedModel, span: Span): Change[] {
  if (!(model instanceof IconModel)) return [];
  const { bleedRounds, dying, trauma, dyingPe } = model;
  const bled = model.roundsBled(span);
  const untilDown = trauma.value * ROUNDS_PER_MINUTE - bleedRounds;
  // A wound that closes within the span stops bleeding, unless it has brought the icon down by then.
  const goesOn = bled ? bled === span.rounds || bled >= untilDown : trauma.value <= 0 && dying.bleeding;
  const rounds = goesOn || bled ? bleedRounds + (goesOn ? span.rounds : bled) : 0;
  const lost = Math.min(Math.floor(rounds / ROUNDS_PER_MINUTE), Math.max(0, trauma.value + dyingPe));
  // Rounds short of a whole minute are carried over while the icon bleeds on.
  const carried = goesOn && trauma.value - lost > -dyingPe ? rounds % ROUNDS_PER_MINUTE : 0;
  return [
    { path: "bleedRounds", delta: carried - bleedRounds },
    { path: "trauma.value", delta: -lost },
    ...powerUpkeep(model, span),
    ...(span.chargesLoad ? loadChanges(model, span.rounds / ROUNDS_PER_MINUTE) : []),
  ];
}

/** Our ruling: nobody keeps a power up through a rest. */
export function restChanges(model: TrackedModel, hours: number): Change[] {
  if (!(model instanceof IconModel)) return [];
  const gain = (pool: (typeof POOLS)[number]): number => restored(model[pool], REST_RATES[pool].value, hours);
  return nonZero([
    ...POOLS.map((pool) => ({ path: `${pool}.value` as const, delta: gain(pool) })),
    ...dropPowers(model),
  ]);
}

/** One who is down carries nothing. */
export const isOverloaded = (model: TrackedModel): boolean =>
  model instanceof IconModel && !model.isDown && model.load > model.derived.carry;

/** An icon whose load takes the last of their Vitality collapses. */
function loadChanges(model: IconModel, minutes: number): Change[] {
  if (!isOverloaded(model)) return [];
  const vitality = model.vitality.value;
  const cost = loadCost({ load: model.load, carry: model.derived.carry, vitality }, minutes);
  return nonZero([
    { path: "vitality.value", delta: -cost },
    { path: "marks.knockedOut", delta: Number(cost >= vitality) },
  ]);
}

/** Blank while the load is within Max Carry. */
export function overloadText({ load, derived }: IconModel): string {
  const over = toHundredths(load - derived.carry);
  return over > 0 ? t("Icon.Sheet.overloaded", { over }) : "";
}
