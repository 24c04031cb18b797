import { expect, test } from "vitest";
import { eachGeneration, openTable, type Seat } from "../../driver/index.ts";
import { answer, button, click, confirm, lastExchange, setCondition, textOf, warnings } from "../support.ts";
import { perform, rowFor, run } from "./support.ts";

declare const game: any, driver: any;

/** The names on a card's rows that stand. */
const reached = (seat: Seat, card: string): Promise<string[]> =>
  seat.evaluate(
    (id) => game.messages.get(id).system.rows.flatMap(({ name, withdrawn }) => (withdrawn ? [] : name)),
    card,
  );

async function use(seat: Seat, item: string, dice: number[] = []) {
  if (dice.length) await seat.rollNext(dice);
  await seat.evaluate(async (ref) => void (await driver.find(ref).system.use()), item);
  await seat.table.settle();
}

eachGeneration((generation) => {
  /** Squares are 5 feet. Rahl is player 1's, and the rest are copies of one ganger. */
  async function street(places: Record<string, object>) {
    const settings = { "forge-rpg.game": "iconoclast" };
    const table = await openTable({ generation, settings, users: ["gm", "player1"] });
    await run(table.gm, `await game.scenes.active.update({ grid: { distance: 5, units: "ft" } })`);
    await table.createActor({ name: "Rahl", type: "icon" }, { owner: "player1" });
    await table.createActor({ name: "Ganger", type: "iconNpc" });
    for (const [name, place] of Object.entries(places))
      await table.placeToken(name === "Rahl" ? name : "Ganger", { name, ...place });
    return table;
  }

  test("a grenade on five gangers is one target and one click, cover helps, and the GM can amend who is in it", async () => {
    const table = await street({
      Rahl: { x: 3, y: 5 },
      Ash: { x: 5, y: 5 },
      Bo: { x: 6, y: 5 },
      Cy: { x: 5, y: 6 },
      Dee: { x: 5, y: 4 },
      Eli: { x: 8, y: 5 },
      Far: { x: 9, y: 5 },
      Lurker: { x: 6, y: 6, hidden: true },
    });
    const { gm, player1 } = table;
    await table.giveItem("Rahl", "forge-rpg.iconoclast-items", "Grenade");
    await setCondition(gm, "Bo", "cover50");
    await use(player1, "Rahl/Grenade");
    expect(await warnings(player1)).toEqual(["Target a token first. Nothing was spent."]);

    await player1.target("Ash");
    await use(player1, "Rahl/Grenade", [2, 2, 2, 2, 2, 2]);
    const card = await lastExchange(gm);
    expect(await reached(gm, card)).toEqual(["Ash", "Bo", "Cy", "Dee", "Eli"]);
    expect(await textOf(player1.card(card))).toMatch(/Radius\W*15 feet/);
    expect(await gm.read("Rahl/Grenade", "system.quantity")).toBe(0);

    expect(await textOf(player1.card(card))).not.toMatch(/A sample of our own|price/);

    // PA 10 and the grenade's +20 make 30, and 80 behind cover.
    for (const name of ["Ash", "Bo"]) await click(gm, button(rowFor(gm, card, name), "roll"), [80]);
    const lost = async (name: string) => 60 - (await gm.read(name, "system.trauma.value"));
    expect([await lost("Ash"), await lost("Bo")]).toEqual([12, 6]);

    await gm.target("Far");
    await answer(gm, card, "retarget");
    await gm.dialog().getByLabel("Ash").uncheck();
    for (const name of ["Rahl", "Lurker"]) await gm.dialog().getByLabel(name).check();
    await confirm(gm);
    expect(await reached(gm, card)).toEqual(["Bo", "Cy", "Dee", "Eli", "Rahl", "Lurker"]);
    expect(await lost("Ash")).toBe(0);

    // The thrower neither learns of the hidden one, nor drops them by amending the rest.
    await answer(player1, card, "retarget");
    expect(await textOf(player1.dialog())).not.toContain("Lurker");
    await player1.dialog().getByLabel("Eli").uncheck();
    await confirm(player1);
    expect(await reached(gm, card)).toEqual(["Bo", "Cy", "Dee", "Rahl", "Lurker"]);
  });

  test("an area stops at solid walls and at its level, and is measured from a large token's edge", async () => {
    const table = await street({
      Ash: { x: 5, y: 5 },
      Walled: { x: 7, y: 5 },
      Door: { x: 3, y: 5 },
      Fenced: { x: 5, y: 3 },
      Giant: { x: 4, y: 7, width: 3, height: 3 },
      Flier: { x: 5, y: 5, elevation: 15 },
      Corpse: { x: 5, y: 6 },
      ...(generation === 14 && { Upstairs: { x: 5, y: 4, level: "upperLevel000000" } }),
    });
    const { gm } = table;
    await setCondition(gm, "Corpse", "dead");
    const walls = [
      // The line to Walled runs through the point where these two meet.
      { c: [700, 400, 700, 550] },
      { c: [700, 550, 700, 650] },
      { c: [400, 450, 400, 650], door: 1 },
      { c: [500, 400, 600, 400], sight: 0 },
      ...(generation === 14 ? [{ c: [400, 700, 700, 700], levels: ["upperLevel000000"] }] : []),
    ];
    await run(gm, `await game.scenes.active.createEmbeddedDocuments("Wall", ${JSON.stringify(walls)})`);
    const blast = async (targets: string[], actor?: string) =>
      reached(gm, await perform(gm, { damage: "1", radius: 10 }, targets, { actor }));
    expect(await blast(["Ash"])).toEqual(["Ash", "Fenced", "Giant"]);
    await run(gm, "await game.scenes.active.walls.find(({ door }) => door).update({ ds: 1 })");
    expect(await blast([], "Ash")).toEqual(["Door", "Fenced", "Giant"]);
    expect(await blast(["Walled", "Flier"])).toEqual(["Walled", "Flier"]);
  });

  test("an area around its user takes the targets where there is no map, and spends nothing on nobody", async () => {
    const table = await street({ Ash: { x: 5, y: 5 }, Bo: { x: 15, y: 5 } });
    const { gm, player1 } = table;
    const action = { reach: "self", radius: 10, damage: "3" };
    await table.giveItem("Rahl", { name: "Shock", type: "gear", system: { quantity: 3, action } });
    await player1.target(["Ash", "Bo"]);
    await use(player1, "Rahl/Shock");
    expect(await reached(gm, await lastExchange(gm))).toEqual(["Ash", "Bo"]);

    await table.placeToken("Rahl", { x: 1, y: 5 });
    await use(player1, "Rahl/Shock");
    expect(await warnings(player1)).toEqual([
      "There is nobody to reach within 10 feet of Rahl. Nothing was spent.",
    ]);
    expect(await gm.read("Rahl/Shock", "system.quantity")).toBe(2);

    await run(gm, `await driver.token("Rahl").update({ x: 300 })`);
    await use(player1, "Rahl/Shock");
    expect(await reached(gm, await lastExchange(gm))).toEqual(["Ash"]);

    // Allies whom it spares get no row.
    await table.placeToken("Ganger", { name: "Friend", x: 2, y: 5, disposition: 1 });
    await gm.update("Rahl/Shock", { "system.action.spares.allies": true });
    await use(player1, "Rahl/Shock");
    expect(await reached(gm, await lastExchange(gm))).toEqual(["Ash"]);
  });
});
