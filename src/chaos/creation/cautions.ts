// What the sheet and the cards would hold against a choice, said before it is made.
import { castingFaults, SCHOOL_NAMES } from "../../rules/chaos";
import { t } from "../../platform/text";
import type { FighterModel } from "../models/fighter";
import type { CarriedModel } from "../models/item";
import { ArmorModel, ShieldModel } from "../models/protection";
import type { SpellModel } from "../models/spell";
import { WeaponModel } from "../models/weapon";
import { sizeWarning } from "../play/blow";
import { toolText } from "./items";

/** A caster who has no school yet is told of each that the suit would rule out. */
function armorCaution(draft: FighterModel, { parent, points }: ArmorModel): string {
  if (!draft.skillWith("magic")) return "";
  const own = draft.school;
  const schools = (own ? [own] : SCHOOL_NAMES)
    .filter((school) => castingFaults({ school, armor: points.max, magic: true }, school).length)
    .map((school) => t(`Chaos.School.${school}`))
    .join(", ");
  return schools && toolText("armorStopsMagic", { name: parent.name, schools });
}

export function gearCaution(draft: FighterModel, model: CarriedModel): string {
  const { name } = model.parent;
  if (model instanceof ArmorModel) return armorCaution(draft, model);
  if (model instanceof WeaponModel) {
    const isNew = !draft.itemsOf(WeaponModel).some(({ parent }) => parent.name === name);
    const takesArm = isNew && model.twoHanded && draft.shield;
    return sizeWarning(draft, model) || (takesArm ? toolText("takesShieldArm", { name }) : "");
  }
  const weapon =
    model instanceof ShieldModel && draft.itemsOf(WeaponModel).find(({ twoHanded }) => twoHanded);
  return weapon ? toolText("shieldUnused", { name, weapon: weapon.parent.name }) : "";
}

export function schoolCaution(draft: FighterModel, spell: SpellModel): string {
  const own = draft.school;
  return own && own !== spell.school
    ? toolText("otherSchool", { name: spell.parent.name, school: t(`Chaos.School.${own}`) })
    : "";
}
