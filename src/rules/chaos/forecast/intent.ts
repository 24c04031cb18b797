// Whom a warrior attacks or heals, and with what. It rolls no dice, except to settle a tie between foes.
import { isReady } from "../../forecast/abilities";
import { patientsOf, type Remedy } from "../../forecast/action";
import type { Casting, ChaosWeapon } from "./fighter";
import { SKILLS } from "../skills";
import { DEFENSE_FOR } from "../defense";
import { attackFor, facingOf, type Fight, type Warrior } from "./warrior";

export interface Healing {
  use: Remedy & Casting;
  targets: Warrior[];
}

/** Null if nobody needs it, or it cannot be paid for. */
export function healingBy(healer: Warrior, { field, harm, round }: Fight): Healing | null {
  if (!healer.kit.remedies || !field.isContested) return null;
  for (const use of healer.kit.remedies) {
    if (use.cost > healer.spellPoints || !isReady(healer, use.id, round)) continue;
    const targets = patientsOf(healer, use, field.bodies, harm);
    if (targets.length) return { use, targets };
  }
  return null;
}

/** A backstabber leaves a foe who faces them for one who does not. Null if there is none. */
function flank(warrior: Warrior, { field, round }: Fight): Warrior | null {
  const isOpen = (foe: Warrior): boolean =>
    !foe.down &&
    foe.side !== warrior.side &&
    !SKILLS.backstabbing.technique.obstacle(DEFENSE_FOR[facingOf(foe, warrior, round)], foe.defender);
  const open = warrior.foe && isOpen(warrior.foe) ? warrior.foe : field.bodies.find(isOpen);
  return open ? field.turnOn(warrior, open) : null;
}

export const foeFor = (warrior: Warrior, fight: Fight): Warrior | null =>
  (warrior.kit.flanks && flank(warrior, fight)) || fight.field.foeOf(warrior);

export function intentOf(
  warrior: Warrior,
  fight: Fight,
): Healing | { use: ChaosWeapon; targets: Warrior[] } | null {
  const healing = healingBy(warrior, fight);
  if (healing) return healing;
  const foe = foeFor(warrior, fight);
  const use = foe && attackFor(warrior, foe, fight.round)?.weapon;
  return use ? { use, targets: fight.field.around(foe, use.targets ?? 1) } : null;
}
