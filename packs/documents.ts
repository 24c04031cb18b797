import { createHash } from "node:crypto";
import { packSentence, PRICE_NOTE } from "../src/rules/samples";
import { usualKinds } from "../src/rules/usual-kinds";
import { DESCRIPTIONS } from "./descriptions";
import { PRICES } from "./prices";

type Data = Record<string, unknown>;

/** A document as Foundry stores it, less the `_key` and `_stats` that the build adds. */
export interface PackDocument {
  _id: string;
  name: string;
  folder?: string | null;
  items?: PackDocument[];
  effects?: PackDocument[];
  pages?: PackDocument[];
  results?: PackDocument[];
  [field: string]: unknown;
}

interface Entry {
  /** Decides the id, which worlds and macros link to. Never change a released key. */
  key: string;
  name: string;
  /** The key of a folder in the same pack. */
  folder?: string;
  flags?: Data;
}

/** An Active Effect in v13's shape, which v14 migrates. Its key defaults to its name. */
export interface EffectSource {
  key?: string;
  name: string;
  img?: string;
  description?: string;
  changes: { key: string; mode: number; value: string; priority?: number }[];
  transfer?: boolean;
  disabled?: boolean;
}

export interface ItemSource<System extends object = object> extends Entry {
  type: string;
  img: string;
  system: System;
  effects?: EffectSource[];
}

export interface ActorSource<System extends object = object> extends ItemSource<System> {
  /** Made by `item`, so an actor can carry an item of another pack as it is. */
  items: PackDocument[];
  prototypeToken?: Data;
}

export interface JournalSource extends Entry {
  /** A page's key defaults to its name. */
  pages: { key?: string; name: string; html: string }[];
}

export interface TableSource extends Entry {
  formula: string;
  description: string;
  /** Each row runs from the one before it up to its `highest` roll. */
  rows: [highest: number, name: string, html: string][];
}

/** The stable 16-character id of the document with this key. */
export function idOf(key: string): string {
  return createHash("sha256").update(key).digest("hex").slice(0, 16);
}

function entry({ key, folder, ...fields }: Entry): PackDocument {
  return { _id: idOf(key), ...fields, folder: folder === undefined ? null : idOf(folder) };
}

function withEffects({ effects = [], ...source }: ItemSource): PackDocument {
  return {
    ...entry(source),
    effects: effects.map(({ key, ...effect }) => ({
      _id: idOf(`${source.key}/${key ?? effect.name}`),
      img: source.img,
      transfer: true,
      ...effect,
    })),
  };
}

/** Says which numbers are ours. An item's sheet shows it, and its cards leave it out. */
export const smallPrint = (text: string): string => `<p class="frg-small-print"><small>${text}</small></p>`;

/** The sample price of an entry that has one, with a description that says what it is, and that its price is ours. */
function priceOf({ key, system }: ItemSource): Data {
  const price = PRICES.get(key);
  const sentence = DESCRIPTIONS.get(key);
  const notes = (sentence ? packSentence(sentence) : "") + ("notes" in system ? String(system.notes) : "");
  return price ? { price, notes: notes + smallPrint(PRICE_NOTE) } : {};
}

/** A weapon that is given no kinds has those of its key or name, as its copies from earlier formats do. */
const kindsOf = ({ type, name, system }: ItemSource<object>): object =>
  ["weapon", "chaosWeapon"].includes(type)
    ? { kinds: usualKinds(String(Reflect.get(system ?? {}, "key") || name)) }
    : {};

/** Its English name is also its link name, so that a translated copy is still found. */
export function item<System extends object>(source: ItemSource<System>): PackDocument {
  const system = { ...kindsOf(source), ...source.system, ...priceOf(source), linkNames: source.name };
  return withEffects({ ...source, system });
}

/** Foundry's codes: a token's dispositions, and the display mode that shows its bars to its owner. */
const [FRIENDLY, HOSTILE] = [1, -1];
const TO_OWNER = 40;

/** What a new actor's token gets from its model. An import passes whole data, so the model would add none of it. */
function tokenDefaults({ type, system }: ItemSource): Data {
  const isCharacter = ["icon", "adventurer"].includes(type);
  const hasSpellPoints = !!Object(Reflect.get(system, "spellPoints")).value;
  const [life, second] = type.startsWith("icon")
    ? ["trauma", "vitality"]
    : ["hp", hasSpellPoints ? "spellPoints" : null];
  return {
    actorLink: isCharacter,
    disposition: isCharacter ? FRIENDLY : HOSTILE,
    sight: { enabled: isCharacter },
    displayBars: TO_OWNER,
    bar1: { attribute: life },
    bar2: { attribute: second },
  };
}

export function actor<System extends object>({
  items,
  prototypeToken,
  ...source
}: ActorSource<System>): PackDocument {
  return {
    ...withEffects(source),
    items: items.map((carried) => ({ ...carried, folder: null })),
    prototypeToken: {
      name: source.name,
      texture: { src: source.img },
      ...tokenDefaults(source),
      ...prototypeToken,
    },
  };
}

/** The build gives a folder the document type of its pack. */
export function folder(source: Entry & { color?: string; sorting?: "a" | "m" }): PackDocument {
  return { sorting: "a", ...entry(source) };
}

/** Only folders have a sorting mode. */
export function isFolder(document: PackDocument): boolean {
  return "sorting" in document;
}

export function journal({ pages, ...source }: JournalSource): PackDocument {
  return {
    ...entry(source),
    pages: pages.map(({ key, name, html }) => ({
      _id: idOf(`${source.key}/${key ?? name}`),
      name,
      type: "text",
      title: { show: true, level: 1 },
      text: { format: 1, content: html },
    })),
  };
}

/** A locked pack can neither work out a formula nor remember a draw. */
export function table({ rows, ...source }: TableSource): PackDocument {
  return {
    ...entry(source),
    replacement: true,
    results: rows.map(([highest, name, html], index) => {
      const lowest = (rows[index - 1]?.[0] ?? 0) + 1;
      return {
        _id: idOf(`${source.key}/${name}`),
        type: "text",
        name,
        description: `<p>${html}</p>`,
        range: [lowest, highest],
        weight: highest - lowest + 1,
      };
    }),
  };
}
