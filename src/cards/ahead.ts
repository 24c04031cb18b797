// What time would do to actors, before it passes.
import { ActorModel } from "../models/actor";
import { timeNow } from "../models/clock";
import type { ActorChanges } from "./changes";
import { toldTicks } from "./tick-changes";
import { passing, upkeepOf, withTicks } from "./upkeep";
import { chargedFor, modelsAround } from "./round";

/** What moving the clock on by so many seconds would do, and to whom. */
export function tollsAhead(seconds: number, chargesLoad: boolean): ActorChanges[] {
  const time = withTicks({ ...passing(timeNow(), timeNow() + seconds), chargesLoad }, modelsAround());
  return chargedFor(time).map((model) => ({ model, changes: upkeepOf(model, time) }));
}

/** The name of something that would harm an actor in each round of so many seconds. Blank if nothing would. */
export function harmAhead(model: ActorModel, seconds: number): string {
  const { ticks } = withTicks(passing(timeNow(), timeNow() + seconds), [model]);
  return toldTicks(model, ticks).find(({ damage, defended }) => defended?.to ?? damage?.total)?.name ?? "";
}
