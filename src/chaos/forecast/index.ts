import { attacksPerRound, HOUSE_RULES, rateFor } from "../../rules/chaos";
import { chaosEngine, type ChaosFighter, type ChaosWeapon } from "../../rules/chaos/forecast";
import { modelOf } from "../../platform/model";
import { t } from "../../platform/text";
import { shotsIn } from "../../models/ammunition";
import { opener } from "../../forecast/window";
import { automaticTechniques, fullAttackWeapons, prepareBlow } from "../play/blow";
import { defenderOf } from "../play/defender";
import { FighterModel } from "../models/fighter";
import { MonsterModel } from "../models/monster";
import { WeaponModel } from "../models/weapon";
import { houseRulesOn, rulesWith } from "../settings";

/** Combines the weapons used in one turn into one forecast weapon, which lasts until any of them gives out. */
function useOf(model: FighterModel, id: string, name: string, blows: WeaponModel[]): ChaosWeapon {
  // Parrying ends with the round, so its points go back to the AV. A technique counts only where it applies.
  const choices = {
    technique: automaticTechniques(model)[0],
    av: model.boons.parryDv1 + model.boons.parryDv2,
  };
  const held = blows.filter(({ natural }) => !natural);
  const notchesLeft = Math.min(
    ...blows.map((one) => (one.canNotch ? one.notchLimit - one.notches : Infinity)),
  );
  const ammo = Math.min(...blows.map((one) => shotsIn(one) ?? Infinity));
  return {
    id,
    name,
    notchesLeft,
    ammo,
    ready: blows.every(({ equipped }) => equipped) && notchesLeft > 0 && ammo > 0,
    attacks: blows.flatMap((weapon) => prepareBlow(model, weapon, choices)?.attack ?? []),
    rate: blows.every((weapon) => rateFor(weapon, model.race.mighty) === "slow") ? "slow" : "normal",
    twoHanded: held.some(({ twoHanded }) => twoHanded),
  };
}

function weaponsOf(model: FighterModel): ChaosWeapon[] {
  const routine = model instanceof MonsterModel ? fullAttackWeapons(model) : [];
  const each = model.itemsOf(WeaponModel).map((weapon) => {
    const blows = Array.from({ length: attacksPerRound(weapon.rate) }, () => weapon);
    return useOf(model, weapon.id, weapon.parent.name, blows);
  });
  const full = routine.length > 1 ? [useOf(model, "routine", t("Forecast.chaos.routine"), routine)] : [];
  return [...full, ...each].filter(({ attacks }) => attacks.length);
}

function fighterOf(actor: Actor): ChaosFighter | null {
  const model = modelOf(actor, FighterModel);
  if (!model) return null;
  const { dv1: dv1Bonus, dv2: dv2Bonus } = model.bonus;
  const defender = { ...defenderOf(model), dv1Bonus, dv2Bonus, tactics: false };
  const weapons = model.keepingLists(() => weaponsOf(model));
  const mayFreeArm = weapons.some(({ ready, twoHanded }) => ready && !twoHanded);
  return {
    name: actor.name,
    life: defender.hp,
    down: model.isDown,
    weapons,
    tactics: [{ id: "attack", name: t("Forecast.chaos.Tactic.attack") }],
    defender,
    shield: mayFreeArm ? defenderOf(model, "free", true).shield : defender.shield,
    stamina: model.vitals.stamina,
    speed: model.pace,
    player: model.isPlayerCharacter,
    choice: { shield: model.standing !== "armor" },
  };
}

/** Nobody assassinates in a forecast, so that rule would change nothing. */
const COMPARED = HOUSE_RULES.filter((rule) => rule !== "assassinationDrops");

export const open = opener({
  id: "chaos",
  fighterOf,
  houseRules: () =>
    COMPARED.map((id) => ({ id, label: t(`Chaos.House.${id}`), on: houseRulesOn().includes(id) })),
  circumstances: () => ({ fields: [], values: {} }),
  engine: (ticked) => chaosEngine(rulesWith(HOUSE_RULES.filter((rule) => ticked.has(rule)))),
  assumes: ["start", "rounds", "weapon", "dropped", "shield"],
  omits: ["scene", "skills", "after", "copies"],
});
