import { BODY_PARTS } from "../../rules/iconoclast";
import { deletion, update } from "../../platform/documents";
import { modelOf } from "../../platform/model";
import { t } from "../../platform/text";
import { fieldsBlock, type Block } from "../../ui/sheets/blocks";
import { fieldOf, fieldsOf } from "../../ui/field";
import { ItemView } from "../../ui/sheets/item-view";
import type { Actions } from "../../ui/sheets/view";
import { ArmorModel } from "../models/armor";
import { effectTargets } from "../models/icon";
import { IconItemModel } from "../models/item";
import { WeaponModel } from "../models/weapon";

const FIELDS = "Icon.Field";

/** Each subtype's plain fields. */
const PATHS: Record<string, string[]> = {
  weapon: [
    "ranged",
    "deflectable",
    "maxDamage",
    "ammo",
    "capacity.value",
    "capacity.max",
    "weight",
    "equipped",
  ],
  armor: ["capacity.value", "capacity.max", "durability", "weight", "equipped"],
  tier: ["level", "attribute", "broad", "narrowed", "dodging"],
  power: ["cost", "equipped"],
  gear: ["quantity", "weight", "equipped"],
};

function weaponBlocks(weapon: WeaponModel): Block[] {
  const others = Object.keys(weapon.otherMultipliers).flatMap((id) => [
    fieldOf(weapon, FIELDS, `otherMultipliers.${id}.value`, { label: t("Icon.Field.multiplier") }),
    fieldOf(weapon, FIELDS, `otherMultipliers.${id}.name`, {
      label: t("Icon.Field.multiplierName"),
      button: {
        action: "deleteMultiplier",
        value: id,
        icon: "trash",
        label: t("Sheet.delete"),
        compact: true,
      },
    }),
  ]);
  const buttons = [{ action: "addMultiplier", icon: "plus", label: t("Sheet.add") }];
  return [
    fieldsBlock(
      t("Icon.Sheet.multipliers"),
      [...fieldsOf(weapon, FIELDS, ["multiplier", "multiplierName"]), ...others],
      { buttons },
    ),
    fieldsBlock(
      t("Icon.Options.skill"),
      fieldsOf(weapon, FIELDS, ["skill.broad", "skill.narrowed", "skill.specific", "attribute"]),
    ),
  ];
}

function coversBlock(armor: ArmorModel): Block {
  const parts = BODY_PARTS.map((part) =>
    fieldOf(armor, FIELDS, `covers.${part}`, { label: t(`Icon.Table.aim.${part}`) }),
  );
  return fieldsBlock(t("Icon.Sheet.covers"), parts);
}

export default class IconItemView extends ItemView {
  protected override get effectTargets(): Record<string, string> {
    return effectTargets();
  }

  protected override get actions(): Actions {
    const path = (id = foundry.utils.randomID(8)): string => `system.otherMultipliers.${id}`;
    return {
      ...super.actions,
      addMultiplier: () => update(this.document, { [path()]: { name: "", value: 1 } }),
      deleteMultiplier: ({ dataset }) => update(this.document, deletion(path(dataset.value))),
    };
  }

  protected override blocks(): Block[] {
    const model = modelOf(this.document, IconItemModel);
    if (!model) return [];
    return [
      ...(model instanceof WeaponModel ? weaponBlocks(model) : []),
      fieldsBlock(t("Sheet.details"), fieldsOf(model, FIELDS, PATHS[this.document.type] ?? [])),
      ...(model instanceof ArmorModel ? [coversBlock(model)] : []),
    ];
  }
}
