// Picks a picture by the name, for what is imported without one.
import type { Source } from "../platform/library";
import { icon } from "../platform/system";
import { isDefaultArt } from "../models/portrait";
import type { NewActor } from "../creation/creator";

/** The words that suggest a picture, as a pattern in the singular. */
type Pictures = [words: string, img: string][];

const CREATURES: Pictures = [
  ["kobold|lizard(?:man|men|folk)?|troglodyte", icon("lizardman")],
  ["(?:hob)?goblin|gremlin", icon("goblin-head")],
  ["orc|bugbear", icon("orc-head")],
  ["ogre", icon("ogre")],
  ["troll", icon("troll")],
  ["giant|titan", icon("giant")],
  ["cyclops", icon("cyclops")],
  ["minotaur", icon("minotaur")],
  ["dwarf|dwarves", icon("dwarf-face")],
  ["elf|elves", icon("woman-elf-face")],
  ["sprite|fairy|pixie", icon("fairy")],
  ["skeleton|lich", icon("skeleton")],
  ["zombie|ghoul|wight", icon("shambling-zombie")],
  ["mummy", icon("mummy-head")],
  ["ghost|wraith|spect(?:er|re)|shade|spirit", icon("ghost")],
  ["vampire", icon("vampire-dracula")],
  ["werewolf", icon("werewolf")],
  ["da?emon|devil|imp", icon("daemon-skull")],
  ["dragon|drake|wyvern|wyrm", icon("dragon-head")],
  ["golem|gargoyle|elemental", icon("rock-golem")],
  ["(?:owl)?bear", icon("bear-head")],
  ["wolf|wolves|warg|jackal", icon("wolf-head")],
  ["dog|(?:hell)?hound|mastiff", icon("hound")],
  ["lion|tiger|panther|cat", icon("lion")],
  ["boar|pig", icon("boar")],
  ["horse|pony|mule", icon("horse-head")],
  ["rat|mouse", icon("rat")],
  ["bat", icon("bat")],
  ["eagle|hawk|bird|raven|harpy", icon("eagle-head")],
  ["snake|serpent|viper|cobra|python", icon("snake")],
  ["frog|toad", icon("frog")],
  ["spider", icon("spider-alt")],
  ["scorpion", icon("scorpion")],
  ["ant|beetle|centipede", icon("ants")],
  ["slime|ooze|jelly", icon("slime")],
  ["drone", icon("delivery-drone")],
  ["robot|mech|android|bot", icon("battle-mech")],
  ["turret", icon("sentry-gun")],
];

const CALLINGS: Pictures = [
  ["bandit|thug|thief|brigand|raider|ganger", icon("bandit")],
  ["pirate", icon("pirate-captain")],
  ["assassin|ninja", icon("ninja-head")],
  ["mage|wizard|witch|sorcerer|necromancer|shaman|priest|cultist", icon("cowled")],
  ["cop|police|officer", icon("police-officer-head")],
  ["doctor|medic", icon("doctor-face")],
];

const WEAPONS: Pictures = [
  ["\\w*sword|\\w*blade|claymore", icon("broadsword")],
  ["katana", icon("katana")],
  ["sab(?:er|re)|scimitar|cutlass|rapier", icon("sparkling-sabre")],
  ["dagger|dirk|stiletto", icon("plain-dagger")],
  ["\\w*knife|knives|machete", icon("bowie-knife")],
  ["\\w*axe?|hatchet", icon("battle-axe")],
  ["mace|morning ?star", icon("flanged-mace")],
  ["\\w*hammer|maul", icon("warhammer")],
  ["flail", icon("flail")],
  ["club|cudgel|bat|pipe", icon("wood-club")],
  ["baton", icon("baton")],
  ["\\w*staff", icon("bo")],
  ["spear|pike|javelin|lance|trident", icon("barbed-spear")],
  ["halberd|glaive|polearm", icon("halberd")],
  ["pick", icon("war-pick")],
  ["whip", icon("whip")],
  ["(?:long|short)?bow", icon("bow-arrow")],
  ["crossbow", icon("crossbow")],
  ["sling", icon("sling")],
  ["dart", icon("dart")],
  ["pistol|handgun", icon("pistol-gun")],
  ["revolver", icon("revolver")],
  ["rifle|carbine|musket", icon("lee-enfield")],
  ["shotgun", icon("sawed-off-shotgun")],
  ["smg|uzi|(?:sub)?machine ?gun", icon("uzi")],
  ["flamethrower", icon("flamethrower")],
  ["grenade|bomb", icon("grenade")],
  ["rocket|missile launcher", icon("firework-rocket")],
  ["fist|punch|slam", icon("fist")],
  ["knuckle", icon("brass-knuckles")],
  ["bite|fang", icon("fangs")],
  ["claw|talon", icon("claw-slashes")],
  ["tail|sting(?:er)?", icon("spiked-tail")],
  ["horn|gore|tusk", icon("bull-horns")],
];

