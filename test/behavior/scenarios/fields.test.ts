import { expect, test } from "vitest";
import { openTable } from "../../driver/index.ts";
import { click, input, tabsOf, type, warnings } from "../support.ts";
import { eachGame, everySubtype } from "./games.ts";

const fieldsIn = (sheet) => sheet.locator(".frg :is(input, select)[name^=system]");

const valuesIn = (sheet) =>
  fieldsIn(sheet).evaluateAll((all) =>
    Object.fromEntries(all.map((one) => [one.name, one.type === "checkbox" ? one.checked : one.value])),
  );

/** Gives a field a value that is legal and new, and returns it. */
async function change(seat, field) {
  const {
    type: kind,
    name,
    value,
    checked,
    isNumber,
    choices,
  } = await field.evaluate((one) => ({
    type: one.type,
    name: one.name,
    value: one.value,
    checked: one.checked,
    isNumber: !!one.inputMode || "count" in one.dataset,
    choices: [...(one.options ?? [])].map((option) => option.value),
  }));
  if (kind === "checkbox") return click(seat, field).then(() => !checked);
  // A full pool can only go down.
  const step = name.endsWith(".value") && Number(value) > 0 ? -1 : 1;
  const text = isNumber ? String(Math.floor(Number(value)) + step) : "2d8";
  const next = choices.findLast((choice) => choice !== value) ?? text;
  await (choices.length ? field.selectOption(next).then(() => seat.table.settle()) : type(seat, field, next));
  return next;
}

eachGame((kit) => {
  test(
    "round trip: every field of every subtype survives edit, close and reopen",
    { timeout: 400_000 },
    async () => {
      const table = await openTable({
        generation: kit.generation,
        users: ["gm"],
        settings: { "forge-rpg.game": kit.game },
      });
      const { gm } = table;
      for (const uuid of await everySubtype(table, kit)) {
        const sheet = await gm.openSheet(uuid);
        const shown = [];
        for await (const _ of tabsOf(gm, sheet)) {
          for (const folded of (await sheet.locator(".frg-group:not([open]) > summary").all()).reverse())
            await click(gm, folded);
          // A pool's value comes after its maximum, which bounds it.
          const names = Object.keys(await valuesIn(sheet));
          for (const name of names.sort((a, b) => +a.endsWith(".value") - +b.endsWith(".value"))) {
            if (!(await input(sheet, name).count())) continue;
            const typed = await change(gm, input(sheet, name));
            expect([uuid, name, (await valuesIn(sheet))[name]]).toEqual([uuid, name, typed]);
          }
        }
        for await (const _ of tabsOf(gm, sheet)) shown.push(await valuesIn(sheet));
        expect(shown.flatMap(Object.keys).length).toBeGreaterThan(0);
        await gm.closeWindows();
        await gm.openSheet(uuid);
        for await (const _ of tabsOf(gm, sheet)) expect(await valuesIn(sheet)).toEqual(shown.shift());
        await gm.closeWindows();
      }
      expect(await warnings(gm)).toEqual([]);
    },
  );
});
