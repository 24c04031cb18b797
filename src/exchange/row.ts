// A row of a card: what it stores, and how it stands now.
import type { Decision } from "../rules/decision";
import { sparse, text, type TypedField } from "../platform/fields";
import { combatantOf, type Target } from "../platform/scene";
import type { ActorModel } from "../models/actor";
import type { HolderModel } from "../models/holder";
import type { CardModel } from "./card";
import type { Entry } from "./entry";

/** The part of a card that decides one row. */
export type RowRules = Pick<
  CardModel,
  | "offers"
  | "prepareAnswer"
  | "effectOn"
  | "describeRow"
  | "isTimeToAnswer"
  | "misstatesDefender"
  | "rolledDamage"
>;

/** What every row of a card stores. A roll with no target has one row with a blank `uuid`. */
export interface StoredRow {
  id: string;
  uuid: string;
  name: string;
  /** The GM aimed at an NPC's hidden token, so players are not shown the row. */
  unseen: boolean;
  /** The roll was given another target. Once the row has an entry, that decides this. */
  withdrawn: boolean;
  /** The address of the actor who keeps the row, and the id of the combat that they were in, when it was posted. */
  address: string;
  fight: string;
}

export interface CardRow extends StoredRow {
  /** For a row that the card does not store: a rider's, or one that only a receipt still knows of. */
  rules?: RowRules;
  /** For a rider's row: the row whose hit it follows. */
  follows?: CardRow;
}

export const rulesOf = ({ exchange, row }: Pick<RowState, "exchange" | "row">): RowRules =>
  row.rules ?? exchange;

export const rowFields = (): { [K in keyof StoredRow]: TypedField<StoredRow[K]> } => ({
  id: text(),
  uuid: text(),
  name: text(),
  unseen: sparse.boolean(),
  withdrawn: sparse.boolean(),
  address: text(),
  fight: sparse.text(),
});

/** A new row. It is addressed when it is posted. */
export const rowFor = (target?: Target | null): CardRow => ({
  id: foundry.utils.randomID(4),
  uuid: target?.actor.uuid ?? "",
  name: target?.name ?? "",
  unseen: game.user.isGM && !!target?.token?.hidden && !target.actor.hasPlayerOwner,
  withdrawn: false,
  address: "",
  fight: "",
});

export const fightOf = (actor: Actor): string => combatantOf(actor)?.parent?.id ?? "";

export type RowStatus =
  | "invalid" // it was forged, or it crosses games
  | "held" // it is hidden from the GM, or a self roll
  | "untargeted"
  | "withdrawn"
  | "gone" // the defender was deleted before answering
  | "dormant" // it is a rider's row, and its hit does not stand
  | "missed"
  | "open"
  | "applying"
  | "settled";

/** One row of a card as it stands now: its last entry, with any newer replies on top. */
export interface RowState<
  Row extends CardRow = CardRow,
  AnswerData = object,
  Result = object,
> extends Decision<AnswerData> {
  exchange: CardModel;
  row: Row;
  defender: ActorModel | null;
  /** The row's actor: its defender or, on a card that can fill one, a stash. */
  holder: HolderModel | null;
  /** The actor whose receipts keep the row: its own, or the attacker where there is none. */
  keeper: HolderModel | null;
  entry: Entry | undefined;
  /** The last entry of the row's own price, if it has one. */
  price: Entry | undefined;
  /** The decision of the last entry, even one from before the defender was deleted or restored. */
  recorded: Decision | undefined;
  status: RowStatus;
  /** The legal answers, while it is open. */
  offers: Offer[];
  result: Result | null;
  /** It needs a new entry. */
  isDue: boolean;
  /** The ids of the undos, rulings and withdrawals that it needs one for. */
  revisedBy: string[];
}

/** One legal answer. Its `id` is the button's `data-action`. */
export interface Offer {
  id: string;
  label: string;
  /** The chance that it works, if it is rolled. */
  chance?: number;
  hint?: string;
  /** It has an options dialog. */
  configurable?: boolean;
  /** No other answer could end better, so the defender's writer gives it. After an undo it waits for a click. */
  automatic?: boolean;
}

export interface AnswerOptions {
  configure?: boolean;
  /** False for an answer that nobody clicked, which must not wait for dice rolled by hand. */
  interactive?: boolean;
  /** Someone else may answer while a dialog is open. Ask this before rolling. */
  isStillOpen?(): boolean;
}
