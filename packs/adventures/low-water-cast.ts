// Everyone and everything that the heroes of the Out of Chaos adventure meet.
import { icon } from "../../src/platform/system";
import { ability, holds, inflicts, OUR_OWN, type Ability, type Label } from "../abilities";
import { abilities } from "../chaos/abilities";
import { entry, paragraph } from "../chaos/entry";
import { armors, kits, weapons } from "../chaos/equipment";
import { ammunition, ordinaryGear } from "../chaos/gear";
import { monsterSystem, naturalAttack, type Stats } from "../chaos/monster";
import { supplies } from "../chaos/supplies";
import { actor, type PackDocument } from "../documents";
import { FOLDER, some } from "./low-water-heroes";
import { LONE_TOKEN, OURS, NAMED_TOKEN, PERSON_TOKEN, stash } from "./parts";

export { FOLDER, hedda, ilvane, nim, osk } from "./low-water-heroes";

function npc([name, img, about]: Label, stats: Stats, items: PackDocument[], token = {}): PackDocument {
  return actor({
    key: `adventure/chaos/${name}`,
    name,
    type: "monster",
    img: icon(img),
    folder: FOLDER,
    system: monsterSystem(stats, paragraph(about) + paragraph(OURS)),
    items,
    prototypeToken: { ...NAMED_TOKEN, ...token },
  });
}

const knack = (label: Label, system: Ability): PackDocument => ability("chaos", "abilities", label, system);

const thing = (key: string, [name, img, about]: Label, system: object = {}): PackDocument =>
  entry("chaosGear", "gear", key, [name, img], { notes: paragraph(about) + OUR_OWN, ...system });

export const maren = npc(
  ["Maren", "paddles", "The ferrywoman. Short sentences, and hands that keep coiling the same rope."],
  { hpFormula: "1d3+14", av: 1, save: 12, speed: 3, stamina: 8 },
  [weapons.quarterStaff],
  PERSON_TOKEN,
);

export const wick = npc(
  ["Wick", "ringing-bell", "Maren's son, who is eleven. He has his grandmother's ears, and her stories."],
  { hpFormula: "1d3+4", av: 0, save: 13, speed: 4, size: "smaller", stamina: 4 },
  [],
  PERSON_TOKEN,
);

export const wrecker = npc(
  ["Wrecker", "bandana", "Wet, unpaid, and sorry to have come."],
  { hpFormula: "1d3+7", av: 2, save: 15, speed: 3, gold: 4 },
  [
    weapons.boarSpear,
    armors.leather,
    knack(["Not Paid Enough", "flying-flag", "This one drops the spear, and will talk."], {
      trigger: "wounded",
      threshold: 3,
    }),
  ],
);

export const slate = npc(
  [
    "Captain Slate",
    "pirate-captain",
    "He would rather fight four strangers than say what he left in the chapel.",
  ],
  { hpFormula: "1d3+13", av: 5, save: 12, speed: 4, stamina: 8, gold: 28 },
  [
    weapons.scimitar,
    armors.padded,
    knack(["Fistful of Sand", "dust-cloud", "He keeps a pocket full, for whoever hurts him."], {
      trigger: "struck",
      every: 2,
      action: { test: { key: "dexterity" }, ...inflicts("blind", "1") },
    }),
    some(supplies.potion, 2),
  ],
  LONE_TOKEN,
);

export const crab = npc(
  ["Skull Crab", "crab", "It outgrew its shell, and the churchyard had plenty of others."],
  { hpFormula: "1d3+4", av: 2, naturalAr: 2, save: 16, speed: 3, size: "smaller" },
  [
    naturalAttack("pincers", "Pincers", "crab-claw", { damage: "1d4", kinds: ["sharp"], attacks: 2 }),
    knack(["Borrowed Skull", "skull-crack", "Blades skid off it, and hammers crack it."], {
      defenses: { sharp: { factor: 0.5 }, blunt: { perDie: 2 } },
    }),
  ],
);

export const conger = npc(
  ["Old Conger", "eel", "As thick as a man's waist. It has had the bone house to itself for forty years."],
  { hpFormula: "1d3+38", av: 6, naturalAr: 2, save: 12, speed: 5, size: "larger" },
  [
    naturalAttack("congerJaws", "Jaws", "fangs", {
      damage: "3d4",
      attacks: 2,
      kinds: ["sharp"],
      action: {
        test: { key: "strength" },
        kinds: ["blunt"],
        ...holds("1", { key: "strength", perPoint: 4 }),
      },
    }),
    knack(["Thrash", "splash", "Hurt, it fills the room with tail and flying bones."], {
      trigger: "wounded",
      threshold: 20,
      action: {
        reach: "self",
        radius: 10,
        damage: "2d4",
        kinds: ["blunt"],
        armor: true,
        test: { key: "dexterity" },
      },
    }),
  ],
  LONE_TOKEN,
);

