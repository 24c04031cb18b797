import { sum } from "../numbers";

export const PHYSICAL = ["pe", "ps", "pp", "pa", "pm"] as const;
export const MENTAL = ["me", "ms", "mp", "ma", "mm"] as const;
export const ATTRIBUTES = [...PHYSICAL, ...MENTAL] as const;

export type Attribute = (typeof ATTRIBUTES)[number];
export type Attributes = Record<Attribute, number>;

export interface Derived {
  trauma: number;
  meta: number;
  vitality: number;
  /** Yards a round. */
  speed: number;
  /** Pounds. */
  carry: number;
  press: number;
}

export function derive(scores: Attributes): Derived {
  const add = (...keys: Attribute[]): number => sum(keys.map((key) => scores[key]));
  return {
    trauma: add("pe", "me", "ps", "ms", "pp", "mp"),
    meta: add("pp", "mp", "pa", "ma", "pm", "mm"),
    vitality: add("ps", "ms", "pp", "mp", "pa", "ma"),
    speed: add(...PHYSICAL) / 5,
    carry: scores.ps * 10,
    press: scores.ps * 20,
  };
}
