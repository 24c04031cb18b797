// Makes an actor of the Iconoclast adventure from a short dossier.
import { ATTRIBUTES, type Attributes } from "../../src/rules/iconoclast";
import { actor, type PackDocument } from "../documents";
import allItems from "../iconoclast-items";
import allTiers from "../iconoclast-skills";
import { fullPools } from "../iconoclast/pools";
import { p } from "../reference/html";
import { changed, itemNamed, NAMED_TOKEN, OURS, PERSON_TOKEN } from "./parts";

export const FOLDER = "adventure/iconoclast/actors";

interface Dossier {
  about: string;
  genotype?: string;
  attributes: Attributes;
  /** What their implants add, so that their pools start full. */
  implants?: Partial<Attributes>;
  /** The level of each tier, by its name. */
  tiers: Record<string, number>;
  /** Each is an item, or the name of one in the game's pack. */
  gear: (string | PackDocument)[];
  credits?: number;
}

function iconActor(name: string, img: string, dossier: Dossier, type: string, token = {}): PackDocument {
  const { about, genotype = "Human", attributes, implants = {}, tiers, gear, credits = 0 } = dossier;
  const enhanced = { ...attributes };
  for (const key of ATTRIBUTES) enhanced[key] += implants[key] ?? 0;
  return actor({
    key: `adventure/iconoclast/${name}`,
    name,
    type,
    img,
    folder: FOLDER,
    system: {
      genotype,
      attributes,
      ...fullPools(enhanced),
      credits,
      notes: p(about) + p(OURS),
    },
    items: [
      ...Object.entries(tiers).map(([tier, level]) => changed(itemNamed(allTiers, tier), { level })),
      ...gear.map((one) => (typeof one === "string" ? itemNamed(allItems, one) : one)),
    ],
    prototypeToken: { ...NAMED_TOKEN, ...token },
  });
}

/** Each is made by the rules for shared points, with every point spent. */
export const hero = (name: string, img: string, dossier: Dossier): PackDocument =>
  iconActor(name, img, { ...dossier, credits: 50 }, "icon");

export const foe = (name: string, img: string, dossier: Dossier, token = {}): PackDocument =>
  iconActor(name, img, dossier, "iconNpc", token);

export const person = (name: string, img: string, dossier: Dossier): PackDocument =>
  iconActor(name, img, dossier, "iconNpc", PERSON_TOKEN);
