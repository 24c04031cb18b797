import type { Table } from "../driver/table.ts";
import { atFight, interleave, median, ms, times, type GameId, type Row } from "./measure.ts";

declare const game: any, driver: any;

/** Each returns the two sides. */
const BATTLES: Record<GameId, (table: Table) => Promise<string[][]>> = {
  async iconoclast(table) {
    await table.giveItem("Rahl", "forge-rpg.iconoclast-items", "Ballistic vest (sample)");
    await table.giveItem("Kram", "forge-rpg.iconoclast-items", "Leather jacket (sample)");
    const side = ["Rahl", "Rahl", "Kram", "Kram"];
    return [side, side];
  },
  async chaos(table) {
    const monsters = ["Ash Wolf (Sample)", "Barrow Sentry (Sample)", "Crag Bear (Sample)"];
    for (const name of monsters) await table.importActor("forge-rpg.chaos-actors", name);
    return [
      ["Pic", "Pic", "Kameron", "Kameron"],
      [...monsters, "Kameron"],
    ];
  },
};

/**
 * In the page: opens the window, or presses Play in it, and waits for the plots to be painted. The longest gap
 * between the turns of a timer is at least as long as the longest task.
 */
async function timePlay(sides: string[][]) {
  const start = performance.now();
  let [last, longest] = [start, 0];
  const beat = () => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  };
  const timer = setInterval(beat);
  const until = async (selector: string) => {
    while (!document.querySelector(`#frg-forecast ${selector}`))
      await new Promise((resolve) => setTimeout(resolve));
  };
  const play = document.querySelector<HTMLElement>("#frg-forecast [data-control=play]");
  if (play) play.click();
  else await game.system.api.forecast(...sides.map((names) => names.map((name) => driver.find(name))));
  await until("[aria-busy=true]");
  await until("[aria-busy=false] .frg-plots");
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  clearInterval(timer);
  beat();
  return { time: last - start, longest };
}

/** In the page: the same fights in one unbroken task. */
async function timeUnbroken() {
  const work = (await game.system.api.forecast()).setup.report();
  const start = performance.now();
  while (!work.next().done);
  const time = performance.now() - start;
  return { time, longest: time };
}

export const forecast = (id: GameId): Promise<Row[]> =>
  atFight(id, {}, async (table) => {
    const { gm } = table;
    const sides = await BATTLES[id](table);
    const cold = await gm.evaluate(timePlay, sides);
    const [paced, unbroken] = await interleave(5, [
      () => gm.evaluate(timePlay, sides),
      () => gm.evaluate(timeUnbroken),
    ]);
    const [time, longest] = [
      median(paced.map(({ time }) => time)),
      Math.max(...paced.map(({ longest }) => longest)),
    ];
    const whole = median(unbroken.map(({ time }) => time));
    const rounds = (await gm.page.locator(".frg-plot-length small").textContent())!.match(/\d+/)![0];
    return [
      {
        what: "10,000 fights, four against four",
        found: `${ms(time)}, ${times(time / whole)}, for a median of ${rounds} rounds; longest pause ${ms(longest)}, ${times(longest / whole)}`,
        baseline: `in one task ${ms(whole)}`,
        goal: { text: "1.5×; 0.25×", holds: time <= 1.5 * whole && longest <= whole / 4 },
      },
      {
        what: "The first forecast after loading, with its code",
        found: `${ms(cold.time)}, longest pause ${ms(cold.longest)}`,
        baseline: "",
      },
    ];
  });
