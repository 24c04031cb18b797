import type { Change } from "../rules/ledger";
import { timeOf } from "../platform/chat";
import { actorAt } from "../platform/documents";
import { boolean, group, text, type TypedField } from "../platform/fields";
import { modelOf, SystemModel, withFields } from "../platform/model";
import type { AnyRoll } from "../platform/roll";
import type { Target } from "../platform/scene";
import type { GameId } from "../platform/system";
import { ActorModel } from "../models/actor";
import type { TargetState } from "./target-state";
import type { CardContent, RowContent } from "./card-content";

/** What every row stores. A roll with no target has one row with a blank `uuid`. */
export interface TargetRow {
  id: string;
  uuid: string;
  name: string;
  /** The roll was given another target. */
  withdrawn: boolean;
}

export const rowFields = (): { [K in keyof TargetRow]: TypedField<TargetRow[K]> } => ({
  id: text(),
  uuid: text(),
  name: text(),
  withdrawn: boolean(),
});

export const rowFor = (target?: Target | null): TargetRow => ({
  id: foundry.utils.randomID(4),
  uuid: target?.actor.uuid ?? "",
  name: target?.name ?? "",
  withdrawn: false,
});

/** One legal answer. Its `id` is the button's `data-action`. */
export interface Offer {
  id: string;
  label: string;
  /** The chance that it works, if it is rolled. */
  chance?: number;
  hint?: string;
  /** It has an options dialog. */
  configurable?: boolean;
  /** There is nothing to decide, so the defender's writer gives it at once. */
  automatic?: boolean;
}

export interface AnswerOptions {
  configure?: boolean;
  /** False for an answer that nobody clicked, which must not wait for dice rolled by hand. */
  interactive?: boolean;
  /** Someone else may answer while a dialog is open. Ask this before rolling. */
  isStillOpen?(): boolean;
}

export interface RowEffect<Result extends object = object> {
  /** What the card needs to explain the outcome. Plain JSON, and small. */
  result: Result;
  changes: Change[];
}

/**
 * A message that may change actors: an attack, a check, harm by hand. The shared code decides who answers, applies
 * and undoes; a subclass supplies the rules, and narrows `Bout` to its own row, answer and result.
 */
export abstract class ExchangeModel extends withFields(SystemModel, () => ({
  attacker: group({ uuid: text(), name: text() }),
  title: text(),
  img: text(),
  selfRoll: boolean(),
})) {
  declare readonly parent: ChatMessage;

  /** Subclasses add `rows: list(group({ ...rowFields(), ... }))` to their schema. */
  get allRows(): TargetRow[] {
    return "rows" in this && Array.isArray(this.rows) ? this.rows : [];
  }

  abstract get game(): GameId | null;

  /** The legal answers. Empty when the row applies without one; null when nothing reaches the defender. */
  abstract offers(state: TargetState): Offer[] | null;

  /** What the row does to the defender as they are now. It must not roll or write. */
  abstract effectOn(state: TargetState, defender: ActorModel): RowEffect;

  abstract describe(): CardContent;
  abstract describeRow(state: TargetState): RowContent;

  /** Rolls an answer. Null when its dialog was dismissed. */
  prepareAnswer?(
    state: TargetState,
    offer: Offer,
    options: AnswerOptions,
  ): Promise<{ data: object; rolls: AnyRoll[] } | null>;

  /** Whether a standing answer is due yet. */
  isDue?(state: TargetState): boolean;

  /** The rows for a target that is added after the roll. Without this, the card offers no change of target. */
  rowAgainst?(target: Target): TargetRow | TargetRow[];

  /** What the attacker spends or gains, given the rows that stand. Null, by stored data alone, if nothing ever can. */
  attackerChanges?(states: TargetState[], attacker: ActorModel): Change[] | null;

  /** What the attacker's ledger keeps, as its entry's result, while these rows stand. */
  attackerMemo?(states: TargetState[]): object | undefined;

  /** An attack: the GM can force its outcome and adjust its damage, and standing answers apply to it. */
  get isAttack(): boolean {
    return false;
  }

  get takesTargets(): boolean {
    return !!this.rowAgainst;
  }

  /** Each row is for its actor's owners alone. */
  get hasPrivateRows(): boolean {
    return false;
  }

  /** Names this exchange in the ledgers. */
  get key(): string {
    return this.parent.id ?? "";
  }

  get time(): number {
    return timeOf(this.parent);
  }

  get attackerModel(): ActorModel | null {
    return modelOf(actorAt(this.attacker.uuid), ActorModel);
  }

  /** A self roll applies nothing until it is revealed. */
  get isHeld(): boolean {
    const { whisper, author } = this.parent;
    return this.selfRoll && whisper.length > 0 && whisper.every((id) => id === author?.id);
  }
}
