// The forecast's work as plain data, cut into parts that any thread can play in any order.
import { chaosEngine } from "../chaos/forecast";
import { iconoclastEngine } from "../iconoclast/forecast";
import { batchesOf } from "./batches";
import { forecaster, type Battle, type Forecast } from "./battle";
import { compareWeapons, type Comparison } from "./compare";
import type { Engine, Fighter } from "./engine";
import { interned } from "./interned";

/** What makes a game's engine again in another thread, as functions cannot be sent there. */
export type EngineRecipe =
  | { game: "chaos"; args: Parameters<typeof chaosEngine> }
  | { game: "iconoclast"; args: Parameters<typeof iconoclastEngine> };

export type WeaponQuestion<F extends Fighter> = Parameters<typeof compareWeapons<F>>[1];

/** A battle, whose parts are its batches of fights, or a comparison, whose parts are the fighter's weapons. */
export type Job = { recipe: EngineRecipe } & (
  { battle: Battle<Fighter>; seed: number; fights: number } | { question: WeaponQuestion<Fighter> }
);

export interface PartResult {
  forecast?: Forecast | null;
  comparisons?: Comparison[];
}

/** Asks a thread for one part. The job is left out if it is the same as in the order before. */
export interface Order {
  job?: Job;
  part: number;
}

export const partsIn = (job: Job): number =>
  "battle" in job ? batchesOf(job.fights).length : job.question.fighter.weapons.length;

const engineOf = (recipe: EngineRecipe): Engine<Fighter> =>
  recipe.game === "chaos" ? chaosEngine(...recipe.args) : iconoclastEngine(...recipe.args);

/** Does once what all of a job's parts share, and returns the function that plays one. */
function prepare(job: Job): (part: number) => PartResult {
  const engine = engineOf(job.recipe);
  if ("question" in job)
    return (part) => {
      const { fighter } = job.question;
      const armed = { ...fighter, weapons: fighter.weapons.slice(part, part + 1) };
      return { comparisons: compareWeapons(engine, { ...job.question, fighter: armed }) };
    };
  const { battle, seed } = job;
  const [batches, play] = [batchesOf(job.fights), forecaster(engine, battle)];
  return (batch) => ({ forecast: play({ seed, batch, fights: batches[batch] }) });
}

/** Makes the function with which one thread plays its orders. */
export function orderPlayer(): (order: Order) => PartResult {
  let play: ReturnType<typeof prepare> | undefined;
  return ({ job, part }) => {
    if (job) play = prepare(interned(job));
    if (!play) throw new RangeError("the first order must hold its job");
    return play(part);
  };
}
