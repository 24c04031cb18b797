import { ANSWERS, ATTRIBUTES, BEATS, isReaction } from "../../rules/iconoclast";
import { sum, totalOf } from "../../rules/numbers";
import { closest } from "../../platform/templates";
import { t, typeLabel } from "../../platform/text";
import { sourcesOf } from "../../models/effects";
import { ActorView, type Tab } from "../../ui/sheets/actor-view";
import {
  conditionsBlock,
  effectsBlock,
  fieldsBlock,
  itemsBlock,
  notesBlock,
  tilesBlock,
  type Block,
  type ItemRow,
} from "../../ui/sheets/blocks";
import { fieldOf, fieldsOf, optionsOf } from "../../ui/field";
import type { Actions } from "../../ui/sheets/view";
import type { IconModel } from "../models/icon";
import { CarriedModel } from "../models/item";
import { termsText } from "../play/options";
import { DODGING, termsOf } from "../play/skills";
import { beatKind } from "../play/clock";
import { armorRows, extraTerms, gearRows, powerRows, tierRows, weaponRows } from "./rows";

const listOf = (type: string, rows: ItemRow[]): Block =>
  itemsBlock({ title: t(`Icon.List.${type}`), empty: t(`Icon.List.${type}Empty`), create: type, rows });

export default class Dossier extends ActorView<IconModel> {
  protected override get subtitle(): string {
    return [typeLabel(this.document), this.model.genotype].filter(Boolean).join(" · ");
  }

  protected override get actions(): Actions {
    const { attack, useOptions, ...actions } = super.actions;
    const orUnarmed =
      (action: Actions[string] | undefined, always: boolean): Actions[string] =>
      (target, event) =>
        closest(target, "[data-item-id=unarmed]")
          ? this.model.check("unarmed", { configure: always || event.shiftKey })
          : action?.(target, event);
    return { ...actions, attack: orUnarmed(attack, false), useOptions: orUnarmed(useOptions, true) };
  }

  #attributes(): Block {
    const { model } = this;
    const extra = extraTerms(model, "check");
    const tiles = ATTRIBUTES.map((key) => {
      const terms = [...termsOf(model, key), ...extra];
      const name = t(`Icon.Attribute.${key}`);
      return {
        label: t(`Icon.Term.${key}`),
        value: totalOf(terms),
        check: key,
        hint: `${name}: ${termsText(terms)}`,
        note: sourcesOf(model, `attributes.${key}`),
        input: fieldOf(model, "Icon.Field", `attributes.${key}`, { label: name }),
      };
    });
    return tilesBlock(t("Icon.Sheet.attributes"), tiles);
  }

  #readiness(): Block {
    const { model } = this;
    const dodge = [...termsOf(model, DODGING), ...extraTerms(model, "defense")];
    const beats = (test: (beat: number) => boolean): string => model.openBeats.filter(test).join(" ") || "—";
    const note = BEATS.map((beat) => sourcesOf(model, `bonus.beat${beat}`))
      .filter(Boolean)
      .join(", ");
    return tilesBlock("", [
      {
        label: t("Icon.Answer.dodge"),
        value: totalOf(dodge),
        hint: termsText(dodge),
        note: sourcesOf(model, "bonus.defense"),
      },
      { label: t("Icon.Sheet.acts"), value: beats((beat) => beatKind(model, beat) === "action"), note },
      { label: t("Icon.Sheet.reacts"), value: beats(isReaction) },
      { label: t("Icon.Sheet.speed"), value: model.derived.speed, hint: t("Icon.Sheet.speedHint") },
    ]);
  }

  #load(): Block {
    const { carry, press } = this.model.derived;
    const carried = Math.round(10 * sum(this.model.itemsOf(CarriedModel).map(({ load }) => load))) / 10;
    const pounds = (weight: number): string => t("Icon.Sheet.pounds", { weight });
    return tilesBlock("", [
      {
        label: t("Icon.Sheet.carried"),
        value: pounds(carried),
        note: carried > carry ? t("Icon.Sheet.overloaded") : "",
      },
      { label: t("Icon.Sheet.carry"), value: pounds(carry) },
      { label: t("Icon.Sheet.press"), value: pounds(press) },
    ]);
  }

  protected override tabs(): Tab[] {
    const { model, document } = this;
    const standing = {
      "": t("Standing.ask"),
      best: t("Standing.best"),
      ...optionsOf(ANSWERS, "Icon.Standing"),
    };
    const blocks: Record<string, Tab["blocks"]> = {
      dossier: () => [
        this.#attributes(),
        this.#readiness(),
        listOf("weapon", weaponRows(model)),
        listOf("armor", armorRows(model)),
        listOf("tier", tierRows(model)),
      ],
      gear: () => [listOf("power", powerRows(model)), listOf("gear", gearRows(model)), this.#load()],
      status: () => [
        fieldsBlock("", [
          fieldOf(model, "Standing", "standing", { options: standing }),
          fieldOf(model, "Icon.Field", "drinks"),
        ]),
        conditionsBlock(document),
        effectsBlock(document, model.effectTargets),
      ],
      profile: async () => [
        fieldsBlock("", fieldsOf(model, "Icon.Field", ["genotype", "influence", "ip"])),
        await notesBlock(model),
      ],
    };
    return Object.entries(blocks).map(([id, blocks]) => ({ id, label: t(`Icon.Tab.${id}`), blocks }));
  }
}
