import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import { newContext } from "../driver/host-backend.ts";
import { type Backend, type TableOptions, TIMEOUT, type UserName } from "../driver/types.ts";
import { putSettings, raiseArena, sweep } from "./housekeeping.js";
import { checkWorld, logIn, readLogins, type Run } from "./server.ts";

declare const game: any, driver: any;

/** A real server does not say when it is done, so a silence this long stands for that. */
const QUIET_MS = 500;

type Address = Pick<Run, "url" | "loginsFile" | "world">;

function connectTo(
  { url, loginsFile, world }: Address,
  { canvas = true, theme }: TableOptions = {},
): Backend {
  const logins = readLogins(loginsFile);
  let lastHeard = 0;
  const heard = () => (lastHeard = Date.now());

  async function settle() {
    const deadline = heard() + TIMEOUT;
    while (Date.now() - lastHeard < QUIET_MS) {
      if (Date.now() > deadline) throw new Error("The table did not settle.");
      await sleep(20);
    }
  }

  return {
    get world(): never {
      throw new Error("Only the test host can do this. Declare the test with hostTest.");
    },
    blankUrl: "about:blank",
    userId: (user) => logins[user].id,
    async openPage(user: UserName) {
      const context = await newContext();
      await logIn(context, url, logins, user);
      if (!canvas) await context.addInitScript(`localStorage.setItem("core.noCanvas", "true")`);
      const page = await context.newPage();
      page.on("request", heard).on("requestfinished", heard);
      return page.on("websocket", (socket) => socket.on("framesent", heard).on("framereceived", heard));
    },
    closePage: (page) => page.context().close(),
    async join(page) {
      await page.goto(`${url}/game`);
      await page.waitForFunction("globalThis.game?.ready", null, { timeout: TIMEOUT });
      if ((await page.evaluate(() => game.world.id)) !== world) throw new Error("The world has changed.");
      await page.evaluate((theme) => driver.moveIn(theme), theme ?? "light");
    },
    left: settle,
    settle,
    close: async () => {},
  };
}

/** Does some work as the GM, in a page of its own, if the disposable world is still the one that is running. */
export async function asSteward<Result>(
  address: Address,
  work: (page: Page, settle: () => Promise<void>) => Promise<Result>,
) {
  if ((await checkWorld(address.url)).world !== address.world) throw new Error("The world has changed.");
  const backend = connectTo(address);
  const page = await backend.openPage("gm");
  try {
    await backend.join(page, "gm", "steward");
    await backend.settle([]);
    return await work(page, () => backend.settle([]));
  } finally {
    await backend.closePage(page);
    await backend.left("steward");
  }
}

/** Removes what the tests made, and leaves these settings. */
export const resetWorld = (run: Run, settings: object, { arena = false } = {}) =>
  asSteward(run, async (page, settle) => {
    await page.evaluate(putSettings, settings);
    // A change of settings can post a message.
    await settle();
    await page.evaluate(sweep, run.inventory as any);
    if (arena) await page.evaluate(raiseArena);
  });

/** Each table clears away the one before it, and `run.ts` the last. */
export async function foundryBackend(run: Run, options: TableOptions): Promise<Backend> {
  const hostOnly = (["faults", "quirks", "world", "systemDir"] as const).find((name) => options[name]);
  if (hostOnly) throw new Error(`Only the test host takes "${hostOnly}". Declare the test with hostTest.`);
  await resetWorld(run, options.settings ?? {}, { arena: true });
  return connectTo(run, options);
}
