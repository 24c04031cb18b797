import type { Change } from "../rules/ledger";
import type { SystemModel } from "../platform/model";
import type { AnyRoll } from "../platform/roll";
import { gameSetting, type AnySetting } from "../platform/settings";
import type { GameId } from "../platform/system";
import { refuse, t } from "../platform/text";
import type { ActorModel } from "./actor";
import type { Condition } from "./conditions";
import type { LedgeredModel } from "./ledgered";

type Class<T> = abstract new (...args: never[]) => T;

export interface Subtype {
  model: Class<LedgeredModel>;
  sheet: Class<unknown>;
  img: string;
}

export type Step = "startCombat" | "nextTurn" | "previousTurn" | "nextRound" | "previousRound";

/** How a game runs Foundry's combat tracker. */
export interface Tracker {
  compare(a: Combatant, b: Combatant): number;
  /** Takes a step of the tracker. `core` takes it as Foundry would. */
  step(combat: Combat, step: Step, core: () => Promise<unknown>): Promise<unknown>;
  /** What the end of a round costs an actor. It is charged once, on a card that can be undone. */
  upkeep(model: ActorModel): Change[];
  /** HTML for the tracker's header, and for under a combatant's name. */
  header(combat: Combat): Promise<string>;
  row(combatant: Combatant): Promise<string>;
  /** Handles clicks on `data-frg-action` in that HTML. */
  actions: Record<string, (combat: Combat, combatant: Combatant | undefined) => unknown>;
  /** Asks the GM for the light in a scene, in a game where that matters. */
  askForLight?(scene: Scene): unknown;
}

/** Everything that one game adds to Foundry. */
export interface Game {
  id: GameId;
  actors: Record<string, Subtype>;
  items: Record<string, Subtype>;
  messages: Record<string, Class<SystemModel>>;
  rolls: Class<AnyRoll>[];
  settings: AnySetting[];
  conditions: Condition[];
  /** The pools that a token's bar can show. */
  bars: string[];
  partials: string[];
  tracker: Tracker;
  /** Registers hooks of its own. It runs whichever game the world plays. */
  init?(): void;
}

export const GAMES: Game[] = [];

/** The game that this world plays. Undefined until the GM has picked one. */
export const currentGame = (): Game | undefined => GAMES.find(({ id }) => id === gameSetting.value);

/** Whether two documents belong to one game. If not, says so by name. */
export function sameGame(first: LedgeredModel, second: LedgeredModel): boolean {
  if (first.game === second.game) return true;
  refuse("Notice.otherGame", {
    first: first.parent.name,
    firstGame: t(`Game.${first.game}`),
    second: second.parent.name,
    secondGame: t(`Game.${second.game}`),
  });
  return false;
}
