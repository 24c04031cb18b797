import { expect, test } from "vitest";
import { placeCrowd } from "../behavior/crowd.ts";
import { beginCombat } from "../behavior/support.ts";
import { openFight } from "../driver/index.ts";

declare const game: any, ui: any;

test("a long tracker stays where it was scrolled, and follows the turn", async () => {
  const table = await openFight({ generation: 14, game: "iconoclast", users: ["gm"] });
  await placeCrowd(table, "Kram", 20);
  const list = (await beginCombat(table)).locator(".combat-tracker");
  const bottom = await list.evaluate(async (list) => {
    list.scrollTop = list.scrollHeight;
    await new Promise((resolve) => list.addEventListener("scroll", resolve));
    return list.scrollTop;
  });
  await table.asGM(async () => void (await ui.combat.render()), null);
  expect(await list.evaluate(({ scrollTop }) => scrollTop)).toBe(bottom);

  await table.asGM(async () => void (await game.combat.update({ turn: 2 })), null);
  const [frame, row] = [await list.boundingBox(), await list.locator(".combatant.active").boundingBox()];
  expect(row!.y).toBeCloseTo(frame!.y, -1);
});
