import { requireInteger, requireNumber } from "../arguments";

interface Pool {
  value: number;
  max: number;
}

const missing = ({ value, max }: Pool): number => Math.max(0, max - value);

export type MendProblem = "whole" | "destroyed" | "shield" | "notMetal" | "noKits";
export type Mending =
  { ok: true; points: number; kits: number; minutes: number } | { ok: false; reason: MendProblem };

export interface Damaged extends Pool {
  shield: boolean;
  metal: boolean;
}

/** A point of armor for each kit, in 2 minutes. */
export function fieldRepair(item: Damaged, kits: number): Mending {
  requireInteger("kits", kits, 0);
  if (item.shield) return { ok: false, reason: "shield" };
  if (!missing(item)) return { ok: false, reason: "whole" };
  if (item.value <= 0) return { ok: false, reason: "destroyed" };
  if (!kits) return { ok: false, reason: "noKits" };
  const points = Math.min(missing(item), kits);
  return { ok: true, points, kits: points, minutes: 2 * points };
}

/** Every point of armor or of a metal shield, at a forge, in 5 minutes each. */
export function armory(item: Damaged): Mending {
  if (item.shield && !item.metal) return { ok: false, reason: "notMetal" };
  if (!missing(item)) return { ok: false, reason: "whole" };
  if (item.value <= 0) return { ok: false, reason: "destroyed" };
  return { ok: true, points: missing(item), kits: 0, minutes: 5 * missing(item) };
}

export const HP_PER_KIT = 3;

/** What Binding heals with up to this many kits, and how many it uses. */
export function binding(hp: Pool, kits: number): { hp: number; kits: number } {
  requireInteger("kits", kits, 0);
  const healed = Math.min(missing(hp), HP_PER_KIT * kits);
  return { hp: healed, kits: Math.ceil(healed / HP_PER_KIT) };
}

/** Our ruling: the book does not say how long a night is. */
const HOURS_A_NIGHT = 8;

/** What a rest restores: each full day, and the hours left over, count as one day's sleep. `heals` is the race's HP for a night. */
export function sleep(
  sleeper: { hp: Pool; spellPoints: Pool; heals: number },
  hours: number,
): { hp: number; spellPoints: number } {
  requireNumber("hours", hours, 0);
  const [days, left] = [Math.floor(hours / 24), hours % 24];
  const nights = days + Number(left >= HOURS_A_NIGHT);
  const spellPoints = 20 * days + Math.min(5 * Math.floor(left / 2), 20);
  return {
    hp: Math.min(missing(sleeper.hp), nights * sleeper.heals),
    spellPoints: Math.min(missing(sleeper.spellPoints), spellPoints),
  };
}
