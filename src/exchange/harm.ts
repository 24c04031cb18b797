import type { Change } from "../rules/ledger";
import { currentPrivacy, post } from "../platform/chat";
import { owns } from "../platform/documents";
import { flag, group, list, text } from "../platform/fields";
import { withFields } from "../platform/model";
import { tokenOf } from "../platform/scene";
import { icon, type GameId } from "../platform/system";
import { t } from "../platform/text";
import type { ActorModel } from "../models/actor";
import { GAMES } from "../models/games";
import { changeFields } from "../models/ledgered";
import type { Bout } from "./bout";
import { changeLines, type Face, type RowFace } from "./face";
import { ExchangeModel, rowFields, rowFor, type Offer, type Resolution } from "./model";

type HarmBout = Bout<HarmModel["rows"][number]>;

/** Changes that need no roll: harm and healing by hand, rest, repairs, and what a round costs. */
export class HarmModel extends withFields(ExchangeModel, () => ({
  rows: list(group({ ...rowFields(), changes: changeFields() })),
  /** What it costs its source, such as kits. Undoing every row gives it back. */
  cost: changeFields(),
  /** Set for a round's upkeep, which two tabs of the GM might both post. */
  once: text(),
  quiet: flag(),
})) {
  override get game(): GameId | null {
    return null;
  }

  override get key(): string {
    return (this.parent.author?.isGM && this.once) || super.key;
  }

  override get hasPrivateRows(): boolean {
    return this.quiet;
  }

  /** Another player's character takes it only if its owner agrees. */
  override offers({ defender }: HarmBout): Offer[] {
    return !defender || owns(this.parent.author, defender.parent)
      ? []
      : [{ id: "apply", label: t("Card.apply") }];
  }

  override resolve({ row }: HarmBout, defender: ActorModel): Resolution {
    const life = `${defender.pools[0]}.value`;
    // Several rounds can be posted at once, and each has to meet the actor as the last one left it.
    const upkeep = this.once && GAMES.find(({ id }) => id === defender.game)?.tracker.upkeep(defender);
    const changes = (upkeep || row.changes).flatMap((change) =>
      change.path === life && !change.item ? defender.harm(-change.delta) : change,
    );
    return { result: {}, changes };
  }

  override attackerChanges(): Change[] | null {
    return this.cost.length ? this.cost : null;
  }

  override describe(): Face {
    return {
      notes: changeLines(this.cost, this.attackerModel).map((line) => ({ ...line, for: "attacker" })),
    };
  }

  override describeRow({ row, entry, status, defender }: HarmBout): RowFace {
    const changes = status === "settled" && entry ? entry.changes : row.changes;
    const notes = changeLines(changes, defender);
    return { notes: notes.length ? notes : [{ for: "defender", label: t("Card.noChange") }] };
  }
}

export interface HarmPost {
  title: string;
  img?: string;
  /** Who does it, in the user's roll mode. Without one, the card is only for the owners of its rows. */
  source?: ActorModel;
  rows: { model: ActorModel; changes: Change[] }[];
  cost?: Change[];
  once?: string;
}

/** Posts changes on a card that can be undone. */
export function postHarm({
  title,
  img = icon("health-normal"),
  source,
  rows,
  cost = [],
  once,
}: HarmPost): Promise<ChatMessage | null> {
  const named = ({ parent }: ActorModel) => ({
    actor: parent,
    token: null,
    name: (tokenOf(parent) ?? parent).name,
  });
  const doer = once ? undefined : (source ?? rows[0]?.model);
  const { selfRoll = false, ...privacy } = source ? currentPrivacy() : {};
  const system = {
    selfRoll,
    attacker: { uuid: doer?.parent.uuid ?? "", name: source ? named(source).name : "" },
    title,
    img,
    cost,
    once: once ?? "",
    quiet: !source,
    // Two posts of one upkeep must name the same ledger entries.
    rows: rows.map(({ model, changes }) => ({
      ...rowFor(named(model)),
      ...(once && { id: model.parent.uuid.replaceAll(".", "") }),
      changes,
    })),
  };
  return post({ type: "harm", system, summary: title, ...privacy });
}
