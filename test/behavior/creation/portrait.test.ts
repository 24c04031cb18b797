import { expect, test } from "vitest";
import { openFight } from "../../driver/index.ts";
import { give } from "../chaos/support.ts";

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
