import { SAVES } from "../../rules/chaos";
import type { StatBlock } from "../../rules/chaos/stat-block";
import type { Notice } from "../../rules/text/notice";
import type { Catalog } from "../../creation/catalog";
import type { Corrections } from "../../import/corrections";
import { readNotes, type FromNotes } from "../../import/pasted-notes";
import { WeaponModel } from "../models/weapon";

/** What a block's notes hold, and the block with the weapons that they name. */
export function withNotesRead(
  { value, warnings }: { value: StatBlock; warnings: Notice[] },
  catalog: Catalog,
  corrections: Corrections,
): [StatBlock, FromNotes] {
  const items = [...value.items];
  const found = readNotes(value.notes, warnings, {
    gameId: "chaos",
    catalog,
    corrections,
    types: ["chaosWeapon", "chaosArmor", "shield", "chaosGear", "ability", "spell", "benefit", "skill"],
    coin: /^(gold( pieces?| coins?)?|gps?)$/i,
    saves: SAVES,
    adopt(model) {
      if (!(model instanceof WeaponModel)) return false;
      items.push({ type: "weapon", name: model.parent.name, damage: model.damage });
      return true;
    },
  });
  return [{ ...value, items, notes: found.notes }, found];
}
