// Attacks that need no item. Each is a weapon that is stored nowhere, so that it takes the same path as any other.
import { BODY_ATTACKS, type BodyAttack } from "../../rules/chaos";
import { usualKinds } from "../../rules/usual-kinds";
import { draftItem } from "../../platform/drafts";
import { modelOf } from "../../platform/model";
import { icon } from "../../platform/system";
import { t } from "../../platform/text";
import type { FighterModel } from "../models/fighter";
import { WeaponModel } from "../models/weapon";

const IMAGES: Record<BodyAttack, string> = {
  unarmed: icon("fist"),
  claws: icon("claw-slashes"),
  bite: icon("fangs"),
  tail: icon("spiked-tail"),
};

const made = new Map<BodyAttack, WeaponModel[]>();

/** A list, which is empty if the weapon cannot be made. */
function draftWeapon(key: BodyAttack): WeaponModel[] {
  const known = made.get(key);
  if (known) return known;
  const system = { key, damage: BODY_ATTACKS[key].damage, kinds: usualKinds(key), natural: true };
  const item = draftItem({ type: "chaosWeapon", name: t(`Chaos.Body.${key}`), img: IMAGES[key], system });
  const weapons = [modelOf(item, WeaponModel) ?? []].flat();
  made.set(key, weapons);
  return weapons;
}

/** The race's attack, if it has one, and then the unarmed attack. The `key` of each is one of `api.check`. */
export const bodyAttacksOf = ({ body }: FighterModel): WeaponModel[] =>
  [body.attack ?? [], "unarmed" as const].flat().flatMap(draftWeapon);
