// Ten foes of our own, which show what abilities can do.
import { icon } from "../src/platform/system";
import { COMBAT } from "../src/rules/iconoclast";
import { holds, OUR_OWN, type Label } from "./abilities";
import { NAMED_TOKEN } from "./adventures/parts";
import { actor, item, type PackDocument } from "./documents";
import { abilities as has } from "./iconoclast/abilities";
import { firearm, loaded, melee, tier } from "./iconoclast/items";
import { fullPools } from "./iconoclast/pools";

interface Build {
  /** Each of its physical attributes but Agility and Mutation, and each of its mental ones but Mutation. */
  body: number;
  mind: number;
  pa: number;
  /** The level of Combat, and of the tiers under it. */
  skill: number;
}

function foe(
  [name, img, text]: Label,
  { body, mind, pa, skill }: Build,
  items: PackDocument[],
): PackDocument {
  const attributes = {
    pe: body,
    ps: body,
    pp: body,
    pa,
    pm: 5,
    me: mind,
    ms: mind,
    mp: mind,
    ma: mind,
    mm: 5,
  };
  return actor({
    key: `iconoclast/foes/${name}`,
    name,
    type: "iconNpc",
    img: icon(img),
    system: {
      attributes,
      ...fullPools(attributes),
      notes: `<p>${text}</p>${OUR_OWN}`,
    },
    items: [
      ...[[COMBAT], [COMBAT, "Melee"], [COMBAT, "Firearms"]].map((path) => tier(path, skill)),
      ...items,
    ],
    prototypeToken: NAMED_TOKEN,
  });
}

const weapon = (name: string, img: string, multiplier: number, kind: string, more: object): PackDocument =>
  item({
    key: `iconoclast/foes/weapon/${name}`,
    name,
    type: "weapon",
    img: icon(img),
    system: { multiplier, kinds: [kind], sample: true, ...more },
  });

const pistol = weapon("Cheap pistol", "pistol-gun", 8, "bullet", {
  ...firearm("Pistol"),
  ...loaded(10, "pistol round"),
});

const limb = (name: string, img: string, multiplier: number, kind: string, more = {}): PackDocument =>
  weapon(name, img, multiplier, kind, { ...melee, natural: true, ...more });

export default [
  foe(
    ["Watch Drone", "delivery-drone", "It films first, and then it shoots."],
    { body: 5, mind: 5, pa: 20, skill: 12 },
    [
      limb("Stun darts", "lightning-arc", 4, "electric", firearm("Pistol")),
      has.machine,
      has.alarm,
      has.flash,
    ],
  ),
  foe(
    ["Corner Ganger", "balaclava", "Brave in a group, and for about a minute."],
    { body: 9, mind: 7, pa: 15, skill: 14 },
    [pistol, has.underpaid],
  ),
  foe(
    ["Crawler Mine", "spider-bot", "It runs at the nearest warm thing. Shoot it early."],
    { body: 4, mind: 1, pa: 20, skill: 12 },
    [limb("Leg spikes", "claw-slashes", 2, "sharp"), has.machine, has.selfDestruct],
  ),
  foe(
    ["Lab Rat Swarm", "rat", "The trial was a success, in that they all survived."],
    { body: 9, mind: 3, pa: 20, skill: 18 },
    [limb("Teeth", "fangs", 3, "sharp"), has.swarm],
  ),
  foe(
    ["Splice Hound", "hound", "It is trained to hold on until its handler arrives, and it has no handler."],
    { body: 13, mind: 4, pa: 22, skill: 18 },
    [
      limb("Jaws", "fangs", 5, "sharp", {
        action: { kinds: ["sharp"], ...holds("1d6", { key: "ps", modifier: 30 }) },
      }),
      has.adrenalPump,
    ],
  ),
  foe(
    ["Back-Room Surgeon", "doctor-face", "Patches up the gang, and bills them by the stitch."],
    { body: 9, mind: 13, pa: 16, skill: 14 },
    [pistol, has.toxin, has.autodoc, has.underpaid],
  ),
  foe(
    ["Sump Dweller", "swamp-bat", "It has lived below the outflow for a long time, and has adapted."],
    { body: 18, mind: 6, pa: 14, skill: 18 },
    [limb("Claws", "claw-slashes", 6, "sharp"), has.fumes, has.solvent, has.nanites],
  ),
  foe(
    ["Torch Trooper", "gas-mask", "The invoice will say pest control."],
    { body: 14, mind: 10, pa: 18, skill: 18 },
    [pistol, has.flameJet, has.heatShield],
  ),
  foe(
    ["Chrome Enforcer", "android-mask", "Still paying off the body, one job at a time."],
    { body: 18, mind: 10, pa: 22, skill: 22 },
    [
      weapon("Hand cannon", "revolver", 14, "bullet", { ...firearm("Pistol"), ...loaded(6, "pistol round") }),
      has.weave,
      has.shockSkin,
      has.adrenalPump,
    ],
  ),
  foe(
    ["Riot Walker", "battle-mech", "It asks the crowd to disperse, in a recorded and very pleasant voice."],
    { body: 45, mind: 8, pa: 20, skill: 22 },
    [limb("Ram", "punch", 12, "blunt"), has.machine, has.terror, has.clamp, has.selfDestruct],
  ),
];
