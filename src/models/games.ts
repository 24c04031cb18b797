import type { Change } from "../rules/changes";
import type { SheetClass } from "../platform/applications";
import type { SystemModel } from "../platform/model";
import type { AnyRoll } from "../platform/roll";
import { gameSetting, type AnySetting } from "../platform/settings";
import type { Data, GameId } from "../platform/system";
import { refuse, t } from "../platform/text";
import type { Condition } from "./conditions";
import type { Span } from "./time";
import type { TrackedModel } from "./tracked";

type Class<T> = abstract new (...args: never[]) => T;

export interface Subtype {
  model: Class<TrackedModel>;
  sheet: SheetClass;
  img: string;
}

export interface UseOptions {
  /** Opens the options dialog first. */
  configure?: boolean;
  /** Stands in for the user's targets. */
  targets?: (Actor | TokenDocument)[];
  /** Overrides what the scene knows. The keys are those of the game's options dialog. */
  situation?: Data;
  /** Any text that names one strike of several fighters. The log draws the cards that share it as one. */
  volley?: string;
}

/** The card that was posted, or null after a notice that says why none was. */
export type Posted = Promise<ChatMessage | null>;

export interface ItemSubtype extends Subtype {
  /** Attacks with the item, rolls it or casts it. Only an item that has this can go on the hotbar. */
  use?(item: TrackedModel, options?: UseOptions): Posted;
}

export type TrackerMove = "startCombat" | "nextTurn" | "previousTurn" | "nextRound" | "previousRound";

/** How a game runs Foundry's combat tracker. */
export interface Tracker {
  /** Reads only what the combatants store. Clients sort at different times, and must come to one order. */
  compare(a: Combatant, b: Combatant): number;
  /** The turn that a combat begins on. */
  firstTurn(combat: Combat): number;
  /** In a game whose rounds go down the list several times: how many, which of them it is, from 1, and its name. */
  beats?: { count: number; current(combat: Combat): number; label(combat: Combat): string };
  /** Whether a round has begun, and its combatants still stand in the order of the last. */
  awaitsOrder?(combat: Combat): boolean;
  /** Takes a step of the tracker. `core` takes it as Foundry would. */
  step(combat: Combat, step: TrackerMove, core: () => Promise<unknown>): Promise<unknown>;
  /** Sets the initiative that the tracker's dice ask for. Null leaves it to Foundry. */
  rollByHand?(combat: Combat, combatants: Combatant[]): Promise<void> | null;
  /** The attacks with no item, for an NPC's row. `key` is one of `check`, and a blank name means that there is none. */
  builtInAttack(model: TrackedModel, weapons: Item[]): { key: string; name: string }[];
  /** What the end of a round costs an actor. It is charged once, on a card that can be undone. */
  upkeep(model: TrackedModel, round: Span): Change[];
  /** HTML for the tracker's header, and for under a combatant's name. */
  header(combat: Combat): Promise<string>;
  row(combatant: Combatant): Promise<string>;
  /** Handles clicks on `data-frg-action` in that HTML, with the element's `data-value`. */
  actions: Record<string, (combat: Combat, combatant: Combatant | undefined, value: string) => unknown>;
  /** Asks the GM for the light in a scene, in a game where that matters. */
  askForLight?(scene: Scene): unknown;
}

/**
 * Everything that one game adds to Foundry, and all that shared code knows of it. A folder above this one adds the
 * members that it needs with `declare module`, so that this file imports none of them.
 */
export interface Game {
  id: GameId;
  actors: Record<string, Subtype>;
  items: Record<string, ItemSubtype>;
  messages: Record<string, Class<SystemModel>>;
  rolls: Class<AnyRoll>[];
  settings: AnySetting[];
  conditions: Condition[];
  /** The pools that a token's bar can show. */
  bars: string[];
  /** The templates in the game's own folder that its sheets share. */
  partials: string[];
  /** Rolls something of an actor's own, such as an attribute or a save. */
  check(actor: TrackedModel, key: string, options?: UseOptions): Posted;
  tracker: Tracker;
  /** What time does to an actor: bleeding, waking and upkeep. It must come to the same in one span as in many. */
  tollOf(actor: TrackedModel, span: Span): Change[];
  /** What a rest of this many hours restores. */
  rest(actor: TrackedModel, hours: number): Change[];
  /** What an item's effects may change, as paths under an actor's `system` with their labels. */
  effectTargets(): Record<string, string>;
  /** What an item's action and effects do, in a few words. */
  actionNote(item: TrackedModel): string;
  money: {
    /** The field of an actor's `system` that is its purse. */
    path: string;
    /** The smallest sum that can change hands: 1 or 0.01. */
    smallest: number;
  };
  /** How far a round moves the world's clock. */
  roundSeconds: number;
  /** Registers hooks of its own. It runs whichever game the world plays. */
  init?(): void;
}

/** `main.ts` fills it. */
export const GAMES: Game[] = [];

/** The game that a new world is offered first. */
export function defaultGame(): Game {
  const [first] = GAMES;
  if (!first) throw new RangeError("There are no games");
  return first;
}

/** The choices of the setting that picks the world's game, with their labels. */
export const gameChoices = (): Record<string, string> =>
  Object.fromEntries([["", "FRG.Game.none"], ...GAMES.map(({ id }) => [id, `FRG.Game.${id}`])]);

/** Throws if there is no such game. */
export function gameById(id: string): Game {
  const found = GAMES.find((one) => one.id === id);
  if (!found) throw new RangeError(`There is no game "${id}"`);
  return found;
}

/** The game that a document belongs to, which need not be the world's. */
export const gameOf = (model: TrackedModel): Game | undefined => GAMES.find(({ id }) => id === model.game);

/** The game that this world plays. Undefined until the GM has picked one. */
export const currentGame = (): Game | undefined => GAMES.find(({ id }) => id === gameSetting.value);

/** Whether two documents belong to one game. If not, says so by name. */
export function sameGame(first: TrackedModel, second: TrackedModel): boolean {
  if (first.game === second.game) return true;
  refuse("Notice.otherGame", {
    first: first.parent.name,
    firstGame: t(`Game.${first.game}`),
    second: second.parent.name,
    secondGame: t(`Game.${second.game}`),
  });
  return false;
}

/** The picture that a new actor or item of a subtype has. */
export const artOf = (kind: "actors" | "items", type = ""): string | undefined =>
  GAMES.find((one) => one[kind][type])?.[kind][type]?.img;
