import { ATTRIBUTES, COMBAT, type Attributes } from "../src/rules/iconoclast";
import { icon } from "../src/platform/system";
import { actor, type PackDocument } from "./documents";
import { knife, rifle, tier } from "./iconoclast/items";
import { fullPools } from "./iconoclast/pools";

const NOTES =
  "<p>From the published example of combat, which gives his PA and his tiers. The other attributes are our samples.</p>";

function exampleIcon(name: string, img: string, pa: number, items: PackDocument[]): PackDocument {
  // `Object.fromEntries` forgets which keys it was given.
  const attributes = Object.fromEntries(ATTRIBUTES.map((key) => [key, key === "pa" ? pa : 15])) as Attributes;
  return actor({
    key: `iconoclast/actor/${name}`,
    name,
    type: "icon",
    img,
    system: { attributes, ...fullPools(attributes), notes: NOTES },
    items,
  });
}

export default [
  exampleIcon("Rahl", icon("cyborg-face"), 10, [
    tier([COMBAT], 10),
    tier([COMBAT, "Firearms"], 10),
    tier([COMBAT, "Firearms", "Rifle"], 5),
    rifle,
  ]),
  exampleIcon("Kram", icon("bandit"), 12, [tier([COMBAT], 20), tier([COMBAT, "Melee"], 15), knife]),
];
