// Effects that move a pool's maximum, or the score that says how far below 0 someone can live.
import { expect, test } from "vitest";
import type { Seat } from "../../driver/index.ts";
import { eachGame, fight } from "../scenarios/games.ts";
import { answer, button, click, confirm, fill, textOf } from "../support.ts";
import { effectNames, perform, run } from "./support.ts";

eachGame((kit) => {
  const { defender, life } = kit;
  const maximum = life.replace("value", "max");
  const toughness = kit.game === "chaos" ? "system.scores.stamina" : "system.attributes.pe";

  /** A fight in which each of these names is a condition of the GM's that adds to one number. */
  async function fightWith(made: Record<string, [path: string, amount: number]>) {
    const started = await fight(kit, { users: ["gm"] });
    const { gm } = started;
    const conditions = Object.entries(made).map(([name, [path, amount]]) => [
      name,
      { game: kit.game, name, img: "a.svg", text: "", effects: [{ path: path.slice(7), amount }] },
    ]);
    const stored = JSON.stringify(Object.fromEntries(conditions));
    await run(gm, `await game.settings.set(game.system.id, "conditions", ${stored})`);
    return { ...started, full: await gm.read(defender, life) };
  }
  const give = (gm: Seat, id: string, more = {}) => perform(gm, { conditions: [id], ...more }, [defender]);
  const harm = (gm: Seat, damage: number) => perform(gm, { damage: String(damage) }, [defender]);
  const end = (gm: Seat, name: string) =>
    run(gm, `await driver.find("${defender}").effects.getName("${name}").delete()`);
  const isDead = (gm: Seat) => gm.read(defender, "system.dying.dead");

  test("a penalty only hides the points of a maximum that also has a bonus", async () => {
    const { gm, full } = await fightWith({ hale: [maximum, 10], frail: [maximum, -4], sick: [maximum, -15] });
    const above = async () => (await gm.read(defender, life)) - full;
    await give(gm, "hale", { heal: "20" });
    expect(await above(), "healing fills the maximum that comes with it").toBe(10);

    for (const [id, lowered] of Object.entries({ frail: 6, sick: -5 })) {
      const card = await give(gm, id);
      expect(await above()).toBe(lowered);
      await answer(gm, card, "undo");
      expect(await above()).toBe(10);
    }

    const early = await harm(gm, 2);
    await give(gm, "frail");
    await harm(gm, 1);
    await end(gm, "frail");
    expect(await above()).toBe(7);
    await answer(gm, early, "undo");
    expect(await above()).toBe(9);

    await give(gm, "frail");
    await harm(gm, 12);
    await end(gm, "hale");
    await end(gm, "frail");
    expect(await above(), "the bonus ended first").toBe(-3);
    await give(gm, "hale");
    expect(await above(), "nothing is left hidden").toBe(-3);
  });

  test("a passing penalty kills nobody, and a bonus raises nobody from the dead", async () => {
    const { gm, full } = await fightWith({ weak: [toughness, -4], tough: [toughness, 4] });
    const brink = Math.floor(await gm.read(defender, toughness));
    await harm(gm, full + brink - 2);
    await give(gm, "weak");
    await harm(gm, 1);
    expect(await isDead(gm)).toBe(false);
    await harm(gm, 1);
    await end(gm, "weak");
    expect(await isDead(gm)).toBe(true);

    for (const more of [{}, { ends: ["poisoned"] }, { damage: "1" }]) {
      const card = await give(gm, "tough", more);
      expect(await textOf(gm.card(card))).toContain(`${defender} was dead`);
      expect([await isDead(gm), await effectNames(gm, defender)]).toEqual([true, ["Dead"]]);
    }
  });

  test("an undo under a second bonus gives back none of the first one's points", async () => {
    const { gm, full } = await fightWith({ hale: [maximum, 10] });
    await give(gm, "hale", { heal: "20" });
    const first = await harm(gm, 15);
    await end(gm, "hale");
    await harm(gm, 3);
    await give(gm, "hale");
    await answer(gm, first, "undo");
    expect(await gm.read(defender, life)).toBe(full - 3);
  });

  test("a killing blow's rider holds once the blow is ruled down", async () => {
    const { gm, hit, weaponUuid } = await fightWith({ weak: [kit.boosted, -2] });
    await gm.update(weaponUuid, { "system.action": { test: { key: "" }, conditions: { a: "weak" } } });
    await gm.update(defender, { [toughness]: 1 });
    await gm.update(defender, { [life]: 1 });
    const card = await hit(gm);
    expect(await isDead(gm)).toBe(true);
    await click(gm, button(gm.card(card).locator("[data-row]").first(), "adjust"));
    await fill(gm.dialog(), { damage: 1 });
    await confirm(gm);
    expect(await isDead(gm)).toBe(false);
    expect(await effectNames(gm, defender)).toContain("weak");
  });

  test.runIf(kit.game === "chaos")("a penalty leaves a monster 1 HP, and its undo the rest", async () => {
    const { table, gm } = await fightWith({ drained: [maximum, -10] });
    await table.createActor({ name: "Rat", type: "monster", system: { hp: { value: 6, max: 6 } } });
    const card = await perform(gm, { conditions: ["drained"] }, ["Rat"]);
    expect(await gm.read("Rat", "system.hp")).toEqual({ value: 1, max: 1 });
    await answer(gm, card, "undo");
    expect(await gm.read("Rat", "system.hp")).toEqual({ value: 6, max: 6 });
  });

  test.each(["adds", "overrides"])("an item's lasting penalty that %s brings death nearer", async (how) => {
    const { table, gm } = await fightWith({});
    const brink = Math.floor(await gm.read(defender, toughness));
    const change = how === "adds" ? { mode: 2, value: "-4" } : { mode: 5, value: String(brink - 4) };
    const effects = [{ name: "Curse", changes: [{ key: toughness, ...change }] }];
    await table.giveItem(defender, {
      name: "Idol",
      type: kit.game === "chaos" ? "chaosGear" : "gear",
      effects,
    });
    await gm.update(defender, { [life]: 4 - brink });
    expect(await isDead(gm)).toBe(true);
  });

  test("a card says that its penalty has left someone with no life", async () => {
    const { gm } = await fightWith({ drained: [maximum, -999] });
    const card = await give(gm, "drained");
    expect(await gm.read(defender, "system.dying.unconscious")).toBe(true);
    expect(await textOf(gm.card(card))).toMatch(new RegExp(`${defender} (is down|.*unconscious)`));
  });
});
