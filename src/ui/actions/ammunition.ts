// Spends ammunition, counting what cards are about to take.
import { sum } from "../../rules/numbers";
import { refuse } from "../../platform/text";
import { available } from "../../exchange";
import type { ActorModel } from "../../models/actor";
import { ammoSources, ammoSpent, shotsIn, type Shooter } from "../../models/ammunition";

export const leftIn = (model: ActorModel, source: string): number =>
  Math.max(0, available(model, ammoSpent(source)));

/** The shots that no card has spent or is about to. */
export const ammoLeft = (model: ActorModel, weapon: Shooter): number =>
  shotsIn(weapon) === null ? Infinity : sum(ammoSources(weapon).map((source) => leftIn(model, source)));

/** What pays for a shot, after those `taken` by the same attack. Blank if it is not counted, and null if none is left. */
export function nextShot(model: ActorModel, weapon: Shooter, taken: string[] = []): string | null {
  if (shotsIn(weapon) === null) return "";
  const hasOne = (source: string): boolean =>
    leftIn(model, source) > taken.filter((one) => one === source).length;
  return ammoSources(weapon).find(hasOne) ?? null;
}

/** What pays for a shot at each of so many targets, or at none. Null, after a notice, if too few are left. */
export function shotsAt(model: ActorModel, weapon: Shooter, count: number): string[] | null {
  const shots: string[] = [];
  while (shots.length < Math.max(1, count)) {
    const shot = nextShot(model, weapon, shots);
    if (shot === null) return refuse("Ammo.tooFew", { name: weapon.parent.name, count });
    shots.push(shot);
  }
  return shots;
}
