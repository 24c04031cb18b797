import type { Post } from "../platform/chat";
import { isData } from "../platform/schema";
import { count, group, json, list, sparse, text, type DataField } from "../platform/fields";
import { withFields } from "../platform/model";
import { t } from "../platform/text";
import type { ActorModel } from "../models/actor";
import { holderAt } from "../models/holder";
import { CardModel, type Hindrance } from "./card";
import { changeLines, type CardContent, type Line, type RowContent } from "./content";
import type { Cause, Effect, Entry, Receipt, StoredEntry } from "./entry";
import { pack, packPlace, unpack, unpackPlace, type PackedEntry } from "./packed";
import type { RowRules, RowState } from "./row";

/** What was paid for a card, under the payer's name, as it stands among the lines of the defender. */
function paidLines({ attacker }: CardModel, paid?: Entry): Line[] {
  const payer = holderAt(attacker.uuid);
  if (!payer || !paid) return [];
  const { name } = payer.parent.token ?? payer.parent;
  return changeLines(paid.changes, payer, paid.goods).map((line) => ({
    ...line,
    for: "attacker",
    label: t("Card.summary", { name, title: line.label }),
  }));
}

/** The rules of a row that only a receipt still knows of. It says what was done, and can only be undone. */
export const STRAY_RULES: RowRules = {
  offers: () => null,
  effectOn: () => ({ changes: [], result: {} }),
  describeRow({ row, entry, price, holder, exchange }: RowState): RowContent {
    return {
      sentence: { key: row.uuid ? "titled" : "title" },
      notes: [
        ...changeLines(entry?.changes ?? [], holder, entry?.goods),
        ...(entry?.grants ?? []).map(({ name }) => ({ for: "defender" as const, label: String(name) })),
        ...paidLines(exchange, price),
      ],
    };
  },
};

const isListOf = (list: unknown, numbers: string[]): boolean =>
  Array.isArray(list) &&
  list.every((one) => isData(one) && numbers.every((key) => Number.isFinite(one[key])));

/** An actor's owner can post anything as its receipt, and other clients must still be able to read it. */
const hasMoves = (entry: PackedEntry | null): entry is PackedEntry =>
  !!entry && isListOf(entry.moves, ["from", "asked"]);

const isWellFormed = (entry: StoredEntry): boolean =>
  isListOf(entry.changes, ["delta"]) &&
  isListOf(entry.moves, ["to"]) &&
  [entry.goods, entry.grants].every((list = []) => isListOf(list, [])) &&
  [entry.effects, entry.lifted, entry.ends, entry.resumes, entry.empty].every((list = []) =>
    Array.isArray(list),
  ) &&
  (entry.kind !== "row" || isListOf([entry.decision], ["attempt", "overrides"]));

/** The message of a receipt. It is hidden while its card is there, and stands in for the card once that is gone. */
export class ReceiptModel extends withFields(CardModel, () => ({
  /** The key of its card. */
  card: text(),
  /** Its card was private, so only a GM sees it in the card's place. */
  secret: sparse.boolean(),
  places: list(group({ uuid: text(), tag: text(), serial: count(), after: text() })),
  entries: list(json<PackedEntry>()),
})) {
  // These tell how a card was rolled and aimed. They are the same for every receipt, so it does not store them.
  override selfRoll = false;
  override unseen = false;
  override hindrances: Hindrance[] = [];
  override mostTargets = null;
  override revision = 0;
  override volley = "";

  static override defineSchema(): Record<string, DataField> {
    const { selfRoll, unseen, hindrances, mostTargets, revision, volley, ...stored } = super.defineSchema();
    return stored;
  }

  override get key(): string {
    return this.card;
  }

  /** Like a card's key, it ends with its author's id, so that nobody can post under another's. */
  get receiptId(): string {
    return super.key;
  }

  read(): Receipt {
    const author = String(this.parent._source.author);
    const places = new Map(this.places.map((place) => [place.uuid, unpackPlace(place, author)]));
    const receipt: Receipt = {
      id: this.receiptId,
      card: this.card,
      author: this.parent.author,
      places,
      entries: [],
    };
    receipt.entries = this.entries.filter(hasMoves).flatMap((packed) => {
      const entry = unpack(packed, this.places);
      const serial = places.get(entry.uuid)?.serial;
      return serial && isWellFormed(entry) ? { ...entry, receipt, serial } : [];
    });
    return receipt;
  }

  override get setOffBy(): Cause | undefined {
    return this.entries.find((entry) => entry?.cause)?.cause;
  }

  override get isStandIn(): boolean {
    return true;
  }

  override get hasPrivateRows(): boolean {
    return true;
  }

  override get isHeld(): boolean {
    return false;
  }

  override effectOn(state: RowState, defender: ActorModel): Effect {
    return STRAY_RULES.effectOn(state, defender);
  }

  override describeRow(state: RowState): RowContent {
    return STRAY_RULES.describeRow(state);
  }

  /** What was paid stays paid while any row stands. */
  override cost(_standing: RowState[], paid?: Entry): Effect {
    return { changes: paid?.charged?.asked ?? [], result: paid?.result, note: paid?.note };
  }

  override describe(paid?: Entry): CardContent {
    return {
      sentence: { key: "title" },
      notes: [...paidLines(this, paid), { for: "all", label: t("Card.deleted"), tone: "aside" }],
    };
  }
}

export function receiptPost(card: CardModel, draft: Receipt, nonce: string): Post {
  const { key, attacker, title, img, parent } = card;
  const places = [...draft.places.values()];
  const entries = draft.entries.map(({ receipt: _, serial, ...entry }) => pack(entry, places));
  const system = {
    nonce,
    card: key,
    attacker: { uuid: attacker.uuid, name: attacker.name },
    title,
    img,
    secret: parent.whisper.length > 0,
    places: places.map((place) => packPlace(place, game.user.id)),
    // JSON leaves out the fields that are not set.
    entries: JSON.parse(JSON.stringify(entries)),
  };
  return { type: "receipt", system, summary: t("Card.receipt") };
}
