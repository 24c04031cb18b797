import { DODGE_BEATS, resolveHit, struckPart } from "../../rules/iconoclast";
import type { Change } from "../../rules/ledger";
import { totalOf } from "../../rules/numbers";
import { actorAt } from "../../platform/documents";
import { modelOf } from "../../platform/model";
import type { AnyRoll } from "../../platform/roll";
import type { Target } from "../../platform/scene";
import { t } from "../../platform/text";
import type { CardContent, RowContent } from "../../exchange/card-content";
import type { AnswerOptions, Offer, RowEffect } from "../../exchange/model";
import { ammoSpent } from "../../models/item";
import { defaultDefense, heldItems, offerOf, rollReaction, type Reaction } from "../play/defense";
import { ArmorModel } from "../models/armor";
import { IconModel } from "../models/icon";
import { WeaponModel } from "../models/weapon";
import { deflectBeats } from "../settings";
import { targetSituation } from "../play/situation";
import { isReactionDue, combatTickOf } from "../play/clock";
import { attackRow, type IconAttackRow } from "../play/attack";
import { attackContent, attackRowContent } from "./content";
import { IconAttackData, type AnswerData, type AttackResult, type IconAttackState } from "./attack-data";

/** An attack's card: the answers that it offers, and what each of them does to the defender. */
export class IconAttackModel extends IconAttackData {
  #reaction(state: IconAttackState, model: IconModel, choice: string): Reaction {
    return { model, kind: "defense", choices: defaultDefense(model, choice), toBeat: this.damageTo(state) };
  }

  override offers(state: IconAttackState): Offer[] | null {
    const { defender, ruling } = state;
    if (!this.hits(state)) return null;
    if (ruling?.outcome) return [];
    const absorb = { id: "absorb", label: t("Icon.Answer.absorb"), hint: t("Icon.Answer.absorbHint") };
    if (!(defender instanceof IconModel)) return [absorb];
    if (defender.isDown) return [{ ...absorb, automatic: true }];
    const reactions = this.deflectable && heldItems(defender).length ? ["dodge", "deflect"] : ["dodge"];
    return [...reactions.map((id) => offerOf(id, this.#reaction(state, defender, id))), absorb];
  }

  override async prepareAnswer(
    state: IconAttackState,
    offer: Offer,
    options: AnswerOptions,
  ): Promise<{ data: AnswerData; rolls: AnyRoll[] } | null> {
    const { defender } = state;
    if (offer.id === "absorb" || !(defender instanceof IconModel)) return { data: {}, rolls: [] };
    const rolled = await rollReaction(offer, this.#reaction(state, defender, offer.id), options);
    const beats = offer.id === "dodge" ? DODGE_BEATS : deflectBeats.value;
    return rolled && { ...rolled, data: { ...rolled.data, ...combatTickOf(defender.parent), beats } };
  }

  override isDue({ defender }: IconAttackState): boolean {
    return !(defender instanceof IconModel) || defender.isDown || isReactionDue(defender, this);
  }

  override effectOn(state: IconAttackState, defender: IconModel): RowEffect<AttackResult> {
    const { roll, terms = [], held: heldId = "" } = state.ruling?.outcome ? {} : (state.answer?.data ?? {});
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
    const { avoided, trauma, wear, heldWear } = resolveHit({
      damage: this.damageTo(state),
      reaction,
      heldCapacity,
      layers,
    });

    const struck = avoided
      ? [{ item: held?.parent ?? null, capacity: heldCapacity, stopped: heldWear }].filter(
          ({ stopped }) => stopped,
        )
      : layers.map((layer, index) => ({ ...layer, stopped: wear[index] ?? 0 }));
    const itemChanges = struck.flatMap(({ item, stopped }) =>
      item?.id ? { item: item.id, path: "capacity.value" as const, delta: -stopped } : [],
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
      changes: [...defender.harm(trauma), ...itemChanges],
    };
  }

  override get price(): Change[] {
    return this.ammo ? [ammoSpent(this.ammo)] : [];
  }

  override attackerChanges(): Change[] {
    return this.price;
  }

  override rowsAgainst(added: Target[]): IconAttackRow[] {
    return added.map((target) => {
      const scene = targetSituation(actorAt(this.attacker.uuid), target, this.ranged);
      return attackRow(target, { ...scene, ...this.situation }, this.pe);
    });
  }

  override describe(): CardContent {
    return attackContent(this);
  }

  override describeRow(state: IconAttackState): RowContent {
    return attackRowContent(this, state);
  }
}

declare module "../../exchange/post" {
  interface CardModels {
    iconAttack: IconAttackModel;
  }
}
