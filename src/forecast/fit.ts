// Fits a written fight to the party as it is now, by the search that Balance it uses.
import { closestCount } from "../rules/forecast/balance";
import { SIDE_LIMIT } from "../rules/forecast/battle";
import type { Fighter } from "../rules/forecast/engine";
import { chanceOf } from "../rules/forecast/statistics";
import { sum } from "../rules/numbers";
import { notify, t } from "../platform/text";
import type { Fit, FitQuestion } from "./entry";
import type { ForecastGame } from "./game";
import { chanceText, FIGHTS, squadsOf, worldEngine } from "./present-chance";
import { Runner } from "./runner";
import { Threads } from "./threads";

/** A chance within this of the goal will do: a text rounds its chance to tens, and the forecast has a margin. */
const NEAR = 0.08;

/**
 * Makes the function that fits a fight. It counts the most numerous foe first, and the next only if one of that is still
 * too many. A foe who comes alone, such as a leader, is never copied.
 */
export const fitter =
  <F extends Fighter>(playing: ForecastGame<F>) =>
  async ({ party, foes, goal, scene, yards, others }: FitQuestion): Promise<Fit | null> => {
    const squads = await squadsOf(playing, [party, [...foes, ...others].flatMap(({ actor }) => actor ?? [])]);
    const [ours, theirs] = [squads.filter(({ side }) => !side), squads.filter(({ side }) => side)];
    const counts = foes.map(({ count }) => count);
    const room = (): number => SIDE_LIMIT - sum(counts) - others.length;
    if (ours.every(({ fighter }) => fighter.down) || ours.length > SIDE_LIMIT || room() < 0) return null;
    const [engine, threads] = [worldEngine(playing, scene, yards), new Threads()];
    const runner = new Runner(threads, new AbortController().signal, () => undefined);
    const play = (fights: number, numbers = counts) => {
      const all = [...ours, ...theirs.map((squad, index) => ({ ...squad, count: numbers[index] ?? 1 }))];
      return runner.forecast(engine, { squads: all, targeting: ["spread", "spread"] }, { seed: 1, fights });
    };
    try {
      const forecast = await play(FIGHTS);
      const written = forecast ? chanceOf(forecast, "first").chance : goal;
      if (Math.abs(written - goal) <= NEAR) return null;
      notify("info", t("Encounter.Fit.searching"));
      let chance = written;
      for (const [index, most] of [...counts.entries()].sort(([, a], [, b]) => b - a)) {
        if (most === 1) break;
        const best = await closestCount({
          play: (count, fights) => play(fights, Object.assign([...counts], { [index]: count })),
          goal,
          limit: written < goal ? most : most + room(),
        });
        [counts[index], chance] = [best.count, best.chance];
        if (best.count > 1 || chance >= goal - NEAR) break;
      }
      const counted = "distance" in playing.circumstances(scene).values ? yards : null;
      return { counts, written: chanceText(written), fitted: chanceText(chance), yards: counted, others };
    } finally {
      threads.stop();
    }
  };
