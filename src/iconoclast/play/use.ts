// What a click on a weapon, a tier or an attribute does.
import { modelOf } from "../../platform/model";
import { refuse } from "../../platform/text";
import { act, type Moment } from "../../exchange";
import type { UseOptions, Posted } from "../../models/games";
import { nextShot } from "../../ui/actions/ammunition";
import { askWhich } from "../../ui/actions/who";
import { IconModel } from "../models/icon";
import { WeaponModel } from "../models/weapon";
import { type AttackChoices, mostTargets } from "./attack";
import { ActorModel } from "../../models/actor";
import type { TierModel } from "../models/tier";
import type { CheckChoices } from "./roll-check";
import { knows, treatmentOf } from "./check";

/** Rolls an attribute or a tier, alone or as a contest with the targets. The key "unarmed" attacks instead. */
export function rollCheck(model: IconModel, key: string, options?: UseOptions): Posted {
  if (key === "unarmed") return rollAttack(model, key, options);
  return act<IconModel, Partial<CheckChoices>>({
    kind: "check",
    model,
    subject: key,
    options,
    isPossible: (now) => knows(now.model, key),
    limit: {
      most: (now) => (treatmentOf(now, key).patients.length > 1 ? 1 : Infinity),
      choose: (now, most) => askWhich({ targets: treatmentOf(now, key).patients }, most),
    },
    ask: async (now) => (await import("./roll-check")).configure(now, key),
    post: async (now, changed) => (await import("./roll-check")).postCheck(now, key, changed),
  });
}

export async function useTier({ parent: item }: TierModel, options?: UseOptions): Posted {
  const owner = modelOf(item.parent, ActorModel);
  return owner ? owner.check(item.id ?? "", options) : refuse("Notice.notAtTable");
}

/** Whether the weapon can be used, with a notice if not. Blank ammunition is not counted. */
function isReady({ model, item }: Moment<IconModel>): boolean {
  const weapon = modelOf(item, WeaponModel);
  if (!weapon) return true;
  const { name } = weapon.parent;
  const isEmpty = nextShot(model, weapon) === null;
  if (weapon.isBroken) refuse("Icon.Notice.broken", { name });
  else if (isEmpty)
    void import("../../ui/actions/reload").then(({ reportEmpty }) => reportEmpty(model, weapon));
  return !weapon.isBroken && !isEmpty;
}

/** Attacks with one of the icon's weapons, or with bare hands. */
export const rollAttack = (
  model: IconModel | null,
  subject: Item | "unarmed",
  options?: UseOptions,
): Posted =>
  act({
    kind: "attack",
    model,
    subject,
    options,
    isPossible: isReady,
    limit: { most: mostTargets, choose: askWhich },
    ask: async (now) => (await import("./roll-attack")).configure(now),
    post: async (now, changed?: Partial<AttackChoices>) =>
      (await import("./roll-attack")).postAttack(now, changed),
  });

export const useWeapon = ({ parent: item }: WeaponModel, options?: UseOptions): Posted =>
  rollAttack(modelOf(item.parent, IconModel), item, options);
