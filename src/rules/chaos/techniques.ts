import type { AttackKind } from "./attack";
import type { Defender, Defense } from "./defense";
import { ASSASSINATION } from "./skills";

export type BackstabBar = "notMelee" | "notDv2" | "larger";
export type Immunity = "undead" | "larger" | "tough";

/** Why a backstab adds nothing, or null if it works. */
export function backstabBar(
  kind: AttackKind,
  defense: Defense,
  { size }: Pick<Defender, "size">,
): BackstabBar | null {
  if (kind !== "melee") return "notMelee";
  if (size === "larger") return "larger";
  return defense === "dv2" ? null : "notDv2";
}

/** Why an assassin cannot kill this target outright, or null if they can. */
export function immunity({
  undead,
  size,
  maxHp,
}: Pick<Defender, "undead" | "size" | "maxHp">): Immunity | null {
  if (undead) return "undead";
  if (size === "larger") return "larger";
  return maxHp >= ASSASSINATION.immuneHp ? "tough" : null;
}
