import { totalOf } from "../../rules/numbers";
import { update } from "../../platform/documents";
import { modelOf } from "../../platform/model";
import { t } from "../../platform/text";
import { type Button, fieldOf, optionsOf } from "../../ui/field";
import { ActorView } from "../../ui/sheets/actor-view";
import {
  conditionsBlock,
  effectsBlock,
  fieldsBlock,
  itemsBlock,
  type Block,
  type ItemRow,
  type Tile,
} from "../../ui/sheets/blocks";
import type { Actions } from "../../ui/sheets/view";
import { currentAvTerms } from "../play/blow";
import { defenderOf, defenseTerms } from "../play/defender";
import type { FighterModel } from "../models/fighter";
import { WeaponModel } from "../models/weapon";
import { houseRules } from "../settings";
import { numberText, termsText } from "../text";
import { askForSleep, mendNotches } from "../play/recovery";
import { protectionRows } from "./rows";

export const listOf = (type: string, rows: ItemRow[], buttons: Button[] = []): Block =>
  itemsBlock({
    title: t(`Chaos.List.${type}`),
    empty: t(`Chaos.List.${type}Empty`),
    create: type,
    rows,
    buttons,
  });

/** What the sheets of characters and monsters share. */
export abstract class FighterView<M extends FighterModel> extends ActorView<M> {
  protected override get actions(): Actions {
    return {
      ...super.actions,
      sleep: () => askForSleep(this.model),
      mend: (target) => {
        const weapon = modelOf(this.itemAt(target), WeaponModel);
        return weapon && mendNotches(this.model, weapon);
      },
      pickUp: (target) => {
        const weapon = this.itemAt(target);
        return weapon && update(weapon, { "system.dropped": 0 });
      },
    };
  }

  /** AV with the first weapon in use, DV1 and DV2, each with its terms. */
  protected combatTiles(): Tile[] {
    const { model } = this;
    const [weapon] = model.weaponsInUse;
    const defender = defenderOf(model);
    const values = {
      av: currentAvTerms(model),
      dv1: defenseTerms(model, defender, "dv1", houseRules()),
      dv2: defenseTerms(model, defender, "dv2", houseRules()),
    };
    return Object.entries(values).map(([key, terms]) => ({
      label: t(`Chaos.Value.${key}`),
      value: numberText(totalOf(terms)),
      note: termsText(terms),
      hint: key === "av" ? weapon?.parent.name : t(`Chaos.Value.${key}Hint`),
    }));
  }

  protected protectionList(): Block {
    const add = (value: string): Button => ({
      action: "createItem",
      value,
      icon: "plus",
      label: t(`Chaos.List.${value}`),
    });
    return itemsBlock({
      title: t("Chaos.List.protection"),
      empty: t("Chaos.List.protectionEmpty"),
      buttons: [add("chaosArmor"), add("shield")],
      rows: protectionRows(this.model),
    });
  }

  protected statusBlocks(): Block[] {
    const { model, document } = this;
    const options = { "": t("Standing.ask"), ...optionsOf(["shield", "armor"], "Chaos.Standing") };
    const standing = fieldOf(model, "Standing", "standing", { options, hint: t("Chaos.Standing.hint") });
    const buttons = [{ action: "sleep", icon: "bed", label: t("Chaos.Sheet.sleep") }];
    return [
      fieldsBlock("", [standing]),
      { ...conditionsBlock(document), buttons },
      effectsBlock(document, model.effectTargets),
    ];
  }
}
