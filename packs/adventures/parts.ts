// What both adventures are made of: their text's markup, their actors' gear, their scenes and their journal entry.
import type { Adventure, ScenePlan } from "../../src/adventure/flag";
import type { Square } from "../../src/rules/squares";
import { actor, journal, type PackDocument } from "../documents";
import { list, p, page, table, type Page } from "../reference/html";
import { readMap, SQUARE } from "./map";

export const OURS = "Written for this system. It is not from the published game.";

/** Text for the GM to read out. */
export const aloud = (...paragraphs: string[]): string =>
  `<blockquote>${paragraphs.map(p).join("")}</blockquote>`;

export const heading = (text: string): string => `<h3>${text}</h3>`;

/** Tells a GM who is new to the system what the clicks do. */
export const tip = (text: string): string => p(`<em>On screen:</em> ${text}`);

/** A link to a hero, foe, person or stash. Once the adventure is set up, it opens the one in play. */
export const named = ({ _id, name }: PackDocument, label = name): string =>
  `@UUID[Compendium.forge-rpg.adventure-actors.Actor.${_id}]{${label}}`;

/** An item of another pack, with some of its fields changed. */
export const changed = (item: PackDocument, system: object): PackDocument => ({
  ...item,
  system: { ...Object(item.system), ...system },
});

/** Finds an item in a pack's list. */
export function itemNamed(items: PackDocument[], name: string): PackDocument {
  const found = items.find((item) => item.type && item.name === name);
  if (!found) throw new Error(`An adventure names the item "${name}", which its game's packs do not have.`);
  return found;
}

/** Foundry's display mode that shows a token's name to anyone who points at it. */
export const NAMED_TOKEN = { displayName: 30 };

/** The token of a foe of whom there is only one, so that their name in the text opens the sheet that is in play. */
export const LONE_TOKEN = { actorLink: true };

/** The token of someone who is named, and is on neither side until a fight's link names them. */
export const PERSON_TOKEN = { ...NAMED_TOKEN, actorLink: true, disposition: 0 };

interface StashSource {
  key: string;
  name: string;
  img: string;
  folder: string;
  game: Adventure["game"];
  /** HTML, which players read once it is open. */
  notes?: string;
  coin?: number;
  items: PackDocument[];
  isShop?: boolean;
}

/** A chest or a shop. It is closed to the players until the GM opens it on its sheet, to which `named` links. */
export const stash = ({ game, notes = "", coin = 0, isShop = false, ...source }: StashSource): PackDocument =>
  actor({
    ...source,
    type: "stash",
    system: { gameId: game, notes, coin, isShop },
    prototypeToken: { ...PERSON_TOKEN, displayBars: 0, bar1: { attribute: null } },
  });

/** A room, or a way in. Squares are [column, row], from [0, 0] at the top left. */
interface PlaceSource {
  /** Where `goTo` gathers the heroes, and where a fight puts one who is not yet on the scene. */
  party?: Square;
  /** Where a fight's new foes stand, in the link's order. Any more gather by the last, on its side of the walls. */
  foes?: Square[];
  /** Who and what is there from the start. A fight here takes these foes before it adds any, and leaves the rest be. */
  standing?: [actor: PackDocument, at: Square, hidden?: "hidden"][];
}

interface SceneSource<Place extends string> {
  name: string;
  /** Its picture's name in maps/, which also gives its size, walls, doors and lights: see map.ts. */
  map: string;
  /** The length of a square. It is one yard unless given. */
  square?: [distance: number, units: "yd" | "ft"];
  /** In a dark scene, heroes see only by its lights, by their own, or by their race's sight. It is bright unless given. */
  light?: keyof typeof DARKNESS;
  /** Each name is one word. The party arrives at the first, which needs a `party`. */
  places: Record<Place, PlaceSource>;
}

const DARKNESS = { bright: 0, dim: 0.4, dark: 0.9 };

export type Scene<Place extends string = string> = ScenePlan & { places: Record<Place, unknown> };

export function scene<Place extends string>(source: SceneSource<Place>): Scene<Place> {
  const { name, map, square: [distance, units] = [1, "yd"], light = "bright" } = source;
  const drawn = readMap(map, distance);
  const places = Object.entries<PlaceSource>(source.places);
  const environment = { darknessLevel: DARKNESS[light], globalLight: { enabled: light !== "dark" } };
  const tokenVision = light === "dark" || drawn.walls.length > 0;
  return {
    key: `map-${map}`,
    name,
    map: `systems/forge-rpg/maps/${map}.svg`,
    data: { ...drawn, grid: { size: SQUARE, distance, units }, environment, tokenVision },
    places: Object(Object.fromEntries(places.map(([place, { party, foes }]) => [place, { party, foes }]))),
    standing: places.flatMap(([place, { standing = [] }]) =>
      standing.map(([{ _id }, at, hidden]) => ({ actor: _id, at, place, hidden: !!hidden })),
    ),
  };
}

