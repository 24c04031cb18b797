// The tests in Node prove something only if their clicks and their clock behave like a browser's.
import { describe, expect, test } from "vitest";
import { openTiny } from "./tiny.ts";

declare const driver: any, heard: string[];

const PAGE = `<div id="page" style="position: fixed; inset: 0; z-index: 9999; background: white">
  <label>Name <input name="name" value="Ann"></label>
  <button id="plain">Go</button>
  <button id="hidden" class="hidden">Go</button>
  <fieldset disabled><button id="disabled">Go</button></fieldset>
  <details><summary>More</summary><button id="folded">Go</button></details>
</div>`;

async function openPage(backend: "node" | "chromium") {
  const table = await openTiny({ backend, users: ["gm"] });
  await table.gm.evaluate((markup) => {
    document.body.insertAdjacentHTML("beforeend", markup);
    Object.assign(globalThis, { heard: [] });
    for (const type of ["input", "change", "focusin", "focusout", "mousedown", "click", "dblclick"])
      document.addEventListener(type, ({ target }: any) => heard.push(`${type} ${target.localName}`));
  }, PAGE);
  return { gm: table.gm, page: table.gm.page.locator("#page") };
}

describe.each(["node", "chromium"] as const)("in %s", (backend) => {
  test("typing and then clicking sends the same events in the same order", async () => {
    const { gm, page } = await openPage(backend);
    await page.getByLabel("Name").fill("Bob");
    await page.getByRole("button", { name: "Go" }).first().dblclick();
    expect((await gm.evaluate<string[]>("heard")).join(", ")).toBe(
      "focusin input, input input, mousedown button, change input, focusout input, focusin button, " +
        "click button, mousedown button, click button, dblclick button",
    );
  });

  test("the same elements are visible and disabled", async () => {
    const { page } = await openPage(backend);
    const visible = () => page.locator("button:visible").evaluateAll((all) => all.map(({ id }) => id));
    expect(await visible()).toEqual(["plain", "disabled"]);
    await page.getByText("More").click();
    expect(await visible()).toEqual(["plain", "disabled", "folded"]);
    expect(await page.locator("#disabled").isDisabled()).toBe(true);
  });
});

test.each([
  ["#hidden", "is hidden"],
  ["#folded", "is hidden"],
  ["#disabled", "is disabled"],
  ["#absent", "does not exist"],
  ["button", "matches 4 elements"],
])("in Node, a click on %s is refused: it %s", async (selector, reason) => {
  const { page } = await openPage("node");
  await expect(page.locator(selector).click()).rejects.toThrow(reason);
});

test("in Node, an error in a listener, a timer or a promise is a problem of the table", async () => {
  const table = await openTiny({ backend: "node" });
  await table.gm.evaluate(`
    document.body.onclick = () => { throw new Error("listener"); };
    document.body.click();
    void Promise.reject(new Error("promise"));
    setTimeout(() => { throw new Error("timer"); }, 5);`);
  await table.settle();
  expect(table.takeProblems().join()).toMatch(/listener[^]*promise[^]*timer/);
});

test("a week passes at once, with the timers that fall due", async () => {
  const WEEK = 7 * 24 * 60 * 60 * 1000;
  const table = await openTiny({ backend: "node" });
  const start = await table.gm.evaluate((week) => {
    Object.assign(globalThis, { heard: [] });
    for (const weeks of [0.5, 2]) setTimeout(() => heard.push(`${weeks}`), weeks * week);
    return Date.now();
  }, WEEK);
  await table.advanceClock(WEEK);
  await table.gm.update("Ann", { name: "Old Ann" });
  expect(await table.gm.evaluate("heard")).toEqual(["0.5"]);
  expect((await table.player1.source("Old Ann"))._stats.modifiedTime - start).toBeCloseTo(WEEK, -2);
});

test("lag delays a write on its way out and on its way back", async () => {
  const table = await openTiny({ backend: "node" });
  table.setFaults({ lag: 300 });
  const took = await table.gm.evaluate(async () => {
    const start = Date.now();
    await driver.find("Ann").update({ name: "Slow Ann" });
    return Date.now() - start;
  });
  expect(took).toBeCloseTo(600, -1);
});
