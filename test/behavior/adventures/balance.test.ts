import { expect, test } from "vitest";
import { readFight } from "../../../src/rules/links.ts";
import { openForecast, played } from "../forecast/support.ts";
import { click, input, textOf, type } from "../support.ts";
import { launch, openWorld } from "../tools.ts";
import { ADVENTURES, journal } from "./support.ts";

/** The text rounds its chances to tens. */
const POINTS = 5;

test.each(ADVENTURES)("the fights of $title have the chances that it states", async ({ game, heroes }) => {
  const { gm } = await openWorld(game);
  await launch(gm, "adventure");
  const paragraphs = await journal(gm).locator("p", { hasText: "chance of winning" }).all();
  expect(paragraphs.length).toBeGreaterThan(1);
  for (const paragraph of paragraphs) {
    const text = await textOf(paragraph);
    const stated = Number(text.match(/(\d+)%/)![1]);
    // The fight as written: its link would fit it to the stated chance.
    const { foes } = readFight((await paragraph.locator("[data-frg-link]").getAttribute("data-text"))!);
    const names = foes.flatMap(({ name, count }) => Array(Number(count)).fill(name));
    const window = await openForecast(gm, [...heroes], names);
    const [, yards] = /from (\d+) yards apart/.exec(text) ?? [];
    if (yards) await type(gm, input(window, "distance"), yards).then(() => played(gm));
    const found = parseFloat((await textOf(window.locator(".frg-winners b").first())).replace(/[<>]/, ""));
    expect.soft(Math.abs(found - stated), `${text} It gives ${found}%.`).toBeLessThan(POINTS);
    await click(gm, window.locator("[data-action=close]"));
  }
});
