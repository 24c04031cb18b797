import { forecastOf, played } from "../behavior/forecast/support.ts";
import { giveSample } from "../behavior/iconoclast/support.ts";
import { fill } from "../behavior/support.ts";
import type { Table } from "../driver/table.ts";
import { atFight, interleave, median, ms, times, type GameId, type Row } from "./measure.ts";

declare const game: any, driver: any;

/** The goals: the share of the baseline's time, and the longest pause in milliseconds. */
const [SHARE, LONGEST_PAUSE] = [0.7, 16];

const RUNS = 7;

interface Battle {
  /** Returns the two sides, with their weapons and armor. */
  muster(table: Table): Promise<string[][]>;
  /** Gives them skills, spells or powers, and a weapon with a rider. */
  train(table: Table): Promise<void>;
  /** The tactic to pick for some of the window's rows, which count from the party's first. */
  tactics: Record<number, string>;
  place: Record<string, string | number>;
}

/** Gives an item from the table's own compendium, as the baseline knows nothing of this build's fields. */
async function give(table: Table, actor: string, name: string, system: object = {}) {
  const item = await table.gm.evaluate(async (name) => {
    const { type, system } = (await driver.fromPack("forge-rpg.chaos-items", name)).toObject();
    return { name, type, system };
  }, name);
  await table.giveItem(actor, { ...item, system: { ...item.system, ...system } });
}

const rider = (key: string, damage: string, condition: string) => ({
  "system.action": {
    test: { key, onSuccess: "halves" },
    damage,
    conditions: { a: condition },
    duration: { amount: "1d3", unit: "rounds" },
  },
});

const BATTLES: Record<GameId, Battle> = {
  iconoclast: {
    async muster(table) {
      await giveSample(table, "Rahl", "Ballistic vest");
      await giveSample(table, "Kram", "Leather jacket");
      const side = ["Rahl", "Rahl", "Kram", "Kram"];
      return [side, side];
    },
    async train(table) {
      for (const power of ["Arc Burst", "Knit Tissue"])
        await table.gm.update(await giveSample(table, "Rahl", power), { name: power });
      await table.gm.update("Rahl", { "system.meta.value": 55 });
      const knife = await table.gm.evaluate(() => driver.find("Kram").itemTypes.weapon[0].uuid);
      await table.gm.update(knife, rider("pe", "2d10", "blind"));
    },
    tactics: {
      0: "Heal anyone below half",
      1: "Weapons, and always dodge",
      2: "Use Arc Burst",
      3: "Weapons, and deflect when possible",
    },
    place: { distance: 27, darkness: "poor", partyCover: 25, foeCover: 25 },
  },
  chaos: {
    async muster(table) {
      const monsters = ["Ash Wolf", "Barrow Sentry", "Crag Bear"];
      for (const name of monsters)
        await table.importActor("forge-rpg.chaos-actors", name, { data: { name } });
      await table.importActor("forge-rpg.chaos-actors", "Pic", { data: { name: "Tam" } });
      return [
        ["Pic", "Tam", "Kameron", "Kameron"],
        [...monsters, "Kameron"],
      ];
    },
    async train(table) {
      for (const [caster, spell] of Object.entries({ Pic: "Mend Flesh", Tam: "Cinder Burst" })) {
        for (const name of ["Magic", spell]) await give(table, caster, name);
        await table.gm.update(caster, { "system.spellPoints.value": 27 });
      }
      await give(table, "Pic", "Leadership", { base: 60 });
      await give(table, "Kameron", "Tactics", { base: 60 });
      await give(table, "Kameron", "Melee Assassination", { level: 2, killChance: 25 });
      const blade = await table.gm.evaluate(() => driver.find("Kameron").itemTypes.chaosWeapon[0].uuid);
      await table.gm.update(blade, rider("poison", "1d4", "paralyzed"));
    },
    tactics: {
      0: "Heal anyone below half, with Leadership",
      1: "Cast Cinder Burst, 2 pumps",
      2: "Assassinate, with Tactics",
    },
    place: {},
  },
};

