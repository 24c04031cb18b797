import { expect, test } from "vitest";
import { openFight } from "../../driver/index.ts";
import { give } from "../chaos/support.ts";

declare const Actor: any, canvas: any, game: any;

test("a race gives its portrait to an actor that has the default one", async () => {
  const table = await openFight({ game: "chaos", users: ["gm"] });
  const pictures = [];
  for (const [name, more] of Object.entries({ Plain: {}, Painted: { img: "icons/svg/mystery-man.svg" } })) {
    await table.createActor({ name, type: "adventurer", ...more });
    await give(table, name, "Dwarf");
    await table.settle();
    const { img, prototypeToken } = await table.gm.source(name);
    pictures.push([img, prototypeToken.texture.src].map((path) => path.includes("dwarf-face")));
  }
  expect(pictures).toEqual([
    [true, true],
    [false, false],
  ]);
});

test("a placed token is round in its side's rim, unless it has a picture of its own", async () => {
  const table = await openFight({ game: "chaos", users: ["gm"] });
  const pictures = await table.asGM(async () => {
    const beast = await Actor.create({ name: "Beast", type: "monster" });
    const place = async (actor, data = {}) => {
      const source = (await actor.getTokenDocument(data)).toObject();
      return (await canvas.scene.createEmbeddedDocuments("Token", [source]))[0];
    };
    const hero = await place(game.actors.getName("Pic"), { disposition: -1 });
    const token = await place(beast);
    const seen = [hero.texture.src, token.texture.src];
    for (const changes of [
      { disposition: 1 },
      { disposition: -2 },
      { "texture.src": "systems/forge-rpg/icons/rat.svg" },
      { "texture.src": "icons/svg/mystery-man.svg", disposition: 0 },
      { disposition: -1 },
    ]) {
      await token.update(changes);
      seen.push(token.texture.src);
    }
    // A rim that was picked by hand stays on a copy, and for a prototype until it is placed on another side.
    const picked = "systems/forge-rpg/tokens/neutral/rat.svg";
    await token.update({ "texture.src": picked });
    const [copy] = await canvas.scene.createEmbeddedDocuments("Token", [token.toObject()]);
    const rat = await Actor.create({ ...beast.toObject(), prototypeToken: { texture: { src: picked } } });
    for (const one of [copy, await place(rat), await place(rat, { disposition: 1 })])
      seen.push(one.texture.src);
    // A copy of one whom the GM plays in the party can be a foe.
    await game.settings.set("forge-rpg", "party", { [beast.id]: "share" });
    for (const actorLink of [true, false]) seen.push((await place(beast, { actorLink })).texture.src);
    return seen.map((src) => src.replace("systems/forge-rpg/tokens/", ""));
  }, null);
  expect(pictures).toEqual([
    "party/cyclops.svg",
    "foes/bestial-fangs.svg",
    "party/bestial-fangs.svg",
    "neutral/bestial-fangs.svg",
    "neutral/rat.svg",
    "icons/svg/mystery-man.svg",
    "icons/svg/mystery-man.svg",
    "neutral/rat.svg",
    "neutral/rat.svg",
    "party/rat.svg",
    "party/bestial-fangs.svg",
    "foes/bestial-fangs.svg",
  ]);
});
