import { iconoclastEngine, type IconFighter, type IconWeapon } from "../../rules/iconoclast/forecast";
import { totalOf } from "../../rules/numbers";
import { modelOf } from "../../platform/model";
import { t } from "../../platform/text";
import { shotsIn } from "../../models/ammunition";
import { opener } from "../../forecast/window";
import { heldItems } from "../play/defense";
import { ArmorModel } from "../models/armor";
import { IconModel } from "../models/icon";
import { unarmed, WeaponModel, type WeaponProfile } from "../models/weapon";
import { baseTerms } from "../play/options";
import { deflectBeats, slowMayAct } from "../settings";
import { DODGING, skillFor } from "../play/skills";

/** Lists a weapon once for each multiplier. Only the first is ready, as a click on the sheet uses that one. */
function usesOf(model: IconModel, profile: WeaponProfile, supply: number, ready: boolean): IconWeapon[] {
  const { item, multipliers, maxDamage, deflectable } = profile;
  const target = totalOf(baseTerms(model, "attack", skillFor(model, profile)));
  return multipliers.map(({ name, value }, index) => ({
    id: `${item?.id ?? "unarmed"}.${index}`,
    name: name && multipliers.length > 1 ? `${profile.name} (${name})` : profile.name,
    ready: ready && !index,
    multiplier: Math.max(0, value + model.bonus.multiplier),
    target,
    maxDamage,
    deflectable,
    supply,
  }));
}

const isReady = (weapon: WeaponModel): boolean =>
  weapon.equipped && !weapon.isBroken && shotsIn(weapon) !== 0;

function fighterOf(actor: Actor): IconFighter | null {
  const model = modelOf(actor, IconModel);
  if (!model) return null;
  const carried = model.itemsOf(WeaponModel);
  const defense = (skill: string): number => totalOf(baseTerms(model, "defense", skill));
  return {
    name: actor.name,
    life: model.trauma.value,
    down: model.isDown,
    pa: model.attributes.pa,
    pe: model.attributes.pe,
    open: model.openBeats,
    standing: model.standing,
    tactics: [{ id: "best", name: t("Forecast.iconoclast.Tactic.best") }],
    dodge: defense(DODGING),
    guards: heldItems(model).map((held) => ({
      target: defense(skillFor(model, held.profile)),
      supply: carried.indexOf(held),
    })),
    weapons: [
      ...carried.flatMap((weapon, index) => usesOf(model, weapon.profile, index, isReady(weapon))),
      ...usesOf(model, unarmed(), carried.length, true),
    ],
    supplies: [
      ...carried.map((weapon) => ({ ammo: shotsIn(weapon), capacity: weapon.capacity.value })),
      { ammo: null, capacity: null },
    ],
    layers: model
      .itemsOf(ArmorModel)
      .filter(({ equipped, covers }) => equipped && covers.torso)
      .map(({ durability, capacity }) => ({ durability, capacity: capacity.value })),
  };
}

export const open = opener({
  id: "iconoclast",
  fighterOf,
  houseRules: () => [],
  circumstances: () => ({ fields: [], values: {} }),
  engine: () => iconoclastEngine({ deflectBeats: deflectBeats.value, slowMayAct: slowMayAct.value }),
  assumes: ["start", "beats", "weapon", "answer"],
  omits: ["scene", "powers", "after"],
});