/**
 * In the page: opens the window, or enters the next seed in it, and waits for the plots to be painted. The longest gap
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
  // With the same seed, the plots would be the same and need no drawing.
  const seed = document.querySelector<HTMLInputElement>("#frg-forecast [name=seed]");
  if (seed) {
    seed.value = String(Number(seed.value) + 1);
    seed.dispatchEvent(new Event("change", { bubbles: true }));
  } else await game.system.api.forecast(...sides.map((names) => names.map((name) => driver.find(name))));
  await until("[aria-busy=true]");
  await until("[aria-busy=false] .frg-plot");
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  clearInterval(timer);
  beat();
  const rounds = document.querySelector(".frg-plot-length small")?.textContent?.match(/\d+/)?.[0];
  return { time: last - start, longest, rounds };
}

type Sample = Awaited<ReturnType<typeof timePlay>>;

const timeOf = (samples: Sample[]) => median(samples.map(({ time }) => time));

const summary = (samples: Sample[]) => `${ms(timeOf(samples))} for a median of ${samples[0]!.rounds} rounds`;

const pauseOf = (samples: Sample[]) => Math.max(...samples.map(({ longest }) => longest));

function pauseRow(what: string, samples: Sample[], theirs?: Sample[]): Row {
  const longest = pauseOf(samples);
  return {
    what,
    found: `${ms(longest)}, in a run of ${ms(timeOf(samples))}`,
    baseline: theirs ? `that build ${ms(pauseOf(theirs))}` : "",
    goal: { text: `${LONGEST_PAUSE} ms`, holds: longest <= LONGEST_PAUSE },
  };
}

/** Makes the battle's choices in the open window. It fails if a fighter lacks its tactic. */
async function choose({ gm }: Table, { tactics, place }: Battle) {
  const window = forecastOf(gm);
  for (const [row, label] of Object.entries(tactics))
    await window.locator(".frg-member").nth(Number(row)).locator("[name=tactic]").selectOption({ label });
  await fill(window, place);
  await window.locator("[data-key=play]").click();
  await played(gm);
}

/** Sets up a battle and opens the window on it. Returns how the opening went, and the function that plays again. */
async function stage(table: Table, battle: Battle) {
  const sides = await battle.muster(table);
  await battle.train(table);
  await table.settle();
  const play = () => table.gm.evaluate(timePlay, sides);
  const first = await play();
  await choose(table, battle);
  return { first, play };
}

/** Holds this build against the baseline, if there is one, on the same battle with the same tactics. */
export const forecast = (id: GameId, baseline?: string): Promise<Row[]> =>
  atFight(id, {}, async (table) => {
    const { gm } = table;
    const { first, play } = await stage(table, BATTLES[id]);
    const [ours, theirs] = baseline
      ? await atFight(id, { systemDir: baseline }, async (other) =>
          interleave(RUNS, [play, (await stage(other, BATTLES[id])).play]),
        )
      : await interleave(RUNS, [play]);

    if (id === "chaos") await fill(forecastOf(gm), { assassinationDrops: true });
    await forecastOf(gm).locator("[data-value=balance]").click();
    await played(gm);
    const balanced = await play();

    const ratio = theirs && timeOf(ours) / timeOf(theirs);
    return [
      {
        what: "10,000 fights, four against four, with tactics",
        found: ratio ? `${summary(ours)}, ${times(ratio)}` : summary(ours),
        baseline: theirs ? `that build ${summary(theirs)}` : "",
        goal: ratio ? { text: `${SHARE}×`, holds: ratio <= SHARE } : undefined,
      },
      { ...pauseRow("The longest pause while the window first opens", [first]), goal: undefined },
      pauseRow("The longest pause in a forecast", ours, theirs),
      pauseRow("The longest pause in Balance it", [balanced]),
    ];
  });
