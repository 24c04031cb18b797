import { isEdited, timeOf } from "../platform/chat";
import { actorAt, updateSource } from "../platform/documents";
import { fillUsual, group, sparse, text, withoutUsual } from "../platform/fields";
import { modelOf, SystemModel, withFields } from "../platform/model";
import type { AnyRoll } from "../platform/roll";
import type { Target } from "../platform/scene";
import { fieldAt, fieldInfo, valueAt } from "../platform/schema";
import { FORMAT, type Data, type GameId } from "../platform/system";
import { t } from "../platform/text";
import { ActorModel } from "../models/actor";
import { holderAt, type HolderModel } from "../models/holder";
import { addressOf } from "./chain";
import type { CardContent, RowContent } from "./content";
import type { Cause, Effect, Entry } from "./entry";
import { fightOf, type AnswerOptions, type CardRow, type Offer, type RowRules, type RowState } from "./row";

const NO_ROWS: CardRow[] = [];

/** Something that should have kept an actor from acting. `item` names the weapon that is put away. */
export interface Hindrance {
  kind: "dead" | "unconscious" | "paralyzed" | "afraid" | "putAway";
  item: string;
}

/** `priceOf` and `effectOn` for a row whose actor is a stash. */
export interface StashRules {
  priceOf(state: RowState, stash: HolderModel): Effect | null;
  effectOn(state: RowState, stash: HolderModel): Effect;
}

/** What cards, replies and receipts share. */
export class PostedModel extends withFields(SystemModel, () => ({
  /** Its author had no right to post it. A GM sets this, so that it does not begin to count when they get that right. */
  refused: sparse.boolean(),
})) {
  declare readonly parent: ChatMessage;

  protected override _initialize(options?: Data): void {
    super._initialize(options);
    fillUsual(fieldInfo(this.schema), this);
  }

  get time(): number {
    return timeOf(this.parent);
  }

  /** It can only be read: a later release stored it, or it is yet to be migrated. */
  get isOtherFormat(): boolean {
    return this.format !== FORMAT;
  }
}

/**
 * A card that may change actors: an attack, a check, harm by hand. The shared code decides who answers, applies
 * and undoes. A subclass supplies `effectOn`, `describe` and `describeRow`, and narrows `RowState` to its own row,
 * answer and result. The rest is for cards that need it.
 */
