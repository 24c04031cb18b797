// A closed list reports a change for each entry that the arrow keys pass, which only a real browser shows.
import { expect, test } from "vitest";
import { namesOn, openForecast, played } from "../behavior/forecast/support.ts";
import { input } from "../behavior/support.ts";
import { launch, listed, openWorld, press } from "../behavior/tools.ts";
import type { Seat } from "../driver/index.ts";

async function keys(seat: Seat, ...all: string[]) {
  for (const key of all) {
    await seat.page.keyboard.press(key);
    await seat.table.settle();
  }
}

test("arrowing through a score's list swaps two scores, and Enter adds a skill", async () => {
  const { gm } = await openWorld("iconoclast");
  const window = await launch(gm, "create", [1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  const lists = window.locator(".frg-assign select");
  const scores = () => lists.evaluateAll((all) => all.map(({ value }) => value));
  const [a, b, c, d, ...rest] = await scores();
  await lists.first().focus();
  await keys(gm, "ArrowUp", "ArrowUp", "ArrowUp");
  expect.soft(await scores()).toEqual([d, b, c, a, ...rest]);

  await press(gm, "step-skills");
  await input(window, "own-name").fill("Stealth");
  await keys(gm, "Enter");
  expect.soft(await listed(gm)).toContainEqual(expect.stringMatching(/^Stealth/));
  expect(await input(window, "own-name").inputValue()).toBe("");
});

test("the forecast adds on Enter, a new weapon takes the focus, and Saves on takes 12+", async () => {
  const table = await openWorld("chaos");
  const { gm } = table;
  for (const name of ["Imp", "Ogre"]) await table.createActor({ name, type: "monster" });
  const sheet = await gm.openSheet("Imp");
  await input(sheet, "system.save").fill("12+");
  await keys(gm, "Tab");
  expect.soft(await gm.read("Imp", "system.save")).toBe(12);

  await sheet.locator("[data-action=createItem][data-value=chaosWeapon]").focus();
  await keys(gm, "Enter");
  expect.soft(await gm.evaluate("document.activeElement.matches('.frg-item-sheet [name=name]')")).toBe(true);

  const window = await openForecast(gm);
  await input(window, "add").first().focus();
  await keys(gm, "ArrowDown", "ArrowDown");
  expect(await namesOn(await played(gm), 0)).toEqual([]);
  await keys(gm, "Enter");
  await expect.poll(() => namesOn(window, 0)).toEqual(["Ogre"]);
});
