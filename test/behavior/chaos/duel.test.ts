import { expect, test } from "vitest";
import { eachGeneration } from "../../driver/index.ts";
import { answer, attack, conditions, figures, offers, outcomes, rowOf, textOf } from "../support.ts";
import { credits, details, itemValue, notes, openDuel, stateOf, values } from "./support.ts";

const MATTOCK = "Mattock Axe";

eachGeneration((generation) => {
  test("Pic fights Kameron by the book, and undo takes all of it back", async () => {
    const { gm, player1, player2 } = await openDuel({ generation });
    const [pic, kameron] = [await player1.openSheet("Pic"), await player2.openSheet("Kameron")];
    const start = [await stateOf(gm, "Pic"), await stateOf(gm, "Kameron")];
    expect(await gm.read("Pic", "system.hp")).toEqual({ value: 21, max: 21 });
    expect(await gm.read("Kameron", "system.hp")).toEqual({ value: 12, max: 12 });
    expect(await values(pic)).toEqual([
      "AV 3 Level 1 + Dexterity 2",
      "DV1 4 Armor 2 + Natural AR 1 + Awareness 1",
      "DV2 3 Armor 2 + Natural AR 1",
    ]);
    expect(await values(kameron)).toEqual([
      "AV 1 Level 1",
      "DV1 7 Armor 4 + Shield 2 + Awareness 1",
      "DV2 4 Armor 4",
    ]);

    const first = await attack(player1, "Pic", MATTOCK, [16, 5, 3]);
    expect(await figures(gm.card(first))).toEqual(["Roll 16", "AV 3", "Damage 12", "DV1 7", "Needs 14"]);
    expect(await offers(player1.card(first))).toEqual([]);
    expect(await offers(player2.card(first))).toEqual(["shield", "armor"]);
    expect(await notes(player2.card(first))).toEqual([
      "Shield HP −2 · Shield −10",
      "Armor HP −2 · Armor −10",
    ]);
    await answer(player2, first, "armor");
    expect(await figures(player2.card(first))).toEqual([
      "Roll 16",
      "Damage 12",
      "DV1 7",
      "HP −2",
      "Armor −10",
    ]);
    expect(await notes(player2.card(first))).toEqual(["Ring Armor AR 4 → 3"]);
    expect(await details(player2.card(first))).toContain("DV1: Kameron has no Prime Opponent");
    expect(await figures(player1.card(first))).toEqual(["Roll 16", "AV 3", "Damage 12"]);
    expect(await textOf(player1.card(first))).not.toMatch(/Ring Armor|Awareness|left/);
    expect(await textOf(player2.card(first))).not.toMatch(/Dexterity|Strength|Credit/);
    expect(await textOf(rowOf(kameron, "Ring Armor"))).toMatch(/AR 3 30 \/ 40/);

    const second = await attack(player1, "Pic", MATTOCK, [9, 1, 1]);
    expect(await figures(gm.card(second))).toEqual(["Roll 9", "AV 3", "DV1 6", "Needs 13"]);
    expect(await outcomes(player2.card(second))).toEqual(["Miss"]);

    const third = await attack(player1, "Pic", MATTOCK, [20, 6, 4]);
    await answer(player2, third, "armor");
    expect((await figures(player2.card(third))).slice(-2)).toEqual(["HP −14", "Armor −14"]);
    expect(await notes(player1.card(third))).toEqual(
      expect.arrayContaining(["Kameron is down and bleeding.", "Mattock Axe takes a notch."]),
    );
    expect(await player2.read("Kameron", "system.hp.value")).toBe(-4);
    expect(await player2.read("Kameron/Ring Armor", "system.points.value")).toBe(16);
    expect(await conditions(player1, "Kameron")).toEqual(["bleeding", "unconscious"]);
    expect(await textOf(rowOf(pic, MATTOCK))).toContain("Notches 1/3");
    expect(await credits(gm, "Pic", MATTOCK)).toBe(2);
    expect(await outcomes(gm.card(second))).toEqual(["Miss"]);
    expect(await gm.cards().count()).toBe(3);

    await answer(player2, first, "undo");
    expect(await gm.read("Kameron", "system.hp.value")).toBe(-2);
    await answer(player2, third, "undo");
    expect([await stateOf(player1, "Pic"), await stateOf(player2, "Kameron")]).toEqual(start);

    await answer(player2, first, "shield");
    expect((await figures(player2.card(first))).slice(-2)).toEqual(["HP −2", "Shield −10"]);
    expect(await credits(gm, "Pic", MATTOCK)).toBe(1);
  });

  test("Pic fights Kameron with house rules 4 and 5, with no GM", async () => {
    const table = await openDuel({ generation, users: ["player1", "player2"] }, ["fixedDamage", "npcArmor"]);
    const { player1, player2 } = table;
    const kameron = await player2.openSheet("Kameron");
    const start = [await stateOf(player1, "Pic"), await stateOf(player2, "Kameron")];

    const first = await attack(player1, "Pic", MATTOCK, [16, 4, 3]);
    expect(await figures(player2.card(first))).toEqual(["Roll 16", "Damage 11", "DV1 7", "HP −2"]);
    expect(await notes(player2.card(first))).toEqual([
      "The dice roll 7, above the original rating of 6.",
      "The rating drops from 6 to 5.",
    ]);
    expect((await details(player2.card(first))).slice(-2)).toEqual([
      "House rule: Fixed weapon damage",
      "House rule: NPC armor without points",
    ]);

    const second = await attack(player1, "Pic", MATTOCK, [9, 6, 6]);
    expect(await figures(player2.card(second))).toContain("DV1 6");
    expect(await outcomes(player2.card(second))).toEqual(["Miss"]);

    const third = await attack(player1, "Pic", MATTOCK, [20, 1, 1]);
    expect(await figures(player2.card(third))).toContain("HP −11");
    expect(await notes(player2.card(third))).toContain("The rating drops from 5 to 4.");
    expect(await player2.read("Kameron", "system.hp.value")).toBe(-1);
    expect(await values(kameron)).toContain("DV1 5 Armor 2 + Shield 2 + Awareness 1");
    expect(await itemValue(player1, "Pic", "chaosWeapon", MATTOCK, "notches")).toBe(1);

    await table.gm.connect();
    await table.setSetting("forge-rpg.npcArmor", false);
    expect(await textOf(rowOf(kameron, "Ring Armor"))).toMatch(/AR 4 40 \/ 40/);
    expect(await notes(player2.card(third))).toContain("The rating drops from 5 to 4.");
    await table.setSetting("forge-rpg.npcArmor", true);
    expect(await textOf(rowOf(kameron, "Ring Armor"))).toMatch(/AR 2 .* 2 \/ 4/);

    for (const card of [third, first]) await answer(player2, card, "undo");
    expect([await stateOf(player1, "Pic"), await stateOf(player2, "Kameron")]).toEqual(start);
  });
});
