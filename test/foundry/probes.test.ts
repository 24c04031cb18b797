// Each probe checks something that the test host assumes of Foundry. On the host they pass by construction; on a real
// server, one that fails shows where the host is wrong.
import { afterAll, beforeAll, expect, test } from "vitest";
import { eachGeneration, openFight, type Table } from "../driver/index.ts";

declare const game: any, foundry: any, driver: any, canvas: any, ui: any, Hooks: any, CONFIG: any;
declare const Actor: any, ChatMessage: any, Combat: any, Roll: any, fromUuidSync: any;

eachGeneration((generation) => {
  let table: Table;
  beforeAll(async () => {
    table = await openFight({ generation, game: "iconoclast", users: ["gm", "player1"], keep: true });
  });
  afterAll(() => table.close());

  const probe = (name: string, expected: unknown, observe: (generation: number) => unknown) =>
    test(name, async () => {
      const seen = await table.gm.evaluate(observe, generation);
      await table.settle();
      expect(seen).toEqual(expected);
    });

  probe("a low random number rolls high", [100, 37, 1], () => {
    const die = new foundry.dice.terms.Die({ faces: 100 });
    return [0.001, 1 - 36.5 / 100, 0.999].map((uniform) => die.mapRandomFace(uniform));
  });

  probe("a stored roll keeps its class and options, and not its data", [true, 35, {}], async () => {
    const Class = CONFIG.Dice.rolls.at(-1);
    const roll = await new Class("1d100", { lost: 1 }, { target: 35 }).evaluate({ allowInteractive: false });
    const rebuilt = Roll.fromJSON(JSON.stringify(roll));
    return [rebuilt instanceof Class && rebuilt.total === roll.total, rebuilt.options.target, rebuilt.data];
  });

  probe(
    "cleaning coerces and clamps, and an update that then changes nothing is not written",
    [100, false],
    async () => {
      const kram = driver.find("Kram");
      await kram.update({ "system.influence": "250" });
      return [kram.system.influence, !!(await kram.update({ "system.influence": 300 }))];
    },
  );

  probe("handlers see changes as typed on v13, and cleaned on v14", generation === 13 ? 7 : "7", async () => {
    let seen;
    Hooks.once("preUpdateActor", (_actor, changes) => void (seen = changes.system.genotype));
    await driver.find("Kram").update({ "system.genotype": 7 });
    return seen;
  });

  probe("a new actor's handlers see only the data that was given", false, async () => {
    let seen;
    Hooks.once("preCreateActor", (_actor, data) => void (seen = data));
    await Actor.implementation.create({ name: "Blank", type: "icon" });
    return ["prototypeToken.actorLink", "system.trauma"].some((path) =>
      foundry.utils.hasProperty(seen, path),
    );
  });

  probe("an update that is not diffed is written, and its hook comes before it resolves", true, async () => {
    let heard = false;
    Hooks.once("updateActor", () => (heard = true));
    await driver.find("Kram").update({ "system.ip": 0 }, { diff: false });
    return heard;
  });

  probe(
    "objects merge, arrays are replaced, and a key can be deleted",
    { list: [3], kept: 1 },
    async (generation) => {
      const kram = driver.find("Kram");
      await kram.update({ "flags.world.probe": { list: [1, 2], kept: 1, gone: 2 } });
      const deletion = generation < 14 ? { "-=gone": null } : { gone: (globalThis as any)._del };
      await kram.update({ "flags.world.probe": { list: [3], ...deletion } });
      return kram.flags.world.probe;
    },
  );

  probe(
    "an unlinked token's actor and items change alone, with their own hooks",
    [true, true, 0, null],
    async () => {
      const [scene, base] = [game.scenes.active, driver.find("Kram")];
      const draft = await base.getTokenDocument({ name: "Copy", actorLink: false }, { parent: scene });
      const [token] = await scene.createEmbeddedDocuments("Token", [draft.toObject()]);
      const heard: unknown[] = [];
      Hooks.once("updateActor", (actor) => heard.push(actor === token.actor));
      Hooks.once("updateItem", (item) => heard.push(item.parent === fromUuidSync(token.actor.uuid)));
      await token.actor.update({ "system.ip": 5 });
      await token.actor.items.getName("Knife").update({ "system.ammo": 3 });
      return [...heard, base.system.ip, base.items.getName("Knife").system.ammo];
    },
  );

  probe("the UUID of a token's actor throws once the token is linked", "throws", async () => {
    const token = driver.token("Copy");
    const { uuid } = token.actor;
    await token.update({ actorLink: true });
    return Promise.resolve(uuid)
      .then(fromUuidSync)
      .then(
        () => "resolves",
        () => "throws",
      );
  });

  probe("an effect in v13's shape applies from an item, before derived data", [5, 0], async () => {
    const kram = driver.find("Kram");
    const before = kram.system.attributes.pa;
    const changes = [{ key: "system.attributes.pa", mode: 2, value: "5" }];
    const knife = kram.items.getName("Knife");
    await knife.createEmbeddedDocuments("ActiveEffect", [{ name: "Boost", transfer: true, changes }]);
    return [kram.system.attributes.pa - before, kram.effects.size];
  });

  probe("an effect's prepared changes are a copy of the stored ones", 1, (generation) => {
    const [effect] = driver.find("Kram/Knife").effects;
    const changesOf = (data) => (generation < 14 ? data : data.system).changes;
    changesOf(effect).splice(0);
    return changesOf(effect.toObject()).length;
  });

  probe("a status from the assigned list toggles one effect", [["blind"], []], async () => {
    const kram = driver.find("Kram");
    const toggle = async () => (
      await kram.toggleStatusEffect("blind"),
      kram.effects.map((one) => [...one.statuses].join())
    );
    return [await toggle(), await toggle()];
  });

  probe(
    "each roll mode names its readers",
    [
      [0, false],
      [1, false],
      [1, true],
      [1, false],
    ],
    (generation) =>
      ["public", "gm", "blind", "self"].map((mode) => {
        const data = { whisper: [], blind: false };
        if (generation < 14) ChatMessage.applyRollMode(data, `${mode}roll`);
        else ChatMessage.applyMode(data, mode);
        return [data.whisper.length, data.blind];
      }),
  );

  probe("a redraw replaces a message in the log, through renderHTML", "Redrawn", async () => {
    const message = await ChatMessage.implementation.create({ content: "<p>First</p>" });
    const draw = message.renderHTML.bind(message);
    message.renderHTML = async (options) => {
      const element = await draw(options);
      element.querySelector(".message-content").textContent = "Redrawn";
      return element;
    };
    await ui.chat.updateMessage(message);
    return ui.chat.element.querySelector(`[data-message-id="${message.id}"] .message-content`).textContent;
  });

  probe("the grid measures between token centers in the scene's units", 10, () => {
    const centers = ["Rahl", "Kram"].map((name) => driver.token(name).getCenterPoint());
    return canvas.scene.grid.measurePath(centers).distance;
  });

  probe("a change of order keeps the turn with its combatant", ["Rahl", "Rahl"], async () => {
    const sceneId = game.scenes.active.id;
    const combat = await Combat.implementation.create({ scene: sceneId, active: true });
    const tokens = ["Rahl", "Kram"].map((name) => driver.token(name));
    const data = tokens.map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId }));
    const [rahl, kram] = await combat.createEmbeddedDocuments("Combatant", data);
    await combat.update({ round: 1, turn: combat.turns.indexOf(rahl) });
    const names = [];
    for (const initiative of [99, -99]) {
      await kram.update({ initiative });
      names.push(combat.combatant.name);
    }
    return names;
  });

  probe("the tracker and the directories have the elements that we add to", [true, true, true], async () => {
    await Promise.all([ui.combat.render({ force: true }), ui.actors.render({ force: true })]);
    const selectors = [
      ".combat-tracker-header",
      "[data-combatant-id] .token-name",
      "#actors .directory-header ~ .directory-footer",
    ];
    return selectors.map((selector) => !!document.querySelector(selector));
  });

  probe("a notification is HTML, and the icon font has a variable", ["<b> & c", true], () => {
    const { element } = ui.notifications.info(foundry.utils.escapeHTML("<b> & c"));
    const font = getComputedStyle(document.body).getPropertyValue("--font-awesome");
    return [element.textContent.trim(), font.includes("Font Awesome")];
  });

  test("Foundry takes Tab from a button outside a form, unless it is marked", async () => {
    const taken = await table.gm.evaluate(() =>
      [undefined, "true"].map((keyboardFocus) => {
        const button = document
          .querySelector("#chat .message-content")!
          .appendChild(document.createElement("button"));
        Object.assign(button.dataset, keyboardFocus && { keyboardFocus });
        button.focus();
        const keys = { key: "Tab", code: "Tab", bubbles: true, cancelable: true };
        const free = button.dispatchEvent(new KeyboardEvent("keydown", keys));
        button.dispatchEvent(new KeyboardEvent("keyup", keys));
        return !free;
      }),
    );
    expect(taken).toEqual([true, false]);
  });

  test("a player may write their own actor, combatant, hotbar and the turn, and nothing of anyone else's", async () => {
    const allowed = await table.player1.evaluate(async () => {
      const flag = { "flags.world.probe.seen": 1 };
      const { combat } = game;
      const [own, other] = ["Rahl", "Kram"].map((name) => combat.combatants.getName(name));
      const writes = {
        ownActor: () => own.actor.update(flag),
        ownCombatant: () => own.update(flag),
        hotbar: () => game.user.update({ "hotbar.1": "someMacro0000000" }),
        turn: () => combat.update({ round: 2, turn: 1 }),
        turnOfAnother: () => combat.update({ turn: 0 }),
        otherActor: () => other.actor.update(flag),
        otherCombatant: () => other.update(flag),
        combatFlags: () => combat.update(flag),
        otherMessage: () => game.messages.find(({ isAuthor }) => !isAuthor).update(flag),
        worldSetting: () => game.settings.set("forge-rpg", "gmOnlyUndo", true),
      };
      const names = [];
      for (const [name, write] of Object.entries(writes))
        if (await write().catch(() => false)) names.push(name);
      return names;
    });
    await table.settle();
    table.takeProblems();
    expect(allowed).toEqual(["ownActor", "ownCombatant", "hotbar", "turn", "turnOfAnother"]);
  });
});
