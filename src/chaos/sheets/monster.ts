import { t, typeLabel } from "../../platform/text";
import { fieldOf, fieldsOf } from "../../ui/field";
import type { Tab } from "../../ui/sheets/actor-view";
import { fieldsBlock, notesBlock, tilesBlock, type Block } from "../../ui/sheets/blocks";
import type { Actions } from "../../ui/sheets/view";
import { fullAttackWeapons } from "../play/blow";
import type { MonsterModel } from "../models/monster";
import { ProtectionModel } from "../models/protection";
import { joined } from "../text";
import { FighterView, listOf } from "./fighter";
import { gearRows, skillRows, spellRows, weaponRows } from "./rows";

const FIELDS = "Chaos.Field";
const STATS = [
  "hp.max",
  "av",
  "naturalAr",
  "save",
  "speed",
  "size",
  "stamina",
  "spellPoints.max",
  "gold",
  "undead",
];

export default class MonsterView extends FighterView<MonsterModel> {
  protected override get subtitle(): string {
    const { size, undead } = this.model;
    return joined(typeLabel(this.document), t(`Chaos.Size.${size}`), undead && t("Chaos.Field.undead"));
  }

  protected override get actions(): Actions {
    return { ...super.actions, rollHitPoints: () => this.model.rollHitPoints() };
  }

  /** The Combat tab, which leaves out empty lists of armor and spells. */
  #fight(): Block[] {
    const { model } = this;
    const routine = fullAttackWeapons(model).map(({ parent }) => parent.name);
    const label =
      routine.length > 4 ? t("Chaos.Sheet.blows", { count: routine.length }) : routine.join(" / ");
    const buttons = [
      { action: "check", value: "routine", icon: "burst", label },
      {
        action: "checkOptions",
        value: "routine",
        icon: "sliders",
        label: t("Card.optionsFor", { label }),
        compact: true,
      },
    ];
    const spells = spellRows(model);
    return [
      tilesBlock("", [
        ...this.combatTiles(),
        { label: t("Chaos.Save.save"), value: `${model.save - model.bonus.save}+`, check: "save" },
        { label: t("Chaos.Field.speed"), value: model.speed },
      ]),
      listOf("chaosWeapon", weaponRows(model), routine.length > 1 ? buttons : []),
      ...(model.itemsOf(ProtectionModel).length ? [this.protectionList()] : []),
      ...(spells.length ? [listOf("spell", spells)] : []),
    ];
  }

  protected override tabs(): Tab[] {
    const { model } = this;
    const button = { action: "rollHitPoints", icon: "dice", label: t("Chaos.Sheet.rollHp"), compact: true };
    const blocks: Record<string, Tab["blocks"]> = {
      combat: () => this.#fight(),
      stats: () => [
        fieldsBlock("", [fieldOf(model, FIELDS, "hpFormula", { button }), ...fieldsOf(model, FIELDS, STATS)]),
      ],
      status: () => this.statusBlocks(),
      more: async () => [
        this.protectionList(),
        listOf("spell", spellRows(model)),
        listOf("skill", skillRows(model)),
        listOf("chaosGear", gearRows(model)),
        await notesBlock(model),
      ],
    };
    return Object.entries(blocks).map(([id, blocks]) => ({ id, label: t(`Chaos.Tab.${id}`), blocks }));
  }
}
