// The shapes of the values that a game's sheet hands to the shared partials.
import type { Pool } from "../../platform/fields";
import { fieldAt, fieldInfo } from "../../platform/schema";
import type { Data } from "../../platform/system";
import { t } from "../../platform/text";
import { carried } from "../../models/goods";
import type { ItemModel } from "../../models/item";
import { hasAction, type Supply } from "../../models/item-action";
import { carriedFor, drawsEachShot, hasMagazine, type Shooter } from "../../models/ammunition";
import type { TrackedModel } from "../../models/tracked";
import { trueLookOf } from "../../models/unidentified";

/** For `formGroup`: a model's fields, and their stored values, so that an effect's bonus is never saved into its base. */
export function formValues(model: TrackedModel): { fields: unknown; source: Data } {
  const source = structuredClone(model.withoutBookkeeping);
  for (const path of model.tracked) foundry.utils.setProperty(source, path, model.inputAt(path));
  return { fields: fieldInfo(model.schema).fields, source };
}

/** A number's input in a row or a tile. A sheet may have hundreds, so they are plain markup. */
export interface SmallInput {
  name: string;
  label: string;
  /** The stored value, so that an effect's bonus is never saved into its base. */
  value: unknown;
  /** It takes a change such as "-5", as well as a new value. */
  count: boolean;
}

export const smallInput = (model: TrackedModel, path: string): SmallInput => ({
  name: `system.${path}`,
  label: fieldAt(model.schema, path)?.label ?? path,
  value: model.inputAt(path),
  count: model.counts.includes(path),
});

/** The `options` of a `formGroup`, each labeled `FRG.<prefix>.<key>`. */
export const optionList = (keys: readonly string[], prefix: string): { value: string; label: string }[] =>
  keys.map((value) => ({ value, label: t(`${prefix}.${value}`) }));

/** A large number, for `templates/parts/tile.hbs`. In edit mode its input takes its place. */
export interface Tile {
  label: string;
  value: string | number;
  /** A second, smaller number, such as a score's modifier. */
  aside?: string;
  /** A tooltip: the full name, or how the number adds up. */
  hint?: string;
  /** Where a changed number comes from, or other small print. */
  note?: string;
  /** Makes it a button that passes this key to the model's `check`. */
  check?: string;
  input?: SmallInput;
}

/** A pool with its label, and the percentage that is left, for `templates/parts/bar.hbs`. */
export type Bar = Pool & { label: string; share: number };

export const barOf = ({ value, max }: Pool, label: string): Bar => ({
  value,
  max,
  label,
  share: max > 0 ? Math.round(100 * Math.min(1, Math.max(0, value / max))) : 0,
});

/** What every row has, for `templates/parts/item.hbs`. A game adds the values that its own controls show. */
export interface ItemRow {
  id: string;
  name: string;
  img: string;
  /** Small print under the name. */
  detail: string;
  warning?: string;
  sample: boolean;
  /** Null for an item that is never put away. */
  equipped: boolean | null;
  canEquip: boolean;
  /** It can be sold or given away. */
  isCarried: boolean;
  /** For a GM, what an unidentified item is. */
  trueName: string | false;
  /** For a player, all that an unidentified item's row shows in place of its small print and controls. */
  secret: { quantity: number } | false;
}

export const rowOf = (model: ItemModel): ItemRow => rowWith(model, model.summary);

/** A row with other small print than its item's summary. */
export function rowWith(model: ItemModel, detail: string): ItemRow {
  const { id, name, img } = model.parent;
  const equipped = "equipped" in model ? !!model.equipped : null;
  return {
    id: id ?? "",
    name,
    img: img ?? "",
    detail,
    sample: model.sample,
    equipped,
    canEquip: equipped !== null && !model.isKeptAway,
    isCarried: !!carried(model.parent),
    trueName: model.isUnidentified && !model.isSecret && trueLookOf(model.parent).name,
    secret: model.isSecret && { quantity: carried(model.parent)?.quantity ?? 1 },
  };
}

/** A row of gear, for `templates/parts/supply.hbs`. */
export function gearRow(
  gear: Supply,
): ItemRow & { usable: boolean; quantity: SmallInput; charges: SmallInput | false } {
  const usable = hasAction(gear);
  return {
    ...rowOf(gear),
    usable,
    quantity: smallInput(gear, "quantity"),
    charges: usable && gear.usedUp === "charges" && smallInput(gear, "charges.value"),
  };
}

/** For `templates/parts/ammo.hbs`. */
interface AmmoControls {
  count: SmallInput | false;
  /** What is left for a weapon that draws each shot. */
  carried: string | false;
  /** The tooltip of its Reload button. */
  reload: string | false;
}

/** Null for a weapon that has none of them. */
export function ammoControls(weapon: Shooter): AmmoControls | null {
  const carried = (): { count: number } => ({ count: carriedFor(weapon) });
  const controls = {
    count: weapon.ammo !== null && smallInput(weapon, "ammo"),
    carried: drawsEachShot(weapon) && t("Ammo.carried", carried()),
    reload: hasMagazine(weapon) && (weapon.ammoKind ? t("Ammo.reloadHint", carried()) : t("Ammo.reload")),
  };
  return controls.count || controls.carried || controls.reload ? controls : null;
}
