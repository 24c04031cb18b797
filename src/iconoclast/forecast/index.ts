import { ATTRIBUTES, MAX_TIER_LEVEL, multiplierWith } from "../../rules/iconoclast";
import { iconoclastEngine, type IconFighter, type IconWeapon } from "../../rules/iconoclast/forecast";
import { totalOf } from "../../rules/numbers";
import { nameKey } from "../../rules/text/clean";
import { modelOf } from "../../platform/model";
import { t } from "../../platform/text";
import { shotsIn } from "../../models/ammunition";
import { actionOf } from "../../models/item-action";
import type { KnownTest } from "../../cards/action/rules";
import { natureOf, playedAction } from "../../forecast/abilities";
import { untrained, type ForecastGame } from "../../forecast/game";
import { fitter } from "../../forecast/fit";
import { chanceFinder } from "../../forecast/present-chance";
import { opener } from "../../forecast/window";
import { heldItems } from "../play/defense";
import { ArmorModel } from "../models/armor";
import { IconModel } from "../models/icon";
import { unarmed, WeaponModel, type WeaponProfile } from "../models/weapon";
import { baseTerms } from "../play/options";
import { deflectBeats, slowMayAct } from "../settings";
import { DODGING, skillFor, skillOf, type Skill } from "../play/skills";
import { circumstances, terrainOf } from "./circumstances";
import { tacticsOf } from "./tactics";

/** Lists a weapon once for each multiplier. Only the first is ready, as a click on the sheet uses that one. */
function usesOf(model: IconModel, profile: WeaponProfile, supply: number, ready: boolean): IconWeapon[] {
  const { item, multipliers, maxDamage, deflectable, ranged, longGun, kinds } = profile;
  const weapon = modelOf(item, WeaponModel);
  const rider = (weapon && playedAction(model, actionOf(weapon))) ?? undefined;
  const target = totalOf(baseTerms(model, "attack", skillFor(model, profile)));
  return multipliers.map(({ name, value }, index) => ({
    id: `${item?.id ?? "unarmed"}.${index}`,
    name: name && multipliers.length > 1 ? `${profile.name} (${name})` : profile.name,
    ready: ready && !index,
    multiplier: multiplierWith(value, model.bonus.multiplier),
    target,
    maxDamage,
    deflectable,
    supply,
    ranged,
    longGun,
    kinds,
    rider,
  }));
}

const isReady = (weapon: WeaponModel): boolean =>
  weapon.equipped && !weapon.isBroken && shotsIn(weapon) !== 0;

/** An icon's target number for each attribute or tier that an action may ask for. */
function testsOf(model: IconModel): IconFighter["tests"] {
  const named = (skill: string, names: string[]): [string, number][] => {
    const target = totalOf(baseTerms(model, "check", skill));
    return names.map((name) => [nameKey(name), target]);
  };
  return Object.fromEntries([
    ...model.tree.tiers.flatMap(({ parent, formerNames }) =>
      named(parent.id ?? "", [parent.name, ...formerNames]),
    ),
    ...ATTRIBUTES.flatMap((key) => named(key, [key, t(`Icon.Attribute.${key}`)])),
  ]);
}

function readFighter(model: IconModel, known: KnownTest<Skill>[]): IconFighter {
  const carried = model.itemsOf(WeaponModel);
  const defense = (skill: string): number => totalOf(baseTerms(model, "defense", skill));
  return {
    ...natureOf(model),
    name: model.parent.name,
    life: model.trauma.value,
    down: model.isDown,
    pa: model.attributes.pa,
    pe: model.dyingPe,
    open: model.openBeats,
    standing: model.standing,
    maxLife: model.trauma.max,
    meta: model.meta.value,
    speed: model.derived.speed,
    tactics: tacticsOf(model),
    tests: testsOf(model),
    untrained: untrained(known, (test) => totalOf(baseTerms(model, "check", skillOf(model, test)))),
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

function fighterOf(actor: Actor, known: KnownTest<Skill>[] = []): IconFighter | null {
  const model = modelOf(actor, IconModel);
  return model && model.keepingLists(() => readFighter(model, known));
}

export const playing: ForecastGame<IconFighter> = {
  id: "iconoclast",
  fighterOf,
  levelsOf: (actor) => ({
    skills: [...(modelOf(actor, IconModel)?.tree.tiers ?? [])],
    min: 1,
    max: MAX_TIER_LEVEL,
  }),
  houseRules: () => [],
  circumstances,
  engine: (_houseRules, chosen) =>
    iconoclastEngine({ deflectBeats: deflectBeats.value, slowMayAct: slowMayAct.value }, terrainOf(chosen)),
  assumes: [
    "start",
    "beats",
    "weapon",
    "answer",
    "distance",
    "cover",
    "powers",
    "healing",
    "riders",
    "abilities",
  ],
  omits: ["scene", "powers", "after"],
};

export const open = opener(playing);
export const presentChance = chanceFinder(playing);
export const fit = fitter(playing);
