// What is stored for good leaves out its usual values.
import { isSameData } from "./same";

/** A value whose keys from `Usual` may be missing. */
export type Brief<Whole, Usual> = Omit<Whole, keyof Usual> & Partial<Whole>;

export function without<Whole extends object, Usual extends object>(
  whole: Whole,
  usual: Usual,
): Brief<Whole, Usual> {
  const unusual = Object.entries(whole).filter(
    ([key, value]) => !(key in usual) || !isSameData(Reflect.get(usual, key), value),
  );
  // Only keys of `usual` are left out, which `fromEntries` cannot tell.
  return Object.fromEntries(unusual) as Brief<Whole, Usual>;
}
