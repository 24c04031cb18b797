// The action that follows a weapon's hit, on the attack's own card.
import { expect, test } from "vitest";
import type { Seat } from "../../driver/index.ts";
import { answer, button, click, conditions, confirm, fill, lastExchange } from "../support.ts";
import { rowOf, textOf, warnings } from "../support.ts";
import { eachGame, fight, statuses } from "../scenarios/games.ts";
import { give, press as pressOnSheet, summon } from "../chaos/support.ts";

const SAVES = {
  iconoclast: { key: "pe", modifier: 20, pass: 1, fail: 99, chance: "35%", note: /then .*\+20/ },
  chaos: { key: "poison", modifier: -2, pass: 20, fail: 1, chance: "50%", note: /then Save against Poison/ },
};

const row = (seat: Seat, card: string, index: number) => seat.card(card).locator("[data-row]").nth(index);

async function press(seat: Seat, card: string, index: number, action: string, dice: number[] = []) {
  await click(seat, button(row(seat, card, index), action), dice);
}

async function ruleOn(gm: Seat, card: string, index: number, ruling: Record<string, string | number>) {
  await press(gm, card, index, "adjust");
  await fill(gm.dialog(), ruling);
  await confirm(gm);
}

eachGame((kit) => {
  const { key, modifier, pass, fail, chance, note } = SAVES[kit.game];
  const venom = { test: { key, modifier }, damage: "3", conditions: { a: "blind" } };

  async function poisonedFight(users: string[], action: object = venom) {
    const all = await fight(kit, { users });
    await all.gm.update(all.weaponUuid, { "system.action": action });
    /** The defender's numbers and conditions, and what they should be after one hit and this much venom. */
    const now = async (seat = all.gm) => [await all.read(seat), await conditions(seat, kit.defender)];
    const hurt = (lost: number) => [
      { ...all.after(1), life: all.after(1).life - lost },
      lost ? ["blind"] : [],
    ];
    return { ...all, now, hurt, whole: [all.after(0), []] };
  }

  test("with no GM, a save follows the hit, goes with its undo, and is not rolled again", async () => {
    const { gm, player1, player2, strike, take, now, hurt, whole } = await poisonedFight([
      "gm",
      "player1",
      "player2",
    ]);
    await gm.disconnect();
    await player1.target(kit.defender);
    const card = await strike(player1);
    expect(await textOf(rowOf(await player1.openSheet(kit.attacker), kit.weapon).first())).toMatch(note);
    expect(await statuses(player2.card(card))).toEqual(["open"]);
    await take(player2, card);
    expect(await textOf(button(player2.card(card), "roll"))).toBe(`Roll ${chance}`);
    // The attack's dice stand under its own headline, above the save.
    expect(await player2.card(card).locator(".frg-headline + details").count()).toBe(1);
    expect(await button(player1.card(card), "roll").count()).toBe(0);
    await answer(player2, card, "roll", [fail]);
    expect(await now(player2)).toEqual(hurt(3));
    expect(await textOf(row(player2, card, 1))).toMatch(/(HP|Trauma) ?−3/);

    await press(player2, card, 0, "undo");
    expect([await now(player2), await statuses(player2.card(card))]).toEqual([whole, ["open"]]);
    await take(player2, card);
    expect([await now(player2), await statuses(player2.card(card))]).toEqual([
      hurt(3),
      ["settled", "settled"],
    ]);

    await press(player2, card, 1, "undo");
    await answer(player2, card, "roll", [pass]);
    expect(await now(player2)).toEqual(hurt(0));
  });

  test("a rider with no save obeys rulings on either row, a dodge and a change of targets", async () => {
    const { gm, strike, hit, take, now, hurt, whole } = await poisonedFight(["gm"], {
      ...venom,
      test: { key: "" },
    });
    if (kit.game === "iconoclast") {
      const dodged = await strike(gm, kit.results.graze);
      await answer(gm, dodged, "dodge", [12]);
      expect([await now(), await statuses(gm.card(dodged))]).toEqual([whole, ["settled"]]);
    }
    const card = await hit(gm);
    expect(await now()).toEqual(hurt(3));
    expect(await textOf(row(gm, card, 1))).toContain(`${kit.weapon} takes effect on ${kit.defender}`);
    await ruleOn(gm, card, 1, { damage: 1 });
    await ruleOn(gm, card, 0, { choice: "miss" });
    expect([await now(), await statuses(gm.card(card))]).toEqual([whole, ["missed"]]);
    await press(gm, card, 0, "undo");
    await take(gm, card);
    expect(await now()).toEqual(hurt(1));

    await gm.target(kit.attacker);
    await answer(gm, card, "retarget");
    for (const box of await gm.dialog().locator("[type=checkbox]").all()) await box.setChecked(false);
    await confirm(gm);
    expect([await now(), await statuses(gm.card(card))]).toEqual([whole, ["withdrawn"]]);
  });

  test("a blind attack hides its rider, a bad one is refused, and an automatic defense rolls the save", async () => {
    const { gm, player2, strike, hit, now, hurt, weaponUuid } = await poisonedFight(["gm", "player2"]);
    await gm.setRollMode("blind");
    const card = await hit(gm, player2);
    expect(await textOf(button(player2.card(card), "roll"))).toBe("Roll");
    await answer(player2, card, "roll", [fail]);
    expect(await textOf(player2.card(card))).not.toMatch(new RegExp(`fail|Needs|damage|${kit.weapon}`, "i"));
    expect(await now()).toEqual(hurt(3));
    await press(gm, card, 0, "undo");

    await gm.update(kit.defender, { "system.standing": kit.take });
    const second = await strike(gm, [...kit.results.hit, fail]);
    expect(await now()).toEqual(hurt(3));

    await gm.update(weaponUuid, { "system.action.test.key": "nonsense" });
    await strike(gm, []);
    await gm.update(weaponUuid, { "system.action.test.key": key, "system.action.damage": "2d" });
    await strike(gm, []);
    expect(await lastExchange(gm)).toBe(second);
    expect(await warnings(gm)).toEqual(
      ["nonsense", "2d"].map((cause) => expect.stringMatching(`${kit.weapon}.*After a hit.*${cause}`)),
    );
  });

  if (kit.game !== "chaos") return;
  test("an attack spell's rider follows its hit, and undoing the save alone gives no points back", async () => {
    const { gm, table } = await fight(kit, { users: ["gm"] });
    await give(table, "Pic", "Magic");
    await give(table, "Pic", "Pain", { cost: 10, action: venom });
    await gm.update("Pic", { "system.spellPoints.value": 10 });
    await gm.update("Kameron", { "system.standing": "armor" });
    await pressOnSheet(gm, "Pic", "spells", "Pain", "use", [19, 2, fail]);
    const now = async () => [
      await gm.read("Pic", "system.spellPoints.value"),
      await conditions(gm, "Kameron"),
    ];
    expect(await now()).toEqual([0, ["blind"]]);
    await press(gm, await lastExchange(gm), 1, "undo");
    expect(await now()).toEqual([0, []]);
  });

  test("in a full attack on unlinked tokens, only the poisoned weapon's hits call for saves", async () => {
    const { gm, table } = await fight(kit, { users: ["gm"] });
    const weapon = (name: string, system: object) => ({
      name,
      type: "chaosWeapon",
      system: { damage: "1d4", natural: true, equipped: true, ...system },
    });
    await table.createActor({ type: "monster", name: "Wyrm", system: { av: 20, hp: { value: 9, max: 9 } } });
    await table.giveItem("Wyrm", weapon("Sting", { attacks: 2, action: venom }));
    await table.giveItem("Wyrm", weapon("Tail", {}));
    const foes = [await summon(table, "Ash Wolf", [6])];
    await gm.rollNext([6]);
    foes.push((await table.placeToken("Ash Wolf", { x: 4, y: 4, name: "Twin" })).actorUuid);
    for (const foe of foes) await gm.update(foe, { "system.standing": "ask" });
    await gm.target(["Ash Wolf", "Twin"]);
    await click(
      gm,
      (await gm.openSheet("Wyrm")).locator("[data-action=check][data-value=routine]"),
      [15, 1, 15, 1, 15, 1],
    );
    const card = await lastExchange(gm);
    expect((await statuses(gm.card(card))).sort()).toEqual(["open", "open", "settled", "settled", "settled"]);
    await answer(gm, card, "answerAll", [fail, pass]);
    expect([await conditions(gm, foes[0]), await conditions(gm, foes[1])].flat()).toEqual(["blind"]);
  });
});
