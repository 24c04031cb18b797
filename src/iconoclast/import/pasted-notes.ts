import type { StatBlock } from "../../rules/iconoclast/stat-block";
import type { Notice } from "../../rules/text/notice";
import { statesRule } from "../../rules/text/special";
import type { Catalog } from "../../creation/catalog";
import type { Corrections } from "../../import/corrections";
import { thingsNamed } from "../../import/named-things";
import { readNotes, type FromNotes } from "../../import/pasted-notes";
import { ArmorModel } from "../models/armor";
import { WeaponModel } from "../models/weapon";

const TYPES = ["weapon", "armor", "gear", "power", "ability"];

/** In "Knife, Stealth(PA):8", the knife is a thing and no part of the skill's name. */
export const standsAlone = (words: string, catalog: Catalog): boolean =>
  statesRule(words) || thingsNamed(words, catalog, ({ parent }) => TYPES.includes(parent.type)).length > 0;

/** What a block's notes hold, and the block with the weapons, armor and credits that they name. */
export function withNotesRead(
  { value, warnings }: { value: StatBlock; warnings: Notice[] },
  catalog: Catalog,
  corrections: Corrections,
): [StatBlock, FromNotes] {
  const [weapons, armor] = [[...value.weapons], [...(value.armor ?? [])]];
  const found = readNotes(value.notes, warnings, {
    gameId: "iconoclast",
    catalog,
    corrections,
    types: TYPES,
    coin: /^(credits?|creds?|cr)$/i,
    adopt(model) {
      const { name } = model.parent;
      if (model instanceof WeaponModel) weapons.push({ name, multiplier: model.multiplier });
      else if (model instanceof ArmorModel)
        armor.push({ name, durability: model.durability, capacity: model.capacity.max });
      else return false;
      return true;
    },
  });
  const credits = found.money === undefined ? value.credits : (value.credits ?? 0) + found.money;
  return [{ ...value, weapons, armor, credits, notes: found.notes }, found];
}