export const drowned = npc(
  ["Drowned One", "shambling-zombie", "It wears what is left of its best clothes."],
  { hpFormula: "1d3+13", av: 4, naturalAr: 2, save: 15, speed: 2, undead: true },
  [
    naturalAttack("coldHands", "Cold Hands", "skeletal-hand", { damage: "2d6" }),
    abilities.unliving,
    knack(["Last Breath", "drowning", "Sixty years of sea come out of it, over whoever struck it down."], {
      trigger: "death",
      action: { damage: "1d2", kinds: ["cold"], test: { key: "death" } },
    }),
  ],
);

export const sexton = npc(
  [
    "The Sexton",
    "grim-reaper",
    "He carries the chapel's keys, and there is one door that he will not look at.",
  ],
  { hpFormula: "1d3+19", av: 5, naturalAr: 2, save: 12, speed: 2, undead: true, gold: 40 },
  [
    naturalAttack("keys", "Ring of Keys", "keyring", {
      damage: "2d6",
      action: { test: { key: "death", onSuccess: "negates" }, damage: "1d3" },
    }),
    abilities.unliving,
    knack(["That Night", "big-wave", "He remembers the water coming in, and it does."], {
      trigger: "used",
      every: 3,
      action: {
        radius: 10,
        damage: "2d4",
        kinds: ["cold"],
        armor: true,
        spares: { undead: true },
        test: { key: "strength", onSuccess: "halves" },
      },
    }),
    knack(
      [
        "Somebody Knocked",
        "closed-doors",
        "He stops, and asks the door: “Annis?” He would listen to them now.",
      ],
      { trigger: "wounded", threshold: 10 },
    ),
    supplies.wand,
  ],
  LONE_TOKEN,
);

const hoard = (
  [name, img, about]: Label,
  contents: { coin?: number; isShop?: boolean; items: PackDocument[] },
) =>
  stash({
    key: `adventure/chaos/${name}`,
    name,
    img: icon(img),
    folder: FOLDER,
    game: "chaos",
    notes: paragraph(about) + paragraph(OURS),
    ...contents,
  });

export const store = hoard(["Maren's Store", "shop", "What a ferry house sells to people who forgot it."], {
  isShop: true,
  coin: 60,
  items: [
    some(supplies.torch, 8),
    some(supplies.healingRoot, 4),
    some(kits.binding, 6),
    some(kits.repair, 12),
    ammunition.arrows,
    ordinaryGear.crowbar,
    ordinaryGear.grapplingHook,
    thing("herring", ["Salt Herring", "double-fish", "A string of them. They can be smelled under water."], {
      price: 1,
      quantity: 3,
    }),
    thing(
      "pitchPot",
      ["Pitch Pot", "fire-bomb", "It is meant for boats. Lit and thrown, it burns all who are near."],
      {
        price: 12,
        quantity: 2,
        action: {
          radius: 5,
          damage: "2d4",
          kinds: ["fire"],
          test: { key: "dexterity", onSuccess: "halves" },
        },
      },
    ),
  ],
});

export const boat = hoard(["The Wreckers' Boat", "fishing-boat", "Everything for lifting a bell."], {
  items: [
    thing("tackle", ["Block and Tackle", "pulley-hook", "It could lift a bell, or hang one."], { price: 8 }),
    thing("slatesLog", [
      "Slate's Logbook",
      "notebook",
      "The last page shakes: “Cut the bell loose. It stopped, and they all stood up. The boy went up the tower with a hammer and they sat down again. Rigged the porch. He was still ringing.”",
    ]),
    supplies.lantern,
    some(ordinaryGear.rations, 3),
  ],
});

export const chest = hoard(["The Vestry Chest", "locked-chest", "Lined with lead, and dry inside."], {
  coin: 36,
  items: [
    thing(
      "chapelPlate",
      ["Chapel Plate", "jeweled-chalice", "A silver cup and dish: “The gift of Saltby.”"],
      {
        price: 120,
      },
    ),
    supplies.potion,
    some(supplies.emerki, 2),
  ],
});