export abstract class CardModel extends withFields(PostedModel, () => ({
  attacker: group({ uuid: text(), name: text(), address: sparse.text() }),
  title: text(),
  img: text(),
  selfRoll: sparse.boolean(),
  /** A hidden token did it, while its user rolled in private. */
  unseen: sparse.boolean(),
  hindrances: sparse.list(group({ kind: text<Hindrance["kind"]>(), item: text() })),
  /** Made when it is posted, so that a copy of the message is the same exchange and not a second one. */
  nonce: text(),
  /** How many targets it can be given after the roll. Blank for any number. */
  mostTargets: sparse.optionalInteger(),
  /** Grows when the targets are changed. */
  revision: sparse.count(),
  /** Names the strike that it is part of, whose cards are drawn as one. Blank for a card by itself. */
  volley: sparse.text(),
})) {
  /** Subclasses add `rows: list(group({ ...rowFields(), ... }))` to their schema. */
  get allRows(): CardRow[] {
    return "rows" in this && Array.isArray(this.rows) ? this.rows : NO_ROWS;
  }

  /** What the row does to the defender as they are now. It must not roll or write. */
  abstract effectOn(state: RowState, defender: ActorModel): Effect;

  /** `paid` is the last entry of the card's cost. */
  abstract describe(paid?: Entry): CardContent;
  abstract describeRow(state: RowState): RowContent;

  /** The game whose actors it can change. Null for both. */
  get game(): GameId | null {
    return null;
  }

  /** The legal answers. Empty when the row applies without one; null when nothing reaches the defender. */
  offers(_state: RowState): Offer[] | null {
    return [];
  }

  /** Rolls an answer. Null when its dialog was dismissed. */
  prepareAnswer?(
    state: RowState,
    offer: Offer,
    options: AnswerOptions,
  ): Promise<{ data: object; rolls: AnyRoll[] } | null>;

  /** Whether it is time for an automatic answer. */
  isTimeToAnswer?(state: RowState): boolean;

  /** Whether the row makes its defender out to be weaker than they are. It then waits for a click. */
  misstatesDefender?(state: RowState): boolean;

  /** The rules of the row that follows if this one hits. It must not throw, whatever the card stores. */
  riderOf?(row: CardRow): RowRules | null;

  /** What the dice gave as a row's damage, before any ruling. */
  rolledDamage?(state: RowState): number | undefined;

  /** Whether the defender of a settled row escaped the hit, as by a dodge. */
  wasAvoided?(state: RowState): boolean;

  /** What the die of an attack's row showed and, in a game with notches, the id of its weapon. */
  struckWith?(row: CardRow): { natural: number | null; weapon?: string };

  /** For a card that fired by itself: the entry that it is called off with. */
  get setOffBy(): Cause | undefined {
    return undefined;
  }

  /** For a card that several entries set off together: all of them. It stands while any of them does. */
  get sharedCauses(): Cause[] {
    return [];
  }

  /** Why a settled row cannot be undone now, or null if it can. */
  whyNoUndo?(state: RowState): string | null;

  /** Whether the row is an offer, which either side can call off until it is accepted. */
  isOffer?(row: CardRow): boolean;

  /** The rows for targets that are added after the roll, beside the rows that stay. Without this, they cannot change. */
  rowsAgainst?(added: Target[], staying: CardRow[], all: Target[]): CardRow[] | Promise<CardRow[]>;

  /** How many targets the attacker could pay for now, counting those that are paid for. Without this, any number. */
  targetsAfforded?(attacker: ActorModel): number;

  /** Whether a row stays, given that its own target is among these. Without this, it always does. */
  keepsRow?(row: CardRow, all: Target[]): boolean;

  /** What the whole card does to its attacker, given the rows that are not undone. Withdrawn rows are among them. */
  cost?(standing: RowState[], paid?: Entry): Effect;

  /** Whether the rows wait for that cost, and do nothing if the attacker cannot pay it. */
  get paysFirst(): boolean {
    return false;
  }

  /** Whether the attacker may pay that cost yet, if they can afford it. */
  isReadyFor?(attacker: ActorModel): boolean;

  /** What one row costs the attacker as it applies. It always waits for that. Null if it cannot be paid. */
  priceOf?(state: RowState, defender: ActorModel): Effect | null;

  /** Without these, a row that names a stash reaches nobody. */
  get stashRules(): StashRules | null {
    return null;
  }

  /** For a row whose attacker is missing: what a GM's client does to make them, if the row should wait for that. */
  attackerMaker?(state: RowState): (() => Promise<unknown>) | null;

  /** An attack, to which automatic defenses apply. */
  get isAttack(): boolean {
    return false;
  }

  /** Whether the GM can force its outcome and adjust its damage. */
  get takesRulings(): boolean {
    return this.isAttack;
  }

  /** Whether its targets' players get their rows even when they may not read the roll. */
  get reachesTargets(): boolean {
    return this.isAttack;
  }

  /** Whether this user must not learn that it exists. */
  get isKeptSecret(): boolean {
    return false;
  }

  /** Whether its author may call off a row that has not happened. */
  get mayBeTakenBack(): boolean {
    return false;
  }

  /** A round's upkeep, whose rows are folded away. */
  get isRound(): boolean {
    return false;
  }

  /** Each of a user's tabs posts it, with one nonce, so only the first copy shows. */
  get isFromEachTab(): boolean {
    return this.isRound;
  }

  /** Whether it is broken without a row. A card that only shows something is not. */
  get needsRows(): boolean {
    return true;
  }

  /** It has nothing to tell, and stays out of the log. */
  get isQuiet(): boolean {
    return false;
  }

  /** A receipt, which shows in place of a card that is gone. */
  get isStandIn(): boolean {
    return false;
  }

  get takesTargets(): boolean {
    return !!this.rowsAgainst;
  }

  /** Each row is for its actor's owners alone. */
  get hasPrivateRows(): boolean {
    return false;
  }

  /** Names the card in its receipts. The author is part of it, so nobody can post under another's key. */
  get key(): string {
    return this.nonce ? this.nonce + String(this.parent._source.author) : (this.parent.id ?? "");
  }

  /** The attacker's name, unless it was unseen and this user is not in on that. A hazard goes by its title. */
  get attackerName(): string {
    const { whisper, isAuthor } = this.parent;
    const isRevealed = !whisper.length && isEdited(this.parent);
    const knows = isRevealed || whisper.includes(game.user.id) || isAuthor || game.user.isGM;
    if (!this.attacker.uuid && this.isAttack)
      return knows || !whisper.length ? this.title : t("Card.unknown");
    return this.unseen && !knows ? t("Card.unseen") : this.attacker.name;
  }

  /** Whether a row is kept from this user. That of the card's own actor is not, as the roll mode decides who sees them act. */
  conceals({ unseen, uuid }: CardRow): boolean {
    return unseen && !game.user.isGM && uuid !== this.attacker.uuid && !actorAt(uuid)?.isOwner;
  }

  get attackerModel(): ActorModel | null {
    return modelOf(actorAt(this.attacker.uuid), ActorModel);
  }

  /** Whether it applies nothing until it is revealed: a self roll, or a whisper that no GM can read. */
  get isHeld(): boolean {
    const { whisper, author } = this.parent;
    if (!whisper.length) return false;
    if (this.selfRoll && whisper.every((id) => id === author?.id)) return true;
    return !whisper.some((id) => game.users.get(id ?? "")?.isGM) && game.users.some(({ isGM }) => isGM);
  }

  /** The row, addressed to its keeper as they are now. */
  addressed<Row extends CardRow>(row: Row): Row {
    const keeper = holderAt(row.uuid || this.attacker.uuid);
    return { ...row, address: keeper ? addressOf(keeper) : "", fight: keeper ? fightOf(keeper.parent) : "" };
  }

  #addresses(): Data {
    const attacker = holderAt(this.attacker.uuid);
    return {
      ...(attacker && { attacker: { address: addressOf(attacker) } }),
      ...(this.allRows.length > 0 && {
        rows: withoutUsual(
          fieldAt(this.schema, "rows"),
          structuredClone(this.allRows).map((row) => this.addressed(row)),
        ),
      }),
    };
  }

  /** Addresses a new card. A message that is created again from its data keeps the addresses that it had. */
  protected override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | undefined> {
    // An actor's card that each tab posts brings its nonce along.
    const isNew = this.isFromEachTab && this.attacker.uuid ? !this.attacker.address : !this.nonce;
    if (isNew && !this.isOtherFormat) {
      const nonce = this.nonce || foundry.utils.randomID(8);
      updateSource(this.parent, { system: { ...this.#addresses(), nonce } });
    }
    return super._preCreate(data, options, user);
  }

  /** A self roll counts from when it is revealed, however long ago it was rolled. */
  protected override async _preUpdate(
    changes: Data,
    options: Data,
    user: User,
  ): Promise<boolean | undefined> {
    if (this.selfRoll && this.isHeld && valueAt(changes, "whisper.length") === 0)
      foundry.utils.mergeObject(changes, { system: { ...this.#addresses(), selfRoll: false } });
    return super._preUpdate(changes, options, user);
  }
}
