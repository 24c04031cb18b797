// Ten monsters of our own, which show what abilities can do.
import { icon } from "../src/platform/system";
import { holds, OUR_OWN, type Label } from "./abilities";
import { NAMED_TOKEN } from "./adventures/parts";
import { actor, type PackDocument } from "./documents";
import { abilities as has } from "./chaos/abilities";
import { paragraph } from "./chaos/entry";
import { monsterSystem, naturalAttack, type Stats } from "./chaos/monster";

function foe([name, img, text]: Label, stats: Stats, items: PackDocument[]): PackDocument {
  return actor({
    key: `chaos/foes/${name}`,
    name,
    type: "monster",
    img: icon(img),
    system: monsterSystem(stats, paragraph(text) + OUR_OWN),
    items,
    prototypeToken: NAMED_TOKEN,
  });
}

const attack = (name: string, img: string, damage: string, kind: string, more = {}): PackDocument =>
  naturalAttack(name.toLowerCase(), name, img, { damage, kinds: [kind], ...more });

export default [
  foe(
    ["Ditch Skulker", "goblin-head", "It robs travelers who are already lying down."],
    { hpFormula: "1d4+6", av: 1, naturalAr: 1, save: 16, speed: 4, size: "smaller" },
    [attack("Claws", "claw-slashes", "1d6", "sharp"), has.ambusher, has.coward],
  ),
  foe(
    ["Puffcap", "mushroom-gills", "A mushroom that walks toward warmth. It is best killed from afar."],
    { hpFormula: "1d4+5", av: 0, naturalAr: 0, save: 17, speed: 1, size: "smaller" },
    [attack("Butt", "punch", "1d4", "blunt"), has.mindless, has.tinderDry, has.sporeBurst],
  ),
  foe(
    ["Ossuary Walker", "skeleton", "It was put together from several people, none of whom agreed to it."],
    { hpFormula: "1d6+9", av: 2, naturalAr: 1, save: 14, speed: 2, size: "man", undead: true },
    [attack("Thighbone", "bone-mace", "1d8", "blunt"), has.bareBones, has.unliving],
  ),
  foe(
    ["Kiln Hound", "hound", "Its tracks can be followed by the smoke."],
    { hpFormula: "1d6+12", av: 3, naturalAr: 2, save: 13, speed: 6, size: "man" },
    [attack("Bite", "fangs", "2d4", "sharp"), has.fireproof, has.searingHeat, has.lastSpark],
  ),
  foe(
    ["Rafter Spider", "hanging-spider", "Few people look up as they enter a barn."],
    { hpFormula: "1d6+11", av: 3, naturalAr: 2, save: 13, speed: 5, size: "man" },
    [attack("Fangs", "fangs", "1d6", "sharp"), has.ambusher, has.web, has.venom],
  ),
  foe(
    ["Cistern Creep", "slime", "It keeps the water very clean."],
    { hpFormula: "2d6+15", av: 2, naturalAr: 0, save: 15, speed: 1, size: "man" },
    [
      attack("Engulf", "acid-blob", "1d6", "acid", {
        action: { kinds: ["acid"], ...holds("1", { key: "strength", perPoint: 4 }) },
      }),
      has.boneless,
      has.mindless,
      has.acidSpit,
    ],
  ),
  foe(
    ["Weeping Shade", "ghost", "It is looking for someone, and checks every face."],
    { hpFormula: "1d4+7", av: 3, naturalAr: 1, save: 11, speed: 4, size: "man", undead: true },
    [
      attack("Chill Touch", "skeletal-hand", "1d3", "cold", { allActual: true }),
      has.halfThere,
      has.unliving,
      has.dread,
      has.shriek,
    ],
  ),
  foe(
    ["Quarry Toad", "frog", "The statues around its pool are only people who have not moved yet."],
    { hpFormula: "2d6+18", av: 3, naturalAr: 4, save: 12, speed: 2, size: "man" },
    [attack("Bite", "fangs", "2d6", "blunt"), has.numbingGaze, has.flintHide],
  ),
  foe(
    ["Bramble Hulk", "evil-tree", "A hedge that has been cut back once too often."],
    { hpFormula: "2d6+28", av: 4, naturalAr: 2, save: 12, speed: 2, size: "larger" },
    [
      attack("Bough", "thorny-vine", "1d8", "blunt", { attacks: 2 }),
      has.regeneration,
      has.barbs,
      has.tinderDry,
    ],
  ),
  foe(
    ["Rime Serpent", "sea-serpent", "It sleeps under the pass, and wakes when the first caravan crosses."],
    { hpFormula: "3d6+42", av: 6, naturalAr: 4, save: 9, speed: 4, size: "larger" },
    [attack("Bite", "fangs", "3d6", "sharp"), has.frostBreath, has.constrict, has.frenzy],
  ),
];
