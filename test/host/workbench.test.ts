import { spawn } from "node:child_process";
import { once } from "node:events";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { button, figures } from "../behavior/support.ts";
import { newContext } from "../driver/host-backend.ts";
import { eachGeneration } from "../driver/index.ts";
import { expectRefusal, ROOT, run } from "../release/support.ts";

/** What `npm start` runs once it has built. */
const START = ["--import", "tsx", "test/workbench/start.ts"];

let server: ReturnType<typeof spawn>;
let url: string;

beforeAll(async () => {
  const env = { ...process.env, PORT: "0", CI: "1" };
  server = spawn(process.execPath, START, { env, stdio: ["ignore", "pipe", "inherit"] });
  url = String(await once(server.stdout!, "data")).match(/http:\/\/127\.0\.0\.1:\d+/)![0];
});
afterAll(() => void server.kill());

async function visit(query: string) {
  const context = await newContext();
  const page = await context.newPage();
  const errors: string[] = [];
  page.on("pageerror", ({ message }) => errors.push(message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });
  await page.goto(`${url}/?${query}`);
  await page.waitForSelector("body[data-ready]", { timeout: 60_000 });

  return (["gm", "player1", "player2"] as const).map((name) => {
    const frame = page.frame(name)!;
    const sheet = frame.locator(".frg-sheet");
    const cards = frame.locator("#chat [data-message-id]");
    const dice = page.locator(`section:has([name=${name}]) input`);
    return {
      frame,
      cards,
      pool: (pool: string) => sheet.locator(`[name="system.${pool}.value"]`).inputValue(),
      async attack(weapon: string, faces: string) {
        await dice.fill(faces);
        await button(sheet.locator("[data-item-id]", { hasText: weapon }).first(), "attack").click();
      },
      async press(action: string, card: number, faces = "") {
        await dice.fill(faces);
        await button(cards.nth(card), action).click();
      },
    };
  });
}

eachGeneration((generation) => {
  test("a person plays Rahl against Kram in the workbench's frames", async () => {
    const [gm, rahl, kram] = await visit(`game=iconoclast&generation=${generation}`);
    expect(await gm.frame.evaluate("game.release.generation")).toBe(generation);
    await rahl.attack("Rifle", "10");
    await kram.press("dodge", 0, "21");
    await expect
      .poll(() => figures(gm.cards.first()))
      .toEqual(["Roll 10", "Target 35", "Damage 20", "Dodge 21", "Target 32"]);
    await kram.attack("Knife", "34");
    await rahl.press("dodge", 1, "11");
    await expect.poll(() => rahl.pool("trauma")).toBe("78");
    await rahl.press("undo", 1);
    await expect.poll(() => rahl.pool("trauma")).toBe("90");
    expect(await kram.pool("trauma")).toBe("90");
  });

  test("and Pic against Kameron", async () => {
    const [, pic, kameron] = await visit(`game=chaos&generation=${generation}`);
    await pic.attack("Mattock Axe", "16, 5, 3");
    await kameron.press("armor", 0);
    await expect.poll(() => kameron.pool("hp")).toBe("10");
    await kameron.press("undo", 0);
    await expect.poll(() => kameron.pool("hp")).toBe("12");
  });
});

test("a wrong game, generation or port gets its reason", async () => {
  const reason = async (query: string) => (await fetch(`${url}/?${query}`)).text();
  expect(await reason("game=chess")).toContain('"chess" is not a game');
  expect(await reason("generation=12")).toContain('"12" is not a generation');
  const start = (PORT: string) => run(ROOT, [process.execPath, ...START], { PORT, CI: "1" });
  expectRefusal(await start("http"), "PORT must be a number");
  expectRefusal(await start(new URL(url).port), "is in use");
});
