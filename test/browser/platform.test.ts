// Where Foundry's behavior is easy to miss, or is not public. docs/foundry-api.md has the evidence.
import { expect, test } from "vitest";
import { eachGeneration, hostTest, openFight } from "../driver/index.ts";
import { QUIRKS } from "../host/shared/catalog.js";
import { answer, attack, button, click, figures, offers, openTab, textOf } from "./support.ts";

declare const ChatMessage: any;

/** Every other test runs under each quirk's first value. */
const OTHERWISE = Object.fromEntries(Object.entries(QUIRKS).map(([name, [, other]]) => [name, other!]));

eachGeneration((generation) => {
  hostTest("a private attack lands and is undone when every open question goes the other way", async () => {
    const table = await openFight({ generation, game: "iconoclast", quirks: OTHERWISE });
    const { gm, player1, player2 } = table;
    await player2.setRollMode("gm");
    const slash = await attack(player2, "Kram", "Knife", [34]);
    expect(await figures(gm.card(slash))).toEqual(["Roll 34", "Target 47", "Damage 12"]);
    expect(await figures(player1.card(slash))).toEqual([]);
    expect(await offers(player1.card(slash))).toEqual(["dodge", "deflect", "absorb"]);

    await gm.disconnect();
    await answer(player1, slash, "absorb");
    expect(await player2.read("Rahl", "system.trauma.value")).toBe(78);
    await gm.connect();
    expect(await textOf(gm.card(slash).locator(".frg-outcome"))).toBe("Absorbed");
    await answer(gm, slash, "undo");
    expect(await player2.read("Rahl", "system.trauma.value")).toBe(90);
    expect(await offers(player1.card(slash))).toEqual(["dodge", "deflect", "absorb"]);
  });

  hostTest("notes left in an open editor are saved on changing tabs and on closing", async () => {
    const options = { generation, users: ["gm" as const], quirks: { editorBlur: "waits" } };
    const { gm } = await openFight({ game: "iconoclast", ...options });
    async function write(text: string) {
      const sheet = await openTab(gm, "Rahl", "profile");
      await button(sheet, "editText").click();
      await sheet.locator("[contenteditable]").fill(text);
      return sheet;
    }
    await click(gm, (await write("Owes Kram")).locator("[data-show=status]"));
    expect(await gm.read("Rahl", "system.notes")).toContain("Owes Kram");
    await click(gm, button(await write("Paid up"), "close"));
    expect(await gm.read("Rahl", "system.notes")).toContain("Paid up");
  });

  test("Tab and Space work on a card and a sheet, though Foundry binds both", async () => {
    const table = await openFight({ generation, game: "iconoclast", users: ["gm"] });
    const { gm } = table;
    await gm.target("Rahl");
    const card = gm.card(await attack(gm, "Kram", "Knife", [34]));
    const focused = () => gm.page.locator(":focus");
    await button(card, "dodge").press("Tab");
    expect(await focused().getAttribute("data-answer")).toBe("dodge");
    await button(card, "absorb").press("Space");
    await table.settle();
    expect(await gm.read("Rahl", "system.trauma.value")).toBe(78);

    const tabs = (await gm.openSheet("Kram")).getByRole("tab");
    await tabs.first().press("Tab");
    expect(await focused().textContent()).toBe(await tabs.nth(1).textContent());
  });

  test("a card that grows at the foot of the log stays in view", async () => {
    const { gm, player1 } = await openFight({ generation, game: "iconoclast", users: ["gm", "player1"] });
    await gm.target("Rahl");
    await gm.evaluate(async () => void (await ChatMessage.create({ content: "<p>Talk</p>".repeat(80) })));
    const slash = await attack(gm, "Kram", "Knife", [34]);
    const height = async () => (await gm.card(slash).boundingBox())!.height;
    const before = await height();
    await answer(player1, slash, "dodge", [11]);
    await answer(player1, slash, "undo");
    expect(await height()).toBeGreaterThan(before + 10);
    const hidden = await gm.page
      .locator("#chat .chat-scroll")
      .evaluate((log) => log.scrollHeight - log.clientHeight - log.scrollTop);
    expect(hidden).toBeLessThan(2);
  });

  test("a name is no inline roll or link in a message's stored text", async () => {
    const { gm } = await openFight({ generation, game: "iconoclast", users: ["gm"] });
    const name = "[[1d6]] @UUID[Actor.aaaaaaaaaaaaaaaa]";
    await gm.update("Kram/Knife", { name });
    const slash = await attack(gm, "Kram", name, [34]);
    const stored = await gm.read(`ChatMessage.${slash}`, "content");
    expect(stored).not.toMatch(/\[\[|@UUID\[/);
    expect(stored.replaceAll("\u2060", "")).toContain(name);
  });

  test("a card outlives the linking of the token that it was aimed at", async () => {
    const table = await openFight({ generation, game: "iconoclast", users: ["gm"] });
    const { gm } = table;
    const copy = await table.placeToken("Rahl", { name: "Decoy", linked: false });
    await gm.target("Decoy");
    const slash = await attack(gm, "Kram", "Knife", [34]);
    await gm.update(copy.uuid, { actorLink: true });
    await gm.reload();
    expect(await textOf(gm.card(slash))).toContain("Decoy is gone");
  });
});
