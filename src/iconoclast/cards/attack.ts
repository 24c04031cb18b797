import {
  damage,
  DODGE_BEATS,
  resolveBlow,
  struckPart,
  succeeds,
  type Situation,
} from "../../rules/iconoclast";
import type { Change } from "../../rules/ledger";
import { totalOf } from "../../rules/numbers";
import { actorAt } from "../../platform/documents";
import { count, flag, group, integer, json, list, optional, terms, text } from "../../platform/fields";
import { modelOf, withFields } from "../../platform/model";
import type { AnyRoll } from "../../platform/roll";
import type { Target } from "../../platform/scene";
import type { GameId } from "../../platform/system";
import { t } from "../../platform/text";
import type { Bout } from "../../exchange/bout";
import type { Face, RowFace } from "../../exchange/face";
import {
  ExchangeModel,
  rowFields,
  type AnswerOptions,
  type Offer,
  type Resolution,
} from "../../exchange/model";
import { ammoSpent } from "../../models/item";
import { defaultDefense, heldItems, offerOf, react, type Reacted, type Reaction } from "../defense";
import { ArmorModel } from "../models/armor";
import { IconModel } from "../models/icon";
import { WeaponModel } from "../models/weapon";
import { deflectBeats } from "../settings";
import { targetSituation } from "../situation";
import { isReactionDue, momentOf, type Moment } from "../tracker/clock";
import { attackFace, rowFace } from "./attack-face";
import { attackRow, type AttackRow } from "./attack-row";

export interface AttackResult {
  avoided: boolean;
  trauma: number;
  /** What cover, armor or a deflecting item took, and has left. Cover has no name. */
  layers: { name: string; stopped: number; left: number }[];
}

/** An absorb stores nothing. */
export type AnswerData = Partial<Reacted & Moment & { beats: number }>;
export type AttackBout = Bout<AttackRow, AnswerData, AttackResult>;

export class IconAttackModel extends withFields(ExchangeModel, () => ({
  roll: integer(1, { min: 1, max: 100 }),
  terms: terms(),
  multiplier: count(1),
  multiplierName: text(),
  multiplierTerms: terms(),
  maxDamage: optional(),
  ranged: flag(),
  deflectable: flag(),
  /** The attacker's own situation and choices, with their PE, for a target that is added later. */
  situation: json<Situation>(),
  pe: count(),
  cover: group({ durability: count(), capacity: optional() }),
  /** The id of a weapon that counts its ammunition. */
  ammo: text(),
  combat: text(),
  tick: count(),
  rows: list(group({ ...rowFields(), terms: terms() })),
})) {
  override get game(): GameId {
    return "iconoclast";
  }

  override get isAttack(): boolean {
    return true;
  }

  targetOf(row: AttackRow): number {
    return totalOf([...this.terms, ...row.terms]);
  }

  hits({ row, ruling }: AttackBout): boolean {
    return ruling?.outcome
      ? ruling.outcome === "hit"
      : succeeds({ roll: this.roll, target: this.targetOf(row) });
  }

  damageTo({ ruling }: AttackBout): number {
    const { roll, multiplier, maxDamage } = this;
    return ruling?.damage ?? damage({ roll, multiplier, maxDamage });
  }

  #reaction(bout: AttackBout, model: IconModel, choice: string): Reaction {
    return { model, kind: "defense", choices: defaultDefense(model, choice), toBeat: this.damageTo(bout) };
  }

  override offers(bout: AttackBout): Offer[] | null {
    const { defender, ruling } = bout;
    if (!this.hits(bout)) return null;
    if (ruling?.outcome) return [];
    const absorb = { id: "absorb", label: t("Icon.Answer.absorb"), hint: t("Icon.Answer.absorbHint") };
    if (!(defender instanceof IconModel)) return [absorb];
    if (defender.isDown) return [{ ...absorb, automatic: true }];
    const reactions = this.deflectable && heldItems(defender).length ? ["dodge", "deflect"] : ["dodge"];
    return [...reactions.map((id) => offerOf(id, this.#reaction(bout, defender, id))), absorb];
  }

  override async prepareAnswer(
    bout: AttackBout,
    offer: Offer,
    options: AnswerOptions,
  ): Promise<{ data: AnswerData; rolls: AnyRoll[] } | null> {
    const { defender } = bout;
    if (offer.id === "absorb" || !(defender instanceof IconModel)) return { data: {}, rolls: [] };
    const rolled = await react(offer, this.#reaction(bout, defender, offer.id), options);
    const beats = offer.id === "dodge" ? DODGE_BEATS : deflectBeats.value;
    return rolled && { ...rolled, data: { ...rolled.data, ...momentOf(defender.parent), beats } };
  }

  override isDue({ defender }: AttackBout): boolean {
    return !(defender instanceof IconModel) || defender.isDown || isReactionDue(defender, this);
  }

  override resolve(bout: AttackBout, defender: IconModel): Resolution<AttackResult> {
    const { roll, terms = [], held: heldId = "" } = bout.ruling?.outcome ? {} : (bout.answer?.data ?? {});
    const part = struckPart(this.situation?.aim ?? "torso");
    const worn = defender
      .itemsOf(ArmorModel)
      .filter(({ equipped, covers }) => equipped && part && covers[part]);
    const cover = { ...this.cover, capacity: this.cover.capacity ?? this.cover.durability };
    const layers = [
      ...(this.situation?.throughCover ? [{ ...cover, item: null }] : []),
      ...worn.map(({ durability, capacity, parent }) => ({
        durability,
        capacity: capacity.value,
        item: parent,
      })),
    ];
    const held = modelOf(defender.parent.items.get(heldId), WeaponModel);
    const heldCapacity = held?.capacity.value ?? 0;
    const reaction = roll ? { roll, target: totalOf(terms) } : null;
    const { avoided, trauma, wear, heldWear } = resolveBlow({
      damage: this.damageTo(bout),
      reaction,
      heldCapacity,
      layers,
    });

    const struck = avoided
      ? [{ item: held?.parent ?? null, capacity: heldCapacity, stopped: heldWear }].filter(
          ({ stopped }) => stopped,
        )
      : layers.map((layer, index) => ({ ...layer, stopped: wear[index] ?? 0 }));
    const wearing = struck.flatMap(({ item, stopped }) =>
      item?.id ? { item: item.id, path: "capacity.value", delta: -stopped } : [],
    );
    return {
      result: {
        avoided,
        trauma,
        layers: struck.map(({ item, capacity, stopped }) => ({
          name: item?.name ?? "",
          stopped,
          left: capacity - stopped,
        })),
      },
      changes: [...defender.harm(trauma), ...wearing],
    };
  }

  override attackerChanges(): Change[] | null {
    return this.ammo ? [ammoSpent(this.ammo)] : null;
  }

  override rowAgainst(target: Target): AttackRow {
    const scene = targetSituation(actorAt(this.attacker.uuid), target, this.ranged);
    return attackRow(target, { ...scene, ...this.situation }, this.pe);
  }

  override describe(): Face {
    return attackFace(this);
  }

  override describeRow(bout: AttackBout): RowFace {
    return rowFace(this, bout);
  }
}
