import { SIDE_LIMIT, type Squad } from "../rules/forecast/battle";
import { meanYards } from "../rules/forecast/distance";
import type { Engine, Fighter } from "../rules/forecast/engine";
import { chanceOf } from "../rules/forecast/statistics";
import { pause } from "../platform/queue";
import { tokenOf, yardsBetween } from "../platform/scene";
import { t } from "../platform/text";
import { allTests } from "../cards/action/tests";
import { isDown } from "../models/standing";
import type { PresentChance } from "./entry";
import { worldRules, type ForecastGame } from "./game";
import { formatNumber } from "./plots";
import { sideLabel, SIDES } from "./roster";
import { Runner } from "./runner";
import { Threads } from "./threads";

/** Enough to be right within three points, 19 times in 20. */
export const FIGHTS = 1000;

/** In whole points. So few fights cannot show that anything is certain. */
export function chanceText(chance: number): string {
  if (chance < 0.01) return "<1%";
  return chance > 0.99 ? ">99%" : `${Math.round(100 * chance)}%`;
}

/** Reads one actor to a task, so that the page can draw in between. */
export async function squadsOf<F extends Fighter>(
  playing: ForecastGame<F>,
  sides: Actor[][],
): Promise<Squad<F>[]> {
  const tests = (await allTests(playing.id)).filter(({ skill }) => skill);
  const squads: Squad<F>[] = [];
  for (const side of SIDES) {
    for (const actor of sides[side] ?? []) {
      await pause();
      const fighter = playing.fighterOf(actor, tests);
      if (fighter) squads.push({ fighter, side, count: 1 });
    }
  }
  return squads;
}

/** Plays by the world's rules, on this scene or else the viewed one, with so many yards between the sides. */
export function worldEngine<F extends Fighter>(
  playing: ForecastGame<F>,
  scene?: Scene,
  distance: number | null = null,
): Engine<F> {
  const rules = worldRules(playing);
  return playing.engine(rules, { ...playing.circumstances(scene).values, distance });
}

/** The mean distance between the tokens of those who stand on each side. Null if it cannot be measured. */
export function yardsApart(sides: (Actor | TokenDocument)[][]): number | null {
  const [ours = [], theirs = []] = sides.map((side) =>
    side
      .flatMap((one) => (one instanceof Actor ? tokenOf(one) : one) ?? [])
      .filter(({ actor }) => !isDown(actor)),
  );
  return meanYards(ours, theirs, (from, to) => yardsBetween(from, to, { quiet: true }));
}

/** Makes the function that plays a fight from how it stands, by the world's rules and in one worker. */
export const chanceFinder =
  <F extends Fighter>(playing: ForecastGame<F>) =>
  async (sides: Actor[][], round: number, signal: AbortSignal): Promise<PresentChance> => {
    for (const side of SIDES) {
      const [size, named] = [sides[side]?.length, { side: sideLabel(side), limit: SIDE_LIMIT }];
      if (!size) return { hint: t("Forecast.allDown", named) };
      if (size > SIDE_LIMIT) return { hint: t("Forecast.full", named) };
    }
    const squads = await squadsOf(playing, sides);
    const engine = worldEngine(playing, undefined, yardsApart(sides));
    const threads = new Threads(1);
    const forecast = await new Runner(threads, signal, () => undefined)
      .forecast(engine, { squads, targeting: ["spread", "spread"] }, { seed: 1, fights: FIGHTS })
      .finally(() => threads.stop());
    if (!forecast) return { hint: t("Forecast.noHarm") };
    return {
      chance: t("Forecast.Present.chance", { chance: chanceText(chanceOf(forecast, "first").chance) }),
      hint: t("Forecast.Present.hint", { fights: formatNumber(FIGHTS), round }),
      inWorker: !threads.hasFailed,
    };
  };
