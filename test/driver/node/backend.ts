import { drawID } from "../../host/shared/changes.js";
import { seeded } from "../../host/shared/random.js";
import { SEATS, World } from "../../host/server/world.js";
import { type Backend, queryOf, systemDirOf, type TableOptions } from "../types.ts";
import { VirtualClock } from "./clock.ts";
import { Network } from "./network.ts";
import { NodePage } from "./page.ts";
import { loadAssets } from "./scripts.ts";

/** A fixed day, or a minute after the last change to a stored world. */
function startingTime(stored: object = {}) {
  const changes = [...JSON.stringify(stored).matchAll(/"modifiedTime":(\d+)/g)];
  return changes.reduce((latest, [, time]) => Math.max(latest, Number(time) + 60_000), Date.UTC(2026, 0, 1));
}

/** The test host without a browser: the same server and client code in this process, on a virtual clock. */
export async function nodeBackend(options: TableOptions): Promise<Backend> {
  const assets = await loadAssets(systemDirOf(options));
  const clock = new VirtualClock(startingTime(options.world));
  // With the time in it, a world that is opened again does not draw the ids that it already holds.
  const seed = `${options.seed ?? 1}/${clock.now()}`;
  const random = seeded(`${seed}/server`);
  const world = new World(assets.system, { ...options, clock, newId: () => drawID(random) });
  const network = new Network(world, clock);
  const storage = new Map<string, string>();
  let loads = 0;
  return {
    world,
    clock,
    blankUrl: "about:blank",
    userId: (user) => SEATS[user]._id,
    openPage: async () => new NodePage(clock, assets.hidden) as any,
    closePage: async (page) => page.close(),
    async join(page: any, user, tab) {
      const query = new URLSearchParams({ user: SEATS[user]._id, tab, ...queryOf(options) });
      const url = new URL(`http://localhost/game?${query}`);
      page.load({ assets, network, storage, url, seed: `${seed}/${loads++}` });
      await page.evaluate("testHost.started");
    },
    left: (tab) =>
      clock.until(
        () => ![...world.connections].some((connection) => connection.tab === tab),
        () => `${tab} did not leave`,
      ),
    settle: (seats) =>
      clock.until(
        () => !network.traveling && !world.busy && seats.every(({ page }: any) => page.tab.isIdle),
        () => "The table did not settle",
      ),
    close: async () => {},
  };
}
