// What the sheet and the cards would hold against a choice, said before it is made.
import { castingFaults, SCHOOL_NAMES } from "../../rules/chaos";
import { t } from "../../platform/text";
import { shotsIn } from "../../models/ammunition";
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

const armCaution = ({ shield }: FighterModel, { parent: { name }, twoHanded }: WeaponModel): string =>
  twoHanded && shield ? toolText("takesShieldArm", { name }) : "";

/** For a weapon that draws each shot from what is carried, as a bow does. */
function ammoCaution(weapon: WeaponModel): string {
  const { parent, ammo, ammoKind: kind } = weapon;
  return ammo === null && shotsIn(weapon) === 0 ? toolText("noAmmunition", { name: parent.name, kind }) : "";
}

export function gearCaution(draft: FighterModel, model: CarriedModel): string {
  const { name } = model.parent;
  if (model instanceof ArmorModel) return armorCaution(draft, model);
  if (model instanceof WeaponModel) {
    const bought = draft.itemsOf(WeaponModel).find(({ parent }) => parent.name === name);
    return sizeWarning(draft, model) || (bought ? ammoCaution(bought) : armCaution(draft, model));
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