const ARMOR: Pictures = [
  ["helm(?:et)?", icon("visored-helm")],
  ["boot", icon("boots")],
  ["glove|gauntlet", icon("gloves")],
  ["jacket|coat", icon("moncler-jacket")],
  ["leather|hide", icon("leather-armor")],
  ["plate|breastplate|cuirass", icon("breastplate")],
];

const GEAR: Pictures = [
  ["arrow|bolt|quiver", icon("quiver")],
  ["bullet|round|ammo|ammunition|shell", icon("bullets")],
  ["potion|elixir", icon("health-potion")],
  ["poison", icon("poison-bottle")],
  ["rope", icon("rope-coil")],
  ["torch", icon("torch")],
  ["lantern|lamp", icon("old-lantern")],
  ["flashlight", icon("flashlight")],
  ["ration|food|bread", icon("bread")],
  ["bandage", icon("bandage-roll")],
  ["medkit|first aid", icon("first-aid-kit")],
  ["book|tome", icon("spell-book")],
  ["scroll|map", icon("scroll-unfurled")],
  ["key", icon("keyring")],
  ["lockpick", icon("lockpicks")],
  ["gem|jewel", icon("cut-diamond")],
  ["tool|toolkit", icon("toolbox")],
  ["phone", icon("smartphone")],
  ["laptop|computer", icon("laptop")],
];

/** The last word that is known decides, so a Wolf Spider is a spider. What follows "of" or a bracket counts least. */
function pictureFor(name: string, pictures: Pictures): string | undefined {
  // A Giant Leech is no giant.
  for (const part of name
    .slice(0, 100)
    .replace(/^giant /i, "")
    .split(/ of | with |[(,]/i)) {
    const words = part.split(/\P{L}+/u);
    for (; words.length; words.pop()) {
      const text = words.join(" ");
      const found = pictures.find(([known]) => patternOf(known).test(text));
      if (found) return found[1];
    }
  }
  return undefined;
}

const patterns = new Map<string, RegExp>();

function patternOf(words: string): RegExp {
  const pattern = patterns.get(words) ?? new RegExp(`(?:^| )(?:${words})(?:e?s)?$`, "i");
  patterns.set(words, pattern);
  return pattern;
}

function picturesOf(type: string): Pictures {
  if (/weapon/i.test(type)) return WEAPONS;
  if (/armor/i.test(type)) return ARMOR;
  return /gear/i.test(type) ? GEAR : [];
}

/** An item with the picture that its name suggests, unless it has one of its own. */
export function withPicture<Item extends Source>(item: Item): Item {
  const { name, type } = item;
  const pictures = picturesOf(type);
  const img = isDefaultArt("items", type, item.img) && pictureFor(name, pictures);
  return img ? { ...item, img } : item;
}

/** The same for an actor and its items. What it is comes before what it does, so a Goblin Shaman is a goblin. */
export function withPictures(actor: NewActor): NewActor {
  const race = actor.items.find(({ type }) => type === "race");
  const img = actor.img ?? race?.img ?? pictureFor(actor.name, CREATURES) ?? pictureFor(actor.name, CALLINGS);
  return { ...actor, ...(img && { img }), items: actor.items.map(withPicture) };
}
