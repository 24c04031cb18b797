import { requireNumber } from "../arguments";

export const BODY_PARTS = ["torso", "head", "face", "eye", "arm", "hand", "leg", "foot"] as const;
export type BodyPart = (typeof BODY_PARTS)[number];

export interface Layer {
  durability: number;
  capacity: number;
}

export interface Absorbed {
  trauma: number;
  /** What each layer stopped, which is also the capacity that it loses. */
  wear: number[];
}

/** Takes damage through the layers, outermost first. */
export function absorb({ damage, layers }: { damage: number; layers: readonly Layer[] }): Absorbed {
  requireNumber("damage", damage, 0);
  let trauma = damage;
  // A forecast calls this for every hit, and filling a list is faster than `map` or `push`.
  const wear = new Array<number>(layers.length);
  let index = 0;
  for (const { durability, capacity } of layers) {
    requireNumber("durability", durability, 0);
    requireNumber("capacity", capacity, 0);
    const stopped = Math.min(trauma, durability, capacity);
    trauma -= stopped;
    wear[index++] = stopped;
  }
  return { trauma, wear };
}