const where = ({ key }: Scene, place?: string): string => `${place ? `at=${place} ` : ""}scene=${key}`;

/** A link that takes everyone to a scene, and gathers the heroes' tokens at one of its places. */
export const goTo = <Place extends string>(to: Scene<Place>, place: NoInfer<Place>, label: string): string =>
  `[[/go ${where(to, place)}]]{${label}}`;

type Foes = [count: number, foe: PackDocument][];

interface FightOptions<Place> {
  /** Each place has a fight of its own. With none, the foes appear near the party. */
  place?: Place;
  /** In a game that counts range: the mean distance between the sides, from where the place puts them. */
  yards?: number;
  /** Lays an ambush, for the GM to reveal. */
  hidden?: boolean;
  label?: string;
}

/**
 * A fight's link alone. `chance` is that of four fresh heroes. For a party whose chance is far from it, the link
 * changes the number of foes, says so, and offers the fight as written. So the text should not count them.
 */
export function fightLink<Place extends string>(
  at: Scene<Place>,
  foes: Foes,
  chance: number,
  { place, hidden, label }: FightOptions<NoInfer<Place>> = {},
): string {
  const who = foes.map(([count, { name }]) => `${count} ${name}`).join(", ");
  const options = `${hidden ? "hidden " : ""}chance=${chance} ${where(at, place)}`;
  return `[[/fight ${who} ${options}]]${label ? `{${label}}` : ""}`;
}

/** A fight's link, and the four heroes' chance of winning it. A test holds that chance to the forecast. */
export const fight: typeof fightLink = (at, foes, chance, options) =>
  p(
    `${fightLink(at, foes, chance, options)} The forecast gives four fresh heroes a chance of winning of about ${chance}%${options?.yards ? `, from ${options.yards} yards apart` : ""}.`,
  );

interface Story {
  game: Adventure["game"];
  title: string;
  /** The game's name, and what the evening is about. */
  gameName: string;
  pitch: string;
  truth: string[];
  /** Each hero, and whom to give them to. */
  heroes: [hero: PackDocument, suits: string][];
  foes: PackDocument[];
  /** Those who are named and are not foes, with `PERSON_TOKEN`. Like every actor here, each is an export of the cast. */
  people?: PackDocument[];
  stashes?: PackDocument[];
  /** Made by `table` of ../documents. The text draws from one with [[/table Its Name]]. */
  tables?: PackDocument[];
  /** The party starts on the first. */
  scenes: Scene[];
  pages: Page[];
}

const firstPage = ({ game, gameName, pitch, truth, heroes }: Story): Page =>
  page(
    "Before You Start",
    p(`<strong>${pitch}</strong>`),
    p(
      `An evening's adventure for four players of ${gameName}. We wrote it for this system: its places, people and numbers are our own, and none of it is from the published game. You need no book to run it.`,
    ),
    heading("What is really going on"),
    ...truth.map(p),
    heading("The heroes"),
    table(["Hero", "For a player who wants to"], ...heroes.map(([hero, suits]) => [named(hero), suits])),
    p(
      `[[/adventure ${game}]] gives a hero to each player who has no character. If someone joins later, click it again: it adds only what is missing. To swap heroes, or to give one player two, use Configure Ownership in the Actors tab.`,
    ),
    heading("Running it"),
    list(
      "Read the set-off passages aloud. The rest is for you.",
      "Every roll is a link. Click it, and the players get a card with a button and their chance. Anything that changes a character has an Undo.",
      "You play any hero who is needed for a party of four and has no player. To go with fewer, take them out under <strong>Party</strong> in the Actors tab.",
      "Each fight fits itself to the party as it is: a small or wounded one meets fewer foes, and a large one more. A note tells you what changed, and offers the fight as written. Nobody who comes alone is left out, so read the chance in the note: if it is still poor, give the players a way around, or another hero.",
      "The dice can kill. A hero who is down may bleed to death unless someone helps. If you would rather they lived, <strong>Harm or heal</strong> can bring one back.",
      "When the players try something that is not written here, open <strong>Party</strong> in the Actors tab and use <strong>Ask for a roll</strong>.",
    ),
  );

/** An adventure's journal entry, and its roll tables. */
export function adventure(story: Story): { entry: PackDocument; tables: PackDocument[] } {
  const { game, title, heroes, foes, people = [], stashes = [], tables = [], scenes, pages } = story;
  const flag: Adventure = {
    game,
    heroes: heroes.map(([{ _id }]) => _id),
    others: [...foes, ...people, ...stashes].map(({ _id }) => _id),
    tables: tables.map(({ _id }) => _id),
    scenes,
  };
  const entry = journal({
    key: `adventure/${game}`,
    name: title,
    pages: [firstPage(story), ...pages],
    flags: { "forge-rpg": { adventure: flag } },
  });
  return { entry, tables };
}
